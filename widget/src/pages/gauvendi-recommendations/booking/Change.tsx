import { useState } from "react";
import type { ReactElement } from "react";
import { callTool } from "../../../host";
import { Button, Form, Notice, SelectField } from "../../../ui";
import type { BookingKey, ModifyBookingInput } from "../../../wire.gen";
import { useHotel } from "../model";
import type { Booking } from "../model";
import { DateFields, ExtraFields, GuestFields, PartyFields } from "../parts/Fields";
import { checkDates, GUEST_FIELDS, useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { changeBetween, editable } from "./changes";
import type { Editable } from "./changes";
import { Review } from "./Review";
import type { Rehearsed } from "./Review";

interface ChangeProps {
  booking: Booking;
  bookingKey: BookingKey;
  /** The position of one room of a group. */
  room?: number;
  onDone: (booking: Booking) => void;
  onBack: () => void;
}

export function Change({ booking, bookingKey, room, onDone, onBack }: ChangeProps): ReactElement {
  const t = useTexts();
  const hotel = useHotel();
  const live = booking.data.details.rooms.filter(({ cancelled }) => !cancelled);
  const target = live.find((booked) => booked.room === room) ?? live[0]!;
  const oneRoom = !!room || live.length === 1;
  const before = editable(target, booking.meta?.guest);
  const [draft, setDraft] = useState(before);
  const [review, setReview] = useState<Rehearsed>();
  const { errors, busy, fail, submit } = useSubmission(["arrival", "departure", "packageId", ...GUEST_FIELDS]);
  const edit = (part: Partial<Editable>): void => setDraft({ ...draft, ...part });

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
  const choice = (
    label: string,
    field: "roomId" | "packageId",
    bookedName: string,
    sold: { id: string; name: string }[] = [],
  ) => (
    <SelectField label={label} value={draft[field]} error={errors[field]} onValue={(id) => edit({ [field]: id })}>
      {[{ id: before[field], name: bookedName }, ...sold.filter(({ id }) => id !== before[field])].map(
        ({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ),
      )}
    </SelectField>
  );
  return (
    <Screen title={room ? `${t.changeRoom}: ${target.roomName}` : t.change} onBack={onBack} narrow>
      <Form className="card padded stack loose" onSubmit={rehearse}>
        <div className="fields">
          <DateFields value={draft.dates} onValue={(dates) => edit({ dates })} errors={errors} />
          {oneRoom && <PartyFields value={draft.party} onValue={(party) => edit({ party })} />}
        </div>
        {oneRoom && (
          <>
            <div className="fields wide">
              {choice(t.roomLabel, "roomId", target.roomName, hotel?.rooms)}
              {(hotel?.packages.length ?? 0) > 1 && choice(t.package, "packageId", target.packageName, hotel?.packages)}
            </div>
            <ExtraFields value={draft.extras} onValue={(extras) => edit({ extras })} />
          </>
        )}
        {!room && <GuestFields value={draft.guest} onValue={(guest) => edit({ guest })} errors={errors} />}
        {errors.form && <Notice tone="bad">{errors.form}</Notice>}
        <Button variant="primary" busy={busy} onClick={rehearse}>
          {t.reviewChange}
        </Button>
      </Form>
    </Screen>
  );
}
