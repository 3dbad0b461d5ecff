// The data comes from somebody else's server, so nothing about its shape is trusted.

/** The structuredContent of the three flight tools. */
export interface Session {
  request_id?: unknown;
  status?: unknown;
  results?: unknown;
}

export interface Money {
  amount: number;
  /** Empty if the server named none. */
  currency: string;
}

export interface Offer {
  /** The seller and fare, a full stop, and the link. Not the rank, which changes as prices come in. */
  id: string;
  rank: number;
  website: string;
  fareType: string;
  /** What the seller charges, and the same in the traveller's currency if that differs. */
  price?: Money;
  converted?: Money;
  /** Only ever http or https. */
  link?: string;
  /** When the seller gave this price. */
  seenAt?: string;
}

export type Order = "price" | "priceDescending" | "website" | "rank";

export const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : "";

/** Reads 178, "178.00" and "1,178.00 EUR". Anything else is no price, rather than a wrong one. */
function moneyOf(value: unknown, currency: unknown): Money | undefined {
  const [, digits, code] = /^((?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?)\s*([A-Z]{3})?$/.exec(textOf(value)) ?? [];
  if (!digits) return undefined;
  const named = code ?? textOf(currency).toUpperCase();
  return { amount: Number(digits.replaceAll(",", "")), currency: /^[A-Z]{3}$/.test(named) ? named : "" };
}

function linkOf(value: unknown): string | undefined {
  try {
    const url = new URL(textOf(value));
    return url.protocol === "https:" || url.protocol === "http:" ? url.href : undefined;
  } catch {
    return undefined;
  }
}

function instantOf(value: unknown): string | undefined {
  const text = textOf(value);
  return /^\d{4}-.+T.+(Z|[+-]\d\d:\d\d)$/.test(text) && Date.parse(text) ? text : undefined;
}

/** Keeps ids short, since hosts store little view state, and keeps links out of it. */
function digest(text: string): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return hash.toString(36);
}

export function offersOf({ results }: Session): Offer[] {
  const rows: unknown[] = Array.isArray(results) ? results : [];
  const ids = new Set<string>();
  return rows
    .filter((row): row is Record<string, unknown> => typeof row === "object" && row !== null)
    .map((row, index) => {
      const [website, fareType] = [textOf(row.website), textOf(row.fareType)];
      let id = `${digest(`${website}\n${fareType}`)}.${digest(textOf(row.bookingUrl))}`;
      if (ids.has(id)) id += `-${index}`;
      ids.add(id);
      const price = moneyOf(row.price, row.currency);
      const converted = moneyOf(row.convertedPrice, row.convertedCurrency);
      const differs = converted?.currency && converted.currency !== price?.currency;
      return {
        id,
        rank: index + 1,
        website,
        fareType,
        price,
        converted: differs ? converted : undefined,
        link: linkOf(row.bookingUrl),
        seenAt: instantOf(row.timestamp),
      };
    });
}

/** Finds an offer again after a refresh. Its link may have changed, if its seller has no other such fare. */
export function findOffer(offers: Offer[], id: string | null): Offer | undefined {
  const alike = offers.filter((offer) => offer.id.split(".")[0] === id?.split(".")[0]);
  return alike.length === 1 ? alike[0] : alike.find((offer) => offer.id === id);
}

/** The currency in which most offers can be compared. */
function commonCurrency(offers: Offer[]): string | undefined {
  const counts = new Map<string, number>();
  for (const money of offers.flatMap(({ converted, price }) => [converted, price])) {
    if (money) counts.set(money.currency, (counts.get(money.currency) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const amountIn = (currency: string | undefined, { price, converted }: Offer): number | undefined =>
  [price, converted].find((money) => money && money.currency === currency)?.amount;

/** By price, offers that cannot be compared with the rest come last. */
export function sorted(offers: Offer[], order: Order): Offer[] {
  if (order === "rank") return offers;
  if (order === "website") return [...offers].sort((a, b) => a.website.localeCompare(b.website));
  const currency = commonCurrency(offers);
  const sign = order === "priceDescending" ? -1 : 1;
  const weight = (offer: Offer): number => sign * (amountIn(currency, offer) ?? sign * Number.MAX_SAFE_INTEGER);
  return [...offers].sort((a, b) => weight(a) - weight(b));
}

/** The cheapest offers, or none if some price is in a currency that cannot be compared. */
export function cheapest(offers: Offer[]): Offer[] {
  const currency = commonCurrency(offers);
  const priced = offers.filter((offer) => offer.price ?? offer.converted);
  const lowest = Math.min(...priced.map((offer) => amountIn(currency, offer) ?? NaN));
  return priced.length > 1 ? priced.filter((offer) => amountIn(currency, offer) === lowest) : [];
}

export interface Segment {
  /** "TP 823" */
  name: string;
  from: string;
  to: string;
  date: string;
  leaves: string;
  lands: string;
  daysLater: number;
}

export interface Itinerary {
  legs: Segment[][];
  travelClass: string;
  adults: number;
  children: number;
  infants: number;
  /** What the traveller had found elsewhere. */
  price?: Money;
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);
const itemsOf = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
const countOf = (value: unknown): number => (/^\d{1,3}$/.test(textOf(value)) ? Number(value) : 0);

/** The flights that were priced. Only a search's arguments name them, and no result does. */
export function itineraryOf(input: unknown): Itinerary {
  const { trip, price, currency } = fieldsOf(input);
  const { legs, travelClass, adults, children, infantsInSeat, infantsOnLap } = fieldsOf(trip);
  return {
    legs: itemsOf(legs).map(({ segments }) =>
      itemsOf(segments).map((segment) => ({
        name: `${textOf(segment.airline)} ${textOf(segment.flightNumber)}`.trim(),
        from: textOf(segment.departureAirport),
        to: textOf(segment.arrivalAirport),
        date: textOf(segment.departureDate),
        leaves: textOf(segment.departureTime).replace(/^(\d\d:\d\d):\d\d$/, "$1"),
        lands: textOf(segment.arrivalTime).replace(/^(\d\d:\d\d):\d\d$/, "$1"),
        daysLater: countOf(segment.plusDays),
      })),
    ),
    travelClass: textOf(travelClass).replaceAll("_", " ").toLowerCase(),
    adults: countOf(adults),
    children: countOf(children),
    infants: countOf(infantsInSeat) + countOf(infantsOnLap),
    price: moneyOf(price, currency),
  };
}

/** "MXP → JFK → MXP" */
export function routeOf({ legs }: Itinerary): string {
  const stops = legs.flatMap((leg) => [leg[0]?.from, leg.at(-1)?.to]);
  return stops.filter((stop, index) => stop && stop !== stops[index - 1]).join(" → ");
}
