import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: { label: "Varsler" },
  en: { label: "Notifications" },
  pl: { label: "Powiadomienia" },
});
