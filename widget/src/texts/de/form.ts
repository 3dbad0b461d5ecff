// The words that the owner's forms share.
import type en from "../en/form";
import { count } from "./language";

export default {
  save: "Prüfen und speichern",
  discard: "Verwerfen",
  reallyDiscard: "Alle Änderungen verwerfen?",
  saved: "Gespeichert. Gäste sehen es ab sofort.",
  unchanged: "Es hat sich nichts geändert, also gibt es nichts zu speichern.",
  seeFields: "Es wurde nichts gespeichert. Bitte korrigieren Sie die markierten Felder und versuchen Sie es erneut.",
  notSaved: "Aus diesem Grund wurde nichts gespeichert:",
  mayBeSaved:
    "Es kam keine Antwort, daher ist unklar, ob gespeichert wurde. Speichern Sie erneut: Nichts wird doppelt gespeichert.",
  isDemo:
    "Dies ist das Demo-Hotel zum Ausprobieren. Um es durch Ihr eigenes zu ersetzen, nutzen Sie die Einrichtung unter „Erste Schritte“.",

  review: "Änderungen prüfen",
  notSavedYet: "Noch ist nichts gespeichert. Bestehende Buchungen behalten ihre Preise und Bedingungen.",
  reviewAgain:
    "Jemand anderes hat gerade eine Änderung gespeichert, die erhalten bleibt. Bitte prüfen Sie Ihre noch einmal.",
  confirm: "Speichern",
  back: "Zurück",
  warnings: "Ist das so gemeint?",
  replacesDemo: (bookings) =>
    `Dies ersetzt das Demo-Hotel${bookings ? ` und löscht ${count(bookings, "Testbuchung", "Testbuchungen")}` : ""}.`,
  samples: "Was Gäste insgesamt zahlen würden",
  samplesAlike: "Die geprüften Beispielaufenthalte kosten so viel wie bisher.",
  asInFile: "So steht es in der Hoteldatei",
  stay: "Aufenthalt",
  before: "Bisher",
  after: "Neu",
  notSold: "Nicht buchbar",

  clash: "Jemand anderes hat dies ebenfalls geändert",
  clashHint:
    "Sie beide haben geändert, was hier aufgeführt ist. Wählen Sie, was gelten soll. Alle übrigen Änderungen beider Seiten bleiben erhalten.",
  mine: "Ihre Fassung",
  theirs: "Andere Fassung",
  removed: "Entfernt",
  keepMine: "Meine behalten",
  takeTheirs: "Andere übernehmen",

  required: "Bitte füllen Sie dieses Feld aus.",
  atLeast: (least) => `Geben Sie mindestens ${least} ein.`,
  between: (least, most) => `Geben Sie eine Zahl von ${least} bis ${most} ein.`,
  name: "Name",
  description: "Beschreibung",
  onePerLine: "Ein Eintrag pro Zeile.",
  unnamed: "Neu",
  hasFault: "Zu korrigieren",
  remove: "Entfernen",
  up: "Nach oben",
  down: "Nach unten",
  more: "Weitere Einstellungen",
  showMore: (left) => `Mehr anzeigen (noch ${left})`,
  fileOnly:
    "Ebenfalls festgelegt und bleibt unverändert. Zum Ändern fragen Sie Claude oder bearbeiten Sie die Hoteldatei:",

  price: "Preis",
  byGuests: "Hängt von der Gästezahl ab",
  guests: (guests) => count(guests, "Gast", "Gäste"),
  per: "Berechnung",
  units: {
    night: "pro Nacht",
    personNight: "pro Person und Nacht",
    week: "pro Woche",
    personWeek: "pro Person und Woche",
    stay: "pro Aufenthalt",
    person: "einmal pro Person",
  },

  conditions: "Nur für bestimmte Tage, Zimmer oder Aufenthalte",
  only: {
    season: "Nur in diesen Saisonzeiten",
    days: "Nur in diesen Nächten",
    rooms: "Nur diese Zimmerkategorien",
    package: "Nur diese Tarife",
  },
  firstNight: "Erste Nacht",
  lastNight: "Letzte Nacht",
  minNights: "Nur Aufenthalte ab (Nächte)",
  since: (day) => `ab ${day}`,
  until: (day) => `bis ${day}`,
  nightsOrMore: (nights) => `ab ${count(nights, "Nacht", "Nächten")}`,
  nightsOf: (range) => `Nächte: ${range}`,

  sections: {
    hotel: "Hotel",
    rooms: "Zimmerkategorien",
    features: "Merkmale",
    keywords: "Wörter für Merkmale",
    packages: "Tarife",
    seasons: "Saisonzeiten",
    rates: "Preise",
    guests: "Kinder und weitere Gäste",
    offers: "Angebote und Codes",
    extras: "Zusatzleistungen",
    taxes: "Steuern",
    terms: "Bedingungen",
    restrictions: "Aufenthaltsregeln",
    feeds: "Andere Kalender",
    channelManager: "Channel Manager",
    pms: "Hotelsoftware",
    guide: "Orte in der Nähe",
    faq: "Fragen und Antworten",
  },
} satisfies typeof en;
