import { useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { addDays, daysBetween, isDate, useFormat } from "../../../i18n";
import { Checkbox, SelectField, Stepper, TextArea, TextField } from "../../../ui";
import type { Guest } from "../../../wire.gen";
import { useHotel } from "../model";
import { useTexts } from "../texts";
import { toggled } from "./forms";
import type { Errors } from "./forms";
import type { Dates, PartyDraft } from "./stay";

interface FieldsProps<Value> {
  value: Value;
  onValue: (value: Value) => void;
  errors?: Errors;
}

const MOST_PEOPLE = 60;
const CHILD_AGES = Array.from({ length: 18 }, (_, age) => age);

/** Beyond this, a guest who moves the arrival means to move the whole stay. */
const isLikely = (nights: number): boolean => nights > 0 && nights <= 30;

export function DateFields({ value, onValue, errors }: FieldsProps<Dates>): ReactElement {
  const t = useTexts();
  const hotel = useHotel();
  // Typing a date passes through other valid dates, so the length of the stay is remembered and not worked out anew.
  const [nights, setNights] = useState(daysBetween(value.arrival, value.departure));
  function arrive(arrival: string): void {
    const onSale = hotel && isDate(arrival) && arrival >= hotel.today && arrival <= hotel.lastArrival;
    const follows = onSale && !isLikely(daysBetween(arrival, value.departure));
    onValue({ arrival, departure: follows ? addDays(arrival, isLikely(nights) ? nights : 1) : value.departure });
  }
  function depart(departure: string): void {
    setNights(daysBetween(value.arrival, departure));
    onValue({ arrival: value.arrival, departure });
  }
  return (
    <>
      <TextField
        type="date"
        className="date"
        label={t.checkIn}
        min={hotel?.today}
        value={value.arrival}
        onValue={arrive}
        error={errors?.arrival}
      />
      <TextField
        type="date"
        className="date"
        label={t.checkOut}
        min={value.arrival}
        value={value.departure}
        onValue={depart}
        error={errors?.departure}
      />
    </>
  );
}

/** `children` go between the steppers and the ages. */
export function PartyFields({
  value,
  onValue,
  errors,
  children,
}: FieldsProps<PartyDraft> & { children?: ReactNode }): ReactElement {
  const t = useTexts();
  const hotel = useHotel();
  const { adults, ages } = value;
  return (
    <>
      <Stepper
        label={t.adults}
        min={1}
        max={MOST_PEOPLE}
        value={adults}
        onValue={(adults) => onValue({ adults, ages })}
      />
      <Stepper
        label={t.children}
        min={0}
        max={MOST_PEOPLE}
        value={ages.length}
        onValue={(count) => onValue({ adults, ages: [...ages, null].slice(0, count) })}
      />
      {children}
      {hotel?.childAgesMatter &&
        ages.map((age, child) => (
          <SelectField
            key={child}
            label={t.childAge(child + 1)}
            value={String(age ?? "")}
            error={age === null ? errors?.age : undefined}
            onValue={(text) =>
              onValue({ adults, ages: ages.map((old, at) => (at !== child ? old : text ? +text : null)) })
            }
          >
            <option value="">–</option>
            {CHILD_AGES.map((years) => (
              <option key={years}>{years}</option>
            ))}
          </SelectField>
        ))}
    </>
  );
}

export function GuestFields({ value, onValue, errors }: FieldsProps<Guest>): ReactElement {
  const t = useTexts();
  const field = (name: keyof Guest) => ({
    label: t[name],
    value: value[name] ?? "",
    error: errors?.[name],
    onValue: (text: string) => onValue({ ...value, [name]: text }),
  });
  return (
    <div className="fields wide">
      <TextField {...field("firstName")} required autoComplete="given-name" />
      <TextField {...field("lastName")} required autoComplete="family-name" />
      {/* type="email" would rewrite an international address. */}
      <TextField {...field("email")} required autoComplete="email" inputMode="email" autoCapitalize="none" />
      <TextField {...field("phone")} required autoComplete="tel" type="tel" />
      <TextArea {...field("specialRequests")} className="whole" rows={2} />
    </div>
  );
}

/** `room` names the one room of a group that the extras go with. */
/** In a group, `room` is the one that gets the extras which are not priced by the person. */
export function ExtraFields({ value, onValue, room }: FieldsProps<string[]> & { room?: string }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const hotel = useHotel();
  if (!hotel?.extras.length) return null;
  return (
    <fieldset>
      <legend>{t.extras}</legend>
      {hotel.extras.map(({ code, name, price, per }) => (
        <Checkbox key={code} checked={value.includes(code)} onChecked={() => onValue(toggled(value, code))}>
          {name}{" "}
          <span className="small muted">
            {format.money(price, hotel.currency)} {t.per[per]}
            {room && per !== "personNight" && ` · ${room}`}
          </span>
        </Checkbox>
      ))}
    </fieldset>
  );
}
