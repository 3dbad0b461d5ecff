import { afterAll, beforeAll, expect, test } from "vitest";
import { binary, freeDates, guestDetails, hotelEnv, runTool, startAdapter, wish } from "./support.js";

let adapter;
beforeAll(async () => {
  adapter = await startAdapter();
});
afterAll(() => adapter?.stop());

const inspectorTargets = {
  "/mcp": () => [`${adapter.url}/mcp`, "--protocol-era", "modern"],
  "the core's stdio": () => [
    binary("gauvendi-core"),
    ...Object.entries(hotelEnv(adapter)).flatMap(([name, value]) => ["-e", `${name}=${value}`]),
  ],
};

test.each(Object.keys(inspectorTargets))("the Inspector searches, rehearses and books through %s", async (target) => {
  async function call(tool, input) {
    const args = ["--method", "tools/call", "--tool-name", tool, "--tool-args-json", JSON.stringify(input)];
    return JSON.parse(await runTool(adapter, "mcp-inspector", ["--cli", ...inspectorTargets[target](), ...args]))
      .structuredContent;
  }
  const dates = freeDates();
  const { recommendations } = await call("find_stay_options", { ...dates, ...wish });
  const request = { recommendationId: recommendations[0].id, ...dates, guestDetails };
  const { status, details } = await call("create_booking", request);
  expect(status).toBe("rehearsal");
  const booked = await call("create_booking", { ...request, confirm: true, expectedTotal: details.totalPrice });

  const key = { confirmationNumber: booked.confirmationNumber, email: guestDetails.email };
  expect((await adapter.callTool("get_booking", key)).structuredContent.status).toBe("confirmed");
});
