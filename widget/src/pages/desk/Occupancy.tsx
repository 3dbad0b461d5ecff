import type { ReactElement } from "react";
import { useFormat, useLocale } from "../../i18n";
import type { Occupancy } from "../../wire.gen";
import { isWeekend } from "./chart/rows";
import { Read, Section } from "./parts";
import { useStaff } from "./staff";
import { useTexts } from "./texts";

export function OccupancyAhead(): ReactElement {
  const t = useTexts();
  const occupancy = useStaff("get_occupancy", {});
  return (
    <Section title={t.occupancy} className="occupancy">
      <Read from={occupancy}>{(report) => <Report report={report} />}</Read>
    </Section>
  );
}

function Report({ report: { periods, total, currency } }: { report: Occupancy }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const percents = new Intl.NumberFormat(useLocale().tag, { style: "percent" });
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
          const words = `${format.date(night.from)}: ${percent(night.occupancyPercent)}, ${t.roomsSold(night.nightsSold)}`;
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
