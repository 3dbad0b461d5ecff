import { useEffect, useRef, useState, type ReactElement } from "react";
import { callTool, requestDisplayMode, tellModel, useHost } from "../../../host";
import { Button, Fact, icons, Notice, StatusScreen, Total, useHotel, useReturn } from "../../../ui";
import type { BookedRoom } from "../../../wire.gen";
import { useCompact, useHeightLimit, type Booking } from "../model";
import { useSubmission } from "../parts/forms";
import { Contact, INLINE_HEIGHT, useArrival, useCut } from "../parts/Screen";
import { useTexts } from "../texts";
import { AddRequest, Requests } from "./AddRequest";
import { Change } from "./Change";
import { Account, BankTransfer, Guarantee } from "./Money";
import { gist, keyOf, newsOf, standingOf, staysOf } from "./requests";
import { Review, type Rehearsed } from "./Review";
import { liveRooms, roomLabel, Rooms, Sum, Waiting } from "./Stay";

interface ManageProps {
  /** A booking, or the model's rehearsal of a change or a cancellation. */
  booking: Booking;
  news?: string;
  /** From a link in a mail; only its holder may confirm a booking that waits for the email guarantee. */
  linkToken?: string;
  onBooking: (booking: Booking) => void;
  onSearch: () => void;
}

export function Manage({ booking, news, linkToken, onBooking, onSearch }: ManageProps): ReactElement {
  const { t } = useTexts();
  const { toolInput } = useHost();
  const { data, meta } = booking;
  const [changing, setChanging] = useState<{ room?: number } | "requests">();
  const [changedElsewhere, setChangedElsewhere] = useState(false);
  const rehearsed = data.status === "rehearsal";
  const key = keyOf(booking, toolInput);
  const tool = data.action === "cancel" ? "cancel_booking" : "modify_booking";
  const [review, setReview] = useState<Rehearsed | undefined>(
    rehearsed ? { tool, input: { ...key, ...(meta?.request ?? toolInput) }, rehearsal: booking } : undefined,
  );
  const { errors, busy, fail, submit } = useSubmission([], ({ code }) => {
    if (code === "ERR_INVALID_STATE") catchUp();
    return false;
  });
  const shown = useRef<Booking>(undefined);
  useEffect(() => {
    shown.current = booking;
    return () => (shown.current = undefined);
  }, [booking]);

  function show(next: Booking): void {
    setReview(undefined);
    setChanging(undefined);
    setChangedElsewhere(false);
    onBooking(next);
  }

  async function reload(): Promise<void> {
    const next = await callTool("get_booking", key);
    if (!rehearsed && next.data.status !== data.status) tellModel(newsOf(next.data));
    show(next);
  }

  /** Shows what has happened to the booking elsewhere, unless something newer has come meanwhile. */
  function catchUp(): void {
    callTool("get_booking", key).then((next) => {
      if (shown.current !== booking || gist(next) === gist(booking)) return;
      if (next.data.status !== data.status) tellModel(newsOf(next.data));
      show(next);
      setChangedElsewhere(!rehearsed && next.data.status === data.status && staysOf(next) !== staysOf(booking));
    }, console.warn);
  }

  async function editRehearsed(): Promise<void> {
    await reload();
    setChanging({ room: review && "room" in review.input ? review.input.room : undefined });
    requestDisplayMode("fullscreen");
  }

  if (changing && standingOf(data) === "confirmed") {
    const onBack = (): void => setChanging(undefined);
    if (changing === "requests") return <AddRequest booking={booking} bookingKey={key} onDone={show} onBack={onBack} />;
    return <Change booking={booking} bookingKey={key} {...changing} onDone={show} onBack={onBack} onDoubt={catchUp} />;
  }
  if (review) {
    return (
      <Review
        {...review}
        news={rehearsed ? news : undefined}
        onDone={show}
        onEdit={() => editRehearsed().catch(onSearch)}
        onBack={() => (rehearsed ? reload().catch(onSearch) : setReview(undefined))}
        onRefused={(failure) => reload().then(() => fail(failure), onSearch)}
      />
    );
  }
  return (
    <Overview
      key={`${data.status} ${data.receipt?.id}`}
      booking={booking}
      busy={busy}
      news={changedElsewhere ? `${t.changedMeanwhile} ${t.asItIsNow}` : news}
      error={errors.form}
      onChange={(room) => setChanging({ room })}
      onAddRequest={() => setChanging("requests")}
      onCancel={(room) =>
        submit({}, async () => {
          const input = { ...key, room };
          setReview({ tool: "cancel_booking", input, rehearsal: await callTool("cancel_booking", input) });
        })
      }
      onRefresh={() => submit({}, reload)}
      onReturn={catchUp}
      onConfirm={
        linkToken
          ? () => submit({}, async () => show(await callTool("confirm_booking_link", { token: linkToken })))
          : undefined
      }
      onSearch={onSearch}
    />
  );
}

