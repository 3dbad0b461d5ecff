import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { repoRoot, TODAY } from "../browser/support/adapter.js";

export { repoRoot, startAdapter } from "../browser/support/adapter.js";

export const binary = (name) => join(repoRoot, "bin", name);

/** The settings under which a second process sees the hotel of a started adapter. */
export const hotelEnv = (adapter) => ({
  GAUVENDI_DB: join(adapter.dir, "hotel.db"),
  GAUVENDI_TODAY: TODAY,
  BEDS24_BASE_URL: "off",
});

const stdio = (adapter, name, args) =>
  new StdioClientTransport({ command: binary(name), args, env: hotelEnv(adapter), cwd: adapter.dir, stderr: "ignore" });

export const TRANSPORTS = {
  "streamable HTTP": (adapter) => new StreamableHTTPClientTransport(new URL("/mcp", adapter.url)),
  SSE: (adapter) => new SSEClientTransport(new URL("/sse", adapter.url)),
  "the core's stdio": (adapter) => stdio(adapter, "gauvendi-core", []),
  "the adapter's stdio": (adapter) => stdio(adapter, "gauvendi-adapter", ["--stdio"]),
};

/** Connects the official client. Having listed the tools, it checks every result against its output schema. */
export async function connect(transport) {
  const client = new Client({ name: "integration-test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const { tools } = await client.listTools();
  return { client, tools, call: (name, input, _meta) => client.callTool({ name, arguments: input, _meta }) };
}

/** Runs a command of an installed package, away from the developer's own files and settings. */
export async function runTool(adapter, name, args) {
  const options = {
    cwd: adapter.dir,
    env: { PATH: process.env.PATH, HOME: adapter.dir, BEDS24_BASE_URL: "off" },
    maxBuffer: 1 << 24,
  };
  const { stdout } = await promisify(execFile)(join(repoRoot, "node_modules", ".bin", name), args, options);
  return stdout;
}

export const guestDetails = {
  firstName: "Emma",
  lastName: "Thompson",
  email: "emma@example.com",
  phone: "+1-555-0123",
  numberOfAdults: 2,
};

export const wish = { numberOfAdults: 2, featurePriorities: ["romantic"] };

let stays = 0;

/** Two nights that no other test of this file books. */
export function freeDates() {
  const day = (offset) => new Date(Date.UTC(2027, 3, 1 + 2 * stays + offset)).toISOString().slice(0, 10);
  stays += 1;
  return { arrival: day(0), departure: day(2) };
}
