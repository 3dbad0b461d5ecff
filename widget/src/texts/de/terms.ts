// The words for the terms of cancelling and paying.
import type en from "../en/terms";
import { count } from "./language";

export default {
  title: "Bedingungen und Anzahlung",
  intro: "Was eine Stornierung kostet und wodurch eine Buchung bestätigt wird.",
  cancelling: "Stornierung",
  paying: "Zahlung",
  overruled: {
    cancellation: "Dies hat keine Wirkung, da die Sonderbedingungen unten die Gebühren für jeden Aufenthalt festlegen.",
    guarantee:
      "Die Sonderbedingungen unten legen fest, wie jede Buchung bestätigt wird, unabhängig von der Auswahl hier.",
    deposit:
      "Die Sonderbedingungen unten legen die Anzahlung für jeden Aufenthalt fest, unabhängig von der Eingabe hier.",
  },
  depositWhole:
    "100\u00a0% bedeutet hier keine Anzahlung. Um den ganzen Preis im Voraus zu verlangen, fügen Sie Sonderbedingungen hinzu.",
  freeUntil: "Kostenlose Stornierung bis",
  beforeCheckIn: (hours) =>
    hours === 0
      ? "Check-in-Zeit"
      : `${hours % 24 ? count(hours, "Stunde", "Stunden") : count(hours / 24, "Tag", "Tage")} vor dem Check-in`,
  afterThat: "Danach kostet eine Stornierung",
  sums: { percent: "Einen Anteil des Preises", nights: "Die ersten Nächte", amount: "Einen festen Betrag" },
  share: "Anteil",
  amount: "Betrag",
  nights: "Anzahl der Nächte",
  nightsOf: (nights) => count(nights, "Nacht", "Nächte"),
  guarantee: "Eine Buchung ist bestätigt",
  guarantees: {
    none: "Sofort",
    email: "Wenn der Gast den Link in unserer E-Mail öffnet",
    card: "Wenn der Gast eine Karte hinterlegt hat",
    transfer: "Wenn die Überweisung eingeht",
    payment: "Wenn der Gast mit Karte bezahlt hat",
  },
  guaranteeHints: {
    none: "Am einfachsten, aber dann kann jeder Ihre Zimmer unter einem erfundenen Namen belegen.",
    email: "Gäste können erst buchen, wenn der E-Mail-Versand eingerichtet ist.",
    card: "Es wird nichts abgebucht. Gäste können erst buchen, wenn Stripe verbunden ist.",
    transfer:
      "Sie erfassen die Überweisung an der Rezeption. Gäste können erst buchen, wenn der E-Mail-Versand eingerichtet ist.",
    payment: "Gäste können erst buchen, wenn Stripe verbunden ist.",
  },
  deposit: "Anzahlung",
  depositTaken: "Wird bei Buchung bezahlt. Lassen Sie das Feld leer, um den ganzen Preis zu verlangen.",
  depositStated:
    "Gäste erfahren, dass sie fällig ist, und Sie kassieren sie selbst. Lassen Sie das Feld leer, wenn Sie keine verlangen.",
  bankDetails: "Bankverbindung",
  bankDetailsHint: "Kontoinhaber und IBAN oder Kontonummer, so wie Gäste sie lesen sollen.",
  holdMinutes: "Zimmer so lange reservieren (Minuten)",
  transferDays: "Auf eine Überweisung warten (Tage)",
  special: "Sonderbedingungen",
  specialHint:
    "Für Gebühren, die zur Anreise hin steigen, oder andere Bedingungen in einer Saison oder einem Tarif. Sie gehen den obigen vor, und in dieser Liste gilt der Eintrag weiter unten.",
  addSpecial: "Sonderbedingungen hinzufügen",
  everyStay: "Jeder Aufenthalt",
  someStays: "Bestimmte Aufenthalte",
  steps: { after: "Gilt nach", from: "Gilt ab" },
  fromBooking: "Zeitpunkt der Buchung",
  arrivalDay: "Anreisetag",
  beforeArrival: (length) => `${length} vor Anreise`,
  fee: "Gebühr",
  addStep: "Stornogebühr hinzufügen",
  removeStep: "Diese Gebühr entfernen",
  noShow: "Gebühr für Nichtanreise",
  addNoShow: "Gebühr für Nichtanreise hinzufügen",
  addDeposit: "Anzahlung hinzufügen",
  balanceDue: "Der Rest ist fällig",
  asUsual: "Wie bei anderen Aufenthalten",
} satisfies typeof en;
