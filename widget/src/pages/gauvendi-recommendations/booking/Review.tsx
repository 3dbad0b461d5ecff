import { useState, type ReactElement } from "react";
import { asFailure, callTool, requestDisplayMode, tellModel, type Failure } from "../../../host";
import {
  Agreements,
  Button,
  ChangeList,
  Fact,
  firstClick,
  icons,
  Legal,
  Line,
  Notice,
  partyDraft,
  reviewAgreements,
  Total,
  useHotel,
  useWork,
} from "../../../ui";
import type { BookedRoom, BookingResult } from "../../../wire.gen";
import { useCompact, type Booking } from "../model";
import { useReason } from "../parts/forms";
import { Screen, useCut } from "../parts/Screen";
import { useTexts } from "../texts";
import { GuaranteeAhead, Settlement } from "./Money";
import { newsOf, staysOf } from "./requests";
import { hasSmallPrint, liveRooms, roomLabel, Rooms, Sum, Waiting } from "./Stay";
import { findOut, saysNothing, useNoteUnanswered, type Write } from "./unanswered";

/** A write that the server has tried out: the call, and what it would do. */
export interface Rehearsed extends Write {
  rehearsal: Booking;
}

interface ReviewProps extends Rehearsed {
  onDone: (booking: Booking) => void;
  onBack: () => void;
  /** Leads to the form, where going back does not. */
  onEdit?: () => void;
  news?: string;
  /** The server said no, and nothing was written. */
  onRefused: (failure: Failure) => void;
  /** What was reviewed no longer held when it was confirmed. */
  onOutdated?: () => void;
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

/** The rooms that a write changes in one respect. */
const roomsWith = (what: string, { changes, details }: BookingResult): BookedRoom[] =>
  details.rooms.filter(({ room }) => changes?.some((change) => change.what === what && change.room === room));

/** The one place where a guest confirms a write: to book, wait, change or cancel. */
export function Review({
  tool,
  input,
  onDone,
  onBack,
  onEdit = onBack,
  onRefused,
  onOutdated,
  ...props
}: ReviewProps): ReactElement {
  const { t, format } = useTexts();
  const hotel = useHotel();
  const reason = useReason();
  const note = useNoteUnanswered();
  const compact = useCompact();
  const [account, cut] = useCut();
  const [rehearsal, setRehearsal] = useState(props.rehearsal);
  const [news, setNews] = useState(props.news);
  const [trouble, setTrouble] = useState<Failure>();
  // Once an attempt goes unanswered it may have succeeded, and the only safe step is the very same call.
  const [unsettled, setUnsettled] = useState(false);
  const [busy, run] = useWork((failure) => {
    const open = failure.unanswered || (unsettled && saysNothing(failure));
    setUnsettled(open);
    if (!open) note();
    if (saysNothing(failure)) setTrouble(failure);
    else onRefused(failure);
  });

  const { data, meta } = rehearsal;
  const { currency, rooms, cancellationFees = 0 } = data.details;
  const [amount, argument] = consentTo(data);
  const money = (value: number): string => format.money(value, currency);
  const cancelling = data.action === "cancel";
  const altering = cancelling || data.action === "modify";
  const staying = liveRooms(rehearsal);
  const oneRoom = cancelling && staying.length > 0;
  // Nobody is bound by what there was no room to show.
  const abridged = cut || (compact && !cancelling && hasSmallPrint(rehearsal));
  // A model may leave an age out, and the child is then priced as the oldest.
  const lacksAge =
    hotel?.childAgesMatter &&
    (altering ? roomsWith("party", data) : rooms).some((room) => partyDraft(room).ages.includes(null));

  async function send(): Promise<Booking> {
    try {
      return await callTool(tool, {
        ...input,
        [argument]: amount,
        ...(data.termsVersion && { expectedTerms: data.termsVersion }),
        confirm: true,
        confirmationToken: meta?.confirmationToken,
      });
    } catch (thrown) {
      const failure = asFailure(thrown);
      const outdated = failure.code === "ERR_PRICE_CHANGED" || failure.fault.field === "confirmationToken";
      // What is refused after an unanswered attempt may be what that attempt has done.
      if (!outdated && (!unsettled || saysNothing(failure))) throw failure;
      if (outdated) onOutdated?.();
      return findOut({ tool, input });
    }
  }

  async function confirm(): Promise<void> {
    setTrouble(undefined);
    setNews(undefined);
    note({ tool, input });
    const answer = await send();
    if (answer.data.status !== "rehearsal") {
      tellModel(newsOf(answer.data));
      onDone(answer);
      return note();
    }
    note();
    const [newAmount] = consentTo(answer.data);
    setRehearsal(answer);
    setUnsettled(false);
    const newPrice = newAmount !== amount && t.priceChanged(money(amount), money(newAmount));
    if (altering && staysOf(answer) !== staysOf(rehearsal))
      return setNews(`${t.changedMeanwhile} ${newPrice || t.reviewAnew}`);
    if (newPrice) return setNews(newPrice);
    setNews(answer.data.termsVersion === data.termsVersion ? t.confirmAgain : t.termsChanged);
  }

  function decision(): ReactElement {
    const [step, label] = lacksAge
      ? [onEdit, t.giveAges]
      : [() => requestDisplayMode("fullscreen"), altering ? t.seeChanges : t.seeTerms];
    if (lacksAge || abridged) {
      return (
        <Button variant="primary" className="large" icon={lacksAge ? undefined : icons.expand} onClick={step}>
          {label}
        </Button>
      );
    }
    const promise = cancelling && amount === 0 ? t.cancelFree : t.promise[data.action]?.(money(amount));
    return (
      <Button
        variant={cancelling ? "danger" : "primary"}
        className="large"
        busy={busy}
        onClick={firstClick(() => run(confirm))}
      >
        {busy ? t.confirming : oneRoom ? `${promise} (${t.thisRoomOnly})` : promise}
      </Button>
    );
  }

  const canLeave = !busy && !unsettled;
  const guest = meta?.guest;
  const title = oneRoom
    ? t.cancelOneRoom
    : cancelling && roomsWith("cancelled", data).length > 1
      ? t.cancelAllRooms
      : t.reviewTitle[data.action];
  const group = rooms.length > 1;
  const reviewed = reviewAgreements(staying, data.changes);
  const changes = <ChangeList changes={reviewed.changes} currency={currency} group={group} rooms={rooms} />;
  return (
    <Screen title={title ?? t.review} onBack={canLeave ? onBack : undefined} narrow>
      <div className="card padded stack">
        <div ref={account} className={`stack ${compact ? "yields" : ""} ${cut ? "cut" : ""}`}>
          {cancelling ? (
            <>
              <Rooms booking={rehearsal} rooms={roomsWith("cancelled", data)} bare />
              {oneRoom && (
                <Fact good>{t.stayBooked(format.list(staying.map((room) => roomLabel(room, rooms, t))))}</Fact>
              )}
              {changes}
            </>
          ) : (
            <>
              <Agreements agreements={reviewed.agreements} group={group} />
              {changes}
              {altering && !data.changes?.length && <Notice>{t.alreadySo}</Notice>}
              <Rooms booking={rehearsal} rooms={reviewed.rooms} />
            </>
          )}
          {guest && !cancelling && !(altering && compact) && (
            <div className="line ruled">
              <div className="small muted">
                <b>{data.details.guestName}</b>
                <p>{guest.email}</p>
                <p>{guest.phone}</p>
                <p>{guest.specialRequests}</p>
              </div>
              <Button variant="quiet" disabled={!canLeave} onClick={onEdit}>
                {t.edit}
              </Button>
            </div>
          )}
        </div>
        {cancelling ? (
          <Total label={t.fee} note={oneRoom ? t.thisRoomOnly : ""} amount={amount} currency={currency} />
        ) : (
          <Sum booking={rehearsal} />
        )}
        {cancelling && cancellationFees > amount && (
          <Line label={t.feesWithEarlier} amount={cancellationFees} currency={currency} />
        )}
        {altering && data.amountPaid > 0 && (cancelling || !data.refund) && (
          <Line label={t.paid} amount={data.amountPaid} currency={currency} />
        )}
        {(cancelling || (altering && !!(data.amountPaid || data.refund))) && <Settlement data={data} />}
        {!cancelling && <Waiting result={data} />}
        {data.action === "create" && <GuaranteeAhead data={data} />}
        {data.promoCodeApplied === false && !cancelling && !abridged && <Notice>{t.codeSavesNothing}</Notice>}
        {lacksAge && <Notice tone="warn">{t.ageMatters}</Notice>}
        {news && <Notice tone="warn">{news}</Notice>}
        {trouble && (
          <Notice tone="bad">
            {reason(trouble)} {unsettled && t.safeToRetry}
          </Notice>
        )}
        {decision()}
        {!cancelling && !lacksAge && !abridged && <Legal links={data} binding={!altering} />}
        {cancelling && (
          <Button disabled={!canLeave} onClick={onBack}>
            {oneRoom ? t.keepRoom : t.keepBooking}
          </Button>
        )}
      </div>
    </Screen>
  );
}
