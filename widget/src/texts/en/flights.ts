// The widget of flight prices.
import type { Order } from "../../pages/flight-results/offers";
import { heads } from "../parts";
import { count } from "./language";

export default {
  title: "Flight prices",
  loading: "Searching for flight prices. This can take a minute and a half…",
  failed: "The flight search did not work",
  offers: (shown: number, total: number): string =>
    shown < total ? `${shown} of ${count(total, "offer")}` : count(total, "offer"),
  searching: "Still searching",
  updated: "Prices updated",
  refresh: "Refresh",
  refreshFailed: "The prices could not be refreshed.",
  sortBy: "Sort by",
  orders: {
    price: "Lowest price",
    priceDescending: "Highest price",
    website: "Website",
    rank: "Search order",
  } satisfies Record<Order, string>,
  filters: "Filters",
  favourites: "Favourites",
  fares: { "Standard Fare": "Standard Fare", "Special Fare": "Special Fare" } as Record<string, string>,
  list: "Offers",
  cheapest: "Cheapest",
  unknownSeller: "Unnamed seller",
  noPrice: "No price given",
  favourite: (offer: string): string => `Favourite: ${offer}`,
  book: "Book",
  bookAt: (offer: string): string => `Book: ${offer}`,
  noLink: "No booking link",
  details: "Get more details",
  leg: (position: number, stops: number): string =>
    `Journey ${position}${stops > 0 ? `, ${count(stops, "stop")}` : ""}`,
  daysLater: (days: number): string => `(+${count(days, "day")})`,
  travellers: "Travellers",
  party: (adults: number, children: number, infants: number): string =>
    heads(
      [adults, count(adults, "adult")],
      [children, count(children, "child", "children")],
      [infants, count(infants, "infant")],
    ),
  cabin: "Cabin",
  charged: "The seller charges",
  comparedWith: "The price that you had found",
  seen: "Price seen",
  bookedAt: "The link leads to",
  askSeller: "For baggage, seats and changes, see the seller's site.",
  selectionGone: "The offer that you selected is no longer listed.",
  showAll: (total: number): string => `Show all ${total}`,
  noMatch: "No offer matches these filters",
  clearFilters: "Clear filters",
  waiting: "Waiting for the first prices…",
  none: "No prices found",
  noneYet: "No prices yet",
  noneHint: "No seller has offered this itinerary. Refresh, or try other flights in the chat.",
  smallPrint: "You book on the seller's own site, where the price may have changed.",
};
