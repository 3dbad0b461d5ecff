import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { HOSTS, launchChromium, newPage, openWidget, skipBrowserTests } from "../support/index.js";
import { bookBothSuites, button, fillGuest, heading, press, see, shownNumber, stored, texts } from "./guest.js";
import { startInn } from "./inn.js";

describe.skipIf(skipBrowserTests)("choosing dates", () => {
  let browser, inn, page;

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startInn()]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 360, hasTouch: true, timezoneId: "Pacific/Honolulu" });
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  const day = (name) => page.getByRole("gridcell", { name });
  const stay = () => Promise.all(["Check-in", "Check-out"].map((label) => page.getByLabel(label).inputValue()));
  const focused = () => page.locator(":focus .visually-hidden").textContent();

  test("by keyboard, the calendar holds a guest to the minimum stay, at the price that the search then has", async () => {
    await page.goto(`${inn.url}/?arrival=2027-05-31&departure=2027-06-02`);
    await button(page, "Calendar with prices").press("Enter");
    await day(/May 31, 2027. Arrive from €149.00 for 1 night/).waitFor();
    for (const [key, date] of [
      ["PageDown", "June 30"],
      ["ArrowDown", "July 7"],
      ["End", "July 10"],
      ["Home", "July 4"],
      ["ArrowRight", "July 5"],
    ]) {
      await page.keyboard.press(key);
      expect(await focused()).toContain(date);
    }
    expect(await focused()).toContain("Arrive from €568.50 for the minimum stay of 3 nights");
    for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await focused()).toContain("Minimum stay: 3 nights");
    expect(await stay()).toEqual(["2027-07-05", "2027-07-08"]);
    for (const key of ["ArrowRight", "ArrowRight", " "]) await page.keyboard.press(key);
    await page.locator("button:focus", { hasText: "Calendar with prices" }).waitFor();
    await press(page, "Search");
    await heading(page, /Jul 5\s–\s8/);
    await see(page.locator(".offer").first(), "Same room from €568.50 in total");
  });

  test("by touch, a stay can end on a night that is sold out for this party, but not begin on it or pass it", async () => {
    const full = { arrival: "2027-03-17", departure: "2027-03-18" };
    await bookBothSuites(inn, full);
    await page.goto(`${inn.url}/?adults=1&childAges=5,9`);
    await page.getByLabel("Check-in").tap();
    await day(/March 17, 2027. This night is sold out/).tap({ force: true });
    expect(await stay()).toEqual(["2027-03-08", "2027-03-10"]);
    await day("March 15,").tap();
    await day("March 19,").tap();
    expect(await stay()).toEqual(["2027-03-19", "2027-03-20"]);
    await day("March 15,").tap();
    await day("March 17,").tap();
    expect(await stay()).toEqual(["2027-03-15", "2027-03-17"]);

    await page.getByLabel("Check-in").tap();
    await day(/March 17, 2027. This night is sold out/).waitFor();
    await press(page, "Fewer: Children");
    await day(/March 17, 2027. Arrive from/).waitFor();
    await page.getByLabel("Check-in").fill("2027-12-20");
    expect(await day(/December 24, 2027. (No arrival|This night is sold out)/).getAttribute("aria-disabled")).toBe(
      "true",
    );
  });

  test("three months cost one call, and without prices dates can still be chosen", async () => {
    let [calls, offline] = [0, true];
    await page.route("**/tools/call", (route) => {
      if (route.request().postDataJSON().name !== "find_dates") return route.continue();
      calls++;
      return offline ? route.abort() : route.continue();
    });
    await page.goto(inn.url);
    await press(page, "Calendar with prices");
    await see(page, "their prices did not load");
    await day("March 22,").tap();
    expect(await stay()).toEqual(["2027-03-22", "2027-03-23"]);
    offline = false;
    await press(page, "Try again");
    await day(/March 1, 2027. Arrive from/).waitFor();
    await press(page, "Next month");
    await press(page, "Next month");
    await day(/May 31, 2027. Arrive from/).waitFor();
    expect(calls).toBe(2);
  });

  const weekends = { earliestArrival: "2027-05-01", latestDeparture: "2027-07-31", nights: 2, arrivalDays: ["fri"] };

  test.each([
    [HOSTS[0], { numberOfAdults: 2, childAges: [1], extras: ["DOG"] }, undefined],
    [
      HOSTS[1],
      { parties: [{ numberOfAdults: 2, childAges: [5] }, { numberOfAdults: 1 }], extras: ["TRANSFER"] },
      ({ content }) => ({ content }),
    ],
  ])("under %s, a stay that find_dates gave for %j is booked as listed", async (kind, party, deliver) => {
    const host = await openWidget(page, inn, { kind, tool: "find_dates", input: { ...weekends, ...party }, deliver });
    const { stays } = host.result.structuredContent;
    const prices = stays.map(({ totalPrice }) => `€${totalPrice.toFixed(2)}`);
    await press(host.frame, `Show all ${stays.length}`);
    await expect.poll(() => texts(host.frame, ".stays strong")).toEqual(prices);
    await host.frame.locator(".stays li button").first().click();
    await press(host.frame, "Other dates");
    await host.frame.locator(".stays li button").nth(1).click();
    await expect.poll(() => host.viewState.search?.arrival).toBe(stays[1].arrival);

    await host.reload();
    await press(host.frame.locator(".details"), /^Book now/);
    await fillGuest(host.frame);
    await press(host.frame, "Review booking");
    await press(host.frame, `Book with obligation to pay ${prices[1]}`);
    const { details } = await stored(inn, await shownNumber(host.frame));
    const { arrival, departure, totalPrice, recommendationId } = stays[1];
    expect(details).toMatchObject({ arrival, departure, totalPrice });
    expect(details.rooms[0].recommendationId).toBe(recommendationId);
    expect(details.rooms.map((room) => room.childAges ?? [])).toEqual(party.parties ? [[5], []] : [[1]]);
  });

  test("a window with no stay says why, and leads to the search form", async () => {
    const input = { earliestArrival: "2027-07-05", latestDeparture: "2027-07-20", nights: 2, numberOfAdults: 2 };
    const { frame } = await openWidget(page, inn, { kind: "bridge", tool: "find_dates", input });
    await heading(frame, "These dates cannot be booked");
    await press(frame, "Change your search");
    expect(await frame.getByLabel("Check-in").inputValue()).toBe("2027-07-05");
  });
});
