import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: { question: "Blir du bedre?", link: "Se fremgangen din" },
  en: { question: "Getting better?", link: "See your progress" },
  pl: { question: "Grasz coraz lepiej?", link: "Zobacz swoje postępy" },
});
