import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import {
  forceWideFont,
  HOSTS,
  launchChromium,
  newPage,
  openWidget,
  skipBrowserTests,
  startAdapter,
} from "../support/index.js";
import { book, bookingRequest, button, cardTitles, EMMA, fillGuest, heading, PAY, press } from "./guest.js";
import { reviewFirstRoom, romanticSearch, see, shownNumber, stored, texts, week } from "./guest.js";

describe.skipIf(skipBrowserTests)("the widget in a chat", () => {
  let browser, demo, page;
  let weeks = 0;
  const freeStay = () => week(++weeks);
  const confirmations = (host) => host.calls.filter(({ input }) => input.confirm);

  beforeAll(async () => {
    [browser, demo] = await Promise.all([launchChromium(), startAdapter()]);
  });
  afterAll(() => Promise.all([browser?.close(), demo?.stop()]));
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  async function open({ browserOptions, prepare, ...options }) {
    page = await newPage(browser, browserOptions);
    await prepare?.();
    return openWidget(page, demo, {
      kind: "bridge",
      tool: "find_stay_options",
      input: romanticSearch(freeStay()),
      ...options,
    });
  }

  describe.each(HOSTS)("under the %s host", (kind) => {
    test("a guest goes from search to confirmation, and the model hears of it", async () => {
      const host = await open({ kind });
      const { frame } = host;
      await frame.locator('.offers img[src^="data:image/"]').first().waitFor();
      expect(await frame.locator(".offer .amount").allTextContents()).toEqual([
        "$1,003.20",
        "$1,108.80",
        "$638.00",
        "$638.00",
      ]);
      const frameHeight = async () => (await page.locator("iframe").boundingBox()).height;
      await expect.poll(frameHeight).toBeGreaterThan(300);
      expect(await frameHeight()).toBeLessThanOrEqual(500);

      await host.update({ maxHeight: 440 });
      await expect.poll(frameHeight).toBeLessThanOrEqual(440);

      await reviewFirstRoom(frame);
      expect(await host.displayMode()).toBe("fullscreen");
      expect(confirmations(host)).toEqual([]);
      await see(frame, "Free cancellation until");
      await button(frame, "Book with obligation to pay $1,003.20").click({ clickCount: 3 });
      await heading(frame, "Booking confirmed");

      const number = await shownNumber(frame);
      expect(await stored(demo, number)).toMatchObject({ status: "confirmed", details: { totalPrice: 1003.2 } });
      expect(confirmations(host)).toHaveLength(1);
      await expect.poll(() => host.told).toEqual([expect.stringContaining(number)]);
      await expect.poll(() => host.viewState.booked).toBe(number);
      for (const detail of Object.values(EMMA))
        expect(JSON.stringify([host.viewState, host.told])).not.toContain(detail);

      await press(frame, "Done");
      await expect.poll(host.displayMode).toBe("inline");
      await button(frame, "Manage booking").waitFor();
      await press(frame, "Done");
      await see(frame, `Your booking number is ${number}`);
      await expect.poll(frameHeight).toBeLessThan(150);
      await press(frame, "View booking");
      await heading(frame, "Booking confirmed");
      await host.reload();
      await see(host.frame, `Your booking number is ${number}`);
    });

    test("a dropped result is fetched again, the view survives a reload, and look and language follow the host", async () => {
      const browserOptions = { timezoneId: "Pacific/Honolulu" };
      const host = await open({
        kind,
        browserOptions,
        input: romanticSearch(week(0)),
        deliver: ({ content }) => ({ content }),
      });
      await heading(host.frame, /Mar 15\s–\s17, 2027/);
      await press(host.frame, "Sort and compare");
      await press(host.frame, "Lowest price");
      await expect.poll(async () => (await cardTitles(host.frame))[0]).toBe("Quiet Retreat");
      await press(host.frame, "View details: Quiet Retreat");
      await expect
        .poll(() => host.viewState)
        .toMatchObject({ sortBy: "price", expandedRecommendationId: "pkg_value_room302" });

      await host.reload();
      await see(host.frame, /Not in this room: .*Ocean View/);
      await host.update({ theme: "dark", locale: "es-ES" });
      await heading(host.frame, /15.17 mar 2027/);
      await host.frame.waitForSelector("html[lang=es][data-theme=dark]");
      expect(await host.frame.getByRole("article").count()).toBe(1);
    });
  });

  test("a more expensive package's card, details and comparison give the room's lowest total, and what its price is made of", async () => {
    const { frame, result } = await open({});
    const [card] = result.structuredContent.recommendations;
    expect(card).toMatchObject({ totalPrice: 1003.2, lowestTotalPrice: 836, floor: 2 });
    const lowest = "Same room from $836.00 in total";
    await see(frame.locator(".offer").first(), lowest);
    await see(frame.locator(".offer").first(), `${card.size} · Floor 2`);
    await press(frame, /^View details/);
    await see(frame.locator(".details"), lowest);
    await see(frame, `Sets it apart: ${card.distinctions.join(", ")}`);
    const parts = await texts(frame, ".parts .line");
    expect(parts[0]).toBe("Base rate (2 × $200.00) $400.00");
    expect(parts).toContain("Ocean View (2 × $50.00) $100.00");
    const amounts = parts.map((line) => Number(line.split(" ").at(-1).replace(/[$,]/g, "")));
    expect(amounts.reduce((sum, amount) => sum + amount)).toBeCloseTo(card.price);

    await press(frame, "Collapse details");
    for (const room of [0, 1]) await frame.getByRole("checkbox").nth(room).check();
    await press(frame, "Compare rooms");
    await see(frame.locator(".compare"), lowest);
    await frame.getByRole("row", { name: /^Floor 2 \d/ }).waitFor();
  });

  describe.each([
    ["en-US", 320],
    ["es-ES", 320],
    ["en-US", 768],
    ["es-ES", 768],
  ])("in a wide font, in %s at %d px", (locale, width) => {
    const openWide = (options) =>
      open({ locale, browserOptions: { width }, prepare: () => forceWideFont(page), ...options });

    test("the cards fit the chat with room to spare", async () => {
      const { frame } = await openWide();
      await frame.locator(".offers img").first().waitFor();
      const layout = await frame.evaluate(() => ({
        font: getComputedStyle(document.body).fontFamily,
        height: document.body.offsetHeight,
        covers: [...document.querySelectorAll(".cover")].map((cover) => cover.offsetHeight),
        clipped: [...document.querySelectorAll(".offer")].some((card) => card.scrollHeight > card.clientHeight),
      }));
      expect(layout).toMatchObject({ font: '"DejaVu Sans"', covers: Array(4).fill(layout.covers[0]), clipped: false });
      expect(layout.height).toBeLessThanOrEqual(480);
    });

    test("the review and the confirmation fit the chat, with the total and the terms", async () => {
      const { frame } = await openWide({ tool: "create_booking", input: bookingRequest(freeStay()) });
      async function expectToFit() {
        await see(frame, /Free cancellation until|Cancelación gratis hasta/);
        await frame.locator(".total .amount").waitFor();
        expect(await frame.evaluate(() => document.body.offsetHeight)).toBeLessThanOrEqual(500);
      }
      await expectToFit();
      await press(frame, /obligation to pay|obligación de pago/);
      await shownNumber(frame);
      await expectToFit();
    });
  });

  test("a rehearsal by the model opens filled in, and markup stays text", async () => {
    const input = bookingRequest(freeStay());
    input.guestDetails.specialRequests = "<img src=x onerror=alert(1)><b>cot</b>";
    const { frame } = await open({ tool: "create_booking", input });
    await see(frame, input.guestDetails.specialRequests);
    await press(frame, "Edit");
    expect(await frame.getByLabel("Email").inputValue()).toBe(EMMA.email);
    await frame.getByLabel("Phone").fill("12");
    await frame.getByLabel("Phone").press("Enter");
    await frame.locator("[type=tel][aria-invalid]:focus + [role=alert]").waitFor();
    await frame.getByLabel("Phone").fill(EMMA.phone);
    await press(frame, "Review booking");
    await press(frame, PAY);
    await heading(frame, "Booking confirmed");
  });

  test("a booking by the model whose result was stripped is looked up, not made again", async () => {
    const input = { ...bookingRequest(freeStay()), confirm: true, expectedTotal: 1003.2 };
    const host = await open({ tool: "create_booking", input, deliver: ({ content }) => ({ content }) });
    expect(await shownNumber(host.frame)).toBe(host.result.structuredContent.confirmationNumber);
    expect(new Set(host.calls.map(({ name }) => name))).toEqual(new Set(["get_booking", "get_hotel_info"]));
  });

  test("an old result shows the booking as it now stands", async () => {
    const { confirmationNumber } = await book(demo, bookingRequest(freeStay()));
    const key = { confirmationNumber, email: EMMA.email };
    const host = await open({ tool: "get_booking", input: key });
    await heading(host.frame, "Booking confirmed");
    await demo.callTool("cancel_booking", { ...key, confirm: true });
    await host.reload();
    await heading(host.frame, "Booking cancelled");
  });

  test("a reload does not show the opening booking in place of one made since", async () => {
    const { confirmationNumber } = await book(demo, bookingRequest(freeStay()));
    const host = await open({
      tool: "get_booking",
      input: { confirmationNumber, email: EMMA.email },
      fullscreen: false,
    });
    await press(host.frame, "View another stay");
    await reviewFirstRoom(host.frame);
    await press(host.frame, PAY);
    const second = await shownNumber(host.frame);
    await expect.poll(() => host.viewState.booked).toBe(second);
    await host.reload();
    await see(host.frame, `Your booking number is ${second}`);
  });

  test("a change that the model rehearsed is not offered again once it is made", async () => {
    const { confirmationNumber } = await book(demo, bookingRequest(freeStay()));
    const input = { confirmationNumber, email: EMMA.email, guestDetails: { firstName: "Emily" } };
    const host = await open({ kind: "openai", tool: "modify_booking", input });
    await press(host.frame, "Change with obligation to pay $1,003.20");
    await heading(host.frame, "Booking changed");
    expect((await stored(demo, confirmationNumber)).details.guestName).toBe("Emily Thompson");
    await expect.poll(() => host.viewState?.booked).toBe(confirmationNumber);
    await host.reload();
    await heading(host.frame, "Booking confirmed");
  });

  test("a room just taken leaves the list, and the typed details stay", async () => {
    const stay = freeStay();
    const { frame } = await open({ input: romanticSearch(stay) });
    await frame.locator(".offer").first().hover();
    await frame.locator(".slider + .arrow").click();
    await frame.locator(".arrow + .slider").waitFor();
    await press(frame, /^Book now/);
    await press(frame, "Fewer: Adults");
    await fillGuest(frame);
    await press(frame, "Review booking");
    await heading(frame, "Review and confirm");
    await book(demo, bookingRequest(stay));
    await press(frame, PAY);
    await see(frame, "This room was just booked");
    await heading(frame, "Romantic Escape");
    expect(await cardTitles(frame)).not.toContain("Serenity Suite");
    await press(frame, /^Book now/);
    expect(await frame.getByLabel("Last name").inputValue()).toBe(EMMA.lastName);
    expect(await frame.getByRole("group", { name: "Adults" }).locator("output").textContent()).toBe("1");
  });

  test("after a rate limit, a lost answer and a time-out, the retry books once", async () => {
    const answers = [];
    const limited = { error: "Too many", code: "ERR_RATE_LIMITED", retryAfterSeconds: 1200 };
    const glitches = [
      () => ({ isError: true, content: [], structuredContent: limited }),
      async (forward) => {
        answers.push(await forward());
        throw new Error("connection reset");
      },
      () => new Promise(() => {}),
    ];
    const intercept = (_name, input, forward) =>
      input.confirm && glitches.length > 0 ? glitches.shift()(forward) : forward();
    const host = await open({ kind: "openai", intercept, prepare: () => page.clock.install() });
    const { frame } = host;
    await reviewFirstRoom(frame);
    await press(frame, PAY);
    await see(frame, "Please try again in 20 minutes");
    await press(frame, PAY);
    await see(frame, "Connection lost");
    expect(await button(frame, "Edit").isDisabled()).toBe(true);
    await press(frame, PAY);
    await expect.poll(() => glitches).toEqual([]);
    await page.clock.fastForward(31_000);
    await see(frame, "Request timed out");
    await press(frame, PAY);
    await see(frame, "No second room was booked");
    expect(await shownNumber(frame)).toBe(answers[0].structuredContent.confirmationNumber);
    const keys = confirmations(host).map(({ input }) => input.idempotencyKey);
    expect(keys).toEqual(Array(4).fill(keys[0]));
  });

  test("after a reload that cuts off the answer, the email finds the booking that was made", async () => {
    const answers = [];
    const intercept = async (_name, input, forward) => {
      if (!input.confirm) return forward();
      answers.push(await forward());
      throw new Error("connection reset");
    };
    const host = await open({ kind: "openai", intercept });
    await reviewFirstRoom(host.frame);
    await press(host.frame, PAY);
    await see(host.frame, "Connection lost");
    await host.reload();
    await press(host.frame, "Find out");
    await host.frame.getByLabel("Email").fill(EMMA.email);
    await press(host.frame, "View booking");
    await heading(host.frame, "Booking confirmed");
    expect(await shownNumber(host.frame)).toBe(answers[0].structuredContent.confirmationNumber);
  });

  test("a host that sends nothing ends in a message", async () => {
    const { frame } = await open({ silent: true, prepare: () => page.clock.install() });
    await page.clock.fastForward(15_000);
    await see(frame, "Nothing arrived from the chat");
  });

  test("without full screen, every tool is there inline, and another package can be booked", async () => {
    const { frame } = await open({ fullscreen: false });
    await frame.getByLabel("Compare Serenity Suite").check();
    await press(frame, "View details: Serenity Suite");
    await press(frame, "Choose: Great Value Stay");
    await fillGuest(frame);
    await press(frame, "Review booking");
    await button(frame, "Book with obligation to pay $836.00").waitFor();
  });

  test("a cancellation that the model rehearsed is the guest's to confirm", async () => {
    const { confirmationNumber } = await book(demo, bookingRequest(freeStay()));
    const host = await open({ tool: "cancel_booking", input: { confirmationNumber, email: EMMA.email } });
    await press(host.frame, "Cancel free of charge");
    await heading(host.frame, "Booking cancelled");
    expect((await stored(demo, confirmationNumber)).status).toBe("cancelled");
    await expect.poll(() => host.told).toEqual([expect.stringContaining("cancelled")]);
  });
});
