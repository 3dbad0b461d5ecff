import { useState, type ReactElement } from "react";
import { callTool } from "../../../host";
import { Button, Form, GuestFields, Notice, PartyFields, SelectField, useValues, type Option } from "../../../ui";
import type { BookingKey, ModifyBookingInput } from "../../../wire.gen";
import { useHotel, type Booking } from "../model";
import { checkDates, DateFields, ExtraFields, GUEST_FIELDS, useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { changeBetween, editable } from "./changes";
import { Review, type Rehearsed } from "./Review";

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
  const { errors, busy, fail, submit } = useSubmission(["arrival", "departure", "packageId", ...GUEST_FIELDS]);

  function rehearse(): void {
    const change = changeBetween(before, draft);
    submit({ ...checkDates(draft.dates, t), form: change ? undefined : t.nothingChanged }, async () => {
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
            <ExtraFields {...field("extras")} />
          </>
        )}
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
