// A stay as a form holds it, and what can be said of it before the server is asked.
import { addDays, isDate, nightsOf, type Dates } from "../../i18n";
import { extrasOf, partyDraft, partyOf, type Extras, type PartyDraft } from "../../ui";
import type { CalendarKind, Party, StaffRoom } from "../../wire.gen";
import type { Texts } from "./texts";

const LONGEST_STAY = 365;

/** A guest who walks in after midnight sleeps yesterday's night. */
export const earliestArrival = (today: string): string => addDays(today, -1);

export interface StayValues extends Dates, PartyDraft {
  roomId: string;
  packageId: string;
  extras: Extras;
  promoCode: string;
  agreedTotal: string;
  ignoreRules: boolean;
}

export const NO_EXCEPTIONS = { promoCode: "", agreedTotal: "", ignoreRules: false };

export function stayOf(room: StaffRoom): StayValues {
  const { arrival, departure, roomId, packageId } = room;
  return { arrival, departure, roomId, packageId, extras: extrasOf(room), ...partyDraft(room), ...NO_EXCEPTIONS };
}

/** The party, with ages only if some are known. */
export function knownParty(stay: PartyDraft): Party {
  const party = partyOf(stay);
  return { ...party, childAges: party.childAges.length > 0 ? party.childAges : undefined };
}

/** The chosen package if the kind is sold in it, and otherwise the kind's first. */
export function packageFor(kind: CalendarKind | undefined, chosen: string): string {
  return !kind || kind.packages.includes(chosen) ? chosen : (kind.packages[0] ?? "");
}

/** An arrival that is `booked` already may lie further back than a new one. */
export function datesProblem(stay: Dates, today: string, t: Texts, booked?: string): string | undefined {
  if (!isDate(stay.arrival)) return t.problems.noArrival;
  if (!isDate(stay.departure)) return t.problems.noDeparture;
  if (stay.arrival !== booked && stay.arrival < earliestArrival(today)) return t.problems.arrivalPast;
  if (stay.departure <= stay.arrival) return t.problems.noNights;
  if (nightsOf(stay) > LONGEST_STAY) return t.problems.tooManyNights(nightsOf(stay), LONGEST_STAY);
}

export function agesProblem({ ages }: PartyDraft, agesMatter: boolean, t: Texts): string | undefined {
  if (agesMatter && ages.includes(null)) return t.problems.noAge(ages.indexOf(null) + 1);
}
