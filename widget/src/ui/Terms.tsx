// What cancelling costs and when payments are due, as dates and amounts on the hotel's clock.
import type { ReactElement, ReactNode } from "react";
import { icons } from "./Icon";
import type { Due, Terms } from "../wire.gen";
import { useHotel } from "./hotel";
import { useStayTexts } from "./stayTexts";
import { Fact, Line } from "./Price";

/** Not coming is worth a line only if it costs more than cancelling at the last moment. */
const dearerNoShow = ({ steps, fee, noShowFee = 0 }: Terms): boolean => noShowFee > (steps?.at(-1)?.fee ?? fee);

export const hasSteps = (terms: Terms): boolean => (terms.steps?.length ?? 0) > 1 || dearerNoShow(terms);

/** `brief` says only how things stand today. A refundable rate may never have been free. */
export function TermsLine({
  terms,
  currency,
  brief,
}: {
  terms: Terms;
  currency: string;
  brief?: boolean;
}): ReactElement {
  const { t, format } = useStayTexts();
  const { refundable, freeUntil, steps = [] } = terms;
  const fee = format.money(terms.fee, currency);
  const day = (instant: string): string => format.day(instant.slice(0, 10));

  function today(): ReactElement {
    if (!refundable) return <Fact icon={icons.info}>{t.nonRefundable}</Fact>;
    if (!terms.fee) return <Fact good>{t.freeCancellation}</Fact>;
    if (!freeUntil) return <Fact icon={icons.info}>{(steps[1] ? t.cancellingNowCosts : t.cancellingCosts)(fee)}</Fact>;
    if (brief)
      return <Fact good>{t.freeUntil(format.date(freeUntil.slice(0, 10), { month: "short", day: "numeric" }))}</Fact>;
    return (
      <Fact good>
        {freeUntil.includes("T23:59:59") ? t.freeThrough(day(freeUntil)) : t.freeUntil(format.wallClock(freeUntil))}
        <span className="muted"> {t.thenFee(fee)}</span>
      </Fact>
    );
  }
  const guarantee = t.rateGuarantee[terms.guarantee ?? ""];
  if (brief || !(hasSteps(terms) || guarantee)) return today();
  return (
    <div>
      {today()}
      <div className="dated">
        {steps.slice(1).map(({ from, fee }) => (
          <Line
            key={from}
            label={t.cancellingFrom(
              from.includes("T00:00:00") ? day(from) : `${format.wallClock(from)} ${t.hotelTime}`,
            )}
            amount={fee}
            currency={currency}
          />
        ))}
        {dearerNoShow(terms) && <Line label={t.noShow} amount={terms.noShowFee ?? 0} currency={currency} />}
      </div>
      {guarantee && <Fact icon={icons.info}>{guarantee}</Fact>}
    </div>
  );
}

interface PaymentsProps {
  title?: string;
  schedule?: Due[];
  arrival: string;
  currency: string;
}

/** Without a title of its own, nothing where all is due on arrival. */
export function Payments({ title, schedule = [], arrival, currency }: PaymentsProps): ReactNode {
  const { t, format } = useStayTexts();
  const hotel = useHotel();
  if (!title && schedule.length < 2 && !schedule.some(({ dueOn }) => dueOn < arrival)) return null;
  function when({ dueOn }: Due, index: number): string {
    if (dueOn >= arrival && index === schedule.length - 1) return t.dueOnArrival(format.day(dueOn));
    return (dueOn === hotel?.today ? t.dueToday : t.dueBy)(format.day(dueOn));
  }
  return (
    <div>
      <Fact icon={icons.calendar}>{title ?? t.payments}</Fact>
      <div className="dated">
        {schedule.map((due, index) => (
          <Line key={index} label={when(due, index)} amount={due.amount} currency={currency} />
        ))}
      </div>
    </div>
  );
}
