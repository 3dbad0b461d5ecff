export { repoRoot, startAdapter, TODAY } from "./adapter.js";
export { accessibilityViolations } from "./axe.js";
export { launchChromium, newPage, skipBrowserTests } from "./chromium.js";
export { HOSTS, openWidget, readTemplate } from "./hosts.js";
