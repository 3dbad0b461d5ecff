// The ways to a booking that begin elsewhere: a chat that only searches, and the hotel's own website.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { signIn, startDesk } from "../desk/hotel.js";
import {
  accessibilityViolations,
  launchChromium,
  newPage,
  openWidget,
  repoRoot,
  skipBrowserTests,
} from "../support/index.js";
import {
  bookBothSuites,
  bookingRequest,
  button,
  EMMA,
  fillGuest,
  heading,
  heightOf,
  PAY,
  press,
  see,
  shownNumber,
  stored,
  week,
} from "./guest.js";
import { withSetting } from "./inn.js";

const read = (path) => readFile(join(repoRoot, path), "utf8");
const ASSISTANTS = [
  { kind: "openai", userAgent: "openai-mcp/1.0.0", channel: "chatgpt", name: "ChatGPT" },
  { kind: "bridge", userAgent: "Claude-User", channel: "claude", name: "Claude" },
];
const PICTURE = join(repoRoot, "examples/demo/pictures/pool.svg");

describe.skipIf(skipBrowserTests)("a guest who finds the hotel", () => {
  let browser, inn, page, snippets;
  /** The hotel's website, and a stranger's. Both show what the manual says to paste: /0 the date bar, /1 the frame. */
  const sites = [0, 1].map(() =>
    createServer((request, response) => {
      const snippet = snippets[request.url.slice(1)]?.replaceAll("https://book.example.com", inn.url);
      response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html><title>Inn</title>${snippet}`);
    }),
  );
  const origin = (site) => `http://localhost:${sites[site].address().port}`;

  async function dress(...settings) {
    const plain = await read("examples/inn-hotel.yaml");
    await inn.load(
      "inn.yaml",
      settings.reduce((yaml, line) => withSetting(line)(yaml), plain),
    );
  }

  beforeAll(async () => {
    snippets = [...(await read("docs/website.md")).matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html);
    await Promise.all(sites.map((site) => once(site.listen(0, "127.0.0.1").unref(), "listening")));
    const options = { isPublic: true, env: { GAUVENDI_FRAME_ORIGINS: origin(0) } };
    [browser, inn] = await Promise.all([launchChromium(), startDesk("examples/inn-hotel.yaml", options)]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop(), ...sites.map((site) => site.close())]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 1200 });
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  const searchOnly = ({ kind, userAgent }, input, tool = "find_stay_options") =>
    openWidget(page, inn.through("/mcp/search", { "User-Agent": userAgent }), { kind, tool, input });
  const firstTotal = (view) => view.locator(".offers .amount").first().textContent();

  async function bookAt(view, total) {
    await press(view, /^Book now/);
    await fillGuest(view);
    await press(view, "Review booking");
    await press(view, `Book with obligation to pay ${total}`);
    await heading(view, "Booking confirmed");
    const number = await shownNumber(view);
    const [booking] = (await inn.staff("find_bookings", { query: number })).bookings;
    expect([booking.status, `€${booking.totalPrice.toFixed(2)}`]).toEqual(["confirmed", total]);
    return booking;
  }

  async function opened(host, act) {
    const before = host.links.length;
    await act();
    await expect.poll(() => host.links.length).toBe(before + 1);
    return host.links.at(-1);
  }

  describe.each(ASSISTANTS)("in a search of $name", (assistant) => {
    const offset = 4 * ASSISTANTS.indexOf(assistant);

    test("books on the page at the same total, and the desk names the assistant", async () => {
      const host = await searchOnly(assistant, { ...week(offset), numberOfAdults: 2, childAges: [5], extras: ["DOG"] });
      const total = await firstTotal(host.frame);
      const link = await opened(host, () => press(host.frame, /^Book now/));
      expect(link).toBe(host.result.structuredContent.recommendations[0].bookingUrl);

      await page.goto(link);
      await page.locator(".details").waitFor();
      await page.reload();
      const { confirmationNumber, channel } = await bookAt(page, total);
      expect(channel).toBe(assistant.channel);
      await signIn(page, inn);
      await page.getByRole("searchbox").fill(confirmationNumber);
      await press(page.getByRole("region", { name: "Bookings found" }), confirmationNumber);
      await see(page.getByRole("dialog"), assistant.name);
    });

    test("is sent to the package that they chose", async () => {
      const host = await searchOnly(assistant, { ...week(offset + 1), numberOfAdults: 2 });
      await press(host.frame, "View details: Doble");
      const total = await host.frame
        .locator(".packages .line", { hasText: "Media pensión" })
        .locator("b")
        .textContent();
      await page.goto(await opened(host, () => press(host.frame, "Choose: Media pensión")));
      expect(await bookAt(page, total)).toMatchObject({ channel: assistant.channel });
    });

    test("is offered no waiting list, which could not be joined there", async () => {
      await bookBothSuites(inn, week(offset + 2));
      const host = await searchOnly(assistant, { ...week(offset + 2), numberOfAdults: 1, childAges: [5, 9] });
      expect(host.result.structuredContent.waitFor).toBeDefined();
      await button(host.frame, /^Change/).waitFor();
      expect(await button(host.frame, "Join the waiting list").count()).toBe(0);
    });

    test("goes from a list of dates to that stay", async () => {
      const input = { earliestArrival: "2027-09-01", latestDeparture: "2027-09-08", nights: 2, numberOfAdults: 2 };
      const host = await searchOnly(assistant, input, "find_dates");
      const link = await opened(host, () => host.frame.locator(".stays li button").first().click());
      expect(link).toBe(host.result.structuredContent.stays[0].bookingUrl);
    });
  });

  test("books from the date bar on the hotel's site", async () => {
    await page.goto(`${origin(0)}/0`);
    await page.getByLabel("Check-in").fill(week(9).arrival);
    await page.getByLabel("Check-out").fill(week(9).departure);
    await page.getByLabel("Adults").fill("1");
    await press(page, "See rooms and prices");
    await see(page, "2 nights · 1 adult");
    expect(await bookAt(page, await firstTotal(page))).toMatchObject({ ...week(9), channel: "page" });
  });

  test("lands on the rooms on a phone, where the hotel's long name fits", async () => {
    const plain = await read("examples/inn-hotel.yaml");
    const named = plain.replace("Posada del Puerto", "Posada del Puerto y Apartamentos del Faro Viejo");
    await inn.load("inn.yaml", withSetting(`logo: ${PICTURE}`)(named));
    await page.setViewportSize({ width: 360, height: 640 });
    const topOfRooms = async () => (await page.locator(".offers").boundingBox()).y;
    await page.goto(inn.url);
    await page.locator(".logo").waitFor();
    expect(await topOfRooms()).toBeGreaterThan(640);
    const name = await page.getByRole("heading", { level: 1 }).boundingBox();
    expect(name.x + name.width).toBeLessThanOrEqual(360);

    await page.goto(`${inn.url}/?${new URLSearchParams(week(9))}`);
    await expect.poll(topOfRooms).toBeLessThan(320);
  });

  test("scrolls only the hotel's site, which follows them from step to step in the frame", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${origin(0)}/1`);
    const frame = page.frameLocator("iframe");
    const spareHeight = () => frame.locator("body").evaluate((body) => Math.abs(innerHeight - body.offsetHeight));
    const lastRoom = frame.getByRole("button", { name: /^Book now/ }).last();
    await lastRoom.waitFor();
    await expect.poll(spareHeight).toBeLessThanOrEqual(1);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await lastRoom.click();
    await frame.getByLabel("First name").waitFor();
    await expect.poll(spareHeight).toBeLessThanOrEqual(1);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });

  test("books in a frame on the hotel's site, where Back steps within the frame", async () => {
    await page.goto(`${origin(0)}/1`);
    const frame = page.frameLocator("iframe");
    await press(frame, /^Book now/);
    await frame.getByLabel("First name").waitFor();
    await page.evaluate(() => history.back());
    expect(await bookAt(frame, await firstTotal(frame))).toMatchObject({ channel: "page" });
  });

  test("sees no frame on a site that the hotel has not named", async () => {
    await page.goto(`${origin(1)}/1`);
    await expect.poll(() => page.problems.join()).toContain("frame-ancestors");
    page.problems = [];
  });

  const links = (view) => view.locator("main .legal a").evaluateAll((all) => all.map(({ href }) => href));

  test("has the legal texts beside the button that books, and may leave out the phone", async () => {
    await dress("requirePhone: false", "termsUrl: https://inn.example/terms?a=1&b=2");
    await page.goto(`${inn.url}/?${new URLSearchParams(week(10))}`);
    await press(page, /^Book now/);
    await fillGuest(page, { ...EMMA, phone: "none" });
    await press(page, "Review booking");
    await see(page, "Please enter a valid phone number");
    await page.getByLabel("Phone (optional)").fill("");
    await press(page, "Review booking");
    await button(page, PAY).waitFor();
    expect(await links(page)).toEqual(["https://inn.example/terms?a=1&b=2", `${inn.url}/privacy`, `${inn.url}/legal`]);
    await press(page, PAY);
    expect((await stored(inn, await shownNumber(page))).status).toBe("confirmed");
  });

  test.each(ASSISTANTS)("has them in $name too, inline, and even if the hotel's facts never come", async ({ kind }) => {
    await dress();
    await page.setViewportSize({ width: 360, height: 800 });
    const intercept = (name, _input, forward) => (name === "get_hotel_info" ? new Promise(() => {}) : forward());
    const input = bookingRequest(week(11), "bb_double");
    const host = await openWidget(page, inn, { kind, tool: "create_booking", input, intercept });
    await button(host.frame, PAY).waitFor();
    expect(await heightOf(host.frame)).toBeLessThanOrEqual(500);
    expect(await opened(host, () => host.frame.getByRole("link", { name: "Terms" }).click())).toBe(`${inn.url}/terms`);
  });

  test.each(["#f5c400", "#101c3a"])("reads the page of a hotel whose colour is %s in both themes", async (colour) => {
    await dress(`colour: "${colour}"`, `logo: ${PICTURE}`, `images: [${PICTURE}]`, "website: https://inn.example/");
    await page.goto(inn.url);
    await press(page, /^View details/);
    expect(await page.getByRole("link", { name: "Hotel website" }).getAttribute("href")).toBe("https://inn.example/");
    const loaded = (images) => images.filter(({ naturalWidth }) => naturalWidth).length;
    await expect.poll(() => page.locator(".masthead img").evaluateAll(loaded)).toBe(2);
    const paint = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((part) => getComputedStyle(part).backgroundColor);
    expect(await paint(".masthead")).toBe(`rgb(${[...Buffer.from(colour.slice(1), "hex")].join(", ")})`);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`[data-theme=${colorScheme}]`).waitFor();
      expect(await accessibilityViolations(page)).toEqual([]);
    }
  });
});
