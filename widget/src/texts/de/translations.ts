import type en from "../en/translations";
import { plural } from "./language";

export default {
  title: "Übersetzungen",
  intro: "Ihre eigenen Texte in den Sprachen Ihrer Gäste, und was noch fehlt.",
  textsIn: "Sprache der Texte",
  ownHint: "In ihr schreiben Sie Ihre Texte. Weitere Sprachen ergänzen Sie unter Übersetzungen.",
  standIn: (text) => `Solange das leer ist, lesen Gäste eine Übersetzung: „${text}“`,
  inLanguage: (text, language) => `${text} (${language})`,
  number: (place) => `Nr. ${place}`,
  alt: "Was es zeigt",
  languages: "Sprachen",
  languagesHint: (own) => `Wo eine Übersetzung fehlt, lesen Gäste den Text in der Sprache des Hotels (${own}).`,
  missing: (texts) => `${texts} ${plural(texts, "fehlt", "fehlen")}`,
  complete: "Vollständig",
  another: "Weitere Sprache",
  anotherHint: "Gäste erhalten Ihre Texte darin, Schaltflächen und E-Mails aber in einer Sprache, die wir haben.",
  claude: "Claude übersetzen lassen",
  claudeHint:
    "Verbinden Sie Claude mit Ihrem Hotel und senden Sie diesen Auftrag. Sie sehen die Übersetzungen, bevor etwas gespeichert wird. Lassen Sie Rechtstexte von jemandem lesen, der die Sprache beherrscht.",
  request: (language) => `Übersetze die noch nicht übersetzten Texte meines Hotels. Sprache: ${language}.`,
  token: "Token für Claude anlegen",
  showAll: "Auch zeigen, was übersetzt ist oder keine Übersetzung braucht",
  nothingMissing: "In dieser Sprache fehlt nichts.",
} satisfies typeof en;
