import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["widget/src/**/*.test.{js,ts,tsx}", "integration/**/*.test.js"],
    // Browsers and servers start slowly on a busy machine, and no test is about speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
    // No test mocks a module, so a worker loads Playwright once and not for every file.
    isolate: false,
  },
});
