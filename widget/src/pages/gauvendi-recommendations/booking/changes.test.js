import { expect, test } from "vitest";
import { changeBetween, editable } from "./changes";

const before = editable(
  {
    arrival: "2027-03-15",
    departure: "2027-03-17",
    roomId: "double",
    packageId: "bb",
    numberOfAdults: 2,
    extras: ["DOG"],
    extraCounts: { DOG: 2 },
  },
  { firstName: "Ana", lastName: "Ruiz", email: "ana@example.com", phone: "600 123 456" },
);

test.each([
  [{ guest: { ...before.guest, specialRequests: "" } }, undefined],
  [{ dates: { arrival: "2027-03-14", departure: "2027-03-17" } }, { arrival: "2027-03-14" }],
  [{ dates: { arrival: "", departure: "2027-03-18" } }, { departure: "2027-03-18" }],
  [{ extras: {} }, { extras: [] }],
  [{ extras: { DOG: 1 } }, { extras: ["DOG"] }],
  [{ extras: { COT: 1, DOG: 2 } }, { extras: ["COT", "DOG"], extraCounts: { DOG: 2 } }],
  [{ promoCode: " vip " }, { promoCode: "vip" }],
  [{ promoCode: " " }, undefined],
  [{ packageId: "half" }, { roomId: "double", packageId: "half" }],
  [{ guest: { ...before.guest, phone: "1" } }, { guestDetails: { phone: "1" } }],
  [
    { party: { adults: 1, ages: [4, null] } },
    { guestDetails: { numberOfAdults: 1, numberOfChildren: 2, childAges: [4] } },
  ],
])("a change names only what differs: %j", (edit, change) => {
  expect(changeBetween(before, { ...before, ...edit })).toEqual(change);
});
