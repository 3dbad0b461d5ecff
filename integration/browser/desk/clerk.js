// A clerk at the lodge, whose browser is in yet another time zone.
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { press, see } from "../hotel/guest.js";
import { launchChromium, newPage } from "../support/index.js";
import { day, signIn, startDesk } from "./hotel.js";

/** Gives each test of the suite a signed-in page. They share one lodge, so each takes nights or rooms of its own. */
export function clerkAtLodge() {
  let browser;
  const clerk = {
    cell: (name) => clerk.page.getByRole("gridcell", { name }).first(),
    find: async (query) => (await clerk.lodge.staff("find_bookings", { query })).bookings,
    alert: (text) => see(clerk.drawer.getByRole("alert"), text),

    /** The entries of the first account of changes in the drawer, each on one line. */
    changes: () =>
      clerk.drawer
        .getByRole("group", { name: "What changes" })
        .first()
        .locator("dl > div")
        .evaluateAll((entries) => entries.map((entry) => entry.textContent.replace(/\s+/g, " "))),

    book: (lastName, from, to, { guest, ...rest } = {}) =>
      clerk.lodge.bookByPhone({
        roomId: "double",
        arrival: day(from),
        departure: day(to),
        guestDetails: { firstName: "Sam", lastName, numberOfAdults: 2, ...guest },
        ...rest,
      }),

    async open({ confirmationNumber }) {
      await clerk.page.getByRole("searchbox").fill(confirmationNumber);
      await press(clerk.page.getByRole("region", { name: "Bookings found" }), confirmationNumber);
    },

    async fill(fields) {
      for (const [label, value] of Object.entries(fields)) await clerk.drawer.getByLabel(label).fill(value);
    },

    async startBooking(lastName, from, to) {
      await press(clerk.page, "New booking");
      await clerk.drawer.getByLabel("Room type").selectOption("double");
      await clerk.fill({ Arrival: day(from), Departure: day(to), "Last name": lastName });
    },

    async review() {
      await press(clerk.drawer, "Review");
      await see(clerk.drawer, "Nothing is saved yet");
    },

    async confirm(label = /^Confirm/) {
      await press(clerk.drawer, label);
      await see(clerk.drawer, /^Receipt RC/);
    },
  };

  beforeAll(async () => {
    [browser, clerk.lodge] = await Promise.all([launchChromium(), startDesk("integration/browser/desk/lodge.yaml")]);
  });
  afterAll(() => Promise.all([browser?.close(), clerk.lodge?.stop()]));
  beforeEach(async () => {
    clerk.page = await newPage(browser, { width: 1360, timezoneId: "Asia/Tokyo" });
    clerk.drawer = clerk.page.getByRole("dialog");
    await signIn(clerk.page, clerk.lodge);
  });
  afterEach(async () => {
    await clerk.page.close();
    expect(clerk.page.problems).toEqual([]);
  });
  return clerk;
}
