import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { startFakes } from "../support/fakes.js";
import { launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import { signIn, startDesk } from "./hotel.js";

describe.skipIf(skipBrowserTests)("connections", () => {
  let browser, fakes, lodge;
  beforeAll(async () => {
    [browser, fakes] = await Promise.all([launchChromium(), startFakes()]);
    const env = { STRIPE_BASE_URL: fakes.env.STRIPE_BASE_URL, BEDS24_BASE_URL: fakes.beds24.url };
    lodge = await startDesk("integration/browser/desk/lodge.yaml", { env });
  });
  afterAll(() => Promise.all([browser?.close(), lodge?.stop(), fakes?.stop()]));

  async function open(screen) {
    const page = await newPage(browser, { width: 1360 });
    await signIn(page, lodge);
    await page.goto(`${lodge.url}/desk#settings/${screen}`);
    return page;
  }

  async function fill(card, fields) {
    for (const [label, value] of Object.entries(fields)) await card.getByLabel(label, { exact: true }).fill(value);
  }

  test("a mistake shows beside its field, and a password outlives Back but is kept nowhere", async () => {
    const page = await open("connections");
    const card = (name) => page.getByRole("region", { name, exact: true });
    const mail = card("Mail");
    const password = mail.getByLabel("Password");
    const { SMTP_HOST, SMTP_PORT, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = fakes.env;
    await fill(mail, { "Your email address": "stay@lodge.example", "Mail server": SMTP_HOST, Port: SMTP_PORT });
    await password.fill("mistyped");
    await press(mail, "Save and send a test mail");
    await see(mail, "refused this password");
    expect(await password.getAttribute("aria-invalid")).toBe("true");
    await page.goBack();
    await page.getByRole("grid").waitFor();
    await page.goForward();
    expect(await password.inputValue()).toBe("mistyped");
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("mistyped");

    await password.fill("");
    await press(mail, "Save and send a test mail");
    await see(mail, "A test mail is on its way");
    expect((await fakes.mails()).map(({ Recipients }) => Recipients)).toEqual([["stay@lodge.example"]]);

    await fill(card("Web address"), { "Address of your booking page": lodge.url });
    await press(card("Web address"), "Save the address");
    await press(card("Web address"), "Test the address");
    await see(card("Web address"), "answers at this address");

    const stripe = card("Card payments");
    await fill(stripe, { "Secret key": STRIPE_SECRET_KEY, "Signing secret": STRIPE_WEBHOOK_SECRET });
    await press(stripe, "Test and save");
    await see(stripe, "no real money");
    await expect.poll(() => stripe.getByLabel("Secret key").inputValue()).toBe("");
    await press(page, "Back up now");
    await see(page, "A copy was made and checked");
    await press(stripe, "Disconnect");
    await press(stripe, "Yes, disconnect");
    await see(stripe, "Not set up yet");
    expect(page.problems).toEqual([]);
  });

  test("the channel manager is connected only as it was rehearsed", async () => {
    const page = await open("channel-manager");
    await page.getByLabel("Invite code").fill(fakes.beds24.invite);
    await press(page, "Show room types");
    await see(page, "Nothing is saved yet");
    await page.getByRole("main").getByRole("combobox").first().selectOption("5002");
    await press(page, "Review");
    await press(page, "Connect with these room types");
    await see(page, "Bookings begin to come in");
    expect((await lodge.core("export", "hotel")).stdout).toContain("5002");
    await press(page, "Test Beds24");
    await see(page, "the key opens your property");
    expect(page.problems).toEqual([]);
  });
});
