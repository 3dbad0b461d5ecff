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

  test("gets a lost number by mail, and the page tells nobody whether an address has a booking", async () => {
    const guestDetails = { ...EMMA, email: "lost@example.com", numberOfAdults: 2 };
    const { confirmationNumber } = await book(inn, { ...bookingRequest(week(1), "bb_double"), guestDetails });
    const mails = async () => (await inn.mails()).filter((mail) => mail.Text.includes(confirmationNumber)).length;
    await expect.poll(mails, { timeout: 60_000 }).toBeGreaterThan(0);
    const before = await mails();
    await page.goto(inn.url);
    await press(page, "My booking");
    await press(page, "Lost your number?");
    await see(page, "Please enter a valid email address");
    for (const email of ["nobody@example.com", guestDetails.email]) {
      await page.getByLabel("Email").fill(email);
      await press(page, "Lost your number?");
      await see(page, `If ${email} has a coming stay with us`);
    }
    await expect.poll(mails, { timeout: 60_000 }).toBe(before + 1);
  });
});
