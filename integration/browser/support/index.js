export { repoRoot, startAdapter, TODAY } from "./adapter.js";
export { accessibilityViolations } from "./axe.js";
export { forceWideFont, launchChromium, newPage, skipBrowserTests } from "./chromium.js";
export { HOSTS, openWidget, readTemplate } from "./hosts.js";
export * from "./fakes.js";
