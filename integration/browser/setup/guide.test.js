import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { EMMA, heading, press, see } from "../hotel/guest.js";
import { look } from "../money/guesthouse.js";
import { launchChromium, newPage, repoRoot, skipBrowserTests, startAdapter, startFakes } from "../support/index.js";
import { follow, fromNothing, OWNER } from "./journey.js";

describe.skipIf(skipBrowserTests)("the set-up guide", () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  test("leads from an empty folder to a guest's confirmed, mailed booking", { timeout: 420_000 }, async () => {
    const fakes = await startFakes();
    onTestFinished(fakes.stop);
    const made = await fromNothing(browser, fakes, (name, page) => look(`setup-${name}`, page));

    // A night of spring at 130 and one of summer at 160, of which 30% is the deposit.
    expect(made.booking).toMatchObject({ status: "confirmed", details: { totalPrice: 290 } });
    expect(made.deposit).toBe("87.00");
    expect(made.mail.Recipients).toEqual([EMMA.email]);
    expect(made.mail.Text).toMatch(/Hotel Miramar[^]*290\.00/);
    expect(made.shownPhoto).toBeGreaterThan(0);
    expect(made.toDo).toContain("Web address");
    expect(made.problems).toEqual([]);

    const { screens, typed, chosen, files } = made.effort;
    expect(await readFile(join(repoRoot, "docs/figures.md"), "utf8")).toContain(
      `${screens} screens, ${typed} typed fields, ${chosen} choices from a list and ${files} dropped files`,
    );
  });

  test("keeps what was typed through a fault, Back and a lapsed sign-in, and can be taken up again", async () => {
    const server = await startAdapter();
    onTestFinished(server.stop);
    const page = await newPage(browser, { width: 1120, timezoneId: "Europe/Madrid" });
    onTestFinished(() => page.close());
    const field = (label) => page.getByLabel(label, { exact: true });
    await page.goto(await server.firstRunLink);
    await field("Your name").fill(OWNER.name);
    await field("Choose a password").fill(OWNER.password);
    await press(page, "Create my account");

    // The later steps would change the demo.
    await heading(page, "Tell us about your hotel");
    await page.goto(`${server.url}/desk#settings/guide/terms`);
    await field("Hotel name").fill("Pension Alba");
    await field("Email").fill("alba.example");
    await press(page, "Continue");
    await expect.poll(() => field("Email").getAttribute("aria-invalid")).toBe("true");
    await field("Email").fill("stay@alba.example");

    await follow(page, "Finish later");
    await follow(page, "Set up your own hotel");
    await press(page, "Continue");
    await field("Room numbers").fill("1-3");
    await page.goBack();
    await expect.poll(() => field("Hotel name").inputValue()).toBe("Pension Alba");
    await page.goForward();
    await field("Name").fill("Double");
    await field("Price a night (USD)").fill("80");

    await page.context().clearCookies();
    await press(page, "Save and continue");
    await field("Password").fill(OWNER.password);
    await field("Name").fill(OWNER.name);
    await press(page, "Sign in");
    await press(page, "Save and continue");
    await heading(page, "Do your prices change with the season?");
    await press(page, "Save and continue");
    await heading(page, "Deposit and cancellation");
    expect((await server.core("export", "rooms")).stdout.trim().split("\n")).toHaveLength(4);

    // As on another day: the browser is the same, and the tab is not.
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(`${server.url}/desk`);
    await see(page, "Pension Alba");
    await follow(page, "Go on with: Terms");
    await heading(page, "Deposit and cancellation");
    await page.goto(`${server.url}/desk#settings/guide/mail`);
    await field("Mail server").fill("mail.alba.example");
    await see(page, "What you typed is not saved yet");
    await follow(page, "Continue without saving");
    await follow(page, "Checklist");
    expect((await server.core("export", "hotel")).stdout).toContain("guarantee: email");
    await see(page, "Not connected, so guests get no confirmation");
    await follow(page, "Finish");
    await page.getByRole("grid").waitFor();
    expect(await page.getByText("You have not finished setting up").count()).toBe(0);
    expect(page.problems).toEqual([]);
  });
});
