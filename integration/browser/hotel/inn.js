// The example inn, with stand-ins on this machine for the services behind a guarantee.
import { spawn } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { repoRoot, startAdapter } from "../support/index.js";

/** The page of an inn's first payment. */
export const PAYMENT_PAGE = "https://pay.example/cs_1";

/** Starts the mail server and Stripe of integration/fakes. They end when their input closes. */
async function startFakes() {
  const child = spawn("go", ["run", "./integration/fakes/serve"], {
    cwd: repoRoot,
    stdio: ["pipe", "pipe", "inherit"],
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const { settings, inbox } = JSON.parse(line);
    return {
      env: Object.fromEntries(settings.map((setting) => setting.split("="))),
      mails: async () => (await fetch(inbox)).json(),
      stop: () => child.stdin.end(),
    };
  }
  throw new Error("The fakes stopped before they listened.");
}

/** Adds a line under `hotel:` in a hotel file. */
export const withSetting = (line) => (yaml) => yaml.replace(/^hotel:\n/m, `hotel:\n  ${line}\n`);

export async function startInn(args = []) {
  const original = await readFile(join(repoRoot, "examples/inn-hotel.yaml"), "utf8");
  const fakes = await startFakes();
  const server = await startAdapter({ hotelFile: "examples/inn-hotel.yaml", env: fakes.env, args });
  const dir = await mkdtemp(join(tmpdir(), "gauvendi-inn-"));
  return {
    ...server,
    /** Imports the inn's file as `edit` changes it. */
    async reimport(edit = (yaml) => yaml) {
      await writeFile(join(dir, "inn.yaml"), edit(original));
      await server.core("import", join(dir, "inn.yaml"));
    },
    mails: fakes.mails,
    /** Waits for a mail about this booking, and returns its link. */
    async mailedLink(confirmationNumber) {
      for (let tries = 0; tries < 600; tries++) {
        const texts = (await fakes.mails()).map((mail) => mail.Text).join("\n");
        const [link] = texts.match(`http[^\\s"]+/\\?booking=${confirmationNumber}[\\w.-]+`) ?? [];
        if (link) return link;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      throw new Error(`No mail has a link to ${confirmationNumber}.`);
    },
    async stop() {
      await server.stop();
      fakes.stop();
      await rm(dir, { recursive: true, force: true });
    },
  };
}
