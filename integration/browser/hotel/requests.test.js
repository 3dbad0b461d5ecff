import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { accessibilityViolations, launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import { account, book, bookingRequest, EMMA, heading, lookUp, PAY, press, see, stored, week } from "./guest.js";
import { startInn } from "./inn.js";

describe.skipIf(skipBrowserTests)("a guest who has booked", () => {
  let browser, inn, page;

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startInn()]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 360 });
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  test("adds a request, and keeps the earlier ones, also one that came in meanwhile", async () => {
    const guestDetails = { ...EMMA, numberOfAdults: 2, specialRequests: "A <b>cot</b>" };
    const { confirmationNumber, details } = await book(inn, { ...bookingRequest(week(0), "bb_double"), guestDetails });
    await lookUp(page, inn, confirmationNumber);
    await see(page, "Special requests: A <b>cot</b>");
    await press(page, "Add a request");
    await press(page, "Review change");
    await see(page, "Please write your request");
    await page.getByLabel("Your new request").fill("x".repeat(495));
    await press(page, "Review change");
    await page.locator("[aria-invalid] + [role=alert]", { hasText: "500" }).waitFor();
    expect(await accessibilityViolations(page)).toEqual([]);

    const key = { confirmationNumber, email: EMMA.email };
    await inn.callTool("modify_booking", {
      ...key,
      addRequest: "No feathers",
      confirm: true,
      expectedTotal: details.totalPrice,
    });
    await page.getByLabel("Your new request").fill("We arrive late");
    await press(page, "Review change");
    const all = "A <b>cot</b>; No feathers; We arrive late";
    expect(await account(page)).toEqual([`Special requests: A <b>cot</b>; No feathers → ${all}`]);
    await press(page, PAY);
    await heading(page, "Booking changed");
    await see(page, all);
    expect((await stored(inn, confirmationNumber)).details.specialRequests).toBe(all);
  });
});
