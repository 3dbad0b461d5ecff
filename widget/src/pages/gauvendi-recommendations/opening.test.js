import { expect, test } from "vitest";
import { recover } from "./opening";

const guestDetails = { email: "ana@example.com" };
const key = { confirmationNumber: "BK12345678", email: "old@example.com" };
const lookUp = (email) => ({ name: "get_booking", input: { confirmationNumber: "BK12345678", email } });

test.each([
  ["a search", { toolInput: { arrival: "2027-03-15" } }, "find_stay_options"],
  ["a search for dates", { toolInput: { earliestArrival: "2027-05-01" } }, "find_dates"],
  ["a rehearsal", { toolInput: { guestDetails } }, "create_booking"],
  ["a rehearsed wait", { toolInput: { guestDetails, maxTotalPrice: 5 } }, "schedule_booking"],
  ["a named rehearsal", { toolName: "hotel.cancel_booking", toolInput: key }, "cancel_booking"],
])("%s is simply made again", (_, host, name) => {
  expect(recover(host)).toEqual({ name, input: host.toolInput });
});

test("a confirmed write is looked up and never repeated", () => {
  const toolResult = { content: [{ type: "text", text: "Booking BK12345678 is confirmed." }] };
  const create = { toolName: "create_booking", toolInput: { guestDetails, confirm: true } };
  expect(recover({ ...create, toolResult })).toEqual(lookUp("ana@example.com"));
  expect(recover(create)).toBeUndefined();
  expect(recover({ toolName: "cancel_booking", toolInput: { ...key, confirm: true } })).toEqual(lookUp(key.email));
});

test("a new address opens the booking only once the change is confirmed", () => {
  expect(recover({ toolInput: { ...key, guestDetails, confirm: true } })).toEqual(lookUp("ana@example.com"));
  expect(recover({ toolInput: { ...key, guestDetails } })).toEqual(lookUp(key.email));
});
