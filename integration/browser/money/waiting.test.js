// The tests' channel manager is switched off, so every new booking waits for it.
import { beforeAll, describe, expect, test } from "vitest";
import { day } from "../desk/hotel.js";
import { button, EMMA, heading, PAY, press, see, shownNumber } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { atGuesthouse, look, request } from "./guesthouse.js";

describe.skipIf(skipBrowserTests)("a channel manager that does not answer", () => {
  const at = atGuesthouse();
  let earlier;
  beforeAll(async () => {
    earlier = await at.house.bookByPhone(request("none", 30));
    await at.house.load(
      "manager.yaml",
      "channelManager: { provider: beds24, propertyId: 1234, rooms: { double: 5001 } }",
    );
  });

  test("leaves a change pending, and the booking as it was", async () => {
    const change = { confirmationNumber: earlier.confirmationNumber, email: EMMA.email, departure: day(33) };
    const { frame } = await at.inChat("modify_booking", change);
    await press(frame, "See changes, then confirm");
    await press(frame, /^Change with obligation to pay/);
    await heading(frame, "Your change is not final yet");
    await see(frame, /300\.00\)\. Until then your booking stands as shown here\. We will email you the outcome/);
    await see(frame, "200.00");
    await look("change-waiting", frame);
  });

  test("leaves a booking unconfirmed, and nobody is asked to pay or to confirm it", async () => {
    const { frame } = await at.inChat("create_booking", request("payment", 20));
    await press(frame, "See all terms");
    await press(frame, PAY);
    const number = await shownNumber(frame);
    await heading(frame, "Not confirmed yet");
    await see(frame, "We will email you the outcome.");
    expect(await frame.getByRole("link", { name: /^Pay/ }).count()).toBe(0);
    await look("waiting", frame);

    await at.open(number);
    await see(at.drawer, "waiting for the channel manager");
    expect(await button(at.drawer, /^Confirm|^Record a payment|^Change/).count()).toBe(0);
    await look("desk-waiting", at.desk);
  });
});
