// The example inn, with stand-ins on this machine for the services behind a guarantee.
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { repoRoot, startAdapter } from "../support/index.js";

export const PAYMENT_PAGE = "https://checkout.example/pay/cs_1";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

function mailServer(onMail) {
  return createServer((socket) => {
    let mail;
    socket.write("220 ready\r\n");
    createInterface({ input: socket, crlfDelay: Infinity })
      .on("error", () => socket.destroy())
      .on("line", (line) => {
        if (mail !== undefined && line !== ".") return void (mail += `${line}\n`);
        if (mail) onMail(mail.replaceAll("=\n", "").replaceAll("=3D", "="));
        mail = line === "DATA" ? "" : undefined;
        socket.write({ DATA: "354 go on\r\n", QUIT: "221 bye\r\n" }[line] ?? "250 ok\r\n");
      });
  });
}

function checkoutServer() {
  return createHttpServer((_request, response) => {
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify({ id: "cs_1", url: PAYMENT_PAGE, status: "open", payment_status: "unpaid" }));
  });
}

/** Adds a line under `hotel:` in a hotel file. */
export const withSetting = (line) => (yaml) => yaml.replace(/^hotel:\n/m, `hotel:\n  ${line}\n`);

export async function startInn() {
  const original = await readFile(join(repoRoot, "examples/inn-hotel.yaml"), "utf8");
  const mails = [];
  const services = [mailServer((mail) => mails.push(mail)), checkoutServer()];
  const [mailPort, checkoutPort] = await Promise.all(services.map(listen));
  const server = await startAdapter({
    hotelFile: "examples/inn-hotel.yaml",
    env: {
      SMTP_HOST: "127.0.0.1",
      SMTP_PORT: String(mailPort),
      SMTP_FROM_EMAIL: "stay@inn.example",
      STRIPE_SECRET_KEY: "sk_test_1",
      STRIPE_WEBHOOK_SECRET: "whsec_1",
      STRIPE_BASE_URL: `http://127.0.0.1:${checkoutPort}`,
    },
  });
  const dir = await mkdtemp(join(tmpdir(), "gauvendi-inn-"));
  return {
    ...server,
    /** Imports the inn's file as `edit` changes it. */
    async reimport(edit = (yaml) => yaml) {
      await writeFile(join(dir, "inn.yaml"), edit(original));
      await server.core("import", join(dir, "inn.yaml"));
    },
    /** Waits for a mail about this booking, and returns its link. */
    async mailedLink(confirmationNumber) {
      for (let tries = 0; tries < 600; tries++) {
        const [link] = mails.join("").match(`http[^\\s"]+/\\?booking=${confirmationNumber}[\\w.-]+`) ?? [];
        if (link) return link;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      throw new Error(`No mail has a link to ${confirmationNumber}.`);
    },
    async stop() {
      await server.stop();
      services.forEach((service) => service.close());
      await rm(dir, { recursive: true, force: true });
    },
  };
}
