import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startDesk } from "../desk/hotel.js";
import { EMMA, fillGuest, heading, press, see, shownNumber, week } from "../hotel/guest.js";
import { launchChromium, newPage, skipBrowserTests, startFakes } from "../support/index.js";
import { hotelsTexts, textOf, TRANSLATED, vocabularyOf, wordsOf } from "./vocabulary.js";

describe.skipIf(skipBrowserTests)("a guest who reads no English", () => {
  let browser, fakes, demo, page;
  const SHORT = { arrival: "2027-07-05", departure: "2027-07-06" };

  beforeAll(async () => {
    [browser, fakes] = await Promise.all([launchChromium(), startFakes()]);
    demo = await startDesk(undefined, { env: fakes.env, isPublic: true });
    await demo.staff("set_restriction", { from: "2027-07-01", to: "2027-07-31", minStay: 3, confirm: true });
  });
  afterAll(() => Promise.all([browser?.close(), demo?.stop(), fakes?.stop()]));
  afterEach(() => page?.close());

  /** Gives a function that lists a text's words which are neither of this language nor the hotel's or the guest's. */
  async function strangersTo(locale) {
    const answers = await Promise.all([
      demo.callTool("get_hotel_info", { locale }),
      demo.callTool("find_stay_options", { ...week(9), numberOfAdults: 2, locale }),
    ]);
    const known = vocabularyOf(locale, ...hotelsTexts(answers), EMMA.firstName, EMMA.lastName, "USD US");
    return (text) => [...new Set(wordsOf(text))].filter((word) => !known.has(word));
  }

  test.each(TRANSLATED)("meets a minimum stay, books, changes and cancels in %s", async (code) => {
    const { default: t } = await import(`../../../widget/src/texts/${code}/booking.ts`);
    const strangers = await strangersTo(code);
    const check = async (screen) => expect.soft(strangers(await textOf(page)), screen).toEqual([]);
    const checkMail = async (subject, number, count) => {
      const mine = async () => (await fakes.mails()).filter((mail) => mail.Recipients.includes(guest.email));
      await expect.poll(async () => (await mine()).length, { timeout: 60_000 }).toBe(count);
      const { Subject, Text, HTML } = (await mine()).at(-1);
      expect([Subject, HTML]).toEqual([expect.stringContaining(number), expect.stringContaining(`lang="${code}"`)]);
      expect.soft(strangers(`${Subject} ${Text} ${HTML.replace(/<[^>]*>|&#?\w+;/g, " ")}`), subject).toEqual([]);
    };
    const promise = (action) => t.promise[action]("|").split("|")[0].trim();
    const guest = { ...EMMA, email: `${code}@example.com` };
    const stay = week(TRANSLATED.indexOf(code));
    page = await newPage(browser, { locale: code });

    await page.goto(`${demo.url}/?${new URLSearchParams(SHORT)}`);
    await heading(page, t.reasons.rule);
    await see(page, /3\s\p{L}{4,}/u);
    await check("the minimum stay");

    await page.goto(`${demo.url}/?${new URLSearchParams(stay)}`);
    await page.locator(".offers h3").first().waitFor();
    await check("the rooms");
    await press(page, t.book);
    await fillGuest(page, guest);
    await check("the form");
    await press(page, t.review);
    await page.getByRole("button", { name: promise("create") }).waitFor();
    await check("the review");
    await press(page, promise("create"));
    await heading(page, t.status.confirmed);
    await check("the booking");
    const number = await shownNumber(page);
    await checkMail("the confirmation", number, 1);

    const moveTo = async ({ arrival, departure }) => {
      await page.getByLabel(t.checkIn, { exact: true }).fill(arrival);
      await page.getByLabel(t.checkOut, { exact: true }).fill(departure);
      await press(page, t.reviewChange);
    };
    await press(page, t.change);
    await moveTo(SHORT);
    await page.getByRole("alert").filter({ hasText: /2027/ }).waitFor();
    await check("the refused change");
    await moveTo({ arrival: stay.arrival, departure: week(TRANSLATED.indexOf(code) + 1).arrival });
    await page.getByRole("button", { name: promise("modify") }).waitFor();
    await check("the change's review");
    await press(page, promise("modify"));
    await heading(page, t.done.modify);
    await check("the changed booking");
    await checkMail("the change", number, 2);

    await press(page, t.cancel);
    await page.getByRole("button", { name: t.cancelFree }).waitFor();
    await check("the cancellation's review");
    await press(page, t.cancelFree);
    await heading(page, t.status.cancelled);
    await check("the cancelled booking");
    await checkMail("the cancellation", number, 3);
    expect(page.problems).toEqual([]);

    for (const path of ["/terms", "/privacy", "/legal", "/terms?version=none", "/pay/none", "/agb", "/?booking=none"]) {
      await page.goto(demo.url + path);
      await page.locator("[role=alert], main > h1").first().waitFor();
      expect(await page.locator("html").getAttribute("lang"), path).toBe(code);
      await check(path);
    }
  });

  test("would be told of any English", async () => {
    const strangers = await strangersTo("de");
    page = await newPage(browser, { locale: "de" });
    await page.goto(`${demo.url}/terms`);
    await page.getByRole("link", { name: "English" }).click();
    await heading(page, "Booking terms");
    expect(await page.locator("link[hreflang=fr]").getAttribute("href")).toBe(`${demo.url}/terms?lang=fr`);
    expect(strangers(await textOf(page))).toEqual(expect.arrayContaining(["terms", "cancelling", "privacy"]));
  });
});
