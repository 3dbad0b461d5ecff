// What the texts of every language are built with. There are no words here.
import type { Dates, Format } from "../i18n/format";
import type { AttentionItem, Party } from "../wire.gen";

/** Texts looked up by a name that the server sends, which may be one that the page does not know. */
export const byName = <Text>(texts: Record<string, Text>): Partial<Record<string, Text>> => texts;

/** Each child's age, in brackets after the party. */
export function agesOf({ childAges = [], numberOfChildren = 0 }: Party, word: (age?: number) => string): string {
  const ages = Array.from({ length: Math.max(numberOfChildren, childAges.length) }, (_, child) =>
    word(childAges[child]),
  );
  return ages.length > 0 ? ` (${ages.join(", ")})` : "";
}

/** The words for those groups that have anybody in them. */
export const heads = (...groups: [number, string][]): string =>
  groups
    .filter(([people]) => people > 0)
    .map(([, words]) => words)
    .join(", ");

export type Trouble = (item: AttentionItem, dates: string, amount: string) => [headline: string, advice: string];

/** A booking or a block that has a room. */
export interface Occupant {
  booking?: string;
  block?: number;
  roomNumber?: string;
  stay?: Dates;
}

interface Amount {
  amount: number;
  currency: string;
}

/** Each kind comes with only some of these. */
export type RefusalValues = Record<"field" | "room" | "roomNumber" | "extra" | "feature" | "package", string> &
  Record<"who" | "arrival" | "date" | "onSale" | "opensAt" | "hour" | "night", string> &
  Record<"min" | "max" | "nights" | "days" | "sleeps" | "beds" | "adults" | "adultAge", number> &
  Record<"fee" | "total" | "paid" | "balance" | "due", Amount> & {
    stay: Dates;
    takenBy?: Occupant[];
    bookings?: string[];
    more?: number;
    confirmationNumber?: string;
  };

export type Wording = (values: RefusalValues, format: Format) => string;

export const money = (format: Format, { amount, currency }: Amount): string => format.money(amount, currency);
