// What became of a confirmed write whose answer never came.
import type { Failure } from "../../../host";
import type { StaffWrite } from "../../../wire.gen";
import type { Exchange } from "../drafts";

/** How the tools refuse to cancel or remove what is gone already. */
const GONE = ["alreadyCancelled", "roomCancelled", "unknownBlock", "unknownLine"];

/**
 * Gives the write's outcome if it took effect and nothing if it did not, and rejects while that cannot be known.
 *
 * It never writes. Most writes are rehearsed again, and took effect if nothing is left to change. A booking would be
 * rehearsed as a second one, so it is confirmed without its expectedTotal: that gives back the booking which its
 * idempotencyKey has made, and is refused if there is none.
 */
export async function findOutcome(
  tool: string,
  { input, result: rehearsal }: Exchange,
  call: (input: object) => Promise<StaffWrite>,
): Promise<StaffWrite | undefined> {
  const booking = tool === "book_for_guest";
  try {
    const now = await call(booking ? { ...input, confirm: true } : input);
    if (now.status === "rehearsal") return undefined;
    return { ...(booking || now.charge ? now : rehearsal), status: "done" };
  } catch (thrown) {
    const { unanswered, code, fault } = thrown as Failure;
    if (unanswered || code === "ERR_UNAUTHORIZED" || code === "ERR_RATE_LIMITED") throw thrown;
    return GONE.includes(fault.kind ?? "") ? { ...rehearsal, status: "done" } : undefined;
  }
}
