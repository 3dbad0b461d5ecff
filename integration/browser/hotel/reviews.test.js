// What a guest is shown before a write is what the write does. The inn is in Madrid, and the browser in Honolulu.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { accessibilityViolations, forceWideFont, launchChromium, newPage, openWidget } from "../support/index.js";
import { skipBrowserTests, startAdapter } from "../support/index.js";
import { account, book, bookingRequest, button, EMMA, groupRequest, heading, heightOf, lookUp } from "./guest.js";
import { PAY, press, see, stored, texts, week } from "./guest.js";

describe.skipIf(skipBrowserTests)("reviews", () => {
  let browser, inn, page;
  let weeks = 0;
  const freeStay = () => week(weeks++);

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startAdapter({ hotelFile: "examples/inn-hotel.yaml" })]);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 360, timezoneId: "Pacific/Honolulu" });
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  async function booked(request) {
    const { confirmationNumber } = await book(inn, request);
    return { confirmationNumber, email: EMMA.email };
  }

  async function write(tool, input) {
    const { details, fee } = (await inn.callTool(tool, input)).structuredContent;
    const consent = tool === "cancel_booking" ? { expectedFee: fee } : { expectedTotal: details.totalPrice };
    expect((await inn.callTool(tool, { ...input, ...consent, confirm: true })).isError).toBeFalsy();
  }

  const roomsOf = async (key) => (await stored(inn, key.confirmationNumber)).details.rooms;

  test.each([
    ["differ", "2027-10-09", ""],
    ["are the same", "2027-10-06", "2027-10-06"],
  ])("a group's new check-in leaves check-outs that %s", async (_, ownDeparture, shown) => {
    const key = await booked(groupRequest({ arrival: "2027-10-04", departure: "2027-10-06" }));
    await write("modify_booking", { ...key, room: 2, departure: ownDeparture });
    await lookUp(page, inn, key.confirmationNumber);
    await press(page, "Change booking");
    await page.getByLabel("Check-in").fill("2027-10-03");
    expect(await page.getByLabel("Check-out").inputValue()).toBe(shown);
    await press(page, "Review change");
    const dates = (await account(page)).filter((entry) => entry.startsWith("Dates"));
    expect(dates).toHaveLength(3);
    expect(dates[2]).toBe("Dates: Oct 4 – 6, 2027 · 2 nights → Oct 3 – 6, 2027 · 3 nights");
    expect(await accessibilityViolations(page)).toEqual([]);
    await press(page, PAY);
    await heading(page, "Booking changed");
    expect(await roomsOf(key)).toMatchObject(
      ["2027-10-06", ownDeparture, "2027-10-06"].map((departure) => ({ arrival: "2027-10-03", departure })),
    );
  });

  test("a child who is added needs an age, which the review shows", async () => {
    const key = await booked(bookingRequest(freeStay(), "bb_family"));
    await lookUp(page, inn, key.confirmationNumber);
    await press(page, "Change booking");
    await press(page, "More: Children");
    await press(page, "Review change");
    await see(page, "Please choose an age");
    await page.getByLabel("Age of child 1").selectOption("5");
    await press(page, "Review change");
    expect(await account(page)).toEqual(
      expect.arrayContaining(["Guests: 2 adults → 2 adults, 1 child (5 years)", "Total: €430.00 → €490.00"]),
    );
    await press(page, "Change with obligation to pay €490.00");
    await heading(page, "Booking changed");
    await press(page, "Cancel booking");
    await heading(page, "Cancel this stay?");
    await see(page, "2 adults, 1 child (5 years)");
    expect(await account(page)).toContain("Status: confirmed → cancelled");
  });

  test("a child whom the model gave no age cannot be booked until the guest gives one", async () => {
    const input = bookingRequest(freeStay(), "bb_family");
    input.guestDetails.numberOfChildren = 1;
    const { frame } = await openWidget(page, inn, { kind: "bridge", tool: "create_booking", input });
    await see(frame, "1 child (age not given)");
    expect(await button(frame, PAY).count()).toBe(0);
    expect(await heightOf(frame)).toBeLessThanOrEqual(500);
    await press(frame, "Enter the children's ages");
    await frame.getByLabel("Age of child 1").selectOption("0");
    await press(frame, "Review booking");
    await see(frame, "1 child (under 1)");
    await button(frame, "Book with obligation to pay €430.00").waitFor();
  });

  test("cancelled rooms are told one by one, stay out of later reviews, and their fees add up", async () => {
    const key = await booked(groupRequest(freeStay(), "saver"));
    await lookUp(page, inn, key.confirmationNumber);
    await press(page, "Cancel room: Individual");
    await heading(page, "Cancel one room?");
    await see(page, "The rest of your booking stays: Doble and Suite familiar");
    await button(page, "Keep this room").waitFor();
    await press(page, "Cancel and pay a fee of €158.00 (this room only)");
    await heading(page, "Room cancelled");

    await press(page, "Cancel room: Doble");
    const entries = await account(page);
    expect(entries).toContain("Extras: none → Perro, Traslado");
    expect(entries).toContain("All cancellation fees: €158.00 → €456.00");
    expect(await page.getByText("Individual").count()).toBe(0);
    await press(page, "Cancel and pay a fee of €298.00 (this room only)");
    await heading(page, "Room cancelled");
    expect(await texts(page, ".priced")).toContain("Cancellation fees, on top of the total €456.00");

    await press(page, "Change booking");
    await page.getByLabel("Phone").fill("+1-555-0199");
    await press(page, "Review change");
    expect(await account(page)).toEqual(["Phone: +1-555-0123 → +1-555-0199"]);
    expect(await texts(page, "h3")).toEqual(["Suite familiar"]);
    await press(page, PAY);

    await press(page, "Cancel booking");
    await heading(page, "Cancel this stay?");
    expect(await texts(page, "h3")).toEqual(["Suite familiar"]);
    await press(page, /^Cancel and pay a fee of €[\d.]+$/);
    await heading(page, "Booking cancelled");
    const owed = (await roomsOf(key)).reduce((sum, { fee }) => sum + fee, 0);
    expect(owed).toBeGreaterThan(456);
    expect(await texts(page, ".total")).toEqual([`All cancellation fees €${owed.toFixed(2)}`]);
  });

  test.each([
    ["modify_booking", { arrival: "2027-11-07" }, /obligación de pago/, "Reserva modificada"],
    ["cancel_booking", { room: 1 }, /solo esta habitación/, "Habitación cancelada"],
  ])(
    "a long account of %s fits the chat, and is confirmed only where all of it shows",
    async (tool, change, yes, done) => {
      const key = await booked(groupRequest({ arrival: "2027-11-08", departure: "2027-11-10" }));
      await forceWideFont(page);
      const { frame } = await openWidget(page, inn, {
        kind: "openai",
        locale: "es-ES",
        tool,
        input: { ...key, ...change },
      });
      await button(frame, "Ver los cambios y confirmar").waitFor();
      expect(await heightOf(frame)).toBeLessThanOrEqual(500);
      expect(await button(frame, yes).count()).toBe(0);
      await press(frame, "Ver los cambios y confirmar");
      await press(frame, yes);
      await heading(frame, done);
      await press(frame, "Listo");
      await button(frame, "Gestionar reserva").waitFor();
      expect(await heightOf(frame)).toBeLessThanOrEqual(500);
    },
  );

  test.each([
    ["comes back to the tab", () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))],
    ["cancels it again", () => press(page, "Cancel booking")],
    [
      "tries to change it",
      async () => {
        await press(page, "Change booking");
        await page.getByLabel("Phone").fill("+1-555-0199");
        await press(page, "Review change");
      },
    ],
  ])("a booking that was cancelled elsewhere says so when the guest %s", async (_, act) => {
    const key = await booked(bookingRequest(freeStay(), "bb_double"));
    await lookUp(page, inn, key.confirmationNumber);
    await heading(page, "Booking confirmed");
    await write("cancel_booking", key);
    await act();
    await heading(page, "Booking cancelled");
  });
});
