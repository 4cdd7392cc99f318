import { defineTexts } from "../ui/i18n";

export const t = defineTexts({
  nb: {
    copy: "Kopier lenken",
    copied: "Lenken er kopiert.",
    "copy.yourself": "Teksten er markert, så du kan kopiere den.",
    share: "Del",
  },
  en: {
    copy: "Copy the link",
    copied: "The link is copied.",
    "copy.yourself": "The text is selected for you to copy.",
    share: "Share",
  },
  pl: {
    copy: "Kopiuj link",
    copied: "Link skopiowany.",
    "copy.yourself": "Tekst jest zaznaczony, możesz go skopiować.",
    share: "Wyślij",
  },
});
