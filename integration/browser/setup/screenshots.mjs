// The pictures of docs/going-live.md, taken from the built programs: node integration/browser/setup/screenshots.mjs
import { join } from "node:path";
import { launchChromium, repoRoot, startFakes } from "../support/index.js";
import { fromNothing } from "./journey.js";

/** Each screen of the manual, with the height of the window that shows what matters of it. */
const HEIGHTS = { hotel: 760, rooms: 1040, review: 620, terms: 900, bookings: 1320, checklist: 800 };

async function picture(name, page) {
  if (!HEIGHTS[name]) return;
  await page.setViewportSize({ width: 1120, height: HEIGHTS[name] });
  await page.evaluate(() => {
    document.activeElement.blur();
    scrollTo(0, 0);
    // The date is pinned only so that the pictures stay the same, and no reader will be warned of that.
    for (const finding of document.querySelectorAll(".findings li"))
      if (finding.textContent.includes("GAUVENDI_TODAY")) finding.remove();
  });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(repoRoot, "docs/going-live", `${name}.png`) });
}

const [browser, fakes] = await Promise.all([launchChromium(), startFakes()]);
try {
  await fromNothing(browser, fakes, picture);
} finally {
  fakes.stop();
  await browser.close();
}
