import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repoRoot } from "../support/adapter.js";
import { accessibilityViolations, skipBrowserTests } from "../support/index.js";
import { FORMS, owners } from "./owner.js";

const examples = readdirSync(join(repoRoot, "examples"), { recursive: true })
  .filter((name) => name.endsWith(".yaml") && !name.startsWith("demo"))
  .map((name) => join("examples", name));

/** Types a space into every field and takes it out again, so that the form writes back what it shows. Gives their count. */
function retypeEverything() {
  const fields = document.querySelectorAll(".hotel-form :is(input:not([type]), [type=tel], [type=url], textarea)");
  const filled = [...fields].filter(({ value }) => value);
  for (const field of filled) {
    const { set } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value");
    for (const text of [`${field.value} `, field.value]) {
      set.call(field, text);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  return filled.length;
}

describe.skipIf(skipBrowserTests)("the settings forms", () => {
  const ownerOf = owners();

  // Half of the hotels are read with a decimal comma.
  test.each(["the demo", ...examples].map((name, at) => [name, at % 2 ? "es-ES" : "en-US"]))(
    "leave %s as it is, in %s",
    async (name, locale) => {
      const owner = await ownerOf(name === "the demo" ? undefined : name, { locale });
      const { page } = owner;
      const before = await owner.exported();
      let retyped = 0;
      for (const screen of FORMS) {
        await owner.open(screen);
        await owner.unfold();
        retyped += await page.evaluate(retypeEverything);
        await page.locator(".save-bar .primary").dispatchEvent("click");
        const outcome = await page.locator(".save-bar .notice").first().innerText();
        expect(outcome, screen).toMatch(/^(Nothing has changed|No ha cambiado nada)/);
      }
      expect(retyped).toBeGreaterThan(10);
      expect(await owner.exported()).toBe(before);
    },
  );

  test("fit a phone, and pass axe", async () => {
    const owner = await ownerOf("examples/inn-hotel.yaml", { width: 360, locale: "es-ES" });
    for (const screen of FORMS) {
      await owner.open(screen);
      await owner.unfold();
      expect(await owner.page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(360);
      // The bar lies over whatever is scrolled under it, which axe takes for a target that is too small.
      await owner.page.locator(".save-bar").evaluate((bar) => (bar.style.position = "static"));
      expect(await accessibilityViolations(owner.page), screen).toEqual([]);
    }
  });
});
