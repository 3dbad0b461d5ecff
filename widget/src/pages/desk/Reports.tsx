import type { ReactElement } from "react";
import { Badge, Icon, icons } from "../../ui";
import type { Attention, AttentionItem, Occupancy } from "../../wire.gen";
import { isWeekend } from "./chart/rows";
import { OpenBooking, Read, Section } from "./parts";
import { useStaff, type Reading } from "./staff";
import { useTexts } from "./texts";

/** Takes no room while all is well. */
export function NeedsAttention({ attention }: { attention: Reading<Attention> }): ReactElement | null {
  const { t } = useTexts();
  // Questions have a section of their own.
  const items = attention.data?.items.filter(({ kind }) => kind !== "question" && kind !== "danger") ?? [];
  const count = items.length;
  if (count === 0 && !attention.failure) return null;
  return (
    <Section title={t.attention} className="attention" aside={count > 0 && <Badge tone="bad">{count}</Badge>}>
      <Read from={attention}>
        {() => (
          <ul tabIndex={0} aria-label={t.attention}>
            {items.map((item, at) => (
              <Item key={at} item={item} />
            ))}
          </ul>
        )}
      </Read>
    </Section>
  );
}

const grave = [
  "storage",
  "clash",
  "overbooking",
  "overlap",
  "mail",
  "worker",
  "manager_stale",
  "manager_key",
  "manager_altered",
];

function Item({ item }: { item: AttentionItem }): ReactElement {
  const { t, format } = useTexts();
  const dates = item.arrival && item.departure ? format.dateRange(item.arrival, item.departure) : "";
  const amount = item.amount && item.currency ? format.money(item.amount, item.currency) : "";
  const [headline, advice] = t.trouble[item.kind]?.(item, dates, amount) ?? [item.kind, ""];
  function when(instant: string): string {
    if (item.kind === "transfer") return t.holdEnds(format.wallClock(instant));
    return t.since(item.kind === "overdue" ? format.day(instant.slice(0, 10)) : format.wallClock(instant));
  }
  return (
    <li className={grave.includes(item.kind) ? "row bad" : "row warn"}>
      <Icon path={icons.alert} />
      <div>
        <strong>{headline}</strong>
        <p className="muted small">
          {advice} {item.cause && <q>{item.cause}</q>}
          {item.since && ` · ${when(item.since)}`}
        </p>
      </div>
      {item.confirmationNumbers?.map((number) => (
        <OpenBooking key={number} number={number}>
          {t.openBooking(number)}
        </OpenBooking>
      ))}
    </li>
  );
}

export function OccupancyAhead(): ReactElement {
  const { t } = useTexts();
  const occupancy = useStaff("get_occupancy", {});
  return (
    <Section title={t.occupancy} className="occupancy">
      <Read from={occupancy}>{(report) => <Report report={report} />}</Read>
    </Section>
  );
}

function Report({ report: { periods, total, currency } }: { report: Occupancy }): ReactElement {
  const { t, format, tag } = useTexts();
  const percents = new Intl.NumberFormat(tag, { style: "percent" });
  const percent = (value = 0): string => percents.format(value / 100);
  const figures = [
    [t.tonight, percent(periods[0]?.occupancyPercent)],
    [t.nextNights(periods.length), percent(total.occupancyPercent)],
    [t.revenue, format.money(total.revenue, currency)],
  ];
  return (
    <>
      <dl className="row spread figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="muted small">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol className="columns">
        {periods.map((night, at) => {
          const words = `${format.date(night.from)}${t.colon}${percent(night.occupancyPercent)}, ${t.roomsSold(night.nightsSold)}`;
          return (
            <li key={night.from} className={isWeekend(night.from) ? "weekend" : ""} title={words}>
              <span role="img" aria-label={words} style={{ height: `${night.occupancyPercent}%` }} />
              {at % 7 === 0 && at < periods.length - 3 && (
                <small aria-hidden="true">{format.date(night.from, { month: "short", day: "numeric" })}</small>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
