// The words that several pages use.
import type { Party } from "../../wire.gen";
import { byName } from "../parts";
import { count } from "./language";

export default {
  nights: (nights: number): string => count(nights, "night"),
  room: (number: string): string => `Room ${number}`,
  adults: "Adults",
  children: "Children",
  childAge: (child: number): string => `Age of child ${child}`,
  firstName: "First name",
  lastName: "Last name",
  email: "Email",
  phone: "Phone",
  extras: "Extras",
  package: "Package",
  cancellation: "Cancellation",
  fee: "Cancellation fee",
  refund: "Refund",
  paid: "Paid",
  party: ({ numberOfAdults = 0, childAges, numberOfChildren = childAges?.length }: Party): string =>
    count(numberOfAdults, "adult") + (numberOfChildren ? `, ${count(numberOfChildren, "child", "children")}` : ""),

  legal: { terms: "Terms", privacy: "Privacy", legal: "Legal notice" },
  youAccept: "By booking you accept the ",
  /** Between a label and its value. */
  colon: ": ",
  optional: (label: string): string => `${label} (optional)`,

  retry: "Try again",
  fewer: (what: string): string => `Fewer: ${what}`,
  more: (what: string): string => `More: ${what}`,
  serverError: "Something went wrong. Please try again.",
  crashed: "This view could not be shown",
  rateLimited: (seconds: number): string =>
    `Too many requests. Please try again in ${seconds > 90 ? count(Math.ceil(seconds / 60), "minute") : count(seconds, "second")}.`,
  failures: byName({
    ERR_NETWORK_FAILURE: "Connection lost. Check your internet and try again.",
    ERR_TIMEOUT: "Request timed out. Please try again.",
    ERR_BUSY: "We are very busy right now. Please try again in a moment.",

    ERR_NO_DATA: "Nothing arrived from the chat. Please ask again there.",
  }),
};
