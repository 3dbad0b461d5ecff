import { describe, expect, onTestFinished, test } from "vitest";
import { button, press, see } from "../hotel/guest.js";
import { accessibilityViolations, launchChromium, newPage, skipBrowserTests, startAdapter } from "../support/index.js";
import { day } from "./hotel.js";

const PASSWORD = "three blue towels";

describe.skipIf(skipBrowserTests)("accounts", () => {
  test("an owner arrives by the first-run link, and adds, resets and removes a clerk", async () => {
    const [browser, hotel] = await Promise.all([launchChromium(), startAdapter()]);
    onTestFinished(() => Promise.all([browser.close(), hotel.stop()]));
    const [owner, clerk] = [await newPage(browser, { width: 1280 }), await newPage(browser, { width: 390 })];
    const check = async (page) => {
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    };
    async function signIn(page, name, password) {
      await page.getByLabel("Name", { exact: true }).fill(name);
      await page.getByLabel("Password", { exact: true }).fill(password);
      await page.keyboard.press("Enter");
    }

    const link = await hotel.firstRunLink;
    await owner.goto(link);
    await owner.getByLabel("Your name").fill("Olga Marín");
    await owner.getByLabel("Choose a password").fill("short");
    await press(owner, "Create my account");
    await see(owner, "needs 10 characters");
    await check(owner);
    await owner.getByLabel("Choose a password").fill(PASSWORD);
    await press(owner, "Create my account");
    await expect.poll(() => owner.url()).not.toContain("first-run");

    await owner.goto(`${hotel.url}/desk#settings/accounts`);
    await owner.reload();
    await owner.getByLabel("Name", { exact: true }).fill("Dani");
    await owner.getByLabel("First password").fill(PASSWORD);
    await owner.context().clearCookies();
    await press(owner, /^Add$/);
    await see(owner, "Your sign-in has run out");
    await signIn(owner, "olga marín", PASSWORD);
    await press(owner, /^Add$/);
    await see(owner, "Dani can now sign in");

    await clerk.goto(link);
    await see(clerk, "This link has been used");
    await signIn(clerk, "Dani", "mistyped");
    await see(clerk, "The name or the password is wrong");
    await check(clerk);
    await signIn(clerk, "Dani", PASSWORD);
    await clerk.getByRole("grid").waitFor();
    await clerk.goto(`${hotel.url}/desk#settings/accounts`);
    await clerk.getByRole("grid").waitFor();
    expect(await clerk.getByRole("link", { name: "Settings" }).count()).toBe(0);
    await check(clerk);

    await press(clerk, "Your account");
    await clerk.getByLabel("What it is for").fill("Claude");
    await press(clerk, "Make a token");
    const token = await clerk.getByLabel("Token", { exact: true }).inputValue();
    await check(clerk);
    await clerk.keyboard.press("Escape");
    const claude = hotel.through("/staff/mcp", { Authorization: `Bearer ${token}` });
    const guestDetails = { firstName: "Sam", lastName: "Okafor", numberOfAdults: 2 };
    const dates = { arrival: day(1), departure: day(3) };
    const [{ roomId }] = (await claude.callTool("find_stay_options", { ...dates, numberOfAdults: 2 })).structuredContent
      .recommendations;
    const stay = { roomId, ...dates, guestDetails };
    const { booking } = (await claude.callTool("book_for_guest", stay)).structuredContent;
    await claude.callTool("book_for_guest", { ...stay, confirm: true, expectedTotal: booking.totalPrice });
    await clerk.getByRole("searchbox").fill("Okafor");
    await press(clerk.getByRole("region", { name: "Bookings found" }), /Okafor/);
    await see(clerk, "by Dani");
    expect(await button(clerk, "Erase personal data").count()).toBe(0);
    await clerk.keyboard.press("Escape");

    await owner.reload();
    const dani = owner.getByRole("listitem", { name: "Dani" });
    await see(dani, "Token for Claude");
    await press(dani, "New password");
    await dani.getByLabel("New password").fill("four green towels");
    await check(owner);
    await press(dani, "Save the password");
    await see(owner, "The new password is saved");
    await expect(claude.callTool("get_arrivals")).rejects.toThrow("HTTP 401");

    await clerk.reload();
    await signIn(clerk, "Dani", "four green towels");
    await press(clerk, "New booking");
    await clerk.getByLabel("Last name").fill("Halfway");
    await press(dani, "Remove");
    await press(dani, "Remove the account");
    await see(owner, "Dani is removed");
    await clerk.reload();

    // Someone else who signs in at that screen finds nothing of what was typed.
    await signIn(clerk, "Olga Marín", PASSWORD);
    expect(await clerk.getByLabel("Last name").inputValue()).toBe("");

    const { stdout } = await hotel.core("reset-password", "--public-url", hotel.url);
    await owner.goto(stdout.match(/http\S+/)[0]);
    await owner.getByLabel("Choose a password").fill("five red towels");
    await press(owner, "Save the password");
    await button(owner, "Sign out").waitFor();
    expect([...owner.problems, ...clerk.problems]).toEqual([]);
  });
});
