import type { ReactElement } from "react";
import { isDate, useMessages } from "../../../i18n";
import { Button, Checkbox, icons, SelectField, TextField, type Bound } from "../../../ui";
import { Chips } from "../panels/forms";
import { useFormTexts } from "../texts";
import seasonTexts from "../../../texts/en/seasons";
import { Fault, inYear, isYearly, LEAP_YEAR, MONTHS, nightsOf, useWeekdays, WEEKDAYS, type Spot } from "./form";

export const NO_DATES = " to ";

const withoutYear = (date: string, otherwise: string): string =>
  isDate(date) ? `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}` : otherwise;

export function SeasonDates({ dates, brief }: { dates: Spot; brief?: boolean }): ReactElement {
  const { t } = useMessages(seasonTexts);
  const form = useFormTexts().t;
  const weekdays = useWeekdays();
  const days = dates.words.filter((text) => WEEKDAYS.includes(text));
  // Weekdays take the place of dates that were never filled in.
  const setDays = (days: string[]): void =>
    dates.changeList((all) => [
      ...days,
      ...all.filter((text) => !WEEKDAYS.includes(String(text)) && text !== NO_DATES),
    ]);
  return (
    <div className="stack whole">
      {dates
        .items()
        .map(
          (period, at) =>
            !WEEKDAYS.includes(period.text) && <Period key={at} period={period} removable={dates.words.length > 1} />,
        )}
      {dates.words.length === 0 && <Fault spot={dates} problem={form.required} />}
      <div className="row">
        <Button variant="quiet" icon={icons.plus} onClick={() => dates.add(NO_DATES)}>
          {t.addDates}
        </Button>
      </div>
      {(!brief || days.length > 0) && <Chips label={t.weekdays} options={weekdays} value={days} onValue={setDays} />}
    </div>
  );
}

function Period({ period, removable }: { period: Spot; removable: boolean }): ReactElement {
  const { t } = useMessages(seasonTexts);
  const form = useFormTexts().t;
  const [first, last] = nightsOf(period.text);
  const yearly = isYearly(first);
  const set = (first: string, last: string): void =>
    period.set(first && first === last ? first : `${first} to ${last}`);
  function toggleYearly(): void {
    if (!yearly) return set(withoutYear(first, "1 Jan"), withoutYear(last, "31 Dec"));
    const year = new Date().getFullYear();
    set(inYear(year, first), inYear(inYear(year, last) < inYear(year, first) ? year + 1 : year, last));
  }
  const problem = !yearly && (!isDate(first) || !isDate(last) ? t.bothNights : last < first && t.backwards);
  const Night = yearly ? DayOfYear : DateField;
  return (
    <div className="period">
      <Night label={form.firstNight} value={first} onValue={(first) => set(first, last)} />
      <Night label={form.lastNight} value={last} onValue={(last) => set(first, last)} />
      <div className="line">
        <Checkbox value={yearly} onValue={toggleYearly}>
          {t.everyYear}
        </Checkbox>
        {removable && (
          <Button
            variant="quiet"
            className="grave"
            icon={icons.close}
            aria-label={t.removeDates}
            onClick={() => period.remove()}
          />
        )}
      </div>
      <Fault spot={period} problem={problem} />
    </div>
  );
}

type NightProps = Bound<string> & { label: string };

const DateField = (field: NightProps): ReactElement => <TextField type="date" {...field} />;

function DayOfYear({ label, value, onValue }: NightProps): ReactElement {
  const { t, format } = useMessages(seasonTexts);
  const [day = "", month = ""] = value.split(" ");
  const daysIn = (month: string): number => new Date(LEAP_YEAR, MONTHS.indexOf(month) + 1, 0).getDate();
  return (
    <div className="day-of-year" role="group" aria-label={label}>
      <SelectField
        label={label}
        options={Array.from({ length: daysIn(month) }, (_, at) => ({ id: String(at + 1), name: String(at + 1) }))}
        value={day}
        onValue={(day) => onValue(`${day} ${month}`)}
      />
      <SelectField
        label={t.month}
        options={MONTHS.map((id) => ({ id, name: format.date(inYear(LEAP_YEAR, `1 ${id}`), { month: "long" }) }))}
        value={month}
        onValue={(month) => onValue(`${Math.min(Number(day), daysIn(month))} ${month}`)}
      />
    </div>
  );
}
