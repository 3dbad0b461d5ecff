// Reading get_prices' answer by kind, night and party.
import type { KindPrices, PartyPrice, PricePeriod } from "../../../wire.gen";

/** A cell of the calendar, by its positions. */
export interface Spot {
  row: number;
  night: number;
}

/** The rectangle between two cells. The cursor is the corner that moves. */
export interface Selection {
  anchor: Spot;
  cursor: Spot;
}

export const rangeOf = ({ anchor, cursor }: Selection, axis: keyof Spot): [first: number, last: number] => [
  Math.min(anchor[axis], cursor[axis]),
  Math.max(anchor[axis], cursor[axis]),
];

export const isSelected = (selection: Selection, spot: Spot): boolean =>
  (["row", "night"] as const).every((axis) => {
    const [first, last] = rangeOf(selection, axis);
    return first <= spot[axis] && spot[axis] <= last;
  });

export const periodOn = (kind: KindPrices, night: string): PricePeriod | undefined =>
  kind.periods.find(({ from, to }) => from <= night && night <= to);

/** The number of adults nearest to the one wanted that the kind has any price for, so that a single room is no empty row. */
export function adultsShown(kind: KindPrices, wanted: number): number {
  const priced = kind.periods.flatMap(({ prices }) => prices.map(({ adults }) => adults));
  return priced.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;
}

export const priceFor = (period: PricePeriod | undefined, adults: number): PartyPrice | undefined =>
  period?.prices.find((price) => price.adults === adults);

interface Party {
  numberOfAdults: number;
  numberOfChildren?: number;
  childAges?: number[];
}

export const partyOf = ({ adults, childAges }: { adults: number; childAges?: number[] }): Party => ({
  numberOfAdults: adults,
  numberOfChildren: childAges?.length,
  childAges,
});
