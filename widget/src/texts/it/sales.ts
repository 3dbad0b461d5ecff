// The desk's words for where bookings come from.
import type en from "../en/sales";

export default {
  button: "Vendite",
  title: "Vendite per canale",
  from: "Prenotate dal",
  to: "Prenotate fino al",
  hint: "Una prenotazione conta nel giorno in cui è stata effettuata, a prescindere dalle date del soggiorno. I ricavi includono le tasse ed escludono le camere cancellate.",
  none: "In questi giorni non ci sono state ricerche né prenotazioni.",
  backwards: "Questa data precede il primo giorno.",
  channel: "Canale",
  searches: "Ricerche",
  bookings: "Prenotazioni",
  nights: "Notti",
  revenue: "Ricavi",
  cancelled: "Cancellate",
  total: "Totale",
  names: {
    chatgpt: "ChatGPT",
    claude: "Claude",
    assistant: "Altro assistente, o sconosciuto",
    page: "Pagina di prenotazione",
    concierge: "Chat del concierge",
    desk: "Reception",
    import: "Importate",
  },
  booked: {
    chatgpt: "prenotata tramite ChatGPT",
    claude: "prenotata tramite Claude",
    page: "prenotata sulla pagina di prenotazione",
  },
} satisfies typeof en;
