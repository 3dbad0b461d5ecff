// A guesthouse with mail and Stripe, a guest's browser and a clerk's.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { day, signIn, startDesk } from "../desk/hotel.js";
import { EMMA, press, see } from "../hotel/guest.js";
import { accessibilityViolations, forceWideFont, launchChromium, newPage, openWidget } from "../support/index.js";
import { startFakes } from "../support/index.js";

/** Two nights at the rate that has this guarantee, so many days from today. */
export const request = (guarantee, from, more) => ({
  packageId: guarantee,
  roomId: "double",
  arrival: day(from),
  departure: day(from + 2),
  guestDetails: { ...EMMA, numberOfAdults: 2 },
  ...more,
});

/** Checks a screen at a phone's width and a desktop's, and keeps its pictures if SCREENSHOTS names a folder. */
export async function look(name, view) {
  const page = view.page?.() ?? view;
  for (const width of [360, 1200]) {
    await page.setViewportSize({ width, height: 900 });
    await view.waitForFunction((width) => innerWidth === width, width);
    await view.locator(".spinner").first().waitFor({ state: "detached" });
    if (process.env.SCREENSHOTS) {
      const fullPage = !(await page.getByRole("dialog").isVisible());
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`), fullPage });
    }
    const { sideways, inlineHeight } = await view.evaluate(() => ({
      sideways: [document.documentElement, ...document.querySelectorAll(".sheet-body")].some(
        ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
      ),
      inlineHeight: document.querySelector("[data-display=inline] body")?.offsetHeight ?? 0,
    }));
    expect.soft(sideways, `${name} scrolls sideways`).toBe(false);
    expect.soft(inlineHeight, `${name} in the chat`).toBeLessThanOrEqual(500);
  }
  expect.soft(await accessibilityViolations(view), name).toEqual([]);
}

/** Gives each test of the suite a `guest` page, and a signed-in `desk` page with its `drawer`. */
export function atGuesthouse() {
  let browser;
  const at = {
    async newPage(options) {
      const page = await newPage(browser, options);
      await forceWideFont(page);
      at.pages.push(page);
      return page;
    },

    /** The widget, as a chat shows the model's call. */
    inChat: async (tool, input, options) =>
      openWidget(await at.newPage(), at.house, { kind: "bridge", tool, input, ...options }),

    /** Follows a payment link to Stripe, finishes the page, and returns to the hotel in the guest's browser. */
    async atStripe(link, bank = "") {
      const page = (await fetch(link, { redirect: "manual" })).headers.get("Location");
      const session = await at.fakes.finish({ page, bank });
      await at.guest.goto(session.success_url);
      return session;
    },

    async open(confirmationNumber) {
      await at.desk.keyboard.press("Escape");
      await at.desk.getByRole("searchbox").fill(confirmationNumber);
      await press(at.desk.getByRole("region", { name: "Bookings found" }), confirmationNumber);
      await see(at.drawer, "Times are the hotel's");
    },

    async review() {
      await press(at.drawer, "Review");
      await see(at.drawer, "Nothing is saved yet");
    },

    async confirm() {
      await press(at.drawer, /^Confirm/);
      await see(at.drawer, /^Receipt RC/);
      await press(at.drawer, "Done");
    },

    /** Expects the lines of the money that the drawer shows. */
    balanceIs: (...lines) => expect.poll(() => linesOf(at.drawer, ".balance .line")).toEqual(lines),
  };

  beforeAll(async () => {
    [browser, at.fakes] = await Promise.all([launchChromium(), startFakes()]);
    at.house = await startDesk("integration/browser/money/guesthouse.yaml", { env: at.fakes.env, isPublic: true });
    // Nothing can be paid online until the worker has said that it has Stripe.
    while ((await at.house.callTool("create_booking", request("card", 90))).isError) await setTimeout(100);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), at.house?.stop()]);
    at.fakes?.stop();
  });
  beforeEach(async () => {
    at.pages = [];
    [at.guest, at.desk] = await Promise.all([at.newPage(), at.newPage({ width: 1200 })]);
    at.drawer = at.desk.getByRole("dialog");
    await signIn(at.desk, at.house);
  });
  afterEach(async () => {
    await Promise.all(at.pages.map((page) => page.close()));
    expect(at.pages.flatMap((page) => page.problems)).toEqual([]);
  });
  return at;
}

/** Each label with its amount. */
export const linesOf = (view, selector) =>
  view
    .locator(selector)
    .evaluateAll((lines) => lines.map((line) => [...line.children].map((part) => part.textContent).join(" ")));
