import type { ReactElement, ReactNode } from "react";
import { addDays, daysBetween, isDate, type Dates } from "../../../i18n";
import {
  bind,
  Checkbox,
  Chip,
  GuestFields,
  partyDraft,
  PartyFields,
  partyOf,
  SelectField,
  TextField,
  toggled,
  type Bound,
  type Option,
  type PartyDraft,
  type Update,
} from "../../../ui";
import type { CalendarKind, Guest, Party, StaffRoom } from "../../../wire.gen";
import { useDesk, useStaff } from "../staff";
import { useTexts, type Texts } from "../texts";

// What the forms hold, and the tools' arguments that come of it.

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

interface Vacancy {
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
function withArrival(stay: StayValues, arrival: string): StayValues {
  const passes = isDate(arrival) && stay.departure <= arrival;
  return { ...stay, arrival, departure: passes ? addDays(arrival, 1) : stay.departure };
}

/** The chosen package if the kind is sold in it, and otherwise the kind's first. */
export function packageFor(kind: CalendarKind | undefined, chosen: string): string {
  return !kind || kind.packages.includes(chosen) ? chosen : (kind.packages[0] ?? "");
}

const LARGEST_PARTY = { adults: 10, children: 9 };

export function Group({ legend, children }: { legend: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="group">
      <legend>{legend}</legend>
      <div className="pairs">{children}</div>
    </fieldset>
  );
}

export function Chips({
  label,
  options,
  value,
  onValue,
}: Bound<string[]> & { label: string; options: Option[] }): ReactElement {
  return (
    <div className="field whole" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="row tight">
        {options.map(({ id, name }) => (
          <Chip key={id} pressed={value.includes(id)} onClick={() => onValue(toggled(value, id))}>
            {name}
          </Chip>
        ))}
      </div>
    </div>
  );
}

type Nights = Record<"from" | "to", string>;

/** The last night moves along with the first, unless it is empty and `openEnded` allows that. */
export function NightFields({
  from,
  to,
  openEnded,
  update,
}: Nights & { openEnded?: boolean; update: Update<Nights> }): ReactElement {
  const { t } = useTexts();
  return (
    <>
      <TextField
        label={t.firstNight}
        type="date"
        value={from}
        onValue={(from) => update({ from, to: from > to && (to || !openEnded) ? from : to })}
      />
      <TextField label={t.lastNight} type="date" min={from} value={to} onValue={(to) => update({ to })} />
    </>
  );
}

export function RoomSelect({ vacancy, ...field }: Bound<string> & { vacancy: Vacancy; none?: string }): ReactElement {
  const { t } = useTexts();
  return (
    <SelectField label={t.roomNumber} {...field}>
      {vacancy.kinds.map((kind) => (
        <optgroup key={kind.id} label={kind.name}>
          {kind.numbers.map((room) => (
            <option key={room} value={room}>
              {vacancy.taken.has(room) ? `${room} (${t.taken})` : room}
            </option>
          ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

interface StayFieldsProps extends Bound<StayValues> {
  vacancy: Vacancy;
  /** The choice of a room within the kind. With it, each kind says how many rooms it has free. */
  children?: ReactNode;
}

export function StayFields({ value: stay, onValue, vacancy, children }: StayFieldsProps): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const kind = vacancy.kinds.find(({ id }) => id === stay.roomId);
  const field = bind({ value: stay, onValue });
  return (
    <Group legend={t.stay}>
      <TextField
        label={t.arrival}
        type="date"
        value={stay.arrival}
        onValue={(arrival) => onValue(withArrival(stay, arrival))}
      />
      <TextField label={t.departure} type="date" min={stay.arrival} {...field("departure")} />
      <SelectField
        label={t.kind}
        className="whole"
        options={vacancy.kinds.map(({ id, name, free }) => ({
          id,
          name: children ? `${name} (${t.free(Math.min(...free))})` : name,
        }))}
        {...field("roomId")}
      />
      {children}
      <SelectField
        label={t.package}
        className={children ? "" : "whole"}
        options={kind?.packages.map(
          (id) => hotel.packages.find((offered) => offered.id === id) ?? { id, name: t.roomOnly },
        )}
        {...field("packageId")}
        value={packageFor(kind, stay.packageId)}
      />
      <PartyFields
        most={LARGEST_PARTY}
        asksAges
        unknownAge={t.unknownAge}
        value={stay}
        onValue={(party) => onValue({ ...stay, ...party })}
      />
      {hotel.extras.length > 0 && (
        <Chips
          label={t.extras}
          options={hotel.extras.map(({ code, name }) => ({ id: code, name }))}
          {...field("extras")}
        />
      )}
    </Group>
  );
}

export function GuestGroup(guest: Bound<Guest>): ReactElement {
  const { t } = useTexts();
  return (
    <Group legend={t.guest}>
      <GuestFields {...guest} labels={t} byStaff />
    </Group>
  );
}

export function Exceptions({ children, ...stay }: Bound<StayValues> & { children?: ReactNode }): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const field = bind(stay);
  return (
    <Group legend={t.exceptions}>
      <TextField
        label={t.agreedTotal(hotel.currency)}
        className="whole"
        inputMode="decimal"
        maxLength={15}
        placeholder={t.hotelsPrice}
        {...field("agreedTotal")}
      />
      <div className="whole">
        <Checkbox {...field("ignoreRules")}>{t.ignoreRules}</Checkbox>
        {children}
      </div>
    </Group>
  );
}
