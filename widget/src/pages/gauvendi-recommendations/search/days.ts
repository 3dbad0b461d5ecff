import { useEffect, useState } from "react";
import { callTool, type Failure } from "../../../host";
import { addMonths } from "../../../i18n";
import type { CalendarDay, DatesInput } from "../../../wire.gen";

export type Filters = Omit<DatesInput, "earliestArrival" | "latestDeparture" | "nights">;
type Days = Partial<Record<string, CalendarDay>>;

/** Each call counts as a search, so it covers the longest window that a calendar may ask for. */
const MONTHS_A_CALL = 3;
/** Paging through months, or several presses on a stepper, make one call. */
const PAUSE_MS = 300;

interface Known {
  filters: string;
  months: string[];
  days: Days;
}

/** What is for sale in some months, each named by its first day. Prices for other filters than these are never given. */
export function useDays(
  months: string[],
  asked: Filters,
  today: string,
  lastDay: string,
): { days: Days; loading: boolean; failure?: Failure; retry: () => void } {
  const filters = JSON.stringify(asked);
  const [loaded, setLoaded] = useState<Known>();
  const [failed, setFailed] = useState<{ key: string; failure: Failure }>();
  const known = loaded?.filters === filters ? loaded : undefined;
  const missing = months.find((month) => month <= lastDay && !known?.months.includes(month));
  const failure = failed?.key === missing + filters ? failed.failure : undefined;

  useEffect(() => {
    if (!missing || failure) return;
    let current = true;
    async function load(from: string): Promise<void> {
      const { meta } = await callTool("find_dates", {
        ...JSON.parse(filters),
        earliestArrival: from < today ? today : from,
        latestDeparture: addMonths(from, MONTHS_A_CALL),
        nights: 1,
        calendar: true,
      });
      if (!current) return;
      setLoaded({
        filters,
        months: [
          ...(known?.months ?? []),
          ...Array.from({ length: MONTHS_A_CALL }, (_, index) => addMonths(from, index)),
        ],
        days: { ...known?.days, ...Object.fromEntries((meta?.days ?? []).map((day) => [day.date, day])) },
      });
    }
    const timer = setTimeout(
      () => load(missing).catch((failure) => current && setFailed({ key: missing + filters, failure })),
      PAUSE_MS,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [missing, filters, failure, known, today]);

  return { days: known?.days ?? {}, loading: !!missing && !failure, failure, retry: () => setFailed(undefined) };
}
