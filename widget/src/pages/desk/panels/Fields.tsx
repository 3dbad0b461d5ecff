import type { ReactElement, ReactNode } from "react";
import {
  bind,
  Checkbox,
  Chip,
  GuestFields,
  PartyFields,
  SelectField,
  TextField,
  toggled,
  type Bound,
  type Option,
  type Update,
} from "../../../ui";
import type { Guest } from "../../../wire.gen";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { packageFor, withArrival, type StayValues, type Vacancy } from "./forms";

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
          <Chip key={id} pressed={value.includes(id)} onToggle={() => onValue(toggled(value, id))}>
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