interface OverviewProps {
  booking: Booking;
  busy: boolean;
  news?: string;
  error?: string;
  /** `room` is the position of one room of a group. */
  onChange: (room?: number) => void;
  onCancel: (room?: number) => void;
  onAddRequest: () => void;
  onRefresh: () => void;
  onReturn: () => void;
  onConfirm?: () => void;
  onSearch: () => void;
}

function Overview(props: OverviewProps): ReactElement {
  const { booking, busy, news, error, onChange, onCancel, onRefresh, onReturn, onSearch } = props;
  const { t, format } = useTexts();
  const { displayMode } = useHost();
  const compact = useCompact();
  const { data, meta } = booking;
  const { details, pendingChange } = data;
  const status = standingOf(data);
  const { currency } = details;
  const confirmed = status === "confirmed";
  const waiting = status === "pending" || status === "scheduled";
  const over = !confirmed && !waiting;
  const live = liveRooms(booking);
  const group = live.length > 1;
  const hotel = useHotel();
  const today = hotel?.today ?? "";
  // A guest may act on a room up to and on its day of arrival.
  const isOpen = ({ arrival }: BookedRoom): boolean => arrival >= today;
  const [allOpen, someOpen] = [live.every(isOpen), live.some(isOpen)];
  const closed = someOpen ? "partly" : live.some(({ departure }) => departure > today) ? "begun" : "over";
  const fees = details.cancellationFees ?? 0;
  const [rooms, cut] = useCut();
  const [folded, setFolded] = useState(false);
  const facts = meta?.bookingDetails;
  const awaitsTransfer = data.guarantee === "transfer" && data.transferDays === undefined;
  const state = data.noShow ? "noShow" : awaitsTransfer ? "transfer" : (data.roomCheck ?? status);
  const title = pendingChange ? t.changePending : (confirmed && t.done[data.action]) || (t.status[state] ?? status);
  const settled = confirmed && !pendingChange;
  const feeLabel = data.noShow ? t.noShowFee : details.rooms.length > 1 ? t.aspects.fees : t.fee;

  // The guest pays, follows the link in a mail, or cancels in another tab.
  useReturn(over && !data.paymentUrl ? undefined : onReturn);

  const actions = (room?: number, name = ""): ReactElement => (
    <div className="actions">
      {confirmed && (
        <Button
          aria-label={room ? `${t.changeRoom}${t.colon}${name}` : undefined}
          onClick={() => {
            onChange(room);
            requestDisplayMode("fullscreen");
          }}
        >
          {room ? t.changeRoom : t.change}
        </Button>
      )}
      <Button
        aria-label={room ? `${t.cancelRoom}${t.colon}${name}` : undefined}
        aria-disabled={busy}
        onClick={() => onCancel(room)}
      >
        {room ? t.cancelRoom : t.cancel}
      </Button>
    </div>
  );

  const arrival = useArrival();
  const heightLimit = useHeightLimit(INLINE_HEIGHT);
  const done = (
    <Button
      variant="primary"
      onClick={() => {
        setFolded(displayMode !== "fullscreen");
        requestDisplayMode("inline");
      }}
    >
      {t.close}
    </Button>
  );
  const another = (
    <Button variant="quiet" onClick={onSearch}>
      {t.anotherStay}
    </Button>
  );
  if (folded) {
    return (
      <div className="screen narrow row centered">
        <Notice tone="good">{t.youBooked(data.confirmationNumber ?? "")}</Notice>
        <Button autoFocus onClick={() => setFolded(false)}>
          {t.viewBooking}
        </Button>
        {another}
      </div>
    );
  }

  return (
    <section ref={arrival} style={heightLimit} className={`screen narrow stack overview ${compact ? "compact" : ""}`}>
      <div className="card padded stack">
        <StatusScreen
          title={title}
          tone={settled ? "good" : over ? "info" : "warn"}
          icon={settled ? icons.check : over ? icons.close : icons.clock}
        >
          {pendingChange && (
            <p className="muted">
              {t.checkingChange(format.stay(pendingChange), format.money(pendingChange.totalPrice, currency))}{" "}
              {meta?.mailQueued && t.outcomeByMail}
            </p>
          )}
          {status === "pending" && <Guarantee {...props} />}
          {status === "expired" && <p className="muted">{state === "declined" ? t.soldElsewhere : t.expired}</p>}
          {data.noShow && <p className="muted">{t.released}</p>}
          <p className="number">
            <span className="small muted">{t.confirmationNumber}</span> <b>{data.confirmationNumber}</b>
          </p>
        </StatusScreen>
        {data.replayed && <Notice>{t.replayed}</Notice>}
        {news && <Notice>{news}</Notice>}
        <Waiting result={data} />
        <div ref={rooms} className={`stack ${compact ? "yields" : ""} ${cut ? "cut" : ""}`}>
          {status === "pending" && (awaitsTransfer || !compact) && <BankTransfer data={data} />}
          <Rooms
            booking={booking}
            rooms={[...live, ...details.rooms.filter(({ cancelled }) => cancelled)]}
            bare={over}
            actions={(room) =>
              group && confirmed && !compact && isOpen(room) && actions(room.room, roomLabel(room, details.rooms, t))
            }
          />
          {!over && <Requests booking={booking} />}
          {confirmed && allOpen && !compact && (
            <Button variant="quiet" className="code" icon={icons.plus} onClick={props.onAddRequest}>
              {t.addRequest}
            </Button>
          )}
        </div>
        {!over && <Sum booking={booking} />}
        {(status === "cancelled" || (over && fees > 0)) && (
          <Total label={feeLabel} note="" amount={fees} currency={currency} />
        )}
        <Account data={data} />
        {settled && allOpen && facts && !compact && (
          <div className="panel stack tight">
            <h3>{t.nextSteps(details.guestName)}</h3>
            <Fact>{meta.mailQueued ? t.mailSent(meta.guest.email) : t.keepNumber}</Fact>
            <Fact icon={icons.clock}>{t.hours(format.time(facts.checkInTime), format.time(facts.checkOutTime))}</Fact>
            {facts.hotelAddress && <Fact icon={icons.info}>{`${facts.hotelName}, ${facts.hotelAddress}`}</Fact>}
          </div>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        {!over && !allOpen && (
          <Notice>
            {t.closed[closed]} {t.askHotel(hotel?.phone ?? hotel?.email)}
          </Notice>
        )}
        {!over && (allOpen || waiting || compact) && (
          <div className="actions">
            {waiting && (
              <Button busy={busy} onClick={onRefresh}>
                {t.refresh}
              </Button>
            )}
            {compact ? (
              <Button icon={icons.expand} onClick={() => requestDisplayMode("fullscreen")}>
                {someOpen ? t.manage : t.viewBooking}
              </Button>
            ) : (
              allOpen && actions()
            )}
            {compact && confirmed && done}
          </div>
        )}
      </div>
      {(over || !compact) && (
        <div className="row centered">
          {another}
          {(cut || (compact && data.bankTransfer)) && (
            <Button icon={icons.expand} aria-label={t.viewBooking} onClick={() => requestDisplayMode("fullscreen")} />
          )}
          {(confirmed || displayMode === "fullscreen") && done}
        </div>
      )}
      {!compact && (over || allOpen) && <Contact />}
    </section>
  );
}
