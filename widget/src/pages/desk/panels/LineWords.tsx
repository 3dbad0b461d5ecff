import type { ReactElement } from "react";
import { addDays } from "../../../i18n";
import type { Option } from "../../../ui";
import type { PriceSample } from "../../../wire.gen";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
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

/** What a rate or a restriction does, and below that what it covers. */
export function LineWords({ line, id }: { line: Line; id?: string }): ReactElement {
  const { t, format, tag } = useTexts();
  const { hotel } = useDesk();
  const weekdays = useWeekdays();
  const { from, to, days, rooms, price, percent, amount, per = "night" } = line;
  const unit = t.per[per] ?? t.perNights(+per.replace(/\D/g, ""), per.startsWith("person"));
  const nameIn = (named: Option[], wanted: string): string => named.find((one) => one.id === wanted)?.name ?? wanted;

  const effect = [
    price !== undefined && `${format.money(price, hotel.currency)} ${unit}`,
    amount !== undefined && `${amount < 0 ? "−" : "+"}${format.money(Math.abs(amount), hotel.currency)} ${unit}`,
    percent !== undefined &&
      (percent / 100).toLocaleString(tag, { style: "percent", signDisplay: "always", maximumFractionDigits: 4 }),
    line.minStay && t.atLeast(line.minStay),
    line.replaces && t.replacing,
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
    from && to
      ? format.dateRange(from, to)
      : from
        ? t.fromOn(format.day(from))
        : to
          ? t.until(format.day(to))
          : t.anyDate,
    limitsStays(line) && t.goingBy[line.goesBy ?? "arrival"],
    days?.length && weekdays.flatMap(({ id, name }) => (days.includes(id) ? name : [])).join(", "),
    rooms?.length ? format.list(rooms.map((room) => nameIn(hotel.rooms, room))) : t.allRooms,
    line.package && nameIn(hotel.packages, line.package),
    line.minNights && t.longStays(line.minNights),
  ];
  return (
    <div id={id}>
      <strong>{effect.filter(Boolean).join(" · ")}</strong>
      <p className="muted small">{scope.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export function Samples({ samples }: { samples?: PriceSample[] }): ReactElement | undefined {
  const { t, format } = useTexts();
  const { hotel } = useDesk();
  const first = samples?.[0];
  const money = (amount?: number): string =>
    amount === undefined ? t.notForSale : format.money(amount, hotel.currency);
  return (
    first && (
      <>
        <table className="samples">
          <caption>{t.samples(format.stay(first))}</caption>
          <thead>
            <tr>
              <th>{t.kind}</th>
              <th>{t.before}</th>
              <th>{t.after}</th>
            </tr>
          </thead>
          <tbody>
            {samples.map((sample, at) => (
              <tr key={at}>
                <td>
                  {sample.roomName} <span className="muted small">{t.party({ numberOfAdults: sample.adults })}</span>
                </td>
                <td className="muted">{money(sample.before)}</td>
                <td>
                  <strong>{money(sample.after)}</strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="muted small">{t.bookingsKeepPrice}</p>
      </>
    )
  );
}
