// A room type's price in a season is one line of `rates`. Of two lines the later wins, so where it stands matters.
import { listOf, same, type Entry } from "./form/json";

const PRICE_KEYS = ["season", "rooms", "price"];

/** It says no more than a season, some room types and their price. */
export const isSeasonPrice = (line: Entry): boolean =>
  Object.keys(line).length === PRICE_KEYS.length &&
  PRICE_KEYS.every((key) => key in line) &&
  listOf(line.season).length === 1;

const seasonOf = (line: Entry): unknown => listOf(line.season)[0];

export const seasonPriceAt = (rates: Entry[], season: string, room: string): number =>
  rates
    .map((line) => isSeasonPrice(line) && seasonOf(line) === season && listOf(line.rooms).includes(room))
    .lastIndexOf(true);

/**
 * Sets the price, or takes it out. A line that other room types share is split.
 * A new line goes after the prices for all year and for earlier `seasons`, and so before the exceptions to them.
 */
export function withSeasonPrice(
  rates: Entry[],
  seasons: string[],
  season: string,
  room: string,
  price: unknown,
  place?: number,
): Entry[] {
  const own = price === undefined ? [] : [{ season, rooms: [room], price }];
  const at = seasonPriceAt(rates, season, room);
  const lines = [...rates];
  if (at >= 0) {
    if (same(rates[at]!.price, price)) return rates;
    const others = listOf(rates[at]!.rooms).filter((other) => other !== room);
    lines.splice(at, 1, ...(others.length > 0 ? [{ ...rates[at], rooms: others }] : []), ...own);
    return lines;
  }
  const givesWay = (line: Entry): boolean =>
    isSeasonPrice(line)
      ? seasons.indexOf(String(seasonOf(line))) <= seasons.indexOf(season)
      : "price" in line && Object.keys(line).every((key) => ["rooms", "price", "per"].includes(key));
  lines.splice(place ?? rates.map(givesWay).lastIndexOf(true) + 1, 0, ...own);
  return lines;
}
