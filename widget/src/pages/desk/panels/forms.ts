// What the forms hold, and the tools' arguments that come of it.

import { addDays, daysBetween, isDate, type Dates } from "../../../i18n";
import { partyDraft, partyOf, type PartyDraft } from "../../../ui";
import type { CalendarKind, Party, StaffRoom } from "../../../wire.gen";
import { useStaff } from "../staff";
import type { Texts } from "../texts";

const MAX_CALENDAR_NIGHTS = 93;

export interface StayValues extends Dates, PartyDraft {
  roomId: string;
  packageId: string;

  extras: string[];
  agreedTotal: string;
  ignoreRules: boolean;
}

export const NO_EXCEPTIONS = { agreedTotal: "", ignoreRules: false };

export function stayOf(room: StaffRoom): StayValues {
  const { arrival, departure, roomId, packageId, extras = [] } = room;
  return { arrival, departure, roomId, packageId, extras, ...partyDraft(room), ...NO_EXCEPTIONS };
}

/** The party, with ages only if some are known. */
export function knownParty(stay: StayValues): Party {
  const party = partyOf(stay);
  return { ...party, childAges: party.childAges.length > 0 ? party.childAges : undefined };
}

/**
 * Reads a number with a point or a comma before its decimals: undefined if empty, NaN if unreadable.
 * "1,200" could be either a thousand or a fraction, so more decimals than allowed are unreadable.
 */
export function numberOf(text: string, decimals = 0): number | undefined {
  const typed = text.trim();
  if (!typed) return undefined;
  const match = /^[-+]?\d+(?:[.,](\d+))?$/.exec(typed);
  return match && (match[1]?.length ?? 0) <= decimals ? Number(typed.replace(",", ".")) : NaN;
}

export function stayProblem(stay: StayValues, decimals: number, t: Texts): string | undefined {
  if (!isDate(stay.arrival)) return t.badFields.arrival;
  if (!isDate(stay.departure) || stay.departure <= stay.arrival) return t.badFields.departure;
  if (!((numberOf(stay.agreedTotal, decimals) ?? 0) >= 0)) return t.badFields.agreedTotal;
}

export interface Vacancy {
  kinds: CalendarKind[];
  /** The rooms that have one of the nights taken, other than by the stay being moved. */
  taken: Set<string>;
}

/** Which rooms are free for a stay. It is a guide for choosing; the rehearsal decides. */
export function useVacancy(arrival: string, departure: string, ownRoom?: string): Vacancy {
  const valid = isDate(arrival) && isDate(departure) && arrival < departure && arrival >= "2000";
  const asked = valid
    ? { from: arrival, nights: Math.min(daysBetween(arrival, departure), MAX_CALENDAR_NIGHTS), byRoom: true }
    : { nights: 1 };
  const { data, outdated } = useStaff("get_calendar", asked);
  const claims = data && valid && !outdated ? [...(data.stays ?? []), ...data.blocks] : [];
  return {
    kinds: data?.kinds ?? [],
    taken: new Set(claims.map((claim) => claim.roomNumber).filter((room) => room !== ownRoom)),
  };
}

/** Moving the arrival past the departure takes the departure along. */
export function withArrival(stay: StayValues, arrival: string): StayValues {
  const passes = isDate(arrival) && stay.departure <= arrival;
  return { ...stay, arrival, departure: passes ? addDays(arrival, 1) : stay.departure };
}

/** The chosen package if the kind is sold in it, and otherwise the kind's first. */
export function packageFor(kind: CalendarKind | undefined, chosen: string): string {
  return !kind || kind.packages.includes(chosen) ? chosen : (kind.packages[0] ?? "");
}
