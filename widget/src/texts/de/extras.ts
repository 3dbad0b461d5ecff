// The words for extras.
import type en from "../en/extras";

export default {
  title: "Zusatzleistungen",
  intro: "Was Gäste dazubuchen können, und Gebühren wie die Endreinigung.",
  list: "Ihre Zusatzleistungen",
  listHint: "Gäste wählen sie beim Buchen. Was immer berechnet wird, ist in jedem angezeigten Preis enthalten.",
  add: "Zusatzleistung hinzufügen",
  example: "Parkplatz",
  way: "Sie kostet",
  ways: { price: "Einen festen Preis", percent: "Einen Anteil des Übernachtungspreises" },
  share: "Anteil",
  change: "Änderung",
  varies: "mehrere Preise",
  variants: "Andere Preise je nach Saison oder Zimmerkategorie",
  addVariant: "Preis hinzufügen",
  compulsory: "Wird immer berechnet: Gäste können sie nicht abwählen",
  alwaysCharged: "immer berechnet",
  counted: "Gäste können mehrere buchen",
  maxCount: "Höchstens pro Zimmer",
  onSite: "Bei Anreise zu zahlen, nicht Teil einer Anzahlung",
  requires: "Nur in Zimmern mit",
} satisfies typeof en;
