import type { ReactElement } from "react";
import { addDays } from "../../../i18n";
import type { Option } from "../../../ui";
import { useDesk } from "../staff";
import { useTexts, usePriceTexts } from "../texts";
import type { Line } from "../trail";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const A_MONDAY = "2024-01-01";

/** The tools' names of the weekdays, each with the reader's. */
export function useWeekdays(): Option[] {
  const { format } = useTexts();
  return WEEKDAYS.map((id, at) => ({ id, name: format.date(addDays(A_MONDAY, at), { weekday: "short" }) }));
}

/** The rules whose dates are held against the arrival, or against the nights. */
export const limitsStays = ({ minStay, maxStay, wholeWeeks, noticeDays, lastHour }: Line): boolean =>
  !!(minStay || maxStay || wholeWeeks || noticeDays || lastHour);

/** Words what a rate or a restriction does, and what it covers. A line of the price list may go by seasons. */
export function useLineWords(): (line: Line, seasons?: string[]) => { effect: string; scope: string } {
  const { t, format, tag } = useTexts();
  const { hotel } = useDesk();
  const weekdays = useWeekdays();
  const words = usePriceTexts().t;
  return (line, seasons = []) => {
    const { from, to, days, rooms, price, prices, percent, amount, minNights = 1, per = "night" } = line;
    const unit = t.per[per] ?? t.perNights(+per.replace(/\D/g, ""), per.startsWith("person"));
    const nameIn = (named: Option[], wanted: string): string => named.find((one) => one.id === wanted)?.name ?? wanted;

    const effect = [
      price !== undefined && `${format.money(price, hotel.currency)} ${unit}`,
      prices &&
        `${Object.entries(prices)
          .map(([guests, each]) => `${words.priceFor(+guests)} ${format.money(each, hotel.currency)}`)
          .join(", ")} ${unit}`,
      amount !== undefined && `${amount < 0 ? "−" : "+"}${format.money(Math.abs(amount), hotel.currency)} ${unit}`,
      percent !== undefined &&
        (percent / 100).toLocaleString(tag, { style: "percent", signDisplay: "always", maximumFractionDigits: 4 }),
      line.minStay && t.atLeast(line.minStay),
      line.replaces && (line.minStay ? t.replacing : words.replacing),
      line.wholeWeeks && t.wholeWeeks,
      line.noticeDays && t.bookedAhead(line.noticeDays),
      line.lastHour && t.bookedBy(format.time(line.lastHour)),
      line.maxStay && t.atMost(line.maxStay),
      line.closedToArrival && t.closedToArrival,
      line.closedToDeparture && t.closedToDeparture,
      line.stopSell && t.stopSell,
      line.opensAt && t.opensAt(format.wallClock(line.opensAt)),
    ];
    const scope = [
      ...seasons,
      from && to
        ? format.dateRange(from, to)
        : from
          ? t.fromOn(format.day(from))
          : to
            ? t.until(format.day(to))
            : seasons.length === 0 && t.anyDate,
      limitsStays(line) && t.goingBy[line.goesBy ?? "arrival"],
      days?.length && weekdays.flatMap(({ id, name }) => (days.includes(id) ? name : [])).join(", "),
      rooms?.length ? format.list(rooms.map((room) => nameIn(hotel.rooms, room))) : t.allRooms,
      line.package && nameIn(hotel.packages, line.package),
      minNights > 1 && t.longStays(minNights),
    ];
    return { effect: effect.filter(Boolean).join(" · "), scope: scope.filter(Boolean).join(" · ") };
  };
}

export function LineWords({ line, id }: { line: Line; id?: string }): ReactElement {
  const { effect, scope } = useLineWords()(line);
  return (
    <div id={id}>
      <strong>{effect}</strong>
      <p className="muted small">{scope}</p>
    </div>
  );
}
