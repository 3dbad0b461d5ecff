// The example price lists as their guests meet them, from a browser in another time zone.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { accessibilityViolations, forceWideFont, launchChromium, newPage, openWidget } from "../support/index.js";
import { repoRoot, skipBrowserTests, startAdapter } from "../support/index.js";
import { button, EMMA, fillGuest, heading, heightOf, PAY, press, reviewFirstRoom, see } from "./guest.js";
import { shownNumber, stored, texts } from "./guest.js";

describe.skipIf(skipBrowserTests)("price lists", { timeout: 90_000 }, () => {
  let browser, hotel, page;

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all([page.close(), hotel.stop()]);
    expect(page.problems).toEqual([]);
  });

  async function start(list, options) {
    const hotelFile = list && `examples/price-lists/${list}.yaml`;
    [hotel, page] = await Promise.all([
      startAdapter({ hotelFile }),
      newPage(browser, { width: 360, timezoneId: "Pacific/Honolulu", ...options }),
    ]);
    /** Imports the hotel's file again, as `edit` changes it. */
    return async (edit) => {
      const yaml = hotelFile
        ? await readFile(join(repoRoot, hotelFile), "utf8")
        : (await hotel.core("export", "hotel")).stdout;
      await writeFile(join(hotel.dir, "edited.yaml"), edit(yaml));
      await hotel.core("import", ...(list ? [] : ["--replace-demo"]), join(hotel.dir, "edited.yaml"));
    };
  }

  async function search(arrival, departure) {
    await page.locator("[type=date]").first().fill(arrival);
    await page.locator("[type=date]").last().fill(departure);
    await press(page, /^(Search|Buscar)$/);
  }

  const lines = (selector) => texts(page, `${selector} .line`);

  async function expectSound() {
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }

  test("a code and counted extras go from the search into the booking, and outlast a change", async () => {
    const reimport = await start("16-german-flat-early-bird");
    await reimport((yaml) => yaml.replace("per: week, counted: true }\n", "per: week, maxCount: 2 }\n"));
    await page.goto(hotel.url);
    await press(page, "I have a promotion code");
    await page.getByLabel("Promotion code").fill("nope");
    await search("2027-07-05", "2027-08-20");
    await see(page, "The longest stay is 30 nights");
    await search("2027-07-05", "2027-07-08");
    await see(page, "This hotel has no such promotion code");
    await page.getByLabel("Promotion code").fill("return");
    await press(page, "Search");
    await see(page, "Returning guest: €17.25 off");
    await expectSound();

    await press(page, /^Book now/);
    await fillGuest(page);
    expect(await page.getByText("Short stay").count()).toBe(0);
    for (let presses = 0; presses < 2; presses++) await press(page, /^More: Dog$/);
    for (let presses = 0; presses < 2; presses++) await press(page, "More: Dog kit");
    expect(await button(page, "More: Dog kit").getAttribute("aria-disabled")).toBe("true");
    const formTotal = () => texts(page, "aside .total");
    await expect.poll(formTotal).toEqual(["Total 3 nights, with taxes €407.75"]);
    await page.getByLabel("Promotion code").fill("other");
    await expect.poll(formTotal).toEqual(["Total before your code, which the next step applies €425.00"]);
    await page.getByLabel("Promotion code").fill("return");
    await expectSound();
    await press(page, "Review booking");
    await see(page, "The saving is already taken off");
    expect(await lines(".breakdown")).toEqual([
      "Mon, Jul 5 €156.75",
      "Tue, Jul 6 €85.50",
      "Wed, Jul 7 €85.50",
      "2 × Dog €50.00",
      "2 × Dog kit €10.00",
      "Short stay (compulsory) €20.00",
    ]);
    await expectSound();
    await press(page, "Book with obligation to pay €407.75");

    await press(page, "Change booking");
    await press(page, "More: Sauna");
    await press(page, "I have a promotion code");
    await page.getByLabel("Promotion code").fill("nope");
    await press(page, "Review change");
    await page.locator(".code [role=alert]").waitFor();
    await page.getByLabel("Promotion code").fill("onebedroom");
    await press(page, "Review change");
    await see(page, "One bedroom only: €17.25 off");
    await press(page, "Change with obligation to pay €422.75");
    await heading(page, "Booking changed");
    const [room] = (await stored(hotel, await shownNumber(page))).details.rooms;
    expect(room).toMatchObject({ extras: ["dog", "dogKit", "sauna"], extraCounts: { dog: 2, dogKit: 2 } });
  });

  test("a code that is for one package does not stand in the way of another", async () => {
    const reimport = await start("03-croatian-boards-seasonal-tax");
    await reimport((yaml) => `${yaml}offers: [{ name: Friends, promoCode: PAL, package: none, percentOff: 10 }]\n`);
    const input = { arrival: "2027-07-05", departure: "2027-07-08", numberOfAdults: 2, promoCode: "PAL" };
    const { frame } = await openWidget(page, hotel, { kind: "bridge", tool: "find_stay_options", input });
    await press(frame, /^View details/);
    await press(frame, "Choose: Half board");
    await fillGuest(frame);
    await press(frame, "Review booking");
    await button(frame, "Book with obligation to pay €346.80").waitFor();
  });

  test("fees in steps and a tax on site are dates and amounts, and no code is asked for", async () => {
    await start("01-alpine-half-board", { width: 1200 });
    await page.goto(hotel.url);
    await search("2028-01-08", "2028-01-15");
    await press(page, "View details: Double");
    await see(page, "Free cancellation until the end of Oct 8, 2027 (hotel time). After that it costs €571.20.");
    expect(await lines(".dated")).toEqual(["From Dec 9, 2027 €999.60", "From Jan 2, 2028 €1,285.20"]);
    await see(page, "paid on site: Local tax €28.00");
    expect(await page.getByText(/promotion code/i).count()).toBe(0);
    await expectSound();
  });

  test("the fee for not coming is named, in Spanish too", async () => {
    await start("12-japanese-ryokan", { locale: "es-ES" });
    await page.goto(hotel.url);
    await search("2027-06-07", "2027-06-08");
    await heading(page, /7.8 jun 2027/);
    await press(page, /^Ver detalles/);
    await see(page, "Cancelación gratis hasta el 23 may 2027 inclusive");
    expect(await lines(".dated")).toEqual([
      "Desde el 6 jun 2027 26.400 JPY",
      "Desde el 7 jun 2027 36.960 JPY",
      "En caso de no presentarse 52.800 JPY",
    ]);
    await expectSound();
  });

  test("a model is told what an unknown age means, that no cancellation is free, and who takes the deposit", async () => {
    await start("09-us-inn-two-taxes");
    const stay = { arrival: "2027-06-07", departure: "2027-06-10" };
    const party = { numberOfAdults: 1, numberOfChildren: 1 };
    const told = async (tool, input) => (await hotel.callTool(tool, { ...stay, ...input })).content[0].text;
    const found = await told("find_stay_options", party);
    expect(found).toContain("priced as 17, and so counts as an adult here");
    expect(found).toContain("There is no free cancellation. Cancelling costs 30.00 USD; from 2027-05-17, 89.91 USD.");
    expect(found).toContain("Due: 89.91 USD on booking, 179.82 USD on arrival.");
    const request = { recommendationId: "standard_small", guestDetails: { ...EMMA, ...party } };
    expect(await told("create_booking", request)).toContain("is paid to the hotel directly");
  });

  test("a fee from the start is never called free, and terms that change before confirming are shown afresh", async () => {
    const reimport = await start("10-us-suites-cleaning-fee");
    await page.goto(hotel.url);
    await search("2027-07-05", "2027-07-09");
    await see(page, "Cancelling costs $130.15 now, and more later");
    await reviewFirstRoom(page);
    expect(await page.getByText(/free/i).count()).toBe(0);
    expect(await lines(".dated")).toEqual([
      "From May 7, 2027 $1,301.50",
      "Today, Mar 1, 2027 $650.75",
      "By May 6, 2027 $650.75",
    ]);
    await reimport((yaml) => yaml.replace("balanceDue: 60 days", "balanceDue: 90 days"));
    await press(page, PAY);
    await see(page, "The terms of cancellation or payment have changed");
    expect(await lines(".dated")).toContain("By Apr 6, 2027 $650.75");
    await expectSound();
    await press(page, PAY);
    expect((await stored(hotel, await shownNumber(page))).details.paymentSchedule[1].dueOn).toBe("2027-04-06");
  });

  async function inChat(tool, input) {
    const { frame } = await openWidget(page, hotel, { kind: "bridge", locale: "es-ES", tool, input });
    await frame.locator(".amount").first().waitFor();
    return frame;
  }

  test("long terms fit the chat, where the guest sees all of them before there is a button to book", async () => {
    await start("09-us-inn-two-taxes", { width: 320 });
    await forceWideFont(page);
    const stay = { arrival: "2027-07-12", departure: "2027-07-16", roomId: "small", packageId: "standard" };
    const frame = await inChat("create_booking", { ...stay, guestDetails: { ...EMMA, numberOfAdults: 2 } });
    await see(frame, /Three nights or more: .+ de descuento/);
    expect(await heightOf(frame)).toBeLessThanOrEqual(500);
    expect(await button(frame, /obligación de pago/).count()).toBe(0);
    await press(frame, "Ver condiciones y confirmar");
    await see(frame, "A la llegada, 12 jul 2027");
    await press(frame, /obligación de pago/);
    await press(frame, "Listo");
    await button(frame, "Gestionar reserva").waitFor();
    expect(await heightOf(frame)).toBeLessThanOrEqual(500);
  });

  test.each([
    ["a saving and pictures", undefined, ".cover img"],
    ["a saving and a refused code", "nope", "text=Este hotel no tiene ese código"],
  ])("cards with %s fit the chat", async (_, promoCode, shown) => {
    const reimport = await start(undefined, { width: 320 });
    await reimport(
      (yaml) => `${yaml.replace(/^offers:.*$/m, "")}offers: [{ name: Spring by the sea, percentOff: 10 }]\n`,
    );
    await forceWideFont(page);
    const input = { arrival: "2027-07-12", departure: "2027-07-14", numberOfAdults: 2, promoCode };
    const frame = await inChat("find_stay_options", input);
    await frame.locator(shown).first().waitFor();
    await see(frame, /Spring by the sea: .+ de descuento/);
    expect(await heightOf(frame)).toBeLessThanOrEqual(500);
  });
});
