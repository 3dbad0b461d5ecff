import { useState, type ReactElement, type ReactNode } from "react";
import { addDays, daysBetween, isDate, nightsOf, useFormat, type Dates } from "../../../i18n";
import { Checkbox, TextField, toggled, type Bound, type Errors } from "../../../ui";
import { useHotel } from "../model";
import { useTexts } from "../texts";

/** Beyond this, a guest who moves the arrival means to move the whole stay. */
const isLikely = (nights: number): boolean => nights > 0 && nights <= 30;

export function DateFields({ value, onValue, errors }: Bound<Dates> & { errors: Errors }): ReactElement {
  const t = useTexts();
  const hotel = useHotel();
  // Typing a date passes through other valid dates, so the length of the stay is remembered and not worked out anew.
  const [nights, setNights] = useState(nightsOf(value));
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
        error={errors.arrival}
      />
      <TextField
        type="date"
        className="date"
        label={t.checkOut}
        min={value.arrival}
        value={value.departure}
        onValue={depart}
        error={errors.departure}
      />
    </>
  );
}

/** In a group, `room` is the one that gets the extras which are not priced by the person. */
export function ExtraFields({ value, onValue, room }: Bound<string[]> & { room?: string }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const hotel = useHotel();
  if (!hotel?.extras.length) return null;
  return (
    <fieldset>
      <legend>{t.extras}</legend>
      {hotel.extras.map(({ code, name, price, per }) => (
        <Checkbox key={code} value={value.includes(code)} onValue={() => onValue(toggled(value, code))}>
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
