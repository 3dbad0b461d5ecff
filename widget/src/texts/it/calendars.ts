// The words for other channels' calendars.
import type en from "../en/calendars";

export default {
  title: "Altri calendari",
  intro: "Eviti che le notti vendute su Airbnb o Booking.com vengano vendute anche qui.",
  list: "Calendari che leggiamo noi",
  listHint: "Ne aggiunga uno per ogni annuncio. Lo leggiamo ogni pochi minuti e ne blocchiamo le notti.",
  add: "Aggiungi un calendario",
  calendar: "Calendario",
  channel: "Canale",
  target: "Vale per",
  anyRoom: (type) => `${type}: una camera qualsiasi`,
  oneRoom: (type, number) => `${type}: camera ${number}`,
  address: "Link del calendario",
  addressHint: "Lo copi dal canale, dove si chiama «Esporta calendario» o «iCal».",
  hidden: "Il link è salvato e non viene più mostrato.",
  replace: "Usa un altro link",
  ignoreUnavailable: "Ignora le notti segnate solo come «Not available»",
  ours: "Calendari che leggono loro",
  oursHint:
    "Incolli il link di ogni camera nel canale, alla voce «Importa calendario». Il canale chiuderà così le notti che vende qui. Tenga riservati i link.",
  showLinks: "Mostra i link",
  ourCalendar: "Il nostro calendario di",
  ourLink: "Link da copiare",
  needsAddress: "Un canale può leggerli solo al suo indirizzo web, quindi inserisca prima quello.",
} satisfies typeof en;
