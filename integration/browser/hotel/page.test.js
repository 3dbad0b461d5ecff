import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  forceWideFont,
  launchChromium,
  newPage,
  openWidget,
  skipBrowserTests,
  startAdapter,
} from "../support/index.js";
import { book, bookingRequest, button, EMMA, fillGuest, heading, lookUp, PAY, press } from "./guest.js";
import { reviewFirstRoom, see, shownNumber, stored, texts, week } from "./guest.js";
import { PAYMENT_PAGE, startInn, withSetting } from "./inn.js";

describe.skipIf(skipBrowserTests)("the booking page", () => {
  let browser, demo, inn, page;

  beforeAll(async () => {
    [browser, demo, inn] = await Promise.all([launchChromium(), startAdapter(), startInn()]);
  });
  afterAll(() => Promise.all([browser?.close(), demo?.stop(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser);
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  async function tabTo(target) {
    const element = await target.elementHandle();
    for (let presses = 0; !(await element.evaluate((node) => node === document.activeElement)); presses++) {
      expect(presses, `Tab never reaches ${target}`).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  }

  async function keyIn(target, text) {
    await tabTo(target);
    await page.keyboard.type(text);
  }

  test("a guest books by keyboard alone", async () => {
    await page.goto(demo.url);
    await heading(page, "Ocean Drive Hotel");
    await keyIn(page.getByLabel("Check-in"), "0315");
    await keyIn(button(page, "Ocean View"), " ");
    await keyIn(button(page, "Search"), "\n");
    await heading(page, /Mar 15\s–\s17, 2027/);
    await keyIn(button(page, /^View details/), "\n");
    await page.keyboard.press("Escape");
    await page.locator('[aria-label^="View details"]:focus').waitFor();
    await keyIn(button(page, /^Book now/), "\n");
    const labels = { firstName: "First name", lastName: "Last name", email: "Email", phone: "Phone" };
    for (const [field, label] of Object.entries(labels)) await keyIn(page.getByLabel(label), EMMA[field]);
    await page.keyboard.press("Enter");
    await keyIn(button(page, PAY), "\n");
    await page.locator("h2:focus", { hasText: "Booking confirmed" }).waitFor();
    expect(await stored(demo, await shownNumber(page))).toMatchObject({ status: "confirmed", details: week(0) });
  });

  test("a party of six books two rooms, then changes one and cancels the other", async () => {
    await page.goto(demo.url);
    await page.getByLabel("Check-in").fill(week(1).arrival);
    for (let adults = 2; adults < 6; adults++) await press(page, "More: Adults");
    await press(page, "More: Rooms");
    await press(page, "Search");
    await heading(page, / \+ /);
    const offered = await page.locator(".offer .amount").first().textContent();
    await reviewFirstRoom(page);
    await press(page, `Book with obligation to pay ${offered}`);
    const number = await shownNumber(page);
    const [first, second, ...more] = (await stored(demo, number)).details.rooms;
    expect([first.numberOfAdults + second.numberOfAdults, more]).toEqual([6, []]);

    await press(page, `Change room: ${second.roomName}`);
    await page.getByLabel("Check-out").fill("2027-03-25");
    await press(page, "Review change");
    await press(page, PAY);
    await heading(page, "Booking changed");
    await press(page, `Cancel room: ${first.roomName}`);
    await press(page, "Cancel free of charge");
    await heading(page, "Room cancelled");
    expect(await stored(demo, number)).toMatchObject({
      status: "confirmed",
      details: { rooms: [{ cancelled: true, departure: "2027-03-24" }, { departure: "2027-03-25" }] },
    });
  });

  test("a booking opens with its email only, and a late cancellation names its fee", async () => {
    const { confirmationNumber } = await book(demo, bookingRequest({ arrival: "2027-03-02", departure: "2027-03-04" }));
    await lookUp(page, demo, confirmationNumber, "someone@example.com");
    await see(page, "We found no booking");
    await lookUp(page, demo, confirmationNumber);
    await press(page, "Cancel booking");
    await press(page, "Cancel and pay a fee of $501.60");
    await heading(page, "Booking cancelled");
  });

  test("the browser's Back steps through the screens, and the typed details stay", async () => {
    await page.goto(demo.url);
    await reviewFirstRoom(page);
    await page.goBack();
    expect(await page.getByLabel("First name").inputValue()).toBe(EMMA.firstName);
    await page.goBack();
    await button(page, /^Book now/).waitFor();
  });

  test("a refused search says why beside the field, and nearby dates are buttons", async () => {
    await page.goto(inn.url);
    await page.getByLabel("Check-out").fill("2027-06-01");
    await press(page, "Search");
    await page.locator("[aria-invalid] + [role=alert]", { hasText: "The longest stay is 30 nights" }).waitFor();
    await page.getByLabel("Check-in").fill("2027-12-24");
    await page.getByLabel("Check-out").fill("2027-12-26");
    await press(page, "Search");
    await press(page, /in total/);
    await heading(page, "Doble");
    expect(await page.getByLabel("Check-in").inputValue()).not.toBe("2027-12-24");
  });

  test("a refused change names its date as the reader would, in their language", async () => {
    await inn.reimport();
    const { confirmationNumber } = await book(inn, bookingRequest(week(4), "bb_double"));
    const input = { confirmationNumber, email: EMMA.email };
    const { frame } = await openWidget(page, inn, {
      kind: "bridge",
      tool: "get_booking",
      input,
      locale: "es-ES",
      fullscreen: false,
    });
    await press(frame, "Cambiar reserva");
    await frame.getByLabel("Llegada").fill("2027-07-05");
    await press(frame, "Revisar cambio");
    await see(frame, /La estancia mínima con llegada el 5 de julio de 2027 es de \d noches\./);
  });

  test("children's ages and extras reach the total, and a changed price asks again", async () => {
    await inn.reimport();
    await page.goto(inn.url);
    await page.getByLabel("Check-in").fill(week(0).arrival);
    await press(page, "More: Children");
    await press(page, "Search");
    await see(page, "Please choose an age");
    await page.getByLabel("Age of child 1").selectOption("1");
    await press(page, "Search");
    await heading(page, /Mar 15/);
    await press(page, "View details: Doble");
    await press(page, "Choose: Media pensión");
    await fillGuest(page);
    await page.getByLabel("Perro").check();
    await press(page, "Back");
    await press(page, "Choose: Media pensión");
    await press(page, "Review booking");
    await button(page, "Book with obligation to pay €494.00").waitFor();
    await inn.reimport((yaml) => yaml.replace("2: 160", "2: 170"));
    await press(page, PAY);
    await see(page, "The price changed from €494.00 to €514.00");
    await press(page, "Book with obligation to pay €514.00");
    expect((await stored(inn, await shownNumber(page))).details.totalPrice).toBe(514);
  });

  const dates = () => Promise.all(["Check-in", "Check-out"].map((label) => page.getByLabel(label).inputValue()));

  test("moving the arrival keeps the length, and sorting keeps what was typed", async () => {
    await page.goto(demo.url);
    await page.getByLabel("Check-out").fill("2027-03-13");
    await page.getByLabel("Check-in").fill("2027-03-09");
    expect(await dates()).toEqual(["2027-03-09", "2027-03-14"]);
    await page.getByLabel("Check-in").fill("2027-03-05");
    expect(await dates()).toEqual(["2027-03-05", "2027-03-10"]);
    await press(page, "Lowest price");
    await heading(page, /Mar 5\s–\s10, 2027/);
    expect(await dates()).toEqual(["2027-03-05", "2027-03-10"]);
    expect(await button(page, "Lowest price").getAttribute("aria-pressed")).toBe("true");

    await page.getByLabel("Check-out").fill("2027-11-20");
    await page.getByLabel("Check-in").focus();
    await page.keyboard.type("1117");
    expect(await dates()).toEqual(["2027-11-17", "2027-11-20"]);
  });

  test("three compared prices stand clear of each other on a phone", async () => {
    await page.setViewportSize({ width: 360, height: 800 });
    await forceWideFont(page);
    await page.goto(demo.url);
    await page.getByLabel("Check-out").fill("2027-04-05");
    await press(page, "Search");
    await heading(page, /Apr 5/);
    for (const card of [0, 1, 2])
      await page
        .getByRole("checkbox", { name: /^Compare/ })
        .nth(card)
        .check();
    await press(page, "Compare rooms");
    await heading(page, "Compare rooms");
    const spills = await page
      .locator(".compare td:has(.amount)")
      .evaluateAll((cells) => cells.map((cell) => cell.scrollWidth - cell.clientWidth));
    expect(spills).toEqual([0, 0, 0]);
  });

  test("extras are chosen in the search, and card, form and review name one total", async () => {
    await inn.reimport();
    const formTotal = () => texts(page, "aside .amount");
    await page.goto(inn.url);
    await press(page, "Add extras");
    await page.getByLabel("Traslado").check();
    await press(page, "Search");
    const card = page.locator(".offer", { hasText: "Doble" }).filter({ hasText: "In the total: Traslado" });
    expect(await card.locator(".amount").textContent()).toBe("€375.00");
    await press(page, "Book now: Doble");
    expect(await formTotal()).toEqual(["€375.00"]);
    await page.getByLabel("Perro").check();
    expect(await formTotal()).not.toEqual(["€375.00"]);
    await expect.poll(formTotal).toEqual(["€399.00"]);
    await press(page, "More: Adults");
    await page.locator(".notice.warn").waitFor();
    expect(await formTotal()).toEqual(["…"]);
    await press(page, "Fewer: Adults");
    await press(page, "Fewer: Adults");
    await expect.poll(formTotal).toEqual(["€294.00"]);
    await fillGuest(page);
    await press(page, "Review booking");
    await button(page, "Book with obligation to pay €294.00").waitFor();
  });

  test("the form gives the terms of another package", async () => {
    await inn.reimport();
    await page.goto(inn.url);
    await press(page, "View details: Doble");
    await press(page, "Choose: No reembolsable");
    await see(page.locator("aside"), "Non-refundable");
    await press(page, "Back");
    await press(page, "Choose: Media pensión");
    await see(page.locator("aside"), "Free cancellation until Mar 5");
  });

  test("a link's booking outlasts a reload until the guest leaves it", async () => {
    await inn.reimport();
    const { confirmationNumber } = await book(inn, bookingRequest(week(6), "bb_double"));
    await page.goto(`${await inn.mailedLink(confirmationNumber)}&lang=en-US`);
    await page.reload();
    expect(await shownNumber(page)).toBe(confirmationNumber);
    await press(page, "Change booking");
    await press(page, "Back");
    await press(page, "View another stay");
    await reviewFirstRoom(page, { ...EMMA, firstName: "Emily" });
    await press(page, PAY);
    const second = await shownNumber(page);
    await expect.poll(() => new URL(page.url()).search).toBe("?lang=en-US");
    await page.goBack();
    await see(page, `Your booking number is ${second}`);
    expect(page.url()).not.toContain("booking=");
    await page.reload();
    await see(page, `Your booking number is ${second}`);
  });

  test("the link in a mail confirms only when its button is pressed", async () => {
    await inn.reimport(withSetting("guarantee: email"));
    const { confirmationNumber } = await book(inn, bookingRequest(week(1), "bb_double"));
    const link = await inn.mailedLink(confirmationNumber);
    await page.goto(`${link}x`);
    await heading(page, "This link did not open");
    await page.goto(link);
    await heading(page, "One more step");
    expect((await stored(inn, confirmationNumber)).status).toBe("pending");
    await press(page, PAY);
    await heading(page, "Booking confirmed");
    expect((await stored(inn, confirmationNumber)).status).toBe("confirmed");
  });

  test("a pending booking notices what the guest did in another tab", async () => {
    await inn.reimport(withSetting("confirmation: widget\n  guarantee: email"));
    await page.goto(inn.url);
    await reviewFirstRoom(page);
    await press(page, PAY);
    await see(page, "Confirm your booking with the link in our email to emma@example.com");
    const token = new URL(await inn.mailedLink(await shownNumber(page))).searchParams.get("booking");
    await page.request.post(`${inn.url}/api/booking/confirm`, { data: { token } });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await heading(page, "Booking confirmed");
    await press(page, "Cancel booking");
    await press(page, "Cancel free of charge");
    await heading(page, "Booking cancelled");
  });

  test("the hotel's markup stays text, and its https pictures pass the declared CSP", async () => {
    const name = "<b>Doble</b><img src=x onerror=alert(1)>";
    const url = "https://pictures.example/double.svg";
    await inn.reimport((yaml) => yaml.replace("name: Doble", `name: "${name}"\n    images: [{ url: "${url}" }]`));
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
    await page.route(url, (route) => route.fulfill({ contentType: "image/svg+xml", body }));
    const input = { ...week(3), numberOfAdults: 2 };
    const { frame } = await openWidget(page, inn, { kind: "bridge", tool: "find_stay_options", input });
    await heading(frame, name);
    await frame.waitForFunction((url) => document.querySelector(`img[src="${url}"]`)?.naturalWidth === 8, url);
  });

  test("a hotel that confirms in the widget gets its token back, and the host opens the payment page", async () => {
    await inn.reimport(withSetting("confirmation: widget\n  guarantee: payment"));
    const host = await openWidget(page, inn, {
      kind: "bridge",
      tool: "create_booking",
      input: bookingRequest(week(2), "bb_double"),
    });
    await press(host.frame, PAY);
    await host.frame.getByRole("link", { name: "Pay €330.00 now" }).click();
    await expect.poll(() => host.links).toEqual([PAYMENT_PAGE]);
    expect(host.calls.find(({ input }) => input.confirm).input.confirmationToken).toBe(
      host.result._meta.confirmationToken,
    );
  });

  test("a guest whose payment Stripe refuses is sent to the hotel, and promised no link", async () => {
    const withSmallDeposit = withSetting("guarantee: payment\n  deposit: { percent: 1 }");
    await inn.reimport((yaml) => withSmallDeposit(yaml).replace("{ 1: 110, 2: 160 }", "10"));
    const input = bookingRequest(week(5), "bb_double");
    const { frame } = await openWidget(page, inn, { kind: "bridge", tool: "create_booking", input });
    await press(frame, PAY);
    await frame.getByText("The hotel cannot take this payment online.").waitFor();
    expect(await frame.getByText("payment link").count()).toBe(0);
  });
});
