import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import { button, EMMA, fillGuest, heading, PAY, press, reviewFirstRoom, see, shownNumber, week } from "./guest.js";
import { startInn } from "./inn.js";

describe.skipIf(skipBrowserTests)("the booking page's address and history", () => {
  let browser, inn, page;

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startInn()]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser);
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  const open = (stay, rest = "") => page.goto(`${inn.url}/?${new URLSearchParams(stay)}&${rest}`);
  const address = () => Object.fromEntries(new URL(page.url()).searchParams);
  const list = () => button(page, "View details: Doble").waitFor();
  const details = () => page.locator(".details").waitFor();
  const form = () => page.getByLabel("First name").waitFor();

  async function searchFrom({ arrival }) {
    await page.getByLabel("Check-in").fill(arrival);
    await press(page, "Search");
  }

  test("Back, Forward and reload pass through searches, an offer, its form and its review", async () => {
    await open(week(0), "lang=en-US");
    await searchFrom(week(1));
    await press(page, "View details: Doble");
    await press(page, "Choose: Media pensión");
    await fillGuest(page);
    await press(page, "Review booking");
    await button(page, PAY).waitFor();
    await expect.poll(address).toEqual({ ...week(1), adults: "2", room: "double", package: "half", lang: "en-US" });
    expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain(EMMA.lastName);

    await page.goBack();
    await form();
    await page.goForward();
    await button(page, PAY).waitFor();
    await page.goBack();
    await form();
    await page.goBack();
    await details();
    await page.reload();
    await details();
    await page.goBack();
    await list();
    await expect.poll(address).toEqual({ ...week(1), adults: "2", lang: "en-US" });
    await page.goBack();
    await heading(page, /Mar 15\s–\s17/);
    expect(await page.getByLabel("Check-in").inputValue()).toBe(week(0).arrival);
    await page.evaluate(() => history.go(3));
    await see(page.locator("aside"), "Media pensión");
    await page.evaluate(() => setTimeout(() => history.go(-4)));
    await page.waitForURL("about:blank");
  });

  test.each([
    ["a room", "childAges=5&extra=DOG&wish=x&sort=price"],
    ["several rooms", "adults=5&childAges=3,9"],
    ["rooms with their own parties", "party=2,3&party=1"],
  ])("the address of %s opens the same offer in another browser", async (_, search) => {
    await open(week(2), search);
    await page
      .getByRole("button", { name: /^View details/ })
      .last()
      .click();
    const seen = (view) =>
      Promise.all([".details h3", ".details .total"].map((part) => view.locator(part).innerText()));
    const shown = await seen(page);
    const other = await newPage(browser);
    await other.goto(page.url());
    expect(await seen(other)).toEqual(shown);
    await other.close();
  });

  test("Back after booking offers no second booking, and Forward shows the first", async () => {
    await open(week(3));
    await reviewFirstRoom(page);
    await press(page, PAY);
    const number = await shownNumber(page);
    await page.goBack();
    await see(page, `Your booking number is ${number}`);
    await page.goForward();
    expect(await shownNumber(page)).toBe(number);
    await press(page, "Change booking");
    await page.goBack();
    expect(await shownNumber(page)).toBe(number);
  });

  test("Back leads nowhere while a booking is on its way", async () => {
    await open(week(4));
    await reviewFirstRoom(page);
    const held = [];
    await page.route("**/tools/call", (call) => held.push(call), { times: 1 });
    await press(page, PAY);
    await expect.poll(() => held.length).toBe(1);
    await page.evaluate(() =>
      new Promise((done) => (addEventListener("popstate", done), history.go(-2))).then(() => {}),
    );
    await expect.poll(address).toHaveProperty("room");
    await held[0].continue();
    await heading(page, "Booking confirmed");
  });

  test("a review that its own button has closed costs no press of Back", async () => {
    await open(week(5));
    await reviewFirstRoom(page);
    await press(page, "Back");
    await form();
    await page.goBack();
    await list();
  });

  test("a bad link keeps its note until the guest searches, and the bare address starts afresh", async () => {
    await open({ arrival: "2027-02-01" });
    await see(page, "The dates of this link have passed");
    await page.reload();
    await see(page, "The dates of this link have passed");
    await searchFrom(week(6));
    await list();
    expect(await page.getByRole("alert").count()).toBe(0);
    await press(page, "My booking");
    await page.reload();
    await page.getByLabel("Confirmation number").waitFor();
    await page.goto(inn.url);
    await heading(page, /Mar 8\s–\s10/);
    await page.goBack();
    await page.getByLabel("Confirmation number").waitFor();
    await page.goBack();
    await heading(page, /Apr 26\s–\s28/);
  });
});
