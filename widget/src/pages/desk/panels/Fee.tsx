// A fee that is due: taking it from the card that the guest has saved, or doing without it.
import type { ReactElement } from "react";
import { Notice, TextField, Total } from "../../../ui";
import type { StaffWrite } from "../../../wire.gen";
import { useForm } from "../drafts";
import { useTexts } from "../texts";
import { Balance, Settlement } from "./Account";
import type { ActionProps } from "./Actions";
import { useAmountText, useNumbers } from "./forms";
import { Write } from "./Write";

function Charged({ booking, charge, fee }: StaffWrite): ReactElement {
  const { t } = useTexts();
  const paid = charge?.state === "paid";
  return (
    <>
      {charge ? (
        <Notice tone={paid ? "good" : "warn"}>
          <p>{t.money.chargeStates[charge.state]}</p>
          {!paid && charge.cause && <q className="small">{charge.cause}</q>}
        </Notice>
      ) : (
        <Notice tone="warn">{t.money.takesMoney}</Notice>
      )}
      {(!charge || paid) && <Total label={t.money.fromCard} note="" amount={fee} currency={booking!.currency} />}
      {charge && <Balance booking={booking!} />}
    </>
  );
}

export function Charge({ booking, subtitle }: ActionProps): ReactElement {
  const { t } = useTexts();
  const readNumber = useNumbers();
  const written = useAmountText();
  const { value, field } = useForm({ amount: written(booking.feeDue) });
  const { value: amount, problem } = readNumber(t.amount, value.amount);
  return (
    <Write
      title={t.money.chargeFee}
      subtitle={subtitle}
      tool="charge_fee"
      input={{ confirmationNumber: booking.confirmationNumber, amount }}
      problem={problem ?? (!amount && t.money.noAmount)}
      expect={({ fee }) => ({ expectedFee: fee })}
      outcome={(result) => <Charged {...result} />}
      confirmLabel={t.money.confirmCharge}
      doneText={false}
    >
      <Balance booking={booking} />
      <TextField
        label={t.money.amountIn(booking.currency)}
        inputMode="decimal"
        maxLength={15}
        autoComplete="off"
        {...field("amount")}
      />
      <p className="muted small">{t.money.chargeHint}</p>
    </Write>
  );
}

export function WaiveFee({ booking, subtitle }: ActionProps): ReactElement {
  const { t } = useTexts();
  return (
    <Write
      title={t.money.waiveFee}
      subtitle={subtitle}
      tool="waive_fee"
      input={{ confirmationNumber: booking.confirmationNumber }}
      outcome={(result) => (
        <>
          <Total label={t.money.waived} note="" amount={booking.fees} currency={booking.currency} />
          <Settlement {...result} />
        </>
      )}
      confirmLabel={t.money.confirmWaive}
      danger
    />
  );
}
