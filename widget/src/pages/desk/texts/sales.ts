// The desk's words for where bookings come from.
import { byName } from "../../../i18n";

export const enSales = {
  button: "Sales",
  title: "Sales by channel",
  from: "Booked from",
  to: "Booked until",
  hint: "A booking counts on the day it was made, whenever the stay is. Revenue includes taxes, and no cancelled room.",
  none: "Nothing was searched or booked on these days.",
  backwards: "This is before the first day.",
  channel: "Channel",
  searches: "Searches",
  bookings: "Bookings",
  nights: "Nights",
  revenue: "Revenue",
  cancelled: "Cancelled",
  total: "In all",
  names: byName({
    chatgpt: "ChatGPT",
    claude: "Claude",
    assistant: "Other assistant, or unknown",
    page: "Booking page",
    concierge: "Concierge chat",
    desk: "Front desk",
    import: "Imported",
  }),
  /** For the channels of a guest's own booking. */
  booked: byName({
    chatgpt: "booked through ChatGPT",
    claude: "booked through Claude",
    page: "booked on the booking page",
  }),
};

export const esSales: typeof enSales = {
  button: "Ventas",
  title: "Ventas por canal",
  from: "Reservado desde",
  to: "Reservado hasta",
  hint: "Una reserva cuenta el día en que se hizo, sea cuando sea la estancia. Los ingresos incluyen impuestos y ninguna habitación cancelada.",
  none: "No hubo búsquedas ni reservas en estos días.",
  backwards: "Es anterior al primer día.",
  channel: "Canal",
  searches: "Búsquedas",
  bookings: "Reservas",
  nights: "Noches",
  revenue: "Ingresos",
  cancelled: "Canceladas",
  total: "En total",
  names: {
    chatgpt: "ChatGPT",
    claude: "Claude",
    assistant: "Otro asistente, o desconocido",
    page: "Página de reservas",
    concierge: "Chat de conserjería",
    desk: "Recepción",
    import: "Importadas",
  },
  booked: {
    chatgpt: "reservada a través de ChatGPT",
    claude: "reservada a través de Claude",
    page: "reservada en la página de reservas",
  },
};
