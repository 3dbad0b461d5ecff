// Nights and deadlines as the file writes them, and as an owner reads them.
import { addDays, isDate, useMessages } from "../../../../i18n";
import type { Option } from "../../../../ui";
import { useFormTexts } from "../../texts";
import termsTexts from "../../../../texts/en/terms";

export const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
export const LEAP_YEAR = 2024;
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const A_MONDAY = "2024-01-01";

export function useWeekdays(): Option[] {
  const { format } = useFormTexts();
  return WEEKDAYS.map((id, at) => ({ id, name: format.date(addDays(A_MONDAY, at), { weekday: "short" }) }));
}

export const isYearly = (text: string): boolean => /^\d+ [A-Z]/.test(text);
const twoDigits = (number: number | string): string => String(number).padStart(2, "0");

export function nightsOf(period: string): [string, string] {
  const [first = "", last = first] = period.split(" to ");
  return [first, last];
}

export function inYear(year: number, night: string): string {
  const [day = "", month = ""] = night.split(" ");
  return `${year}-${twoDigits(MONTHS.indexOf(month) + 1)}-${twoDigits(day)}`;
}

/** For "2027-07-01 to 2027-08-31", "20 Dec to 6 Jan", a single night, or a weekday. */
export function usePeriodText(): (period: string) => string {
  const { format } = useFormTexts();
  const weekdays = useWeekdays();
  function night(text: string): string {
    if (!isYearly(text)) return isDate(text) ? format.date(text, { dateStyle: "medium" }) : "";
    const date = inYear(LEAP_YEAR, text);
    return isDate(date) ? format.date(date, { day: "numeric", month: "short" }) : text;
  }
  return (period) =>
    weekdays.find(({ id }) => id === period)?.name ?? [...new Set(nightsOf(period))].map(night).join(" – ");
}

export function useDeadlineText(): (deadline: string) => string {
  const { t, tag } = useMessages(termsTexts);
  return (deadline) => {
    const [, count, unit] = /^(\d+) (hour|day|week|month)s?$/.exec(deadline) ?? [];
    if (!count) return deadline;
    const length = new Intl.NumberFormat(tag, { style: "unit", unit, unitDisplay: "long" }).format(Number(count));
    return count === "0" ? t.arrivalDay : t.beforeArrival(length);
  };
}
