// Every amount here is the server's. The widget never adds, multiplies or rounds one.
import type { ReactElement, ReactNode } from "react";
import { Icon, icons } from "../../../ui";
import type { PriceBreakdown, Terms } from "../../../wire.gen";
import { useTexts } from "../texts";

interface Amount {
  amount: number;
  currency: string;
}

export function Line({ label, amount, currency }: Amount & { label: string }): ReactElement {
  return (
    <p className="line">
      <span>{label}</span>
      <span>{useTexts().format.money(amount, currency)}</span>
    </p>
  );
}

/** The most prominent price of its screen. */
export function Total({ label, note, amount, currency }: Amount & { label?: string; note?: string }): ReactElement {
  const { t, format } = useTexts();
  return (
    <p className="line total">
      <span>
        <b>{label ?? t.total}</b>
        <span className="small muted">{note ?? t.withTaxes}</span>
      </span>
      <strong className="amount">{format.money(amount, currency)}</strong>
    </p>
  );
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
  const { t, format } = useTexts();
  const lines = [
    ...prices.nightly.map(({ date, price }) => ({ name: format.date(date), amount: price, included: false })),
    ...(prices.extras ?? []),
    ...(prices.taxLines ?? []),
  ];
  return (
    <details className="breakdown" open={open}>
      <summary>{t.nightByNight}</summary>
      {lines.map(({ name, amount, included }, index) => (
        <Line key={index} label={included ? t.includedTax(name) : name} amount={amount} currency={currency} />
      ))}
    </details>
  );
}

/** `brief` leaves out what a late cancellation costs. */
export function TermsLine({
  terms,
  currency,
  brief,
}: {
  terms: Terms;
  currency: string;
  brief?: boolean;
}): ReactElement {
  const { t, format } = useTexts();
  const { refundable, freeUntil } = terms;
  const fee = format.money(terms.fee, currency);
  if (!freeUntil) return <Fact icon={icons.info}>{refundable ? t.cancellingCosts(fee) : t.nonRefundable}</Fact>;
  const day = format.date(freeUntil.slice(0, 10), { month: "short", day: "numeric" });
  return (
    <Fact good>
      {t.freeUntil(brief ? day : format.wallClock(freeUntil))}
      {!brief && <span className="muted"> {t.thenFee(fee)}</span>}
    </Fact>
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
