// A booking's money, as the server has worked it out.
import type { ReactElement, ReactNode } from "react";
import { Fact, Line, Notice } from "../../../ui";
import type { MoneyEntry, StaffBooking, StaffWrite } from "../../../wire.gen";
import { useDesk } from "../staff";
import { useTexts } from "../texts";

/** What the hotel holds. amountPaid still counts what a cancellation sent back. */
export const heldOf = ({ amountPaid, amountRefunded = 0 }: StaffBooking): number => amountPaid - amountRefunded;

/** Paid and owed, in the few words that a row has room for. */
export function Standing({ booking }: { booking: StaffBooking }): ReactNode {
  const { t, format } = useTexts();
  const { balance, overdue, currency } = booking;
  const money = (amount: number): string => format.money(amount, currency);
  const held = heldOf(booking);
  if (booking.keptElsewhere && balance === 0) {
    return (
      <span className="small muted">
        <bdi>{booking.channel}</bdi>
        {held > 0 && ` · ${t.money.hasPaid(money(held))}`}
      </span>
    );
  }
  if (balance === 0) return held > 0 && <span className="small yes">{t.money.paidInFull(money(held))}</span>;
  return (
    <span className="small muted">
      <b className={overdue || balance < 0 ? "owed late" : "owed"}>
        {balance > 0 ? t.money.owes(money(balance)) : t.money.payBack(money(-balance))}
      </b>
      {!!overdue && ` · ${t.money.overdue(money(overdue))}`}
      {held > 0 && ` · ${t.money.hasPaid(money(held))}`}
    </span>
  );
}

/** The bill, what was paid of it, and when the rest is due. */
export function Balance({ booking }: { booking: StaffBooking }): ReactElement {
  const { t, format } = useTexts();
  const { today } = useDesk().hotel;
  const { status, totalPrice, fees, paid, refunded, balance, stillDue = [], overdue, arrival, currency } = booking;
  const line = (label: string, amount?: number): ReactNode =>
    !!amount && <Line label={label} amount={amount} currency={currency} />;
  function when(dueOn: string): string {
    if (dueOn === today) return t.dueToday(format.day(dueOn));
    if (dueOn === arrival) return t.dueOnArrival(format.day(dueOn));
    return (overdue && dueOn < today ? t.money.overdueSince : t.dueBy)(format.day(dueOn));
  }
  return (
    <div className="balance">
      {(status === "confirmed" || status === "pending") && line(t.total, totalPrice)}
      {line(booking.noShow ? t.noShowFee : t.money.fees, fees)}
      {line(t.paid, paid)}
      {line(t.money.refunded, refunded)}
      {booking.keptElsewhere && balance === 0 ? (
        <p className="muted small">{t.elsewhere.payment(booking.channel)}</p>
      ) : (
        <div className="sum">
          <Line label={balance < 0 ? t.money.owedBack : t.money.owed} amount={Math.abs(balance)} currency={currency} />
        </div>
      )}
      {stillDue.map(({ dueOn, amount }) => (
        <div key={dueOn} className={overdue && dueOn < today ? "small late" : "small muted"}>
          {line(when(dueOn), amount)}
        </div>
      ))}
    </div>
  );
}

function Entry({ entry: { kind, amount, method, at }, currency }: { entry: MoneyEntry; currency: string }): ReactNode {
  const { t, format } = useTexts();
  const methods: Record<string, string> = { ...t.money.methods, online: t.money.online };
  const words = [format.wallClock(at), t.money.kinds[kind]?.[amount < 0 ? 1 : 0] ?? kind, method && methods[method]];
  return <Line label={words.filter(Boolean).join(" · ")} amount={Math.abs(amount)} currency={currency} />;
}

/** The children are what can be done about it. */
export function Account({ booking, children }: { booking: StaffBooking; children: ReactNode }): ReactElement {
  const { t } = useTexts();
  return (
    <section className="card room-card stack" aria-label={t.money.title}>
      <h3>{t.money.title}</h3>
      <Balance booking={booking} />
      {booking.cardSaved && <Fact>{t.money.cardSaved}</Fact>}
      {booking.entries && (
        <details className="breakdown">
          <summary>{t.money.entries}</summary>
          {booking.entries.map((entry, at) => (
            <Entry key={at} entry={entry} currency={booking.currency} />
          ))}
        </details>
      )}
      <div className="row tight">{children}</div>
    </section>
  );
}

/** What a cancellation, a no-show or a change leaves owed or to pay back. */
export function Settlement({ booking, refund }: Pick<StaffWrite, "booking" | "refund">): ReactNode {
  const { t, format } = useTexts();
  if (!booking || (booking.keptElsewhere && booking.balance === 0)) return null;
  const { balance, currency } = booking;
  const money = (amount: number): string => format.money(Math.abs(amount), currency);
  return (
    <Notice tone={balance < 0 ? "warn" : "info"}>
      {!!refund && `${t.money.toCard(money(refund))} `}
      {balance === 0 ? t.money.nothingOwed : (balance > 0 ? t.money.guestOwes : t.money.youPayBack)(money(balance))}
    </Notice>
  );
}
