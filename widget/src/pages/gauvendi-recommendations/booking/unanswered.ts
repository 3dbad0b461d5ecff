// A confirmed write whose answer never came: what is kept of it, and how to learn what it did.
import { asFailure, callTool, tabMemory, type Failure, type InputOf } from "../../../host";
import type { BookingRequest } from "../../../wire.gen";
import { useView, type Booking } from "../model";
import type { BookingWrite } from "../opening";

/** A write's call, without the guest's consent. */
export interface Write {
  tool: BookingWrite;
  input: InputOf<BookingWrite>;
}

/** What a model may read of a write: the stay that was asked for, or the number of the booking that was to change. */
export type Unanswered = { tool: BookingWrite; request: BookingRequest } | { confirmationNumber: string };

/** The whole of it, with the guest's details. */
export const unansweredWrite = tabMemory<Write>("unanswered");

function withoutGuest({ tool, input }: Write): Unanswered {
  if ("confirmationNumber" in input) return { confirmationNumber: input.confirmationNumber };
  const { numberOfAdults, numberOfChildren, childAges } = input.guestDetails ?? {};
  return { tool, request: { ...input, guestDetails: { numberOfAdults, numberOfChildren, childAges } } };
}

/** Notes a write before it is sent. Called with none, it forgets the last. */
export function useNoteUnanswered(): (write?: Write) => void {
  const [, setView] = useView();
  return (write) => {
    unansweredWrite.write(write);
    setView({ unanswered: write ? withoutGuest(write) : null });
  };
}

/** True if the server did not get to judge the call. */
export const saysNothing = (failure: Failure): boolean => failure.unanswered || failure.code === "ERR_RATE_LIMITED";

/** The booking under the first of some addresses that opens it, since the write may have given it another. */
export async function openWithAny(confirmationNumber: string, emails: unknown[]): Promise<Booking | undefined> {
  for (const email of new Set(emails)) {
    if (typeof email !== "string" || !email) continue;
    try {
      return await callTool("get_booking", { confirmationNumber, email });
    } catch (thrown) {
      if (asFailure(thrown).code !== "ERR_NOT_FOUND") throw thrown;
    }
  }
  return undefined;
}

/** Writes nothing. It gives the booking if the write was made, and a rehearsal of the write if it was not. */
export async function findOut({ tool, input }: Write): Promise<Booking> {
  const rehearse = (): Promise<Booking> => callTool(tool, { ...input, confirm: undefined });
  // The idempotency key of a request that has booked finds that booking.
  if (!("confirmationNumber" in input)) return rehearse();

  const { confirmationNumber, email, room } = input;
  const asDone = (booking: Booking, action: string): Booking => ({ ...booking, data: { ...booking.data, action } });
  if (tool === "cancel_booking") {
    const booking = await callTool("get_booking", { confirmationNumber, email });
    const asked = booking.data.details.rooms.filter((booked) => !room || booked.room === room);
    return asked.every(({ cancelled }) => cancelled) ? asDone(booking, "cancel") : rehearse();
  }
  const rehearsal = await rehearse();
  if (rehearsal.data.changes?.length) return rehearsal;
  return asDone(await callTool("get_booking", { confirmationNumber, email: newEmailOf(input) ?? email }), "modify");
}

export const newEmailOf = (input: Write["input"]): string | undefined =>
  "guestDetails" in input ? input.guestDetails?.email : undefined;
