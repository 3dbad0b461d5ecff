import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { repoRoot } from "./adapter.js";

/** Starts the mail server and Stripe of integration/fakes. They end when their input closes. */
export async function startFakes() {
  const child = spawn("go", ["run", "./integration/fakes/serve"], {
    cwd: repoRoot,
    stdio: ["pipe", "pipe", "inherit"],
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const { settings, inbox, checkout } = JSON.parse(line);
    const mails = async () => (await fetch(inbox)).json();
    return {
      env: Object.fromEntries(settings.map((setting) => setting.split("="))),
      mails,
      /** Waits for a mail about this booking, and returns its link. */
      async mailedLink(confirmationNumber) {
        for (let tries = 0; tries < 600; tries++) {
          const texts = (await mails()).map((mail) => mail.Text).join("\n");
          const [link] = texts.match(`http[^\\s"]+/\\?booking=${confirmationNumber}[\\w.-]+`) ?? [];
          if (link) return link;
          await new Promise((resolve) => setTimeout(resolve, 100));
        }
        throw new Error(`No mail has a link to ${confirmationNumber}.`);
      },
      /** Finishes a `page` of Stripe as its guest would, and gives its session. The `bank` may decline later charges. */
      finish: async (query) => (await fetch(`${checkout}?${new URLSearchParams(query)}`)).json(),
      stop: () => child.stdin.end(),
    };
  }
  throw new Error("The fakes stopped before they listened.");
}
