// The price of what the form holds, while the guest is still filling it in.
import { useEffect, useState } from "react";
import { asFailure, callTool, type Failure } from "../../../host";
import type { BookingRequest, Guest } from "../../../wire.gen";
import type { Booking } from "../model";
import type { BookingWrite } from "../opening";

/** Only a rehearsal prices any choice of rooms, and it wants a guest. No price depends on who that is. */
export const ANYONE: Guest = { firstName: "Any", lastName: "Guest", email: "guest@example.com", phone: "+1 555 0100" };

/** Several presses on a stepper make one call. */
const PAUSE_MS = 250;

/** With `codeIsOptional`, a code that is for another package is left out. Gives the request that was tried. */
export async function rehearseBooking(
  tool: BookingWrite,
  input: BookingRequest,
  codeIsOptional: boolean,
): Promise<{ input: BookingRequest; answer: Booking }> {
  try {
    return { input, answer: await callTool(tool, input) };
  } catch (thrown) {
    if (!codeIsOptional || asFailure(thrown).fault.kind !== "codeNotForStay") throw thrown;
    return rehearseBooking(tool, { ...input, promoCode: undefined }, false);
  }
}

interface Quote {
  answer?: Booking;
  failure?: Failure;
}

/** Empty until the server has answered for this very request. */
export function useQuote(request: BookingRequest | undefined, codeIsOptional: boolean): Quote {
  const [quote, setQuote] = useState<Quote & { asked: string }>();
  const asked =
    request &&
    JSON.stringify({ ...request, guestDetails: { ...request.guestDetails, ...ANYONE }, idempotencyKey: undefined });
  useEffect(() => {
    if (!asked) return;
    let current = true;
    const timer = setTimeout(
      () =>
        rehearseBooking("create_booking", JSON.parse(asked), codeIsOptional).then(
          ({ answer }) => current && setQuote({ asked, answer }),
          (failure) => current && setQuote({ asked, failure }),
        ),
      PAUSE_MS,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asked, codeIsOptional]);
  return quote && quote.asked === asked ? quote : {};
}
