import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  accessibilityViolations,
  HOSTS,
  launchChromium,
  newPage,
  openWidget,
  repoRoot,
  skipBrowserTests,
  startAdapter,
} from "./support/index.js";

const leg = (departureAirport, arrivalAirport) => ({ segments: [{ departureAirport, arrivalAirport }] });
const itinerary = { trip: { legs: [leg("MXP", "LIS"), leg("LIS", "MXP")] }, price: "210.00", currency: "EUR" };

/** A finished search is not polled, so its prices change only when the test presses Refresh. */
const finished = (result) => ({ ...result, structuredContent: { ...result.structuredContent, status: "COMPLETED" } });

describe.skipIf(skipBrowserTests)("the flight results widget", () => {
  let browser, server;
  beforeAll(async () => {
    const manifest = join(repoRoot, "openai-client/manifests/flights.yaml");
    const standIn = join(repoRoot, "integration/adapter/testdata/flights-server.mjs");
    server = await startAdapter({ args: ["--manifest", manifest, "--core", standIn] });
    browser = await launchChromium();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function open({ width, ...options }) {
    const page = await newPage(browser, { width });
    onTestFinished(async () => {
      await page.close();
      expect(page.problems).toEqual([]);
    });
    const host = await openWidget(page, server, { tool: "search_flights", input: itinerary, ...options });
    host.sellers = async () =>
      (await host.frame.locator(".seller strong").allTextContents()).map((s) => s.split(".")[0]);
    host.button = (name) => host.frame.getByRole("button", { name });
    return host;
  }

  test.each(HOSTS)("%s: select, sort, filter and favourites outlast a refresh and a reload", async (kind) => {
    const host = await open({ kind, deliver: finished });
    const choice = () => host.frame.getByRole("radio", { name: /wingdeals/ });
    await expect.poll(host.sellers).toEqual(["skyfare", "wingdeals", "unsafe"]);
    expect(await host.frame.getByRole("heading").textContent()).toBe("MXP → LIS → MXP");
    expect(await host.frame.getByRole("listitem").nth(1).innerText()).toMatch(/Special Fare\s+€192.50\s+≈ CHF\s181.20/);

    expect(await host.frame.getByRole("link").count()).toBe(2);
    expect(await host.frame.getByRole("listitem").last().innerText()).toContain("No booking link");
    expect(await host.frame.locator("#root").innerHTML()).not.toContain("javascript:");
    await host.frame.getByRole("link", { name: /skyfare/ }).click();
    await expect.poll(() => host.links).toEqual(["https://skyfare.example/book?offer=1"]);

    await choice().check();
    await host.button(/Favourite: skyfare/).click();
    await host.button("Refresh").click();
    await expect.poll(host.sellers).toEqual(["lastseat", "skyfare", "wingdeals", "unsafe", "airline"]);
    const { request_id } = host.result.structuredContent;
    expect(host.calls).toEqual([{ name: "get_session_results", input: { request_id } }]);
    expect(await choice().isChecked()).toBe(true);
    expect(await host.frame.getByRole("listitem").first().innerText()).toContain("Cheapest");
    expect(await accessibilityViolations(host.frame)).toEqual([]);

    await host.frame.getByLabel("Sort by").selectOption("Highest price");
    await host.button("Special Fare").click();
    await expect.poll(host.sellers).toEqual(["wingdeals", "lastseat"]);
    await expect.poll(() => host.viewState?.fareType).toBe("Special Fare");
    await host.reload();
    await expect.poll(host.sellers).toEqual(["wingdeals", "lastseat"]);
    expect(await choice().isChecked()).toBe(true);

    await host.button("Favourites").click();
    await host.button("Clear filters").click();
    await host.button("Favourites").click();
    await expect.poll(host.sellers).toEqual(["skyfare"]);
  });

  test.each(HOSTS)("%s: an offer's details name the flights, and cost no call", async (kind) => {
    const flight = (flightNumber, departureAirport, arrivalAirport, departureTime, arrivalTime, plusDays) => ({
      ...{ airline: "TP", flightNumber, departureAirport, arrivalAirport },
      ...{ departureDate: "2027-03-15", departureTime, arrivalTime, plusDays },
    });
    const segments = [
      flight("823", "MXP", "LIS", "12:05", "14:00", 0),
      flight(87, "LIS", "GRU", "23:30:00", "06:50", 1),
    ];
    const trip = { legs: [{ segments }], travelClass: "PREMIUM_ECONOMY", adults: 2, children: 0, infantsOnLap: 1 };
    const host = await open({ kind, input: { ...itinerary, trip }, deliver: finished, width: 320 });
    await host.button(/^Get more details: wingdeals/).click();
    await expect.poll(() => host.viewState?.detailed).toBeTruthy();
    await host.reload();
    const details = (await host.frame.locator(".details").innerText()).replace(/\s+/g, " ");
    expect(details).toContain("Journey 1, 1 stop TP 823 · Mon, Mar 15 · MXP 12:05 PM → LIS 2:00 PM");
    expect(details).toContain(
      "LIS 11:30 PM → GRU 6:50 AM (+1 day) Travellers 2 adults, 1 infant Cabin premium economy",
    );
    expect(details).toMatch(/charges €192.50 The price that you had found €210.00 Price seen Jan .* wingdeals.example/);
    expect(host.calls).toEqual([]);
    expect(await accessibilityViolations(host.frame)).toEqual([]);
    expect(await host.frame.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });

  test("a session that was only submitted fills itself in, here in Spanish, dark and narrow", async () => {
    const host = await open({ kind: "bridge", tool: "submit_session", locale: "es-ES", theme: "dark", width: 320 });
    await expect.poll(host.sellers).toHaveLength(5);
    expect(await host.frame.getByRole("listitem").first().innerText()).toMatch(/Tarifa especial[^]*164,90\s€/);
    expect(await accessibilityViolations(host.frame)).toEqual([]);
    expect(await host.frame.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });

  test("a failed refresh keeps the prices, and an offer that went away is reported", async () => {
    const replies = [
      { isError: true, content: [{ type: "text", text: "The price service is down" }] },
      { content: [], structuredContent: { status: "COMPLETED", results: [{ website: "<b>other</b>" }] } },
    ];
    const host = await open({ kind: "openai", deliver: finished, intercept: () => replies.shift() });
    await host.frame.getByRole("radio").first().check();
    await host.button("Refresh").click();
    expect(await host.frame.getByRole("alert").textContent()).toContain("The price service is down");
    expect(await host.sellers()).toHaveLength(3);

    await host.button("Refresh").click();
    await host.frame.getByText("no longer listed").waitFor();
    expect(await host.sellers()).toEqual(["<b>other</b>"]);
  });

  test("a refused search shows the server's reason", async () => {
    const host = await open({ kind: "bridge", input: { ...itinerary, source: "is-error" } });
    expect(await host.frame.getByRole("alert").textContent()).toContain("The date is in the past");
  });
});
