import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connect, repoRoot, startAdapter, TRANSPORTS } from "./support.js";

let adapter;
beforeAll(async () => {
  adapter = await startAdapter({
    args: ["--manifest", join(repoRoot, "integration/clients/everything.yaml")],
    env: { GAUVENDI_RATE_LIMITS: "on", GREETING: "hello", A_SECRET: "hidden" },
  });
});
afterAll(() => adapter?.stop());

describe.each(["streamable HTTP", "SSE"])("server-everything behind a manifest, over %s", (name) => {
  const open = () => connect(TRANSPORTS[name](adapter));

  test("serves the named tools and no others", async () => {
    const { call, tools } = await open();
    expect(tools).toHaveLength(5);
    expect((await call("echo", { message: "hi" })).content).toEqual([{ type: "text", text: "Echo: hi" }]);
    expect((await call("get-tiny-image")).content.map((block) => block.type)).toContain("image");
    expect((await call("get-sum", { a: 1, b: 2 })).isError).toBe(true);
    expect((await call("get-env")).structuredContent).toEqual({ GREETING: "hello" });
  });

  test("writes the summary, and an error that the tool's own schema does not break", async () => {
    const { call } = await open();
    const forecast = () => call("get-structured-content", { location: "Chicago" }, { "openai/subject": name });
    const { content, structuredContent: weather, _meta } = await forecast();
    expect(weather).not.toHaveProperty("humidity");
    expect(_meta.humidity).toEqual(expect.any(Number));
    expect(content).toEqual([{ type: "text", text: `${weather.conditions}, ${weather.temperature} degrees.` }]);
    expect(await forecast()).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("try again in") }],
    });
  });

  test("passes on the progress of a long call", async () => {
    const { client } = await open();
    const steps = [];
    const result = await client.callTool(
      { name: "trigger-long-running-operation", arguments: { duration: 0.6, steps: 3 } },
      undefined,
      { onprogress: ({ progress, total }) => steps.push(`${progress}/${total}`) },
    );
    expect(result.content[0].text).toContain("completed");
    // The client drops a report that reaches it in one chunk with the result.
    expect(steps.length).toBeGreaterThan(0);
    expect(steps).toEqual(["1/3", "2/3", "3/3"].slice(0, steps.length));
  });
});
