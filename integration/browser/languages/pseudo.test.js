import { describe, expect, test } from "vitest";
import { signIn, startDesk } from "../desk/hotel.js";
import { tour as deskTour } from "../desk/tour.js";
import { press } from "../hotel/guest.js";
import { showIn, tour as guestTour } from "../hotel/tour.js";
import { launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import { browsersWords, noteTexts, readScreen, strays, swapTables } from "./pseudo.js";

/** Calls `walk(browser, inspect)`, and gives what `inspect(name, page, view, setTheme)` has found on its screens. */
async function straysOn(walk, sentByGuest = []) {
  const browser = await launchChromium();
  const known = new Set(["Beds24", "https://", ...sentByGuest]);
  const found = new Map();

  // A page's results come over the network, and a widget's through its host.
  const watched = {
    async newPage(options) {
      const page = await browser.newPage(options);
      await page.addInitScript(() => {
        const results = (window.results = []);
        addEventListener("message", ({ data }) => results.push(data));
        const { text } = Response.prototype;
        Response.prototype.text = async function () {
          const body = await text.call(this);
          if (this.headers.get("Content-Type")?.includes("json")) results.push(JSON.parse(body));
          return body;
        };
      });
      return page;
    },
  };

  // A change of theme draws everything anew.
  async function inspect(name, page, view = page, setTheme = (colorScheme) => page.emulateMedia({ colorScheme })) {
    await view.evaluate(swapTables);
    await showIn({ view, setTheme }, "dark");
    await view.waitForFunction(() => /\p{Script=Cyrillic}/u.test(document.querySelector("#root").textContent));
    const { shown, typed, sentences } = await view.evaluate(readScreen);
    noteTexts(await view.evaluate(() => window.results.splice(0)), known);
    await view.evaluate(swapTables);
    await showIn({ view, setTheme }, "light");
    await view.waitForFunction(() => !/\p{Script=Cyrillic}/u.test(document.querySelector("#root").textContent));
    const { words, names } = await view.evaluate(browsersWords);
    for (const text of strays(shown, [...known, ...typed, ...names, ...sentences], words))
      if (!found.has(text)) found.set(text, name);
  }

  try {
    await walk(watched, inspect);
  } finally {
    await browser.close();
  }
  return [...found].map(([text, name]) => `${name}: ${text}`);
}

async function withHotel(hotelFile, browser, visit) {
  const [server, page] = await Promise.all([startDesk(hotelFile), newPage(browser, { width: 1280 })]);
  try {
    await visit(server, page);
  } finally {
    await server.stop();
  }
}

describe.skipIf(skipBrowserTests)("in a pseudo-language, no text is outside the tables", { timeout: 600_000 }, () => {
  test("on the guest's screens", async () => {
    const walk = (browser, inspect) =>
      guestTour(browser, ({ name, page, view, setTheme }) => inspect(name, page, view, setTheme));
    expect(await straysOn(walk)).toEqual([]);
  });

  test("on the desk", async () => {
    expect(await straysOn(deskTour)).toEqual([]);
  });

  test("in the owner's settings", async () => {
    const walk = (browser, inspect) =>
      withHotel("examples/inn-hotel.yaml", browser, async (server, page) => {
        await signIn(page, server);
        await page.getByRole("link", { name: "Settings" }).click();
        const links = page.locator('nav a[href*="#settings/"]');
        await links.first().waitFor();
        const screens = await links.evaluateAll((all) => all.map(({ hash }) => hash));
        expect(screens.length).toBeGreaterThan(15);
        // The guide has no navigation around it.
        for (const screen of screens.reverse()) {
          await page.evaluate((hash) => (location.hash = hash), screen);
          await page
            .locator(screen.endsWith("guide") ? ".guide" : `[aria-current][href$="${screen}"]`)
            .waitFor({ state: "attached" });
          await page.locator(".spinner").first().waitFor({ state: "detached" });
          const closed = page.locator("details:not([open])");
          while ((await closed.evaluateAll((folds) => folds.map((fold) => (fold.open = true)))).length > 0);
          await inspect(screen, page);
        }
      });
    expect(await straysOn(walk)).toEqual([]);
  });

  test("in the chat, but for a text that is planted there", async () => {
    const walk = (browser, inspect) =>
      withHotel(undefined, browser, async (server, page) => {
        await page.goto(`${server.url}/chat`);
        await press(page, "Book a room");
        await page.locator(".chat-progress").waitFor();
        await page.locator(".chat-composer input").evaluate((input) => (input.title = "Type here"));
        await inspect("chat", page);
      });
    expect(await straysOn(walk, ["Book a room"])).toEqual(["chat: Type here"]);
  });
});
