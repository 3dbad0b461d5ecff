// Pictures of the hotel's widget, taken from the built programs.
//   node integration/browser/screenshots.mjs          docs/widget.png, for the README
//   node integration/browser/screenshots.mjs FOLDER   every screen at three widths in both themes
import { join } from "node:path";
import { romanticSearch, week } from "./hotel/guest.js";
import { showIn, tour } from "./hotel/tour.js";
import { launchChromium, newPage, openWidget, repoRoot, startAdapter } from "./support/index.js";

const WIDTHS = [360, 768, 1200];

/** Stored pictures reach a widget one by one, after its text. */
async function settle(view) {
  await view.waitForFunction(() =>
    [...document.querySelectorAll(".picture:not(.symbol)")].every((frame) => frame.querySelector("img")?.complete),
  );
  await view.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

async function capture(page, view, width, path) {
  await page.setViewportSize({ width, height: 900 });
  await view.waitForFunction((width) => innerWidth === width, width);
  await settle(view);
  const height = await view.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
  await page.setViewportSize({ width, height });
  await settle(view);
  await page.screenshot({ path });
}

async function everyScreen(browser, folder) {
  await tour(browser, async (screen) => {
    await screen.page.mouse.move(0, 0);
    for (const theme of ["dark", "light"]) {
      await showIn(screen, theme);
      for (const width of WIDTHS)
        await capture(screen.page, screen.view, width, join(folder, `${screen.name}-${width}-${theme}.png`));
    }
    await screen.page.setViewportSize({ width: 1200, height: 900 });
  });
}

async function readmePicture(browser) {
  const demo = await startAdapter();
  try {
    const page = await newPage(browser);
    const input = { ...romanticSearch(week(0)), limit: 3 };
    const { frame } = await openWidget(page, demo, { kind: "bridge", tool: "find_stay_options", input });
    await frame.waitForSelector(".offers");
    await capture(page, frame, 960, join(repoRoot, "docs/widget.png"));
  } finally {
    await demo.stop();
  }
}

const [folder] = process.argv.slice(2);
const browser = await launchChromium();
try {
  await (folder ? everyScreen(browser, folder) : readmePicture(browser));
} finally {
  await browser.close();
}
