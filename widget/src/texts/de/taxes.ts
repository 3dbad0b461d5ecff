// The words for taxes.
import type en from "../en/taxes";

export default {
  title: "Steuern",
  intro: "Mehrwertsteuer, Übernachtungssteuer und Kurtaxe.",
  list: "Ihre Steuern",
  listHint: "Gäste sehen immer den Gesamtpreis mit allen Steuern.",
  add: "Steuer hinzufügen",
  example: "Kurtaxe",
  ways: {
    percent: "Einen Prozentsatz",
    perPersonNight: "Pro Person und Nacht",
    perNight: "Pro Zimmer und Nacht",
    perStay: "Pro Aufenthalt",
  },
  rate: "Steuersatz",
  amount: "Betrag",
  exempt: "Befreit unter (Alter)",
  maxNights: "Berechnet für höchstens (Nächte)",
  included: "In meinen Preisen bereits enthalten",
  isIncluded: "enthalten",
} satisfies typeof en;
