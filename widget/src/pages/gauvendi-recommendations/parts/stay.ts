import type { Party } from "../../../wire.gen";

export interface Dates {
  arrival: string;
  departure: string;
}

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
