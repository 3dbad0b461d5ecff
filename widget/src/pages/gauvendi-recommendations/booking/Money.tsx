// What a guest has paid, what is due when, and how to pay it.
import type { ReactElement, ReactNode } from "react";
import { Button, ExternalLink, Fact, icons, Legal, Line, Payments } from "../../../ui";
import type { BookingResult } from "../../../wire.gen";
import { useCompact, type Booking } from "../model";
import { useTexts } from "../texts";

interface MoneyProps {
  data: BookingResult;
}

/** In one line, what the guest owes or gets back. */
export function Settlement({ data: { balance, refund = 0, details } }: MoneyProps): ReactElement {
  const { t, format } = useTexts();
  const money = (amount: number): string => format.money(amount, details.currency);
  const parts = [
    refund > 0 && t.toCard(money(refund)),
    balance < 0 && t.paysBack(money(-balance)),
    balance > 0 ? t.leftToPay(money(balance)) : t.nothingToPay,
  ];
  return (
    <p className="settlement">
      {details.rooms.length > 1 && `${t.wholeBooking}${t.colon}`}
      <b>{parts.filter(Boolean).join(" ")}</b>
    </p>
  );
}

export function BankTransfer({ data: { bankTransfer, amountDue, details } }: MoneyProps): ReactNode {
  const { t, format } = useTexts();
  const rows = [
    [t.bankAccount, bankTransfer?.details],
    [t.bankReference, bankTransfer?.reference],
    [t.bankAmount, amountDue && format.money(amountDue, details.currency)],
  ];
  return (
    bankTransfer && (
      <dl className="panel stack tight bank">
        {rows.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt className="small muted">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    )
  );
}

/** The money of a booking that is confirmed or has ended, and what a hold has paid so far. */
export function Account({ data }: MoneyProps): ReactElement {
  const { t, format } = useTexts();
  const compact = useCompact();
  const { status, amountPaid, amountRefunded, balance, stillDue = [], paymentUrl, payableOnline, bankTransfer } = data;
  const { currency, arrival } = data.details;
  const money = (amount: number): string => format.money(amount, currency);
  const confirmed = status === "confirmed";
  const ended = status === "cancelled" || (status === "expired" && (balance !== 0 || amountPaid > 0));
  const owing = balance > 0 && (confirmed || ended);
  const goesToCard = ended && data.cardSaved;
  const online = paymentUrl && payableOnline;

  function how(): string {
    if (goesToCard) return t.feeToCard;
    if (confirmed && stillDue.every(({ dueOn }) => dueOn >= arrival)) return t.payAtHotel(!!online);
    return t.payAhead(!!online, !!bankTransfer);
  }
  const dues = stillDue.map(({ dueOn, amount }) => t.due(money(amount), dueOn < arrival ? format.day(dueOn) : ""));
  return (
    <>
      {amountPaid > 0 && <Line label={t.paid} amount={amountPaid} currency={currency} />}
      {!!amountRefunded && !data.refund && <Line label={t.refund} amount={amountRefunded} currency={currency} />}
      {(ended || (confirmed && (!owing || !!data.refund || data.action === "cancel"))) && <Settlement data={data} />}
      {owing && confirmed && !compact && (
        <Payments title={t.stillToPay} schedule={stillDue} arrival={arrival} currency={currency} />
      )}
      {owing && (
        <p className="small muted how">
          {confirmed && compact && `${t.stillToPay}${t.colon}${format.list(dues)}. `}
          {how()}
        </p>
      )}
      {owing && online && (ended || !compact) && (
        <ExternalLink className="button secondary" href={paymentUrl}>
          {t.pay(money(payableOnline))}
        </ExternalLink>
      )}
      {/* A transfer takes days, in which the card could be charged as well. */}
      {owing && !compact && !goesToCard && <BankTransfer data={data} />}
    </>
  );
}

/** Before booking: the step that the guarantee will ask for. */
export function GuaranteeAhead({ data: { guarantee = "", amountDue, details } }: MoneyProps): ReactNode {
  const { t, format } = useTexts();
  const words = t.willAsk[guarantee]?.(format.money(amountDue ?? details.totalPrice, details.currency));
  return words && <Fact icon={icons.info}>{words}</Fact>;
}

interface GuaranteeProps {
  booking: Booking;
  busy: boolean;
  /** Only on the page that a mail links to. */
  onConfirm?: () => void;
}

/** What a pending booking waits for, and the button that provides it. */
export function Guarantee({ booking: { data, meta }, busy, onConfirm }: GuaranteeProps): ReactElement {
  const { t, format } = useTexts();
  const { guarantee, paymentUrl, transferDays, roomCheck } = data;
  const due = format.money(data.amountDue ?? data.details.totalPrice, data.details.currency);
  const email = meta?.guest.email;
  const card = guarantee === "card";
  const online = card || guarantee === "payment";
  const transfer = guarantee === "transfer";
  const needsPress = transfer ? transferDays !== undefined : !online && !roomCheck;

  function step(): string {
    if (roomCheck) return `${t.checkingRoom} ${meta?.mailQueued ? t.outcomeByMail : ""}`;
    if (online && !paymentUrl) return data.noPaymentLink ? t.noLink : t.linkNotReady;
    if (online) return card ? t.saveToConfirm : t.payToConfirm;
    if (!transfer) return onConfirm ? t.pressToConfirm : t.openMail(email);
    if (transferDays === undefined) return t.transferToConfirm(due);
    return `${onConfirm ? t.pressFirst : t.openMailFirst(email)} ${t.thenHeld(transferDays, due)}`;
  }
  return (
    <>
      <p className="muted">
        {step()} {data.holdUntil && (transfer && needsPress ? t.pressBy : t.heldUntil)(format.instant(data.holdUntil))}
      </p>
      {online && meta?.mailQueued && <p className="small muted">{t.mailSent(meta.guest.email)}</p>}
      {paymentUrl && (
        <ExternalLink className="button primary large" href={paymentUrl}>
          {card ? t.saveCard : t.pay(due)}
        </ExternalLink>
      )}
      {needsPress && onConfirm && (
        <Button variant="primary" className="large" busy={busy} onClick={onConfirm}>
          {transfer ? t.holdForTransfer : t.promise.create?.(due)}
        </Button>
      )}
      {needsPress && onConfirm && <Legal links={data} binding />}
    </>
  );
}
