// The line is cut while a guest confirms. The inn is in Madrid, and the browser in Honolulu.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { HOSTS, launchChromium, newPage, openWidget, skipBrowserTests, startAdapter } from "../support/index.js";
import { account, book, bookingRequest, button, EMMA, fillGuest, heading, heightOf, lookUp, PAY } from "./guest.js";
import { press, reviewFirstRoom, see, shownNumber, stored, week } from "./guest.js";

const NEW_EMAIL = "emma@example.org";
const CALLS = "**/api/mcp/tools/call";

describe.skipIf(skipBrowserTests)("a lost answer", () => {
  let browser, inn, page;
  let weeks = 0;
  // The summer has a minimum stay, and the inn enough doubles to go round the spring again.
  const freeStay = () => week(weeks++ % 16);

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startAdapter({ hotelFile: "examples/inn-hotel.yaml" })]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 360, timezoneId: "Pacific/Honolulu" });
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  /** Presses a button that writes, and loses its answer, or with `arrives: false` its request. Gives what was lost. */
  async function pressAndLose(name, { arrives = true } = {}) {
    let lost;
    await page.route(
      CALLS,
      async (route) => {
        if (arrives) lost = (await (await route.fetch()).json()).structuredContent;
        await route.abort();
      },
      { times: 1 },
    );
    await press(page, name);
    await see(page, "Connection lost");
    return lost;
  }

  async function reviewOnThePage() {
    await page.goto(inn.url);
    await page.getByLabel("Check-in").fill(freeStay().arrival);
    await press(page, "Search");
    await reviewFirstRoom(page);
  }

  async function openBooking() {
    const { confirmationNumber } = await book(inn, bookingRequest(freeStay(), "bb_double"));
    await lookUp(page, inn, confirmationNumber);
    return confirmationNumber;
  }

  async function reviewNewEmail(view) {
    await press(view, "Change booking");
    await view.getByLabel("Email").fill(NEW_EMAIL);
    await press(view, "Review change");
    await heading(view, "Review your change");
  }

  const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));

  test("a reload shows the booking that was made, and offers no room until it knows", async () => {
    await reviewOnThePage();
    const { confirmationNumber } = await pressAndLose(PAY);
    expect(await button(page, "My booking").isDisabled()).toBe(true);

    await page.route(CALLS, (route) =>
      route.request().postData().includes("create_booking") ? route.abort() : route.continue(),
    );
    await page.reload();
    await heading(page, "Did it go through?");
    expect(await button(page, /^Book/).count()).toBe(0);
    await page.unroute(CALLS);
    await press(page, "Try again");
    await heading(page, "Booking confirmed");
    expect(await shownNumber(page)).toBe(confirmationNumber);
    expect(await kept()).not.toContain(EMMA.email);
    await page.reload();
    await see(page, `Your booking number is ${confirmationNumber}`);
  });

  test("a reload never books what did not arrive, but asks again", async () => {
    await reviewOnThePage();
    await pressAndLose(PAY, { arrives: false });
    await page.reload();
    await see(page, "Your last attempt did not go through");
    await see(page, EMMA.email);
    await press(page, PAY);
    await heading(page, "Booking confirmed");
    expect(await page.getByText("already made").count()).toBe(0);
  });

  describe.each([
    ["pressing again", (name) => press(page, name)],
    ["a reload", () => page.reload()],
  ])("after %s", (_, goOn) => {
    test("a change of email shows as made, and the booking can still be managed", async () => {
      const number = await openBooking();
      await reviewNewEmail(page);
      await pressAndLose(PAY);
      await goOn(PAY);
      await heading(page, "Booking changed");
      await press(page, "Cancel booking");
      await press(page, "Cancel free of charge");
      await heading(page, "Booking cancelled");
      expect((await stored(inn, number, NEW_EMAIL)).status).toBe("cancelled");
    });

    test("a cancellation shows as made, with no error", async () => {
      await openBooking();
      await press(page, "Cancel booking");
      await heading(page, "Cancel this stay?");
      await pressAndLose("Cancel free of charge");
      await goOn("Cancel free of charge");
      await heading(page, "Booking cancelled");
      expect(await page.getByRole("alert").count()).toBe(0);
    });
  });

  test("a change that did not arrive is offered again after a reload", async () => {
    const number = await openBooking();
    await reviewNewEmail(page);
    await pressAndLose(PAY, { arrives: false });
    await page.reload();
    await see(page, "Your last attempt did not go through");
    expect(await account(page)).toEqual([`Email: ${EMMA.email} → ${NEW_EMAIL}`]);
    expect((await stored(inn, number)).status).toBe("confirmed");
  });

  describe.each(HOSTS)("under the %s host", (kind) => {
    /** A chat in which every write is made and its answer lost. */
    async function openCutOff(tool, input) {
      const lost = [];
      async function intercept(_name, { confirm }, forward) {
        if (!confirm) return forward();
        lost.push((await forward()).structuredContent);
        throw new Error("connection reset");
      }
      const host = await openWidget(page, inn, { kind, tool, input, intercept });
      async function confirmAndReload() {
        await press(host.frame, PAY);
        await see(host.frame, "Connection lost");
        for (const detail of [...Object.values(EMMA), NEW_EMAIL])
          expect(JSON.stringify(host.viewState)).not.toContain(detail);
        await host.reload();
      }
      return { host, lost, confirmAndReload };
    }

    test("a booking that the model prepared is found without asking", async () => {
      const { host, lost, confirmAndReload } = await openCutOff(
        "create_booking",
        bookingRequest(freeStay(), "bb_double"),
      );
      await confirmAndReload();
      expect(await shownNumber(host.frame)).toBe(lost[0].confirmationNumber);
      expect(await heightOf(host.frame)).toBeLessThanOrEqual(500);
      await expect.poll(() => host.told).toEqual([expect.stringContaining(lost[0].confirmationNumber)]);
    });

    /** The guest types their details into the widget, loses the answer, and is asked for their email. */
    async function loseAndGive(email) {
      const cutOff = await openCutOff("find_stay_options", { ...freeStay(), numberOfAdults: 2 });
      await reviewFirstRoom(cutOff.host.frame);
      await cutOff.confirmAndReload();
      await press(cutOff.host.frame, "Find out");
      await cutOff.host.frame.getByLabel("Email").fill(email);
      await press(cutOff.host.frame, "View booking");
      return cutOff;
    }

    test("a guest who typed their details gets the booking for their email alone", async () => {
      const { host, lost } = await loseAndGive(EMMA.email.toUpperCase());
      await see(host.frame, "This is your booking as it stands now");
      expect(await shownNumber(host.frame)).toBe(lost[0].confirmationNumber);
      await expect.poll(() => host.told).toContainEqual(expect.stringContaining(lost[0].confirmationNumber));
      expect(lost).toHaveLength(1);
    });

    test("another email opens nothing, and offers nothing to confirm", async () => {
      const { host, lost } = await loseAndGive(NEW_EMAIL);
      await see(host.frame, `No booking was made with ${NEW_EMAIL}`);
      expect(await host.frame.getByText(lost[0].confirmationNumber).count()).toBe(0);
      expect(await button(host.frame, PAY).count()).toBe(0);
    });

    test("a booking that the model prepared is found although the guest edited its phone", async () => {
      const { host, lost, confirmAndReload } = await openCutOff(
        "create_booking",
        bookingRequest(freeStay(), "bb_double"),
      );
      await press(host.frame, /^(Edit|Change)/);
      await fillGuest(host.frame, { ...EMMA, phone: "+1-555-0199" });
      await press(host.frame, "Review booking");
      await confirmAndReload();
      expect(await shownNumber(host.frame)).toBe(lost[0].confirmationNumber);
    });

    test("a changed email is asked for, and the old result is not shown", async () => {
      const { confirmationNumber } = await book(inn, bookingRequest(freeStay(), "bb_double"));
      const { host, confirmAndReload } = await openCutOff("get_booking", { confirmationNumber, email: EMMA.email });
      await press(host.frame, "Manage booking");
      await reviewNewEmail(host.frame);
      await confirmAndReload();
      await press(host.frame, "Find out");
      await host.frame.getByLabel("Email").fill(NEW_EMAIL);
      await press(host.frame, "View booking");
      await see(host.frame, "This is your booking as it stands now");
    });
  });
});
