// The desk's words for where bookings come from.
import type en from "../en/sales";

export default {
  button: "Umsatz",
  title: "Umsatz nach Kanal",
  from: "Gebucht ab",
  to: "Gebucht bis",
  hint: "Eine Buchung zählt am Buchungstag, unabhängig vom Aufenthalt. Der Umsatz enthält Steuern, aber keine stornierten Zimmer.",
  none: "An diesen Tagen wurde weder gesucht noch gebucht.",
  backwards: "Das liegt vor dem ersten Tag.",
  channel: "Kanal",
  searches: "Suchen",
  bookings: "Buchungen",
  nights: "Nächte",
  revenue: "Umsatz",
  cancelled: "Storniert",
  total: "Gesamt",
  names: {
    chatgpt: "ChatGPT",
    claude: "Claude",
    assistant: "Anderer Assistent oder unbekannt",
    page: "Buchungsseite",
    concierge: "Concierge-Chat",
    desk: "Rezeption",
    import: "Importiert",
  },
  booked: { chatgpt: "über ChatGPT gebucht", claude: "über Claude gebucht", page: "auf der Buchungsseite gebucht" },
} satisfies typeof en;
