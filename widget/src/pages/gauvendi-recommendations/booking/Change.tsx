import { useRef, useState, type ReactElement } from "react";
import { callTool } from "../../../host";
import {
  Button,
  CodeField,
  ExtraFields,
  Form,
  GuestFields,
  NO_GUEST,
  Notice,
  PartyFields,
  SelectField,
  useHotel,
  useValues,
  type Errors,
  type Option,
} from "../../../ui";
import type { BookedRoom, BookingKey, ModifyBookingInput } from "../../../wire.gen";
import type { Booking } from "../model";
import { checkAges, checkDates, DateFields, GUEST_FIELDS, useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { changeBetween, editable, sharedDates } from "./changes";
import { Review, type Rehearsed } from "./Review";
import { liveRooms, roomLabel } from "./Stay";

interface ChangeProps {
  booking: Booking;
  bookingKey: BookingKey;
  /** The position of one room of a group. */
  room?: number;
  onDone: (booking: Booking) => void;
  onBack: () => void;
  /** A refusal suggests that the booking is no longer as it was shown. */
  onDoubt: () => void;
}

export function Change({ booking, bookingKey, room, onDone, onBack, onDoubt }: ChangeProps): ReactElement {
  const { t, format } = useTexts();
  const hotel = useHotel();
  const live = liveRooms(booking);
  const target = live.find((booked) => booked.room === room) ?? live[0]!;
  const oneRoom = !!room || live.length === 1;
  const rooms = oneRoom ? [target] : live;
  // Where a host withholds the guest's details, an empty field would invite writing over the requests.
  const guest = booking.meta?.guest ?? { ...NO_GUEST, specialRequests: booking.data.details.specialRequests };
  const [before] = useState({ ...editable(target, guest), dates: sharedDates(rooms) });
  const [draft, field] = useValues(before);
  const [review, setReview] = useState<Rehearsed>();
  const outdated = useRef(false);
  const label = (booked: BookedRoom): string => roomLabel(booked, booking.data.details.rooms, t);
  const { errors, busy, fail, submit } = useSubmission(
    ["arrival", "departure", "packageId", "promoCode", ...GUEST_FIELDS],
    ({ code }) => {
      if (code === "ERR_INVALID_STATE") onDoubt();
      return false;
    },
  );

  function checkStays(moved: boolean): Errors {
    const { arrival, departure } = draft.dates;
    const stays = oneRoom
      ? [draft.dates]
      : rooms.map((own) => ({ arrival: arrival || own.arrival, departure: departure || own.departure }));
    const mistakes = stays.map((stay) => checkDates(stay, t, "", moved ? hotel?.maxStayNights : undefined));
    return mistakes.find((mistake) => mistake.arrival ?? mistake.departure) ?? {};
  }

  function rehearse(): void {
    const change = changeBetween(before, draft);
    const mistakes = {
      ...checkStays(!!(change?.arrival ?? change?.departure)),
      ...(change?.guestDetails?.childAges && checkAges([draft.party], t, hotel)),
      form: change ? undefined : t.nothingChanged,
    };
    submit(mistakes, async () => {
      const input: ModifyBookingInput = { ...bookingKey, ...change, room: oneRoom ? target.room : undefined };
      setReview({ tool: "modify_booking", input, rehearsal: await callTool("modify_booking", input) });
    });
  }

  function leaveReview(): void {
    setReview(undefined);
    if (outdated.current) onDoubt();
  }

  if (review) {
    return (
      <Review
        {...review}
        onDone={onDone}
        onBack={leaveReview}
        onOutdated={() => (outdated.current = true)}
        onRefused={(failure) => {
          leaveReview();
          fail(failure);
        }}
      />
    );
  }

  // The hotel may no longer sell what was booked, which then stays on the list under its old name.
  const choice = (title: string, name: "roomId" | "packageId", bookedName: string, sold: Option[] = []) => (
    <SelectField
      label={title}
      error={errors[name]}
      options={[{ id: before[name], name: bookedName }, ...sold.filter(({ id }) => id !== before[name])]}
      {...field(name)}
    />
  );
  return (
    <Screen title={room ? `${t.changeRoom}${t.colon}${label(target)}` : t.change} onBack={onBack} narrow>
      <Form className="card padded stack loose" onSubmit={rehearse}>
        <div className="fields">
          {/* No calendar with prices here: it would count the guest's own room as taken. */}
          <DateFields {...field("dates")} errors={errors} keepsDeparture={!oneRoom} />
          {oneRoom && <PartyFields {...field("party")} asksAges={hotel?.childAgesMatter} errors={errors} />}
        </div>
        {!oneRoom && (
          <div className="small muted">
            <p>{t.datesOfAllRooms}</p>
            {rooms.map((own) => (
              <p key={own.room}>
                {label(own)}
                {t.colon}
                {format.stay(own)}
              </p>
            ))}
          </div>
        )}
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
