import { useState, type ReactElement } from "react";
import { callTool, requestDisplayMode, tellModel, useHost } from "../../../host";
import {
  Button,
  CodeField,
  ExternalLink,
  ExtraFields,
  Fact,
  Form,
  GuestFields,
  icons,
  Line,
  Notice,
  PartyFields,
  SelectField,
  StatusScreen,
  useHotel,
  useReturn,
  useValues,
  type Option,
} from "../../../ui";
import type { BookingKey, ModifyBookingInput } from "../../../wire.gen";
import { useCompact, type Booking } from "../model";
import { checkDates, DateFields, GUEST_FIELDS, useSubmission } from "../parts/forms";
import { Contact, Screen, useArrival } from "../parts/Screen";
import { useTexts } from "../texts";
import { changeBetween, editable } from "./changes";
import { keyOf, newsOf } from "./requests";
import { Review, type Rehearsed } from "./Review";
import { Stay, Waiting } from "./Stay";

interface ManageProps {
  /** A booking, or the model's rehearsal of a change or a cancellation. */
  booking: Booking;
  /** From a link in a mail; only its holder may confirm a booking that waits for the email guarantee. */
  linkToken?: string;
  onBooking: (booking: Booking) => void;
  onSearch: () => void;
}

export function Manage({ booking, linkToken, onBooking, onSearch }: ManageProps): ReactElement {
  const { toolInput } = useHost();
  const { data, meta } = booking;
  const [changing, setChanging] = useState<{ room?: number }>();
  const rehearsed = data.status === "rehearsal";
  const key = keyOf(booking, toolInput);
  const tool = data.action === "cancel" ? "cancel_booking" : "modify_booking";
  const [review, setReview] = useState<Rehearsed | undefined>(
    rehearsed ? { tool, input: { ...key, ...(meta?.request ?? toolInput) }, rehearsal: booking } : undefined,
  );
  const { errors, busy, fail, submit } = useSubmission([]);

  function show(next: Booking): void {
    setReview(undefined);
    setChanging(undefined);
    onBooking(next);
  }

  async function reload(): Promise<void> {
    const next = await callTool("get_booking", key);
    if (!rehearsed && next.data.status !== data.status) tellModel(newsOf(next.data));
    show(next);
  }

  if (changing)
    return (
      <Change booking={booking} bookingKey={key} {...changing} onDone={show} onBack={() => setChanging(undefined)} />
    );
  if (review) {
    return (
      <Review
        {...review}
        onDone={show}
        onBack={() => (rehearsed ? reload().catch(onSearch) : setReview(undefined))}
        // What was refused may be a repeat of what an unanswered attempt did, so show how things stand.
        onRefused={(failure) => reload().then(() => fail(failure), onSearch)}
      />
    );
  }
  return (
    <Overview
      key={`${data.status} ${data.receipt?.id}`}
      booking={booking}
      busy={busy}
      error={errors.form}
      onChange={(room) => setChanging({ room })}
      onCancel={(room) =>
        submit({}, async () => {
          const input = { ...key, room };
          setReview({ tool: "cancel_booking", input, rehearsal: await callTool("cancel_booking", input) });
        })
      }
      onRefresh={() => submit({}, reload)}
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
  error?: string;
  /** `room` is the position of one room of a group. */
  onChange: (room?: number) => void;
  onCancel: (room?: number) => void;
  onRefresh: () => void;
  onConfirm?: () => void;
  onSearch: () => void;
}

/** What a pending booking waits for, and the button that provides it. */
function Guarantee({ booking: { data }, busy, onConfirm }: OverviewProps): ReactElement {
  const { t, format } = useTexts();
  const due = format.money(data.amountDue ?? data.details.totalPrice, data.details.currency);
  const paying = data.guarantee === "payment";
  const withoutLink = data.noPaymentLink ? t.noLink : t.linkNotReady;
  return (
    <>
      <p className="muted">
        {paying ? (data.paymentUrl ? t.payToConfirm : withoutLink) : onConfirm ? t.pressToConfirm : t.openMail}{" "}
        {data.holdUntil && t.heldUntil(format.instant(data.holdUntil))}
      </p>
      {data.paymentUrl && (
        <ExternalLink className="button primary large" href={data.paymentUrl}>
          {t.pay(due)}
        </ExternalLink>
      )}
      {!paying && onConfirm && (
        <Button variant="primary" className="large" busy={busy} onClick={onConfirm}>
          {t.promise.create?.(due)}
        </Button>
      )}
    </>
  );
}

function Overview(props: OverviewProps): ReactElement {
  const { booking, busy, error, onChange, onCancel, onRefresh, onSearch } = props;
  const { t, format } = useTexts();
  const { displayMode } = useHost();
  const compact = useCompact();
  const { data, meta } = booking;
  const { status, details } = data;
  const { currency } = details;
  const confirmed = status === "confirmed";
  const waiting = status === "pending" || status === "scheduled";
  const over = !confirmed && !waiting;
  const group = details.rooms.filter((room) => !room.cancelled).length > 1;
  const facts = meta?.bookingDetails;
  const title = (confirmed && t.done[data.action]) || (t.status[status] ?? status);

  // The guest pays, or follows the link in a mail, in another tab.
  useReturn(status === "pending" ? onRefresh : undefined);

  const actions = (room?: number, name = ""): ReactElement => (
    <div className="actions">
      {confirmed && (
        <Button
          aria-label={room ? `${t.changeRoom}: ${name}` : undefined}
          onClick={() => {
            onChange(room);
            requestDisplayMode("fullscreen");
          }}
        >
          {room ? t.changeRoom : t.change}
        </Button>
      )}
      <Button
        aria-label={room ? `${t.cancelRoom}: ${name}` : undefined}
        aria-disabled={busy}
        onClick={() => onCancel(room)}
      >
        {room ? t.cancelRoom : t.cancel}
      </Button>
    </div>
  );

  return (
    <section ref={useArrival()} className={`screen narrow stack overview ${compact ? "compact" : ""}`}>
      <div className="card padded stack">
        <StatusScreen
          title={title}
          tone={confirmed ? "good" : waiting ? "warn" : "info"}
          icon={confirmed ? icons.check : waiting ? icons.clock : icons.close}
        >
          {status === "pending" && <Guarantee {...props} />}
          {status === "expired" && <p className="muted">{t.expired}</p>}
          <p className="number">
            <span className="small muted">{t.confirmationNumber}</span> <b>{data.confirmationNumber}</b>
          </p>
        </StatusScreen>
        {data.replayed && <Notice>{t.replayed}</Notice>}
        <Waiting result={data} />
        <Stay
          booking={booking}
          bare={over}
          actions={(room) => group && confirmed && !compact && actions(room.room, room.roomName)}
        />
        {!!data.amountPaid && <Line label={t.paid} amount={data.amountPaid} currency={currency} />}
        {data.fee !== undefined && <Line label={t.fee} amount={data.fee} currency={currency} />}
        {!!data.refund && <Line label={t.refund} amount={data.refund} currency={currency} />}
        {confirmed && facts && !compact && (
          <div className="panel stack tight">
            <h3>{t.nextSteps(details.guestName)}</h3>
            <Fact>{meta.mailQueued ? t.mailSent(meta.guest.email) : t.keepNumber}</Fact>
            <Fact icon={icons.clock}>{t.hours(format.time(facts.checkInTime), format.time(facts.checkOutTime))}</Fact>
            {facts.hotelAddress && <Fact icon={icons.info}>{`${facts.hotelName}, ${facts.hotelAddress}`}</Fact>}
          </div>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        {!over && (
          <div className="actions">
            {waiting && (
              <Button busy={busy} onClick={onRefresh}>
                {t.refresh}
              </Button>
            )}
            {compact ? (
              <Button icon={icons.expand} onClick={() => requestDisplayMode("fullscreen")}>
                {t.manage}
              </Button>
            ) : (
              actions()
            )}
          </div>
        )}
      </div>
      {(over || !compact) && (
        <div className="row centered">
          <Button variant="quiet" onClick={onSearch}>
            {t.anotherStay}
          </Button>
          {displayMode === "fullscreen" && (
            <Button variant="primary" onClick={() => requestDisplayMode("inline")}>
              {t.close}
            </Button>
          )}
        </div>
      )}
      {!compact && <Contact />}
    </section>
  );
}

interface ChangeProps {
  booking: Booking;
  bookingKey: BookingKey;
  /** The position of one room of a group. */
  room?: number;
  onDone: (booking: Booking) => void;
  onBack: () => void;
}

export function Change({ booking, bookingKey, room, onDone, onBack }: ChangeProps): ReactElement {
  const { t } = useTexts();
  const hotel = useHotel();
  const live = booking.data.details.rooms.filter(({ cancelled }) => !cancelled);
  const target = live.find((booked) => booked.room === room) ?? live[0]!;
  const oneRoom = !!room || live.length === 1;
  const before = editable(target, booking.meta?.guest);
  const [draft, field] = useValues(before);
  const [review, setReview] = useState<Rehearsed>();
  const { errors, busy, fail, submit } = useSubmission([
    "arrival",
    "departure",
    "packageId",
    "promoCode",
    ...GUEST_FIELDS,
  ]);

  function rehearse(): void {
    const change = changeBetween(before, draft);
    const longest = change?.arrival ? hotel?.maxStayNights : undefined;
    submit({ ...checkDates(draft.dates, t, "", longest), form: change ? undefined : t.nothingChanged }, async () => {
      const input: ModifyBookingInput = { ...bookingKey, ...change, room: oneRoom ? target.room : undefined };
      setReview({ tool: "modify_booking", input, rehearsal: await callTool("modify_booking", input) });
    });
  }

  if (review) {
    return (
      <Review
        {...review}
        onDone={onDone}
        onBack={() => setReview(undefined)}
        onRefused={(failure) => {
          setReview(undefined);
          fail(failure);
        }}
      />
    );
  }

  // The hotel may no longer sell what was booked, which then stays on the list under its old name.
  const choice = (label: string, name: "roomId" | "packageId", bookedName: string, sold: Option[] = []) => (
    <SelectField
      label={label}
      error={errors[name]}
      options={[{ id: before[name], name: bookedName }, ...sold.filter(({ id }) => id !== before[name])]}
      {...field(name)}
    />
  );
  return (
    <Screen title={room ? `${t.changeRoom}: ${target.roomName}` : t.change} onBack={onBack} narrow>
      <Form className="card padded stack loose" onSubmit={rehearse}>
        <div className="fields">
          <DateFields {...field("dates")} errors={errors} />
          {oneRoom && <PartyFields {...field("party")} asksAges={hotel?.childAgesMatter} />}
        </div>
        {oneRoom && (
          <>
            <div className="fields wide">
              {choice(t.roomLabel, "roomId", target.roomName, hotel?.rooms)}
              {(hotel?.packages.length ?? 0) > 1 && choice(t.package, "packageId", target.packageName, hotel?.packages)}
            </div>
            <ExtraFields {...field("extras")} roomId={draft.roomId} packageId={draft.packageId} />
          </>
        )}
        <CodeField {...field("promoCode")} error={errors.promoCode} />
        {!room && (
          <div className="fields wide">
            <GuestFields {...field("guest")} labels={t} errors={errors} />
          </div>
        )}
        {errors.form && <Notice tone="bad">{errors.form}</Notice>}
        <Button variant="primary" busy={busy} onClick={rehearse}>
          {t.reviewChange}
        </Button>
      </Form>
    </Screen>
  );
}
