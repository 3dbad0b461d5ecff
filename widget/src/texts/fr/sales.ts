// The desk's words for where bookings come from.
import type en from "../en/sales";

export default {
  button: "Ventes",
  title: "Ventes par canal",
  from: "Réservé du",
  to: "Réservé jusqu’au",
  hint: "Une réservation compte le jour où elle a été faite, quelle que soit la date du séjour. Le chiffre d’affaires s’entend taxes comprises, hors chambres annulées.",
  none: "Aucune recherche ni réservation ces jours-là.",
  backwards: "Cette date précède le premier jour.",
  channel: "Canal",
  searches: "Recherches",
  bookings: "Réservations",
  nights: "Nuitées",
  revenue: "Chiffre d’affaires",
  cancelled: "Annulées",
  total: "Total",
  names: {
    chatgpt: "ChatGPT",
    claude: "Claude",
    assistant: "Autre assistant, ou inconnu",
    page: "Page de réservation",
    concierge: "Chat du concierge",
    desk: "Réception",
    import: "Importées",
  },
  booked: {
    chatgpt: "réservée via ChatGPT",
    claude: "réservée via Claude",
    page: "réservée sur la page de réservation",
  },
} satisfies typeof en;
