import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { day, serveText, signIn, startBusyHotel, startDesk } from "./desk/hotel.js";
import { showIn, tour } from "./desk/tour.js";
import { button, EMMA, heading, PAY, press, reviewFirstRoom, see, shownNumber } from "./hotel/guest.js";
import {
  accessibilityViolations,
  launchChromium,
  newPage,
  repoRoot,
  skipBrowserTests,
  startAdapter,
} from "./support/index.js";

const INN = `${repoRoot}/examples/inn-hotel.yaml`;

describe.skipIf(skipBrowserTests)("the front desk", () => {
  let browser, inn, page, drawer;

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startDesk(INN)]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 1360 });
    drawer = page.getByRole("dialog");
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  const cell = (name) => page.getByRole("gridcell", { name }).first();
  const receipts = async () => (await inn.staff("list_receipts", { limit: 100 })).receipts.map(({ action }) => action);

  /** Reviews the open form, confirms it with a double click, and expects one write. */
  async function confirm(label, action) {
    const before = await receipts();
    await press(drawer, "Review");
    await see(drawer, "Nothing is saved yet");
    expect(await receipts()).toEqual(before);
    await button(drawer, label).dblclick();
    await see(drawer, /^Receipt RC/);
    expect(await receipts()).toEqual([action, ...before]);
    await page.keyboard.press("Escape");
  }

  async function pickNights(first, last) {
    await drawer.getByLabel("First night").fill(first);
    await drawer.getByLabel("Last night").fill(last);
  }

  test("a move, a block and a rate reach the next guest's search, and outlive an import", async () => {
    // The booking page opens on these two nights.
    const stay = { arrival: day(7), departure: day(9), numberOfAdults: 2 };
    const offers = async () => {
      const { recommendations } = (await inn.callTool("find_stay_options", stay)).structuredContent;
      return Object.fromEntries(
        recommendations.map(({ roomId, roomsLeft, totalPrice }) => [roomId, [roomsLeft, totalPrice]]),
      );
    };
    await page.goto(inn.url);
    await reviewFirstRoom(page, EMMA);
    await press(page, PAY);
    const number = await shownNumber(page);
    expect(await offers()).toEqual({ double: [5, 330], family: [2, 430] });

    await signIn(page, inn);
    await cell(/Room 1\d: Emma Thompson/).click();
    await see(drawer, number);
    await press(drawer, "Move or pin");
    await drawer.getByLabel("Room", { exact: true }).selectOption("21");
    await confirm("Confirm move", "move_room");
    await cell(/Room 21: Emma Thompson.*Pinned/).waitFor();
    expect(await offers()).toEqual({ double: [6, 330], family: [1, 430] });

    await press(page, "Block a room");
    await pickNights(day(8), day(8));
    await drawer.getByLabel("Room", { exact: true }).selectOption("21");
    await press(drawer, "Review");
    await button(drawer.getByRole("alert"), number).waitFor();
    await drawer.getByLabel("Room", { exact: true }).selectOption("22");
    await confirm("Confirm block", "block_room");

    await press(page, "Prices");
    await press(page, "Rates and rules");
    await press(drawer, "New rate");
    await drawer.getByLabel("By percent").fill("25");
    await pickNights(day(7), day(8));
    await confirm("Confirm rate", "set_rate");
    expect(await offers()).toEqual({ double: [6, 410] });

    await inn.core("import", INN);
    expect(await offers()).toEqual({ double: [6, 410] });
    await page.reload();
    await cell(/Room 21: Emma Thompson/).waitFor();
    await cell(/Room 22: Blocked/).waitFor();
    await page.goto(inn.url);
    await see(page, "€410.00");
    expect(await page.locator(".offers h3").count()).toBe(1);
  });

  test.each([
    ["a block refills it from the first", ["Block a room"], day(3)],
    ["a rate stays open-ended", ["Prices", "Rates and rules", "New rate"], ""],
  ])("with the last night cleared, %s", async (_, buttons, last) => {
    await signIn(page, inn);
    for (const name of buttons) await press(page, name);
    await pickNights(day(2), "");
    await drawer.getByLabel("First night").fill(day(3));
    expect(await drawer.getByLabel("Last night").inputValue()).toBe(last);
  });

  test("a booking whose answer was lost is made once, and a guest's text stays text", async () => {
    const markup = '<img src="x" alt="cot"> <b>two</b> pillows & "a cot"';
    await signIn(page, inn);
    await press(page, "New booking");
    expect(await drawer.getByLabel("Email").getAttribute("type")).toBe("email");
    await drawer.getByLabel("First name").fill("Luc");
    await drawer.getByLabel("Last name").fill("O'Neil");
    await drawer.getByLabel("Guest's requests").fill(markup);
    await drawer.getByLabel("Room type").selectOption("double");
    await press(drawer, "Review");
    await see(drawer, "Nothing is saved yet");
    await page.route("**/desk/call", async (route) => {
      if (!route.request().postDataJSON().arguments.confirm) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(drawer, "Confirm booking");
    await see(drawer, "No answer came");
    await page.unrouteAll({ behavior: "wait" });
    await press(drawer, "Find out now");
    await press(drawer, "Done");
    expect((await inn.staff("find_bookings", { query: "neil" })).bookings).toHaveLength(1);

    await press(page.getByRole("region", { name: "Arrivals today" }), /Luc O'Neil/);
    expect(await drawer.locator(".own-words").textContent()).toBe(markup);
    expect(await drawer.locator("img, .facts b").count()).toBe(0);
    await press(drawer, "Cancel booking");
    await drawer.getByLabel("Waive the cancellation fee").check();
    await confirm("Confirm cancellation", "cancel_booking");
    await see(page, "Nobody arrives today.");
  });

  test("staff confirm, change and erase a booking, and undo a block and a rule", async () => {
    const header = "room,arrival,departure,guest,adults,status,expires utc";
    await inn.load(
      "held.csv",
      `${header}\n16,${day(3)},${day(5)},Noor Bakker,2,pending,2099-01-01T00:00:00Z`,
      "--as",
      "bookings",
    );
    await inn.staff("block_room", { roomNumber: "1", from: day(3), to: day(4), confirm: true });
    await signIn(page, inn);
    await cell(/Noor Bakker.*Pending/).click();
    await press(drawer, "Confirm for the guest");
    await confirm("Confirm booking", "confirm_booking");

    await cell(/Noor Bakker.*Confirmed/).click();
    await press(drawer, "Change");
    await drawer.getByLabel("Departure").fill(day(6));
    await drawer.getByLabel("Package").selectOption("half");
    await confirm("Confirm change", "modify_booking");
    const [changed] = (await inn.staff("find_bookings", { query: "bakker" })).bookings;
    expect(changed).toMatchObject({ departure: day(6), totalPrice: 3 * (160 + 70 + 5) });

    await cell(/Noor Bakker/).click();
    await press(drawer, "Erase personal data");
    await press(drawer, "Review");
    await press(drawer, "Erase for good");
    await press(drawer, "Done");
    await heading(drawer, "Erased guest");
    await page.keyboard.press("Escape");

    await cell(/Room 1: Blocked/).click();
    await confirm("Confirm unblocking", "unblock_room");
    await press(page, "Prices");
    await press(page, "Rates and rules");
    await press(drawer, "New rule");
    await drawer.getByLabel("Fewest nights").fill("4");
    await confirm("Confirm rule", "set_restriction");
    await press(page, "Rates and rules");
    await press(drawer.getByRole("listitem").filter({ hasText: "At least 4 nights" }), "Remove");
    await confirm("Confirm removal", "set_restriction");
  });

  test("a server without a staff token or an account says how to get in", async () => {
    const demo = await startAdapter();
    onTestFinished(demo.stop);
    await page.goto(`${demo.url}/desk?lang=es`);
    await see(page, "Nadie tiene cuenta todavía");
    await see(page, "gauvendi-core owner-link");
  });

  test("another site cannot make a signed-in browser write", async () => {
    const call = {
      name: "set_restriction",
      arguments: { from: day(300), to: day(300), stopSell: true, confirm: true },
    };
    const post = ([url, body, options]) =>
      fetch(url, { method: "POST", credentials: "include", body, ...options }).then(
        () => {},
        () => {},
      );
    const sent = [`${inn.url}/desk/call`, JSON.stringify(call)];
    const asJson = { headers: { "Content-Type": "application/json" } };
    // A plain-text form sends NAME=VALUE, which this splits so that it is JSON.
    const form = `<form method="post" enctype="text/plain" action="${sent[0]}"><input name='${sent[1].slice(0, -1)},"x":"' value='"}'><button>Send</button></form>`;
    const port = await serveText("/", "text/html", form);
    await signIn(page, inn);
    const before = await receipts();

    // To a browser another port of 127.0.0.1 is the same site, and gets the cookie sent along.
    for (const host of ["127.0.0.1", "localhost"]) {
      await page.goto(`http://${host}:${port}/`);
      await page.evaluate(post, [...sent, asJson]);
      await page.evaluate(post, [...sent, { mode: "no-cors" }]);
      const [answer] = await Promise.all([
        page.waitForResponse((response) => response.request().isNavigationRequest()),
        press(page, "Send"),
      ]);
      expect(answer.status()).toBe(403);
      await page.waitForURL(sent[0]);
    }
    expect(await receipts()).toEqual(before);

    await page.goto(`${inn.url}/desk`);
    expect(await page.evaluate(() => document.cookie)).toBe("");
    await page.evaluate(post, [...sent, asJson]);
    expect(await receipts()).toEqual(["set_restriction", ...before]);
    await press(page, "Sign out");
    await see(page, "Staff token");
    await page.reload();
    await see(page, "Staff token");
  });

  test("the chart of 500 rooms draws only those in view, and the keyboard reaches the last", async () => {
    const large = await startBusyHotel(125);
    try {
      await signIn(page, large);
      const grid = page.getByRole("grid");
      expect(await grid.getAttribute("aria-rowcount")).toBe("505");
      await grid.press("Control+End");
      await page.getByRole("rowheader", { name: "4124" }).waitFor();
      expect(await grid.getByRole("row").count()).toBeLessThan(35);
      await grid.press("Home");
      await grid.press("Enter");
      await heading(drawer, /./);
      await see(drawer, "4125");
    } finally {
      await large.stop();
    }
  });

  test("every screen meets WCAG 2.2 AA and fits 320 px", { timeout: 600_000 }, async () => {
    const faults = [];
    let screens = 0;
    await tour(browser, async (name, shown) => {
      const note = (found) => faults.push(...found.map((fault) => `${name}: ${fault}`));
      screens++;
      // Screens share their parts, so the short form takes turns with the themes.
      const bothThemes = process.env.GAUVENDI_LONG_TESTS === "1" || name === "desk";
      await showIn(shown, "dark", 320);
      if (bothThemes || screens % 2 === 0) note(await accessibilityViolations(shown));
      const overflows = () =>
        [...document.querySelectorAll("html, .sheet-body")].some((box) => box.scrollWidth > box.clientWidth);
      if (await shown.evaluate(overflows)) note(["scrolls sideways"]);
      await showIn(shown, "light", 1360);
      if (bothThemes || screens % 2 === 1) note(await accessibilityViolations(shown));
      note(shown.problems.splice(0));
    });
    expect(faults).toEqual([]);
    expect(screens).toBeGreaterThan(10);
  });
});
