// An owner at the desk's settings.
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { signIn, startDesk } from "../desk/hotel.js";
import { press, see } from "../hotel/guest.js";
import { launchChromium, newPage } from "../support/index.js";

/** The screens that edit the hotel file. */
export const FORMS = [
  "hotel",
  "rooms",
  "photos",
  "faq",
  "seasons",
  "packages",
  "children",
  "extras",
  "taxes",
  "offers",
  "terms",
  "calendars",
];

/** Gives each test a way to a hotel of its own, with a signed-in page. */
export function owners() {
  let browser;
  const started = [];
  beforeAll(async () => (browser = await launchChromium()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    const done = started.splice(0);
    await Promise.all(done.flatMap(({ page, server }) => [page.close(), server.stop()]));
    expect(done.flatMap(({ page }) => page.problems)).toEqual([]);
  });

  return async function ownerOf(hotelFile, pageOptions) {
    const [server, page] = await Promise.all([startDesk(hotelFile), newPage(browser, { width: 1280, ...pageOptions })]);
    started.push({ server, page });
    await signIn(page, server);
    const review = page.getByRole("dialog");
    const owner = {
      server,
      page,
      review,
      exported: async () => (await server.core("export", "hotel")).stdout,
      stored: async (section) => (await server.staff("get_hotel")).sections[section],

      async open(screen) {
        await page.evaluate((screen) => (location.hash = `#settings/${screen}`), screen);
        await page.locator(`[aria-current][href$="/${screen}"]`).waitFor({ state: "attached" });
        await page.locator(".save-bar").waitFor();
      },

      /** Opens every entry and fold, and those inside them. */
      async unfold() {
        const closed = page.locator(".hotel-form details:not([open]), .hotel-form details:not(:has(> div))");
        while ((await closed.evaluateAll((folds) => folds.map((fold) => (fold.open = true)))).length > 0);
      },

      /** Opens the entry of that name, and gives its fields. */
      async entry(name) {
        await page
          .locator(".entry > summary")
          .filter({ has: page.getByText(name, { exact: true }) })
          .first()
          .click();
        return page.getByRole("group", { name, exact: true }).first();
      },

      /** Adds an entry, and gives its fields. */
      async add(label) {
        await press(page, label);
        return page
          .locator(".entries", { has: page.locator("> .row").getByRole("button", { name: label }) })
          .locator("> .entry")
          .last();
      },

      async save() {
        await press(page, "Review and save");
        await press(review, "Save");
        await see(page, "Saved. Guests see it");
      },

      /** Someone else, through Claude. */
      async saveElsewhere(section, change) {
        const { version, sections } = await server.staff("get_hotel");
        change(sections[section]);
        await server.staff("update_hotel", {
          sections: { [section]: sections[section] },
          expectedVersion: version,
          confirm: true,
        });
      },
    };
    return owner;
  };
}

export async function fill(view, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = view.getByLabel(label, { exact: true }).last();
    if (value === true) await field.click();
    else if (value.label) await field.selectOption(value);
    else await field.fill(value);
  }
}
