// What forms hold, and the tools' arguments that come of it.
import type { Guest, Party } from "../wire.gen";

export const NO_GUEST: Guest = { firstName: "", lastName: "", email: "", phone: "" };

/** A party as a form holds it: one entry for each child, null while its age is not known. */
export interface PartyDraft {
  adults: number;
  ages: (number | null)[];
}

export function partyDraft({
  numberOfAdults = 2,
  childAges,
  numberOfChildren = childAges?.length ?? 0,
}: Party): PartyDraft {
  return {
    adults: numberOfAdults,
    ages: Array.from({ length: numberOfChildren }, (_, child) => childAges?.[child] ?? null),
  };
}

export function partyOf({ adults, ages }: PartyDraft): Required<Party> {
  return { numberOfAdults: adults, numberOfChildren: ages.length, childAges: ages.filter((age) => age !== null) };
}

export const toggled = (list: string[], item: string): string[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** The entries of `now` that differ from those of `before`. A missing text is an empty one. */
export function changed<Values extends object>(before: Values, now: Values): Partial<Values> {
  const change: Partial<Values> = {};
  for (const name in now) {
    if (JSON.stringify(now[name] ?? "") !== JSON.stringify(before[name] ?? "")) change[name] = now[name];
  }
  return change;
}

// crypto.randomUUID is missing over plain HTTP, and from frames that are not a secure context.
export const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(6)).join("-");
