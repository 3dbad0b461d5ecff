// The example inn, with stand-ins on this machine for the services behind a guarantee.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot, startAdapter, startFakes } from "../support/index.js";

/** The page of an inn's first payment. */
export const PAYMENT_PAGE = "https://pay.example/cs_1";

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
    /** Without the Spanish of its mails, so that it opens in the language of the browser. */
    mailedLink: async (number) => (await fakes.mailedLink(number)).replace("&lang=es", ""),
    async stop() {
      await server.stop();
      fakes.stop();
      await rm(dir, { recursive: true, force: true });
    },
  };
}
