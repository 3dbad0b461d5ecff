import { useState, type ReactElement, type ReactNode } from "react";
import { callTool } from "../../../host";
import { Button, Fact, icons, Notice, TextArea } from "../../../ui";
import type { BookingKey } from "../../../wire.gen";
import type { Booking } from "../model";
import { useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { Review, type Rehearsed } from "./Review";

export function Requests({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTexts();
  const { specialRequests } = booking.data.details;
  return specialRequests && <Fact icon={icons.info}>{`${t.aspects.specialRequests}${t.colon}${specialRequests}`}</Fact>;
}

interface AddRequestProps {
  booking: Booking;
  bookingKey: BookingKey;
  onDone: (booking: Booking) => void;
  onBack: () => void;
}

/** The server appends, so a request that came in by another way since this screen opened is kept too. */
export function AddRequest({ booking, bookingKey, onDone, onBack }: AddRequestProps): ReactElement {
  const { t } = useTexts();
  const [text, setText] = useState("");
  const [review, setReview] = useState<Rehearsed>();
  const { errors, busy, fail, submit } = useSubmission(["addRequest"]);
  const rehearse = (): void =>
    submit({ addRequest: text.trim() ? undefined : t.invalid.request }, async () => {
      const input = { ...bookingKey, addRequest: text };
      setReview({ tool: "modify_booking", input, rehearsal: await callTool("modify_booking", input) });
    });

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
  return (
    <Screen title={t.addRequest} onBack={onBack} narrow>
      <div className="card padded stack loose">
        <Requests booking={booking} />
        <TextArea label={t.newRequest} rows={3} value={text} onValue={setText} error={errors.addRequest} />
        {errors.form && <Notice tone="bad">{errors.form}</Notice>}
        <Button variant="primary" busy={busy} onClick={rehearse}>
          {t.reviewChange}
        </Button>
      </div>
    </Screen>
  );
}
