import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { repoRoot, runTool, startAdapter } from "./support.js";

// The other scenarios are about what the adapter does not offer: prompts, completion, logging,
// sampling, elicitation, sessions, and a child's own resources.
const OF_ANY_SERVER = ["server-initialize", "ping", "tools-list", "resources-list", "dns-rebinding-protection"];
const OF_NAMED_TOOLS = [
  "tools-call-simple-text",
  "tools-call-image",
  "tools-call-audio",
  "tools-call-embedded-resource",
  "tools-call-mixed-content",
  "tools-call-error",
  "tools-call-with-progress",
  "json-schema-2020-12",
];

/** One run of the whole suite is quicker than a process for each scenario. */
async function passedScenarios(args) {
  const adapter = await startAdapter({ args });
  onTestFinished(() => adapter.stop());
  const run = runTool(adapter, "conformance", ["server", "--url", `${adapter.url}/mcp`, "--suite", "all"]);
  const report = await run.catch((failed) => failed.stdout);
  return [...report.matchAll(/([\w-]+): [1-9]\d* passed, 0 failed/g)].map((match) => match[1]);
}

test("the hotel passes the conformance scenarios that need no special tool", async () => {
  expect(await passedScenarios([])).toEqual(expect.arrayContaining(OF_ANY_SERVER));
});

test("a server with the suite's tools passes their scenarios through the adapter", async () => {
  const passed = await passedScenarios(["--manifest", join(repoRoot, "integration/clients/conformance.yaml")]);
  expect(passed).toEqual(expect.arrayContaining([...OF_ANY_SERVER, ...OF_NAMED_TOOLS]));
});
