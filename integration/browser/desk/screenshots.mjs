// Pictures of the desk, taken from the built programs.
//   node integration/browser/desk/screenshots.mjs          docs/desk.png
//   node integration/browser/desk/screenshots.mjs FOLDER   every screen, on a phone, a tablet and in both themes
import { join } from "node:path";
import { launchChromium, repoRoot } from "../support/index.js";
import { showIn, tour } from "./tour.js";

const [folder] = process.argv.slice(2);

async function everyScreen(name, page) {
  const fullPage = !(await page.getByRole("dialog").isVisible());
  for (const [theme, width] of [
    ["dark", 390],
    ["light", 820],
    ["dark", 1360],
    ["light", 1360],
  ]) {
    await showIn(page, theme, width);
    await page.screenshot({ path: join(folder, `${name}-${width}-${theme}.png`), fullPage });
  }
}

async function manualPicture(name, page) {
  if (name === "desk") await page.screenshot({ path: join(repoRoot, "docs/desk.png"), fullPage: true });
}

const browser = await launchChromium();
try {
  await tour(browser, folder ? everyScreen : manualPicture);
} finally {
  await browser.close();
}
