import type { ReactElement, ReactNode } from "react";
import { Checkbox, Chip, SelectField, Stepper, TextArea, TextField } from "../../../ui";
import type { Guest } from "../../../wire.gen";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { packageFor, withArrival } from "./forms";
import type { StayValues, Update, Vacancy } from "./forms";

const MAX_GUESTS = 10;
const CHILD_AGES = Array.from({ length: 18 }, (_, age) => age);

export function Group({ legend, children }: { legend: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="group">
      <legend>{legend}</legend>
      <div className="pairs">{children}</div>
    </fieldset>
  );
}

interface ChipsProps {
  label: string;
  options: [value: string, name: string][];
  chosen: string[];
  onChosen: (chosen: string[]) => void;
}

export function Chips({ label, options, chosen, onChosen }: ChipsProps): ReactElement {
  return (
    <div className="field wide" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="row tight">
        {options.map(([value, name]) => (
          <Chip
            key={value}
            pressed={chosen.includes(value)}
            onToggle={() =>
              onChosen(chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value])
            }
          >
            {name}
          </Chip>
        ))}
      </div>
    </div>
  );
}

interface RoomSelectProps {
  label: string;
  vacancy: Vacancy;
  value: string;
  onValue: (room: string) => void;
  /** The words for choosing no room, where that is a choice. */
  none?: string;
}

export function RoomSelect({ label, vacancy, value, onValue, none }: RoomSelectProps): ReactElement {
  const t = useTexts();
  return (
    <SelectField label={label} value={value} onValue={onValue}>
      {none && <option value="">{none}</option>}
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

interface StayFieldsProps {
  stay: StayValues;
  update: Update<StayValues>;
  vacancy: Vacancy;
  /** The choice of a room within the kind. With it, each kind says how many rooms it has free. */
  children?: ReactNode;
}

export function StayFields({ stay, update, vacancy, children }: StayFieldsProps): ReactElement {
  const t = useTexts();
  const { hotel } = useDesk();
  const kind = vacancy.kinds.find(({ id }) => id === stay.roomId);
  const setAge = (at: number, age: string): void =>
    update({ childAges: stay.childAges.map((old, child) => (child === at ? age : old)) });
  return (
    <Group legend={t.stay}>
      <TextField
        label={t.arrival}
        type="date"
        value={stay.arrival}
        onValue={(arrival) => update(withArrival(stay, arrival))}
      />
      <TextField
        label={t.departure}
        type="date"
        min={stay.arrival}
        value={stay.departure}
        onValue={(departure) => update({ departure })}
      />
      <SelectField label={t.kind} className="wide" value={stay.roomId} onValue={(roomId) => update({ roomId })}>
        {vacancy.kinds.map(({ id, name, free }) => (
          <option key={id} value={id}>
            {children ? `${name} (${t.free(Math.min(...free))})` : name}
          </option>
        ))}
      </SelectField>
      {children}
      <SelectField
        label={t.package}
        className={children ? "" : "wide"}
        value={packageFor(kind, stay.packageId)}
        onValue={(packageId) => update({ packageId })}
      >
        {kind?.packages.map((id) => (
          <option key={id} value={id}>
            {hotel.packages.find((offered) => offered.id === id)?.name ?? t.roomOnly}
          </option>
        ))}
      </SelectField>
      <Stepper
        label={t.adults}
        min={1}
        max={MAX_GUESTS}
        value={stay.numberOfAdults}
        onValue={(numberOfAdults) => update({ numberOfAdults })}
      />
      <Stepper
        label={t.children}
        min={0}
        max={MAX_GUESTS - 1}
        value={stay.childAges.length}
        onValue={(count) => update({ childAges: [...stay.childAges, ""].slice(0, count) })}
      />
      {stay.childAges.map((age, at) => (
        <SelectField key={at} label={t.childAge(at + 1)} value={age} onValue={(chosen) => setAge(at, chosen)}>
          <option value="">{t.unknownAge}</option>
          {CHILD_AGES.map((years) => (
            <option key={years}>{years}</option>
          ))}
        </SelectField>
      ))}
      {hotel.extras.length > 0 && (
        <Chips
          label={t.extras}
          options={hotel.extras.map(({ code, name }) => [code, name])}
          chosen={stay.extras}
          onChosen={(extras) => update({ extras })}
        />
      )}
    </Group>
  );
}

export function GuestFields({ guest, update }: { guest: Guest; update: Update<Guest> }): ReactElement {
  const t = useTexts();
  // The browser would offer the receptionist's own details, and remember every guest's.
  const field = (
    name: "firstName" | "lastName" | "email" | "phone",
    maxLength: number,
    type = "text",
  ): ReactElement => (
    <TextField
      label={t[name]}
      type={type}
      autoComplete="off"
      maxLength={maxLength}
      value={guest[name]}
      onValue={(value) => update({ [name]: value })}
    />
  );
  return (
    <Group legend={t.guest}>
      {field("firstName", 50)}
      {field("lastName", 50)}
      {field("email", 254, "email")}
      {field("phone", 40, "tel")}
      <TextArea
        label={t.requests}
        className="wide"
        rows={2}
        maxLength={500}
        value={guest.specialRequests ?? ""}
        onValue={(specialRequests) => update({ specialRequests })}
      />
    </Group>
  );
}

export function Exceptions({
  stay,
  update,
  children,
}: {
  stay: StayValues;
  update: Update<StayValues>;
  children?: ReactNode;
}): ReactElement {
  const t = useTexts();
  const { hotel } = useDesk();
  return (
    <Group legend={t.exceptions}>
      <TextField
        label={t.agreedTotal(hotel.currency)}
        className="wide"
        inputMode="decimal"
        maxLength={15}
        placeholder={t.hotelsPrice}
        value={stay.agreedTotal}
        onValue={(agreedTotal) => update({ agreedTotal })}
      />
      <div className="wide">
        <Checkbox checked={stay.ignoreRules} onChecked={(ignoreRules) => update({ ignoreRules })}>
          {t.ignoreRules}
        </Checkbox>
        {children}
      </div>
    </Group>
  );
}
