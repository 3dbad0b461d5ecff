import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const repoRoot = fileURLToPath(new URL("../../..", import.meta.url));

/** The hotel's date in every test, a Monday. */
export const TODAY = "2027-03-01";

// A developer's own settings must not make a test send mail or touch a real database.
const OWN_SETTINGS = /^(GAUVENDI|DB|OPENAI|TAVILY|SMTP|STRIPE|TWILIO|BEDS24|HOTEL)_/;

function binary(folder, name) {
  const path = join(folder, process.platform === "win32" ? `${name}.exe` : name);
  if (!existsSync(path)) throw new Error(`${path} is missing: run \`make build\` first.`);
  return path;
}

function listeningUrl(child) {
  return new Promise((resolve, reject) => {
    const log = [];
    createInterface({ input: child.stderr }).on("line", (line) => {
      log.push(line);
      if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).url.replace(/\/$/, ""));
    });
    child.on("error", reject);
    child.on("close", () => reject(new Error(`The adapter stopped before it listened:\n${log.join("\n")}`)));
  });
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function rpc(endpoint, headers, method, params) {
  const response = await fetch(endpoint, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json, text/event-stream", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
  if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`);
  const { result, error } = await response.json();
  if (error) throw new Error(`${method}: ${error.message}`);
  return result;
}

/**
 * Starts the built adapter on a free port and a new database: the demo, or `hotelFile` (absolute, or from the
 * repository's root). Rate limits are off unless `env` says otherwise. With `isPublic`, its own address is its public URL.
 * `bin` is the folder of the two programs.
 */
export async function startAdapter({ hotelFile, args = [], env = {}, isPublic, bin = join(repoRoot, "bin") } = {}) {
  const dir = await mkdtemp(join(tmpdir(), "gauvendi-browser-"));
  const options = {
    cwd: dir,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name))),
      GAUVENDI_DB: join(dir, "hotel.db"),
      GAUVENDI_TODAY: TODAY,
      GAUVENDI_RATE_LIMITS: "off",
      BEDS24_BASE_URL: "off",
      ...env,
    },
  };
  const core = (...coreArgs) => promisify(execFile)(binary(bin, "gauvendi-core"), coreArgs, options);
  if (hotelFile) await core("import", resolve(repoRoot, hotelFile));

  const address = `127.0.0.1:${isPublic ? await freePort() : 0}`;
  const publicUrl = isPublic ? ["--public-url", `http://${address}`] : [];
  const child = spawn(binary(bin, "gauvendi-adapter"), ["--listen", address, ...publicUrl, ...args], {
    ...options,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const firstRunLink = new Promise((resolve) =>
    createInterface({ input: child.stdout }).on("line", (line) => line.includes("#first-run=") && resolve(line.trim())),
  );
  const url = await listeningUrl(child);
  const through = (path, headers) => ({
    rpc: (method, params = {}) => rpc(url + path, headers, method, params),
    callTool: (name, input = {}) => rpc(url + path, headers, "tools/call", { name, arguments: input }),
  });
  return {
    url,
    dir,
    /** A promise of the link that a new hotel prints. */
    firstRunLink,
    /** Runs a command of the core on the same database. */
    core,
    ...through("/mcp"),
    /** A client of another endpoint, or one that says who it is. */
    through,
    async stop() {
      if (child.exitCode === null && child.kill()) await once(child, "exit");
      await rm(dir, { recursive: true, force: true });
    },
  };
}
