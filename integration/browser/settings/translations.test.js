import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { accessibilityViolations, skipBrowserTests } from "../support/index.js";
import { fill, owners } from "./owner.js";

const LODGE = "integration/browser/desk/lodge.yaml";

describe.skipIf(skipBrowserTests)("an owner with guests of other languages", () => {
  const ownerOf = owners();

  test("translates a text, and the forms then edit each language and keep the others", async () => {
    const owner = await ownerOf(LODGE);
    const { page, server, review } = owner;
    const languages = page.getByRole("group", { name: "Language of the texts" });
    const chip = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
    const nameOfDouble = async () => (await owner.stored("rooms")).find(({ id }) => id === "double").name;
    const { total } = await server.staff("get_translations");

    await owner.open("rooms");
    expect(await languages.count()).toBe(0);

    await owner.open("translations");
    await chip("German").click();
    await see(page, "Translate my hotel’s untranslated texts. Language: German.");
    await fill(page, { "Double › Name (German)": "Doppelzimmer" });
    await page.getByLabel("Another language").selectOption("nl");
    await fill(page, { "Double › Name (Dutch)": "Tweepersoonskamer" });
    await press(page, "Review and save");
    await see(review, "Name (German)");
    await press(review, "Save");
    await see(chip("German"), `${total - 1} missing`);
    expect(await nameOfDouble()).toEqual({ en: "Double", de: "Doppelzimmer", nl: "Tweepersoonskamer" });

    await owner.open("rooms");
    const room = await owner.entry("Double");
    await press(languages, "Dutch");
    await fill(room, { "Name (Dutch)": "" });
    await press(languages, "English");
    await fill(room, { Name: "Twin" });
    await press(page, "Review and save");
    await see(review, "Room types › Twin › Name: this text changes, but its translations (de) do not");
    await press(review, "Save");
    await see(page, "Saved. Guests see it");
    expect(await nameOfDouble()).toEqual({ en: "Twin", de: "Doppelzimmer" });
  });

  test("keeps a list's translations with their lines", async () => {
    const owner = await ownerOf(LODGE);
    const { page } = owner;
    const pool = { en: "Pool", fr: "Piscine" };
    await owner.saveElsewhere("hotel", (hotel) => (hotel.amenities = [pool, "Lift"]));
    await owner.open("hotel");
    await fill(page, { "What every guest gets": "Lift\nGarden\nPool" });
    await press(page, "French");
    await fill(page, { "What every guest gets › No. 2 (French)": "Jardin" });
    await owner.save();
    expect((await owner.stored("hotel")).amenities).toEqual(["Lift", { en: "Garden", fr: "Jardin" }, pool]);
  });

  test("reads the server's faults in the desk's language, on a phone", async () => {
    const owner = await ownerOf(LODGE, { width: 320, locale: "es-ES" });
    const { page } = owner;
    await owner.open("hotel");
    await fill(page, { "Sitio web": "mi hotel" });
    await press(page, "Revisar y guardar");
    await see(page, "Debe ser una dirección web");

    await owner.open("translations");
    await page.locator(".translated").first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.locator(".save-bar").evaluate((bar) => (bar.style.position = "static"));
    expect(await accessibilityViolations(page)).toEqual([]);
  });
});
