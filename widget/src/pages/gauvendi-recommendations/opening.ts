import { textOf } from "../../host/errors";
import type { Answer, HostState, ToolCall } from "../../host";
import type { BookingMeta, BookingResult, GuestDetails, SearchMeta, SearchResult } from "../../wire.gen";
import type { Booking, Found } from "./model";

export type Opening = Answer<SearchResult | BookingResult, Partial<SearchMeta & BookingMeta>>;

export const isFound = (answer: Opening): answer is Found => "recommendations" in answer.data;
export const isBooking = (answer: Opening): answer is Booking => "details" in answer.data;

export const isComplete = ({ meta }: Opening): boolean => !!(meta?.searchContext ?? meta?.guest);

/** A call that gets a dropped result again and cannot write: a search, a rehearsal or a look-up. */
export function recover({ toolName, toolInput = {}, toolResult }: HostState): ToolCall | undefined {
  const guest = toolInput.guestDetails as GuestDetails | undefined;
  const data = toolResult?.structuredContent as BookingResult | undefined;
  if (!guest && !toolInput.confirmationNumber) {
    return toolInput.arrival ? { name: "find_stay_options", input: toolInput } : undefined;
  }
  if (!toolInput.confirm) {
    const action = data?.action ?? toolName?.match(/(create|schedule|get|modify|cancel)_booking$/)?.[1];
    if (action) return { name: `${action}_booking`, input: toolInput };
    if (!toolInput.confirmationNumber) {
      return { name: "maxTotalPrice" in toolInput ? "schedule_booking" : "create_booking", input: toolInput };
    }
  }
  const confirmationNumber =
    toolInput.confirmationNumber ?? data?.confirmationNumber ?? textOf(toolResult ?? {}).match(/\bBK[-\dA-Z]{6,}/)?.[0];
  // A confirmed change may have given the booking a new address.
  const email = (toolInput.confirm && guest?.email) || toolInput.email;
  return confirmationNumber ? { name: "get_booking", input: { confirmationNumber, email } } : undefined;
}
