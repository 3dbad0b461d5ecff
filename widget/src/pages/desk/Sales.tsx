import { useState, type ReactElement, type ReactNode } from "react";
import { isDate } from "../../i18n";
import { Button, icons, TextField } from "../../ui";
import type { ChannelSales, Sales, SalesInput, StaffBooking } from "../../wire.gen";
import { Read, Section } from "./parts";
import { useStaff } from "./staff";
import { useTexts } from "./texts";

/** An imported table may call a channel anything, "constructor" too. */
const ownName = (names: Record<string, string | undefined>, channel: string): string | undefined =>
  Object.hasOwn(names, channel) ? names[channel] : undefined;

/** How a booking came, for beside its number. */
export function HowBooked({ booking: { source, channel, keptElsewhere } }: { booking: StaffBooking }): ReactNode {
  const { t } = useTexts();
  if (source !== "import") return t.sales.booked[channel] ?? t.sources[source];
  if (keptElsewhere) return <bdi>{channel}</bdi>;
  if (channel === "import") return t.sources[source];
  return (
    <span>
      {t.sources[source]}
      {t.colon}
      <bdi>{ownName(t.sales.names, channel) ?? channel}</bdi>
    </span>
  );
}

// A year that is half typed is a date too.
const isWhole = (date = ""): boolean => isDate(date) && date >= "2000";

export function SalesByChannel({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTexts();
  const [typed, setTyped] = useState<SalesInput>();
  const [span, setSpan] = useState<SalesInput>({});
  const sales = useStaff("get_sales_by_channel", span);
  const { from = "", to = "" } = typed ?? sales.data ?? {};
  function type(next: Required<SalesInput>): void {
    setTyped(next);
    if (isWhole(next.from) && isWhole(next.to) && next.from <= next.to) setSpan(next);
  }
  return (
    <Section
      title={t.sales.title}
      className="sales"
      aside={<Button variant="quiet" icon={icons.close} aria-label={t.close} onClick={onClose} />}
    >
      <Read from={sales}>
        {(report) => (
          <>
            <div className="row">
              <TextField label={t.sales.from} type="date" value={from} onValue={(day) => type({ from: day, to })} />
              <TextField
                label={t.sales.to}
                type="date"
                value={to}
                onValue={(day) => type({ from, to: day })}
                error={isWhole(from) && isWhole(to) && to < from ? t.sales.backwards : undefined}
              />
            </div>
            {report.channels.length > 0 ? <Table report={report} /> : <p>{t.sales.none}</p>}
            <p className="muted small">{t.sales.hint}</p>
          </>
        )}
      </Read>
    </Section>
  );
}

const COLUMNS = ["revenue", "bookings", "nights", "searches", "cancelled"] as const;

function Table({ report: { channels, total, currency, from, to } }: { report: Sales }): ReactElement {
  const { t, format, tag } = useTexts();
  const row = (name: string, figures: ChannelSales): ReactElement => (
    <tr key={figures.channel}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {COLUMNS.map((column) => (
        <td key={column} data-label={t.sales[column]}>
          {column === "revenue" ? format.money(figures.revenue, currency) : figures[column].toLocaleString(tag)}
        </td>
      ))}
    </tr>
  );
  return (
    <table>
      <caption className="muted small">{format.dateRange(from, to)}</caption>
      <thead className="muted small">
        <tr>
          {(["channel", ...COLUMNS] as const).map((column) => (
            <th key={column} scope="col">
              {t.sales[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{channels.map((one) => row(ownName(t.sales.names, one.channel!) ?? one.channel!, one))}</tbody>
      <tfoot>{row(t.sales.total, total)}</tfoot>
    </table>
  );
}
