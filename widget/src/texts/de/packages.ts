// The words for packages.
import type en from "../en/packages";

export default {
  title: "Tarife",
  intro: "Übernachtung mit Frühstück, Halbpension, ein günstigerer Tarif ohne Erstattung.",
  list: "Ihre Tarife",
  listHint:
    "Ohne Tarife werden die Zimmer verkauft, wie sie sind. Sobald es einen gibt, müssen Gäste wählen; fügen Sie also auch „Nur Übernachtung“ hinzu, wenn Sie das anbieten. Mit einem Tarif werden auch die Preise entfernt, die nur für ihn gelten.",
  add: "Tarif hinzufügen",
  example: "Halbpension",
  includes: "Was enthalten ist",
  perAdult: "Aufpreis pro Erwachsenen und Nacht",
  perChild: "Aufpreis pro Kind und Nacht",
  perAdultSo: (amount) => `+${amount} pro Erwachsenen`,
  change: "Änderung des Zimmerpreises",
  changeHint: "Schreiben Sie -10 für 10\u00a0% weniger.",
  refundable: "Zu Ihren üblichen Bedingungen stornierbar",
  nonRefundable: "nicht erstattungsfähig",
  words: "Andere Wörter, die Gäste dafür verwenden",
} satisfies typeof en;
