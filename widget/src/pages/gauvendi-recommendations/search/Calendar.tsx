import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactElement } from "react";
import { addDays, addMonths, daysBetween, isDate, monthOf, weeksOf, type Dates } from "../../../i18n";
import { Button, icons, Notice, useFailureText, type Bound } from "../../../ui";
import type { HotelInfo } from "../../../wire.gen";
import { useTexts } from "../texts";
import { useDays, type Filters } from "./days";

interface CalendarProps extends Bound<Dates> {
  hotel: HotelInfo;
  filters: Filters;
  /** Starts with the check-out of the stay in `value`. */
  leaving: boolean;
  /** False when the guest is typing in a field, which keeps the focus. */
  takesFocus: boolean;
  onClose: () => void;
}

/** Chooses a stay, first its check-in and then its check-out. Until prices are known, any date on sale can be chosen. */
export function Calendar({
  value,
  onValue,
  hotel,
  filters,
  takesFocus,
  onClose,
  ...props
}: CalendarProps): ReactElement {
  const { t, format } = useTexts();
  const describe = useFailureText();
  const id = useId();
  const { today, lastArrival, maxStayNights, currency } = hotel;
  const lastDay = addDays(lastArrival, maxStayNights);
  const within = (date: string): string => (!isDate(date) || date < today ? today : date > lastDay ? lastDay : date);
  const { arrival, departure } = value;
  const [wantsEnd, setWantsEnd] = useState(props.leaving);
  const leaving = wantsEnd && within(arrival) === arrival;

  const monthCount = innerWidth < 700 ? 1 : 2;
  const [{ cursor, first }, setPlace] = useState({ cursor: within(arrival), first: monthOf(within(arrival)) });
  const months = Array.from({ length: monthCount }, (_, index) => addMonths(first, index));
  function moveTo(date: string): void {
    const month = monthOf(within(date));
    const start = months.includes(month) ? first : month < first ? month : addMonths(month, 1 - monthCount);
    setPlace({ cursor: within(date), first: start });
  }
  const [followed, setFollowed] = useState(arrival);
  if (followed !== arrival) {
    setFollowed(arrival);
    moveTo(arrival);
  } else if (!months.includes(monthOf(cursor))) moveTo(cursor);

  const { days, failure, loading, retry } = useDays(months, filters, today, lastDay);

  const focused = useRef<HTMLTableCellElement>(null);
  const wantsFocus = useRef(takesFocus);
  useEffect(() => {
    if (wantsFocus.current) focused.current?.focus();
    wantsFocus.current = false;
  });

  // A stay may end on the morning of a night that is sold out, and no later.
  let longest = 0;
  while (leaving && longest < maxStayNights && !days[addDays(arrival, longest)]?.soldOut) longest++;
  const shortest = days[arrival]?.minNights ?? 1;
  function roleOf(date: string): "arrival" | "departure" | "tooSoon" | undefined {
    const nights = leaving ? daysBetween(arrival, date) : 0;
    if (nights > 0 && nights <= longest) return nights < shortest ? "tooSoon" : "departure";
    return date >= today && date <= lastArrival && (!days[date] || days[date].minNights) ? "arrival" : undefined;
  }

  function choose(date: string): void {
    const role = roleOf(date);
    moveTo(date);
    if (role === "arrival") {
      onValue({ arrival: date, departure: addDays(date, days[date]?.minNights ?? 1) });
      setWantsEnd(true);
    } else if (role === "departure") {
      onValue({ arrival, departure: date });
      onClose();
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const column = focused.current?.cellIndex ?? 0;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7, Home: -column, End: 6 - column }[event.key];
    const turn = { PageUp: -1, PageDown: 1 }[event.key];
    if (step !== undefined) moveTo(addDays(cursor, step));
    else if (turn) moveTo(addMonths(cursor, turn));
    else if (event.key === "Enter" || event.key === " ") choose(cursor);
    else return;
    event.preventDefault();
    wantsFocus.current = true;
  }

  function cell(date: string): ReactElement {
    const day = days[date];
    const { soldOut, minNights = 0, totalPrice } = day ?? {};
    const role = roleOf(date);
    const end = date === arrival || date === departure;
    const label = [
      format.date(date, { dateStyle: "full" }),
      role === "departure" && t.stayOf(daysBetween(arrival, date)),
      role === "tooSoon" && t.shortestStay(shortest),
      soldOut ? t.nightSoldOut : day && !minNights && t.noArrival,
      totalPrice !== undefined && t.arriveFrom(format.money(totalPrice, currency), minNights),
    ];
    return (
      <td
        key={date}
        ref={date === cursor ? focused : undefined}
        role="gridcell"
        tabIndex={date === cursor ? 0 : -1}
        className={`${end ? "end" : ""} ${soldOut ? "full" : ""}`}
        aria-selected={end || (date > arrival && date < departure && isDate(arrival))}
        aria-disabled={!role || role === "tooSoon"}
        aria-current={date === today ? "date" : undefined}
        onClick={() => choose(date)}
      >
        <p className="visually-hidden">{label.filter(Boolean).join(". ")}</p>
        <div aria-hidden>
          <b>{+date.slice(8)}</b>
          <span>{soldOut ? t.full : totalPrice === undefined ? day && "–" : format.figure(totalPrice, currency)}</span>
          {minNights > 1 && <span>{t.nightsInShort(minNights)}</span>}
        </div>
      </td>
    );
  }

  const turner = (by: number, icon: string, label: string, allowed: boolean): ReactElement => (
    <Button
      icon={icon}
      aria-label={label}
      aria-disabled={!allowed}
      onClick={() => allowed && setPlace({ first: addMonths(first, by), cursor: within(addMonths(cursor, by)) })}
    />
  );
  return (
    <div className="calendar stack tight" onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <div className="line">
        {turner(-1, icons.back, t.earlierMonth, first > today)}
        <p className="centered" role="status">
          {leaving ? t.chooseDeparture : t.chooseArrival}
          {leaving && shortest > 1 && <span className="small muted"> {t.shortestStay(shortest)}</span>}
        </p>
        {turner(1, icons.next, t.laterMonth, addMonths(first, monthCount) <= lastDay)}
      </div>
      <div className="months" aria-busy={loading} onKeyDown={onKeyDown}>
        {months.map((month) => {
          const weeks = weeksOf(month, format.firstWeekday);
          return (
            <table key={month} role="grid" aria-multiselectable aria-describedby={id}>
              <caption>{format.date(month, { month: "long", year: "numeric" })}</caption>
              <thead>
                <tr>
                  {weeks[0]!.map((date) => (
                    <th key={date} abbr={format.date(date, { weekday: "long" })}>
                      {format.date(date, { weekday: "short" })}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {weeks.map((week) => (
                  <tr key={week[0]}>
                    {week.map((date) => (monthOf(date) === month ? cell(date) : <td key={date} />))}
                  </tr>
                ))}
              </tbody>
            </table>
          );
        })}
      </div>
      {failure && (
        <Notice tone="warn">
          {t.noPrices} {describe(failure)} <Button onClick={retry}>{t.retry}</Button>
        </Notice>
      )}
      <p id={id} className="small muted">
        {t.calendarKey(currency)}
      </p>
    </div>
  );
}
