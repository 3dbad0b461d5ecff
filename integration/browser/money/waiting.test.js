// The tests' channel manager is switched off, so every new booking waits for it.
import { beforeAll, describe, expect, test } from "vitest";
import { button, heading, PAY, press, see, shownNumber } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { atGuesthouse, look, request } from "./guesthouse.js";

describe.skipIf(skipBrowserTests)("a channel manager that does not answer", () => {
  const at = atGuesthouse();
  beforeAll(() =>
    at.house.load("manager.yaml", "channelManager: { provider: beds24, propertyId: 1234, rooms: { double: 5001 } }"),
  );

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
