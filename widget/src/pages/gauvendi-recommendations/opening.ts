import type { Answer, HostState, ToolCall, ToolInput } from "../../host";
import { textOf } from "../../host/errors";
import type { BookingKey, BookingRequest, BookingResult, DatesInput, GuestDetails, SearchInput } from "../../wire.gen";
import type { Booking, Found, FoundDates } from "./model";

export type BookingWrite = `${"create" | "schedule" | "modify" | "cancel"}_booking`;
export type OpeningTool = "find_stay_options" | "find_dates" | "get_booking" | BookingWrite;
type Opening = Answer<OpeningTool>;

export const isFound = (answer: Opening): answer is Found => "recommendations" in answer.data;
export const isFoundDates = (answer: Opening): answer is FoundDates => "stays" in answer.data;
export const isBooking = (answer: Opening): answer is Booking => "details" in answer.data;

export const isComplete = ({ meta }: Opening): boolean =>
  !!meta && ["searchContext", "datesInput", "guest"].some((name) => name in meta);

// Not every host names the tool, so the model's arguments are told apart by what they hold.
export const isSearch = (input?: ToolInput): input is ToolInput & SearchInput =>
  !!input?.arrival && !input.guestDetails && !input.confirmationNumber;
export const isDatesSearch = (input?: ToolInput): input is ToolInput & DatesInput => !!input?.earliestArrival;
export const isRequest = (input?: ToolInput): input is ToolInput & BookingRequest =>
  !!input?.guestDetails && !input.confirmationNumber;
const hasKey = (input: ToolInput): input is ToolInput & BookingKey => !!input.confirmationNumber;

/** A call that gets a dropped result again and cannot write: a search, a rehearsal or a look-up. */
export function recover({ toolName, toolInput: input = {}, toolResult }: HostState): ToolCall<OpeningTool> | undefined {
  const guest = input.guestDetails as GuestDetails | undefined;
  const data = toolResult?.structuredContent as BookingResult | undefined;
  if (isSearch(input)) return { name: "find_stay_options", input };
  if (isDatesSearch(input)) return { name: "find_dates", input };
  if (!input.confirm) {
    const action = data?.action ?? toolName?.match(/(create|schedule|modify|cancel)_booking$/)?.[1];
    const waits = action ? action === "schedule" : "maxTotalPrice" in input;
    if (isRequest(input)) return { name: waits ? "schedule_booking" : "create_booking", input };
    if (hasKey(input) && (action === "modify" || action === "cancel")) return { name: `${action}_booking`, input };
  }
  // Of a result that the host has stripped, the text is all that is left.
  const number =
    input.confirmationNumber ?? data?.confirmationNumber ?? textOf(toolResult ?? {}).match(/\bBK[-\dA-Z]{6,}/)?.[0];
  // A confirmed change may have given the booking a new address.
  const key = { confirmationNumber: number, email: (input.confirm && guest?.email) || input.email };
  return hasKey(key) ? { name: "get_booking", input: key } : undefined;
}
