import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  accessibilityViolations,
  HOSTS,
  launchChromium,
  newPage,
  openWidget,
  skipBrowserTests,
  startAdapter,
} from "./support/index.js";

describe.skipIf(skipBrowserTests)("the places widget", () => {
  let browser, server;
  beforeAll(async () => {
    server = await startAdapter();
    browser = await launchChromium();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function open(query, { width, ...options }) {
    const page = await newPage(browser, { width });
    onTestFinished(async () => {
      await page.close();
      expect(page.problems).toEqual([]);
    });
    const host = await openWidget(page, server, { tool: "search_businesses", input: { query }, ...options });
    host.names = () => host.frame.getByRole("heading", { level: 3 }).allTextContents();
    return host;
  }

  test.each(HOSTS)("%s: shows distance, open or closed, and a map link that the host opens", async (kind) => {
    const host = await open("restaurants near me", { kind });
    const { results } = host.result.structuredContent;
    await expect.poll(host.names).toHaveLength(4);
    await host.frame.getByRole("button", { name: `Show ${results.length - 4} more` }).click();
    await expect.poll(host.names).toEqual(results.map(({ name }) => name));

    expect(await host.frame.locator(".badge").allTextContents()).toEqual(
      results.map(({ openNow }) => (openNow ? "Open" : "Closed")),
    );
    const last = results.at(-1);
    expect(parseFloat(await host.frame.locator(".distance").last().innerText())).toBeCloseTo(
      last.distanceMeters / 1609,
      1,
    );
    await host.frame.getByRole("link", { name: `Map: ${last.name}` }).click();
    await expect.poll(() => host.links).toEqual([last.mapUrl]);
    expect(await accessibilityViolations(host.frame)).toEqual([]);
  });

  test("speaks Spanish, in the dark and on a narrow screen", async () => {
    const host = await open("farmacia abierta 24 horas cerca", {
      kind: "bridge",
      locale: "es-ES",
      theme: "dark",
      width: 320,
    });
    expect(await host.frame.locator(".place").innerText()).toMatch(/Farmacia[^]*Abierto\s+24 horas[^]*\d\sk?m[^]*Mapa/);
    expect(await accessibilityViolations(host.frame)).toEqual([]);
    expect(await host.frame.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });

  test("asks again for a result that the host dropped", async () => {
    const host = await open("coffee near me", { kind: "bridge", deliver: ({ content }) => ({ content }) });
    await expect.poll(host.names).toContain("Driftwood Coffee");
  });

  test.each([
    ["coffee in Seattle", "does not cover “Seattle”"],
    ["coffee in Portland", "Portland, Oregon or Portland, Maine"],
    ["cheap sushi near me", "Leave aside the price"],
    ["qwerty", "couldn't understand"],
  ])("%s: says why there is nothing to show", async (query, reason) => {
    const host = await open(query, { kind: "openai" });
    await host.frame.getByText(reason).waitFor();
    expect(await accessibilityViolations(host.frame)).toEqual([]);
  });
});
