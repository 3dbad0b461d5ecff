import { useState, type ReactElement } from "react";
import { callTool, tellModel, useHost } from "../../../host";
import type { Booking } from "../model";
import { useSubmission } from "../parts/forms";
import { Change } from "./Change";
import { Overview } from "./Overview";
import { keyOf, newsOf } from "./requests";
import { Review, type Rehearsed } from "./Review";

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
