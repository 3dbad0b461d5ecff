import { useState, type ReactElement } from "react";
import { asFailure, callTool, requestDisplayMode, tellModel, type Failure, type InputOf } from "../../../host";
import { Button, Fact, firstClick, icons, Line, Notice, Total, useWork } from "../../../ui";
import type { BookingResult } from "../../../wire.gen";
import { useCompact, type Booking } from "../model";
import type { BookingWrite } from "../opening";
import { useReason } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { newsOf } from "./requests";
import { hasSmallPrint, Stay, Waiting } from "./Stay";

/** A write that the server has tried out: the call, and what it would do. */
export interface Rehearsed {
  tool: BookingWrite;
  input: InputOf<BookingWrite>;
  rehearsal: Booking;
}

interface ReviewProps extends Rehearsed {
  onDone: (booking: Booking) => void;
  onBack: () => void;
  /** The server said no, and nothing was written. */
  onRefused: (failure: Failure) => void;
}

/** The amount that the guest agrees to, and the argument that holds the server to it. */
function consentTo({
  action,
  fee = 0,
  schedule,
  details,
}: BookingResult): [amount: number, argument: "expectedFee" | "maxTotalPrice" | "expectedTotal"] {
  if (action === "cancel") return [fee, "expectedFee"];
  return action === "schedule" && schedule
    ? [schedule.maxTotalPrice, "maxTotalPrice"]
    : [details.totalPrice, "expectedTotal"];
}

/** The one place where a guest confirms a write: to book, wait, change or cancel. */
export function Review({ tool, input, onDone, onBack, onRefused, ...props }: ReviewProps): ReactElement {
  const { t, format } = useTexts();
  const reason = useReason();
  const [rehearsal, setRehearsal] = useState(props.rehearsal);
  const [news, setNews] = useState<string>();
  const [trouble, setTrouble] = useState<Failure>();
  // Once an attempt goes unanswered it may have succeeded, and the only safe step is the very same call.
  const [unsettled, setUnsettled] = useState(false);
  const [busy, run] = useWork((failure) => {
    if (!failure.unanswered && failure.code !== "ERR_RATE_LIMITED") return onRefused(failure);
    setTrouble(failure);
    setUnsettled(unsettled || failure.unanswered);
  });

  const { data, meta } = rehearsal;
  const { currency } = data.details;
  const [amount, argument] = consentTo(data);
  const money = (value: number): string => format.money(value, currency);
  const cancelling = data.action === "cancel";
  // Nobody is bound by terms that there was no room to show.
  const abridged = useCompact() && !cancelling && hasSmallPrint(rehearsal);

  async function confirm(): Promise<void> {
    setTrouble(undefined);
    let done: Booking;
    try {
      done = await callTool(tool, {
        ...input,
        [argument]: amount,
        ...(data.termsVersion && { expectedTerms: data.termsVersion }),
        confirm: true,
        confirmationToken: meta?.confirmationToken,
      });
    } catch (thrown) {
      const { code, fault } = asFailure(thrown);
      if (code !== "ERR_PRICE_CHANGED" && fault.field !== "confirmationToken") throw thrown;
      done = await callTool(tool, input);
      if (done.data.status === "rehearsal") {
        const [newAmount] = consentTo(done.data);
        setRehearsal(done);
        setUnsettled(false);
        if (newAmount !== amount) return setNews(t.priceChanged(money(amount), money(newAmount)));
        return setNews(done.data.termsVersion === data.termsVersion ? t.confirmAgain : t.termsChanged);
      }
    }
    tellModel(newsOf(done.data));
    onDone(done);
  }

  const promise = cancelling && amount === 0 ? t.cancelFree : t.promise[data.action]?.(money(amount));
  const canLeave = !busy && !unsettled;
  const guest = meta?.guest;
  return (
    <Screen title={t.reviewTitle[data.action] ?? t.review} onBack={canLeave ? onBack : undefined} narrow>
      <div className="card padded stack">
        <Stay booking={rehearsal} only={cancelling && "room" in input ? input.room : undefined} bare={cancelling}>
          {guest && !cancelling && (
            <div className="line ruled">
              <div className="small muted">
                <b>{data.details.guestName}</b>
                <p>{guest.email}</p>
                <p>{guest.phone}</p>
                <p>{guest.specialRequests}</p>
              </div>
              <Button variant="quiet" disabled={!canLeave} onClick={onBack}>
                {t.edit}
              </Button>
            </div>
          )}
        </Stay>
        {data.previousTotal !== undefined && data.previousTotal !== amount && !cancelling && (
          <Line label={t.previousTotal} amount={data.previousTotal} currency={currency} />
        )}
        {cancelling && <Total label={t.fee} note="" amount={amount} currency={currency} />}
        {!!data.refund && <Line label={t.refund} amount={data.refund} currency={currency} />}
        {!cancelling && <Waiting result={data} />}
        {data.action === "create" && data.guarantee && (
          <Fact icon={icons.info}>
            {data.guarantee === "payment" ? t.willPay(money(data.amountDue ?? amount)) : t.willMail}
          </Fact>
        )}
        {data.promoCodeApplied === false && !cancelling && !abridged && <Notice>{t.codeSavesNothing}</Notice>}
        {news && <Notice tone="warn">{news}</Notice>}
        {trouble && (
          <Notice tone="bad">
            {reason(trouble)} {unsettled && t.safeToRetry}
          </Notice>
        )}
        {abridged ? (
          <Button
            variant="primary"
            className="large"
            icon={icons.expand}
            onClick={() => requestDisplayMode("fullscreen")}
          >
            {t.seeTerms}
          </Button>
        ) : (
          <Button
            variant={cancelling ? "danger" : "primary"}
            className="large"
            busy={busy}
            onClick={firstClick(() => run(confirm))}
          >
            {busy ? t.confirming : promise}
          </Button>
        )}
        {cancelling && (
          <Button disabled={!canLeave} onClick={onBack}>
            {t.keepBooking}
          </Button>
        )}
      </div>
    </Screen>
  );
}
