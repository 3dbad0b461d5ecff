// A date is a calendar date, "2027-03-15". It is always read and shown in UTC, so no browser's time zone can shift it.

const DAY_MS = 86_400_000;
const midnight = (date: string): Date => new Date(`${date}T00:00:00Z`);

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && midnight(text).toJSON()?.startsWith(text) === true;
}

export function addDays(date: string, days: number): string {
  return new Date(midnight(date).getTime() + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((midnight(to).getTime() - midnight(from).getTime()) / DAY_MS);
}

/** The first day of a date's month. */
export const monthOf = (date: string): string => `${date.slice(0, 8)}01`;

/** The same day of another month, or that month's last. */
export function addMonths(date: string, months: number): string {
  const from = midnight(date);
  const dayIn = (month: number, day: number): number =>
    Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + month, day);
  return new Date(Math.min(dayIn(months, from.getUTCDate()), dayIn(months + 1, 0))).toISOString().slice(0, 10);
}

/** The whole weeks that a month touches. Weekdays count from 1, Monday, to 7. */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  const before = (midnight(month).getUTCDay() + 7 - firstWeekday) % 7;
  const length = Math.ceil((before + daysBetween(month, addMonths(month, 1))) / 7);
  return Array.from({ length }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(month, 7 * week + day - before)),
  );
}

export interface Dates {
  arrival: string;
  departure: string;
}

export const nightsOf = ({ arrival, departure }: Dates): number => daysBetween(arrival, departure);

export interface Format {
  /** "$1,003.20". The amount is in major units. */
  money(amount: number, currency: string): string;
  /** "1003.20" or "290", where there is no room for the currency. */
  figure(amount: number, currency: string): string;
  /** "7.5%" for 7.5. */
  percent(value: number): string;
  /** "Mon, Mar 15", or as the options say. */
  date(date: string, options?: Intl.DateTimeFormatOptions): string;
  /** "Mar 15, 2027" */
  day(date: string): string;
  /** "Mar 15 – 17, 2027" */
  dateRange(from: string, to: string): string;
  stay(stay: Dates): string;
  /** "Fri, May 7 – Sun, May 9" */
  weekdays(stay: Dates): string;
  /** The day on which the reader's week begins, from 1, Monday, to 7. */
  firstWeekday: number;
  /** "3:00 PM" for "15:00". Other text is returned as it is. */
  time(clock: string): string;
  /** "Mar 13, 3:00 PM": an RFC 3339 instant on the clock of its own offset. */
  wallClock(instant: string): string;
  /** "Mar 13, 3:00 PM EST": an instant on the reader's clock. */
  instant(instant: string): string;
  /** Writes each 2027-03-15 as the reader would, in a search's message, which comes without a kind or values. */
  datesIn(text: string): string;
  /** "a, b and c" */
  list(items: string[]): string;
}

export function memoize<Argument, Result>(make: (argument: Argument) => Result): (argument: Argument) => Result {
  const made = new Map<string, Result>();
  return (argument) => {
    const key = JSON.stringify(argument);
    if (!made.has(key)) made.set(key, make(argument));
    return made.get(key)!;
  };
}

/** A line that ends in the "5." of "5. Jan." reads as the end of a sentence. */
const keepOrdinals = (date: string): string => date.replace(/(\d\.) (?=\p{L})/gu, "$1\u00a0");

type WeekInfo = { firstDay: number };

export function createFormat(locale: string): Format {
  // Making an Intl formatter costs far more than using one.
  const dates = memoize((options: Intl.DateTimeFormatOptions) => {
    const formatter = new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...options });
    return {
      format: (date: Date) => keepOrdinals(formatter.format(date)),
      formatRange: (from: Date, to: Date) => keepOrdinals(formatter.formatRange(from, to)),
    };
  });
  // Intl rounds a few currencies more coarsely than hotels charge them, and a price is never shown rounded.
  const amounts = memoize(
    (currency: string) => new Intl.NumberFormat(locale, { style: "currency", currency, maximumFractionDigits: 3 }),
  );
  const day = { month: "short", day: "numeric" } as const;
  const clock = { hour: "numeric", minute: "2-digit" } as const;

  const withYear = { ...day, year: "numeric" } as const;
  const fullDay = (date: string): string => dates(withYear).format(midnight(date));
  const dateRange = (from: string, to: string): string => dates(withYear).formatRange(midnight(from), midnight(to));

  return {
    money: (amount, currency) => amounts(currency).format(amount),
    figure: (amount, currency) =>
      amounts(currency)
        .formatToParts(amount)
        .filter(({ type }) => type === "integer" || (amount % 1 && (type === "decimal" || type === "fraction")))
        .map(({ value }) => value)
        .join(""),
    percent: (value) => (value / 100).toLocaleString(locale, { style: "percent", maximumFractionDigits: 6 }),
    weekdays: ({ arrival, departure }) =>
      dates({ weekday: "short", ...day }).formatRange(midnight(arrival), midnight(departure)),
    // Only a calendar needs it, and the browser is slow to look it up.
    get firstWeekday() {
      // Browsers have this as a method, as a property or not at all.
      const region: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(locale);
      return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
    },
    date: (date, options = { weekday: "short", ...day }) => dates(options).format(midnight(date)),
    day: fullDay,
    dateRange,
    stay: ({ arrival, departure }) => dateRange(arrival, departure),
    time: (text) =>
      /^([01]\d|2[0-3]):[0-5]\d$/.test(text) ? dates(clock).format(new Date(`2000-01-01T${text}Z`)) : text,
    wallClock: (instant) => dates({ ...day, ...clock }).format(new Date(`${instant.slice(0, 19)}Z`)),
    instant: (instant) =>
      dates({ ...day, ...clock, timeZone: undefined, timeZoneName: "short" }).format(new Date(instant)),
    datesIn: (text) => text.replace(/\b\d{4}-\d\d-\d\d\b/g, (date) => (isDate(date) ? fullDay(date) : date)),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}
