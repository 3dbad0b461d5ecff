// The widget of flight prices.
import type en from "../en/flights";
import { heads } from "../parts";
import { count } from "./language";

export default {
  title: "Flugpreise",
  loading: "Wir suchen Flugpreise. Das kann anderthalb Minuten dauern…",
  failed: "Die Flugsuche hat nicht geklappt",
  offers: (shown, total) =>
    shown < total ? `${shown} von ${count(total, "Angebot", "Angeboten")}` : count(total, "Angebot", "Angebote"),
  searching: "Suche läuft noch",
  updated: "Preise aktualisiert",
  refresh: "Aktualisieren",
  refreshFailed: "Die Preise konnten nicht aktualisiert werden.",
  sortBy: "Sortieren nach",
  orders: {
    price: "Niedrigster Preis",
    priceDescending: "Höchster Preis",
    website: "Website",
    rank: "Suchreihenfolge",
  },
  filters: "Filter",
  favourites: "Favoriten",
  fares: { "Standard Fare": "Standardtarif", "Special Fare": "Sondertarif" },
  list: "Angebote",
  cheapest: "Am günstigsten",
  unknownSeller: "Unbekannter Anbieter",
  noPrice: "Kein Preis angegeben",
  favourite: (offer) => `Favorit: ${offer}`,
  book: "Buchen",
  bookAt: (offer) => `Buchen: ${offer}`,
  noLink: "Kein Buchungslink",
  details: "Mehr Details",
  leg: (position, stops) =>
    `Strecke ${position}${stops > 0 ? `, ${count(stops, "Zwischenstopp", "Zwischenstopps")}` : ""}`,
  daysLater: (days) => `(+${count(days, "Tag", "Tage")})`,
  travellers: "Reisende",
  party: (adults, children, infants) =>
    heads(
      [adults, count(adults, "Erwachsener", "Erwachsene")],
      [children, count(children, "Kind", "Kinder")],
      [infants, count(infants, "Kleinkind", "Kleinkinder")],
    ),
  cabin: "Reiseklasse",
  charged: "Der Anbieter berechnet",
  comparedWith: "Der Preis, den Sie gefunden hatten",
  seen: "Preis abgerufen",
  bookedAt: "Der Link führt zu",
  askSeller: "Angaben zu Gepäck, Sitzplätzen und Umbuchungen finden Sie beim Anbieter.",
  selectionGone: "Das gewählte Angebot wird nicht mehr aufgeführt.",
  showAll: (total) => `Alle ${total} anzeigen`,
  noMatch: "Kein Angebot passt zu diesen Filtern",
  clearFilters: "Filter zurücksetzen",
  waiting: "Wir warten auf die ersten Preise…",
  none: "Keine Preise gefunden",
  noneYet: "Noch keine Preise",
  noneHint: "Kein Anbieter führt diese Verbindung. Aktualisieren Sie oder versuchen Sie es im Chat mit anderen Flügen.",
  smallPrint: "Sie buchen auf der Website des Anbieters, wo sich der Preis geändert haben kann.",
} satisfies typeof en;
