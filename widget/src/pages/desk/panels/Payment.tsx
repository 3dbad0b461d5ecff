// Noting money that the hotel took itself, or gave back.
import type { ReactElement } from "react";
import { Button, Notice, optionsOf, SelectField, TextField, Total } from "../../../ui";
import type { PaymentInput, StaffWrite } from "../../../wire.gen";
import { useForm, useIdempotencyKey } from "../drafts";
import { useTexts } from "../texts";
import { Balance } from "./Account";
import type { ActionProps } from "./Actions";
import { useAmountText, useNumbers } from "./forms";
import { Write } from "./Write";

function Recorded({ result, input }: { result: StaffWrite; input: PaymentInput }): ReactElement {
  const { t, format } = useTexts();
  const { samePayment, changes } = result;
  const booking = result.booking!;
  const { balance, currency } = booking;
  const money = (amount: number): string => format.money(Math.abs(amount), currency);
  const amount = input.amount ?? 0;
  const rehearsal = result.status === "rehearsal";
  return (
    <>
      {rehearsal && samePayment && (
        <Notice tone="warn">{t.money.samePayment(money(amount), format.wallClock(samePayment.at))}</Notice>
      )}
      {amount > 0 && balance < 0 && <Notice tone="warn">{t.money.overpaid(money(balance))}</Notice>}
      {amount > 0 && booking.status === "pending" && <Notice tone="warn">{t.money.tooLittle}</Notice>}
      {changes?.some(({ what }) => what === "status") && <Notice tone="good">{t.money.confirmsHold}</Notice>}
      <Total
        label={amount > 0 ? t.money.payment : t.refund}
        note={optionsOf(t.money.methods).find(({ id }) => id === input.method)?.name}
        amount={Math.abs(amount)}
        currency={currency}
      />
      <div className="stack tight">
        <h3>{t.money.withThis}</h3>
        <Balance booking={booking} />
      </div>
    </>
  );
}

export function Payment({ booking, subtitle, refund }: ActionProps & { refund?: boolean }): ReactElement {
  const { t, format } = useTexts();
  const written = useAmountText();
  const readNumber = useNumbers();
  const idempotencyKey = useIdempotencyKey();
  const { confirmationNumber, balance, nextDue = 0, currency } = booking;
  const awaitsTransfer = booking.status === "pending" && booking.guarantee === "transfer";
  const { value, field, update } = useForm({
    amount: written(refund ? -balance : nextDue),
    method: awaitsTransfer ? "transfer" : "",
  });
  const { value: amount = 0, problem } = readNumber(t.amount, value.amount);
  return (
    <Write
      title={refund ? t.money.recordRefund : t.money.recordPayment}
      subtitle={subtitle}
      tool="record_payment"
      input={{ confirmationNumber, amount: refund ? -amount : amount, method: value.method, idempotencyKey }}
      problem={problem ?? (amount === 0 ? t.money.noAmount : !value.method && t.money.noMethod)}
      outcome={(result, input) => <Recorded result={result} input={input} />}
      confirmLabel={refund ? t.money.confirmRefund : t.money.confirmPayment}
      doneText={t.money.recorded}
    >
      <Balance booking={booking} />
      <div className="pairs">
        <TextField
          label={t.money.amountIn(currency)}
          inputMode="decimal"
          maxLength={15}
          autoComplete="off"
          {...field("amount")}
        />
        <SelectField
          label={t.money.method}
          none={t.money.chooseMethod}
          options={optionsOf(t.money.methods)}
          {...field("method")}
        />
      </div>
      {!refund && balance > nextDue && (
        <Button onClick={() => update({ amount: written(balance) })}>
          {t.money.wholeBalance(format.money(balance, currency))}
        </Button>
      )}
      <p className="muted small">{refund ? t.money.refundHint : t.money.paymentHint}</p>
    </Write>
  );
}
