import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { accessibilityViolations, launchChromium, repoRoot, skipBrowserTests } from "../support/index.js";
import { showIn, tour } from "./tour.js";

test("the template is one file of at most 130 KB gzipped", async () => {
  const html = await readFile(join(repoRoot, "widget/dist/gauvendi-recommendations.html"), "utf8");
  expect(gzipSync(html).length).toBeLessThanOrEqual(130_000);
  const markup = html.replace(/<script( lang=[^>]*)?>.*?<\/script>/gs, "");
  expect(markup).not.toMatch(/<script|stylesheet|@import|@font-face|url\(/);
});

/** Runs in the browser: the faults of layout that axe-core does not look for. */
function layoutFaults() {
  const crushed = [...document.querySelectorAll("p, b, h2, h3, h4, button")].filter(
    ({ offsetWidth, offsetHeight }) => offsetHeight > 60 && offsetWidth < 30,
  );
  return [
    ...crushed.map(({ textContent }) => `"${textContent}" is crushed`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
  ];
}

test.skipIf(skipBrowserTests)(
  "every screen meets WCAG 2.2 AA in both themes and fits 320 px",
  { timeout: 600_000 },
  async () => {
    const browser = await launchChromium();
    const faults = [];
    let screens = 0;
    try {
      await tour(browser, async (screen) => {
        const { name, page, view } = screen;
        const note = (found) => faults.push(...found.map((fault) => `${name}: ${fault}`));
        screens++;
        await page.setViewportSize({ width: 320, height: 900 });
        await view.waitForFunction(() => innerWidth === 320);
        await showIn(screen, "dark");
        note(await accessibilityViolations(view));
        note(await view.evaluate(layoutFaults));
        await page.setViewportSize({ width: 1200, height: 900 });
        await showIn(screen, "light");
        note(await accessibilityViolations(view));
        note(await view.evaluate(layoutFaults));
        const inlineHeight = await view.evaluate(
          () => document.querySelector("[data-display=inline] body")?.offsetHeight,
        );
        if (inlineHeight > 500) note([`is ${inlineHeight} px high in the chat`]);
        note(page.problems.splice(0));
      });
    } finally {
      await browser.close();
    }
    expect(faults).toEqual([]);
    expect(screens).toBe(34);
  },
);
