// The desk's words for where bookings come from.
import type en from "../en/sales";

export default {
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
} satisfies typeof en;
