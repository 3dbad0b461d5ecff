// Every amount here is the server's. The widget never adds, multiplies or rounds one.
import type { ReactElement, ReactNode } from "react";
import { Icon, icons } from "./Icon";
import type { PriceBreakdown, PriceLine, Saving } from "../wire.gen";
import { useStayTexts } from "./stayTexts";

interface Amount {
  amount: number;
  currency: string;
}

export function Line({ label, amount, currency }: Amount & { label: string }): ReactElement {
  return (
    <p className="line priced">
      <span>{label}</span>
      <span>{useStayTexts().format.money(amount, currency)}</span>
    </p>
  );
}

interface TotalProps {
  label?: string;
  note?: string;
  /** Undefined while it is not known. */
  amount: number | undefined;
  currency: string;
}

/** The most prominent price of its screen. */
export function Total({ label, note, amount, currency }: TotalProps): ReactElement {
  const { t, format } = useStayTexts();
  return (
    <p className="line priced total">
      <span>
        <b>{label ?? t.total}</b>
        <span className="small muted">{note ?? t.withTaxes}</span>
      </span>
      <strong className="amount">{amount === undefined ? "…" : format.money(amount, currency)}</strong>
    </p>
  );
}

export const times = (name: string, count = 1): string => (count > 1 ? `${count} × ${name}` : name);

const TAG = "M4 4h7l9 9-7 7-9-9zM8.5 8.5h.01";

/** The offers that have lowered a price. */
export function Savings({ offers = [], currency }: { offers?: Saving[]; currency: string }): ReactNode {
  const { t, format } = useStayTexts();
  return offers.map(({ name, amount }, index) => (
    <div key={index} className="saving">
      <Fact good icon={TAG}>
        {t.saves(name, format.money(amount, currency))}
      </Fact>
    </div>
  ));
}

export const onSiteLines = ({ extras = [], taxLines = [] }: Partial<PriceBreakdown> = {}): PriceLine[] =>
  [...extras, ...taxLines].filter(({ onSite, amount }) => onSite && amount > 0);

export function OnSite({ prices, currency }: { prices?: PriceBreakdown; currency: string }): ReactNode {
  const { t, format } = useStayTexts();
  const lines = onSiteLines(prices).map(({ name, amount }) => `${name} ${format.money(amount, currency)}`);
  return lines.length > 0 && <Fact icon={icons.info}>{t.paidOnSite(format.list(lines))}</Fact>;
}

export function Breakdown({
  prices,
  currency,
  open,
}: {
  prices: PriceBreakdown;
  currency: string;
  open?: boolean;
}): ReactElement {
  const { t, format } = useStayTexts();
  const lines: PriceLine[] = [
    ...prices.nightly.map(({ date, price }) => ({ name: format.date(date), amount: price })),
    ...(prices.extras ?? []),
    ...(prices.taxLines ?? []),
  ];
  function label({ name, count, included, compulsory, onSite }: PriceLine): string {
    const notes = [included && t.included, compulsory && t.compulsory, onSite && t.onSite].filter(Boolean);
    return times(name, count) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
  }
  return (
    <details className="breakdown" open={open}>
      <summary>{t.nightByNight}</summary>
      {lines.map((line, index) => (
        <Line key={index} label={label(line)} amount={line.amount} currency={currency} />
      ))}
      {prices.offers && <p className="small">{t.offersTakenOff}</p>}
    </details>
  );
}

export function Fact({
  icon = icons.check,
  good,
  children,
}: {
  icon?: string;
  good?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <p className={good ? "fact yes" : "fact"}>
      <Icon path={icon} />
      <span>{children}</span>
    </p>
  );
}
