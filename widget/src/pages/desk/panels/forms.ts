// What the forms hold, and the tools' arguments that come of it.
import { useState } from "react";
import { addDays, daysBetween, isDate } from "../../../i18n";
import type { CalendarKind, Party, StaffRoom } from "../../../wire.gen";
import { useStaff } from "../staff";
import type { Texts } from "../texts";

const MAX_CALENDAR_NIGHTS = 93;

export type Update<Values> = (change: Partial<Values>) => void;

export function useValues<Values extends object>(initial: Values): [Values, Update<Values>] {
  const [values, setValues] = useState(initial);
  return [values, (change) => setValues((before) => ({ ...before, ...change }))];
}

export interface StayValues {
  arrival: string;
  departure: string;
  roomId: string;
  packageId: string;
  numberOfAdults: number;
  /** One for each child; empty where the age is not known. */
  childAges: string[];
  extras: string[];
  agreedTotal: string;
  ignoreRules: boolean;
}

export function stayOf(room: StaffRoom): StayValues {
  const { arrival, departure, roomId, packageId, numberOfAdults, extras = [] } = room;
  const childAges = Array.from({ length: room.numberOfChildren }, (_, at) => String(room.childAges?.[at] ?? ""));
  return {
    arrival,
    departure,
    roomId,
    packageId,
    numberOfAdults,
    childAges,
    extras,
    agreedTotal: "",
    ignoreRules: false,
  };
}

export function partyOf({ numberOfAdults, childAges }: StayValues): Party {
  const known = childAges.filter((age) => age !== "").map(Number);
  return { numberOfAdults, numberOfChildren: childAges.length, childAges: known.length > 0 ? known : undefined };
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
export function withArrival({ departure }: StayValues, arrival: string): Partial<StayValues> {
  return isDate(arrival) && departure <= arrival ? { arrival, departure: addDays(arrival, 1) } : { arrival };
}

/** The chosen package if the kind is sold in it, and otherwise the kind's first. */
export function packageFor(kind: CalendarKind | undefined, chosen: string): string {
  return !kind || kind.packages.includes(chosen) ? chosen : (kind.packages[0] ?? "");
}
