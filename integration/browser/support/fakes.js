import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { repoRoot } from "./adapter.js";

const linkTo = (confirmationNumber) => `http[^\\s"]+/\\?booking=${confirmationNumber}[\\w.-]+(?:&lang=\\w+)?`;

/** Starts the mail server, Stripe and Beds24 of integration/fakes. They end when their input closes. */
export async function startFakes() {
  const child = spawn("go", ["run", "./integration/fakes/serve"], {
    cwd: repoRoot,
    stdio: ["pipe", "pipe", "inherit"],
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const { settings, inbox, checkout, beds24 } = JSON.parse(line);
    const mails = async () => (await fetch(inbox)).json();
    /** Waits for a mail that has a link to this booking, and such a subject. */
    const mailWith = async (confirmationNumber, subject = /./) => {
      for (let tries = 0; tries < 600; tries++) {
        const mail = (await mails()).find(
          ({ Subject, Text }) => subject.test(Subject) && Text.match(linkTo(confirmationNumber)),
        );
        if (mail) return mail;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      throw new Error(`No mail has a link to ${confirmationNumber} and the subject ${subject}.`);
    };
    return {
      env: Object.fromEntries(settings.map((setting) => setting.split("="))),
      mails,
      mailWith,
      /** Its `url`, and one `invite` code. */
      beds24,
      /** Waits for a mail about this booking, and returns its link. */
      mailedLink: async (confirmationNumber) =>
        (await mailWith(confirmationNumber)).Text.match(linkTo(confirmationNumber))[0],
      /** Finishes a `page` of Stripe as its guest would, and gives its session. The `bank` may decline later charges. */
      finish: async (query) => (await fetch(`${checkout}?${new URLSearchParams(query)}`)).json(),
      stop: () => child.stdin.end(),
    };
  }
  throw new Error("The fakes stopped before they listened.");
}
