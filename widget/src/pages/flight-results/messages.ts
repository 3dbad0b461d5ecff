import { count, useMessages, type Localized } from "../../i18n";
import type { Money, Order } from "./offers";

const heads = (...groups: [number, string][]): string =>
  groups
    .filter(([people]) => people > 0)
    .map(([, words]) => words)
    .join(", ");

const en = {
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

const es: typeof en = {
  title: "Precios de vuelos",
  loading: "Buscando precios. Puede tardar un minuto y medio…",
  failed: "La búsqueda de vuelos no funcionó",
  offers: (shown, total) => (shown < total ? `${shown} de ${count(total, "oferta")}` : count(total, "oferta")),
  searching: "Aún buscando",
  updated: "Precios actualizados",
  refresh: "Actualizar",
  refreshFailed: "No se pudieron actualizar los precios.",
  sortBy: "Ordenar por",
  orders: {
    price: "Precio más bajo",
    priceDescending: "Precio más alto",
    website: "Sitio web",
    rank: "Orden de búsqueda",
  },
  filters: "Filtros",
  favourites: "Favoritas",
  fares: { "Standard Fare": "Tarifa estándar", "Special Fare": "Tarifa especial" },
  list: "Ofertas",
  cheapest: "La más barata",
  unknownSeller: "Vendedor sin nombre",
  noPrice: "Sin precio",
  favourite: (offer) => `Favorita: ${offer}`,
  book: "Reservar",
  bookAt: (offer) => `Reservar: ${offer}`,
  noLink: "Sin enlace de reserva",
  details: "Más detalles",
  leg: (position, stops) => `Trayecto ${position}${stops > 0 ? `, ${count(stops, "escala")}` : ""}`,
  daysLater: (days) => `(+${count(days, "día")})`,
  travellers: "Viajeros",
  party: (adults, children, infants) =>
    heads([adults, count(adults, "adulto")], [children, count(children, "niño")], [infants, count(infants, "bebé")]),
  cabin: "Clase",
  charged: "El vendedor cobra",
  comparedWith: "El precio que usted encontró",
  seen: "Precio visto",
  bookedAt: "El enlace lleva a",
  askSeller: "Consulte equipaje, asientos y cambios en el sitio del vendedor.",
  selectionGone: "La oferta que seleccionó ya no aparece.",
  showAll: (total) => `Ver las ${total}`,
  noMatch: "Ninguna oferta cumple estos filtros",
  clearFilters: "Quitar filtros",
  waiting: "Esperando los primeros precios…",
  none: "No se encontraron precios",
  noneYet: "Aún no hay precios",
  noneHint: "Nadie ha ofrecido este itinerario. Actualice, o pruebe otros vuelos en el chat.",
  smallPrint: "La reserva se hace en el sitio del vendedor, donde el precio puede haber cambiado.",
};

export function useTexts(): Localized<typeof en> & { money: (money: Money) => string } {
  const texts = useMessages({ en, es });
  const { format, tag } = texts;
  return {
    ...texts,
    money: ({ amount, currency }) => (currency ? format.money(amount, currency) : amount.toLocaleString(tag)),
  };
}

/** A fare type in the reader's language, or as the server wrote it. */
export function fareLabel({ fares }: typeof en, fareType: string): string {
  return (Object.hasOwn(fares, fareType) && fares[fareType]) || fareType;
}
