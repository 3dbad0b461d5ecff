import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { clerkAtLodge } from "./clerk.js";
import { day, signIn } from "./hotel.js";

describe.skipIf(skipBrowserTests)("the price calendar", () => {
  const clerk = clerkAtLodge();

  async function openCalendar(page, first) {
    await press(page, "Prices");
    await page.getByLabel("First night of the calendar").fill(day(first));
    const grid = page.getByRole("grid", { name: "Price calendar" });
    await page.locator(".price-grid[aria-busy=false]").waitFor();
    const cells = (row) => grid.getByRole("row").nth(row).getByRole("gridcell");
    const shown = async (row, nights) =>
      (await cells(row).allInnerTexts()).slice(0, nights).map((text) => text.replace(/\s+/g, " "));
    return { grid, cells, shown, selected: page.getByRole("group", { name: "Selected nights" }) };
  }
  const setRate = (line) => clerk.lodge.staff("set_rate", { ...line, confirm: true });

  test("a price with a digit missing is warned of", async () => {
    const { cells, selected } = await openCalendar(clerk.page, 200);
    await cells(1).nth(1).click();
    await press(selected, "Set price");
    await clerk.fill({ "Price (USD)": "9" });
    await clerk.review();
    await clerk.alert("Is a digit missing, or one too many?");
  });

  test("a mouse selects a range as the help says", async () => {
    const { cells, selected } = await openCalendar(clerk.page, 200);
    await see(clerk.page, "click the first and then the last with Shift held");
    await cells(1).nth(1).click();
    await cells(1)
      .nth(3)
      .click({ modifiers: ["Shift"] });
    await see(selected, "3 nights");
  });

  test("a dragged range gets the price that was typed, and one without effect is not saved", async () => {
    const { page, drawer } = clerk;
    await setRate({ from: day(20), to: day(30), percent: 25 });
    const { cells, shown, selected } = await openCalendar(page, 20);
    await cells(1).nth(1).dragTo(cells(1).nth(3));
    await see(selected, "3 nights");
    await see(selected, "The room type's own price");
    await see(selected, "+25%");

    await press(selected, "Set price");
    await clerk.fill({ "Price (USD)": "110" });
    await drawer.getByLabel("Use this price as it is").uncheck();
    await clerk.review();
    await clerk.alert("Guests do not pay exactly this price");
    await see(drawer, "$137.50");
    await press(drawer, "Back");
    await drawer.getByLabel("Use this price as it is").check();
    await clerk.review();
    await clerk.confirm();
    await press(drawer, "Done");
    await expect.poll(() => shown(1, 5)).toEqual(["125", "110", "110", "110", "125"]);

    await cells(1).nth(2).click();
    await press(selected, "Set price");
    await clerk.fill({ "Price (USD)": "110" });
    await press(drawer, "Review");
    await clerk.alert("would change nothing, so it was not saved");
    expect(await drawer.getByText(/^Saved/).count()).toBe(0);
  });

  test("the keyboard selects nights, and a price by party leaves the other parties alone", async () => {
    const { page, drawer } = clerk;
    await setRate({ from: day(40), to: day(50), rooms: ["suite"], prices: { 2: 220, 4: 300 } });
    const { grid, shown, selected } = await openCalendar(page, 40);
    await grid.focus();
    for (const key of ["ArrowDown", "Shift+ArrowRight", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    expect(await drawer.getByLabel("4 guests").inputValue()).toMatch(/^300/);
    await clerk.fill({ "2 guests": "250" });
    await clerk.review();
    await see(drawer.getByRole("row", { name: /2 adults \$220\.00 more/ }), "$250.00");
    await clerk.confirm();
    await press(drawer, "Done");
    await expect.poll(() => shown(2, 3)).toEqual(["250", "250", "220"]);
    await see(selected, "2 nights");
    await page.getByLabel("Prices for").selectOption("4");
    await expect.poll(() => shown(2, 3)).toEqual(["300", "300", "300"]);
  });

  test("two taps select a range, which is closed and opened again", async () => {
    const phone = await clerk.page
      .context()
      .browser()
      .newPage({ viewport: { width: 390, height: 800 }, hasTouch: true, locale: "en-US" });
    await signIn(phone, clerk.lodge);
    const drawer = phone.getByRole("dialog");
    const { cells, shown, selected } = await openCalendar(phone, 120);
    expect(await shown(1, 3)).toEqual(["100", "100", "100 min. 5"]);
    await cells(2).nth(0).tap();
    await cells(3).nth(1).tap();
    await press(selected, "Close for sale");
    for (const step of ["Review", "Confirm rule", "Done"]) await press(drawer, step);
    await expect.poll(() => shown(3, 3)).toEqual(["300 Closed", "300 Closed", "300"]);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await press(selected, "Remove");
    for (const step of ["Review", "Confirm removal", "Done"]) await press(drawer, step);
    await expect.poll(() => shown(2, 2)).toEqual(["200", "200"]);
    await phone.close();
  });
});
