// The fields that several forms share.
import type { ReactElement, ReactNode } from "react";
import { addDays, daysBetween, isDate } from "../../../i18n";
import {
  bind,
  Checkbox,
  Chip,
  ExtraFields,
  GuestFields,
  PartyFields,
  SelectField,
  TextField,
  toggled,
  type Bound,
  type Option,
  type Update,
} from "../../../ui";
import type { CalendarKind, Guest } from "../../../wire.gen";
import { readNumber, writeNumber, type NumberForm } from "../numbers";
import { useDesk, useStaff } from "../staff";
import { packageFor, type StayValues } from "../stays";
import { useTexts } from "../texts";

const MAX_CALENDAR_NIGHTS = 93;

/** Reads the number in the field with this label, or says what is wrong with it. Without `form` it is an amount of money. */
export function useNumbers(): (
  label: string,
  text: string,
  form?: Omit<NumberForm, "tag">,
) => { value?: number; problem?: string } {
  const { t, tag } = useTexts();
  const { hotel } = useDesk();
  return (label, text, form = { decimals: hotel.currencyDigits }) => {
    const { value, flaw } = readNumber(text, { tag, ...form });
    return { value, problem: flaw && `${label}${t.colon}${t.problems[flaw](text.trim(), form.decimals ?? 0)}` };
  };
}

/** An amount to start a field with. There is none unless it is above zero. */
export function useAmountText(): (amount?: number) => string {
  const { tag } = useTexts();
  const { hotel } = useDesk();
  return (amount = 0) => (amount > 0 ? writeNumber(amount, { tag, decimals: hotel.currencyDigits }) : "");
}

interface Vacancy {
  kinds: CalendarKind[];
  /** The rooms that have one of the nights taken, other than by the stay being moved. */
  taken: Set<string>;
  /** The calendar has covered every night of the stay. */
  complete: boolean;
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
    complete: valid && !outdated && asked.nights === daysBetween(arrival, departure),
  };
}

/** Moving the arrival past the departure takes the departure along. */
function withArrival(stay: StayValues, arrival: string): StayValues {
  const passes = isDate(arrival) && stay.departure <= arrival;
  return { ...stay, arrival, departure: passes ? addDays(arrival, 1) : stay.departure };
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
  labels,
  update,
}: Nights & { openEnded?: boolean; labels?: Nights; update: Update<Nights> }): ReactElement {
  const { t } = useTexts();
  return (
    <>
      <TextField
        label={labels?.from ?? t.firstNight}
        type="date"
        value={from}
        onValue={(from) => update({ from, to: from > to && (to || !openEnded) ? from : to })}
      />
      <TextField label={labels?.to ?? t.lastNight} type="date" min={from} value={to} onValue={(to) => update({ to })} />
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
          name: children && vacancy.complete ? `${name} (${t.free(Math.min(...free))})` : name,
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
        unknownAge={hotel.childAgesMatter ? t.chooseAge : t.unknownAge}
        value={stay}
        onValue={(party) => onValue({ ...stay, ...party })}
      />
      {hotel.extras.length > 0 && (
        <div className="whole">
          <ExtraFields roomId={stay.roomId} packageId={packageFor(kind, stay.packageId)} {...field("extras")} />
        </div>
      )}
      {hotel.hasPromoCodes && (
        <TextField
          label={t.promoCode}
          className="whole"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...field("promoCode")}
        />
      )}
    </Group>
  );
}

export function GuestGroup(guest: Bound<Guest>): ReactElement {
  const { t } = useTexts();
  return (
    <Group legend={t.guest}>
      <GuestFields {...guest} labels={{ ...t, specialRequests: t.requestsField }} byStaff />
    </Group>
  );
}

interface ExceptionsProps extends Bound<StayValues> {
  /** What an empty total means, if not the hotel's price. */
  standingPrice?: string;
  children?: ReactNode;
}

export function Exceptions({ standingPrice, children, ...stay }: ExceptionsProps): ReactElement {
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
        autoComplete="off"
        placeholder={standingPrice ?? t.hotelsPrice}
        {...field("agreedTotal")}
      />
      <div className="whole">
        <Checkbox {...field("ignoreRules")}>{t.ignoreRules}</Checkbox>
        {children}
      </div>
    </Group>
  );
}
