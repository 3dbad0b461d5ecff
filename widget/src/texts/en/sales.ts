// The desk's words for where bookings come from.
import { byName } from "../parts";

export default {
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
