import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by CHROMIUM, else the first on PATH; undefined when there is none. */
export const chromiumPath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name))).find(existsSync);

/** For `describe.skipIf(skipBrowserTests)`. With CI=true nothing is skipped, and launchChromium fails instead. */
export const skipBrowserTests = !chromiumPath && process.env.CI !== "true";
if (skipBrowserTests) console.warn("Skipping browser tests: no Chromium on PATH.");

const DISABLED_FEATURES = [
  // Each of these starts further processes for every page, and together they nearly double its cost.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "SpareRendererForSitePerProcess",
  "IsolateSandboxedIframes",
  // This list replaces Playwright's own, of which these keep tests steady and off the network.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
];

export function launchChromium() {
  if (!chromiumPath) throw new Error("No Chromium on PATH. Install it, or name a browser in CHROMIUM.");
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });
}

/** A page in a context of its own. `page.problems` collects uncaught errors and CSP violations. */
export async function newPage(browser, { width = 768, height = 900, theme = "light", locale = "en-US", ...rest } = {}) {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme: theme,
    locale,
    reducedMotion: "reduce",
    ...rest,
  });
  page.setDefaultTimeout(60_000);
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) page.problems.push(message.text());
  });
  return page;
}

/** Sets the page and its frames in DejaVu Sans, the widest of the common system fonts, whatever else is installed. */
export async function forceWideFont(page) {
  await page.evaluate(() =>
    new FontFace("probe", 'local("DejaVu Sans")').load().then(
      () => {},
      () => Promise.reject(new Error("This test needs the font DejaVu Sans (on Debian, fonts-dejavu-core).")),
    ),
  );
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':root { --font-sans: "DejaVu Sans" }');
    document.adoptedStyleSheets = [sheet];
  });
}
