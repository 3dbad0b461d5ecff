import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, press, see } from "../hotel/guest.js";
import { accessibilityViolations, launchChromium, newPage, repoRoot, skipBrowserTests } from "../support/index.js";
import { day, signIn, startDesk } from "./hotel.js";

const sold = (id, lastName, from, to) => ({
  id,
  propertyId: 1,
  roomId: 5,
  roomQty: 1,
  status: "confirmed",
  channel: "booking",
  apiReference: `40${id}`,
  arrival: day(from),
  departure: day(to),
  firstName: "Ingrid",
  lastName,
  email: `guest${id}@example.com`,
  numAdult: 2,
  price: 420,
});

/** Answers as a Beds24 account would whose two family rooms are sold three times on one night. */
async function serveAccount() {
  const list = (data) => ({ success: true, pages: { nextPageExists: false }, data });
  const answers = {
    "/authentication/token": { token: "token", expiresIn: 86400 },
    "/properties": list([{ id: 1, name: "Inn", currency: "EUR", roomTypes: [{ id: 5, name: "Family", qty: 2 }] }]),
    "/bookings": list([sold(1, "Berg", 0, 3), sold(2, "Lund", 0, 2), sold(3, "Dahl", 1, 4)]),
  };
  const server = createServer(({ url }, response) => {
    const answer = answers[url.split("?")[0]] ?? list([]);
    response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

describe.skipIf(skipBrowserTests)("a booking that is kept elsewhere", () => {
  let browser, inn;

  beforeAll(async () => {
    const env = { BEDS24_BASE_URL: await serveAccount(), BEDS24_REFRESH_TOKEN: "refresh" };
    [browser, inn] = await Promise.all([launchChromium(), startDesk(`${repoRoot}/examples/inn-hotel.yaml`, { env })]);
    await inn.load("manager.yaml", "channelManager: { provider: beds24, propertyId: 1, rooms: { family: 5 } }");
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));

  test("offers only what can be done here, and its overbooking is shown", async () => {
    await expect.poll(async () => (await inn.staff("find_bookings")).bookings.length).toBe(3);
    const page = await newPage(browser, { width: 1360 });
    const drawer = page.getByRole("dialog");
    await signIn(page, inn);
    await see(page, /is overbooked/);
    await press(page, /^Open BK/);
    await see(drawer, /No room of this type is free/);
    await page.keyboard.press("Escape");

    await page.getByRole("gridcell", { name: /Berg/ }).click();
    await see(drawer, /kept at Booking\.com/);
    await see(drawer, "See at Booking.com whether the guest has paid.");
    expect(await button(drawer, /cancel|change|no-show/i).count()).toBe(0);
    expect(await accessibilityViolations(page)).toEqual([]);
    await press(drawer, /^Move/);
    await expect.poll(() => drawer.locator("optgroup").count()).toBe(1);
    expect(page.problems).toEqual([]);
  });
});
