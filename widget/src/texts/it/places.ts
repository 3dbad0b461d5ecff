// The widget of places nearby.
import type en from "../en/places";
import { count } from "./language";

export default {
  title: "Nei dintorni",
  loading: "Ricerca nella guida dell’hotel…",
  failed: "La ricerca non è riuscita",
  recommendedBy: (hotel) => `I consigli di ${hotel}`,
  places: (shown, total) => (shown < total ? `I più vicini: ${shown} su ${total}` : count(total, "luogo", "luoghi")),
  asOf: (time) => `Aperture aggiornate a: ${time}, ora dell’hotel. Le distanze sono in linea d’aria dall’hotel.`,
  open: "Aperto",
  closed: "Chiuso",
  always: "24 ore su 24",
  // The time may come after a weekday.
  until: (time) => `fino ${/^\d/.test(time) ? "alle" : "a"} ${time}`,
  opens: (time, day) => (day ? `apre ${day} alle ${time}` : `apre alle ${time}`),
  noHours: "Orari non indicati",
  walk: (minutes) => `${minutes} min a piedi`,
  rating: (rating) => `Valutazione: ${rating} su 5`,
  price: (level) => `Fascia di prezzo ${level} su 4`,
  map: "Mappa",
  mapOf: (name) => `Mappa: ${name}`,
  showMore: (more) => `Mostra altri (${more})`,
  showFewer: "Mostra meno",
  assumedHotel: "Questi luoghi sono vicini all’hotel. Se intendeva un’altra zona, lo scriva nella chat.",
  outsideArea: (area) => `La guida non ha nulla nella zona «${area}». Questi sono i luoghi più vicini.`,
  whichPlace: "Quale luogo intende?",
  answerInChat: "Risponda nella chat.",
  nothing: "Nessun luogo da mostrare",
  notCovered: (place) => `La guida dell’hotel non copre «${place}». Riporta solo luoghi nei dintorni.`,
  filteredOut: "La guida ha luoghi di questo tipo, ma nessuno soddisfa tutti i criteri. Provi a toglierne qualcuno.",
  notInGuide: "La guida dell’hotel non riporta nulla del genere. Può chiedere alla reception.",
  noGuide: "L’hotel non ha una guida dei dintorni. Può chiedere alla reception.",
} satisfies typeof en;
