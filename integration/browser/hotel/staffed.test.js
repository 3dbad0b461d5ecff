// The guest's page at a hotel whose desk works on the same bookings. The lodge is in New York, and the browser in Tokyo.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { day, startDesk } from "../desk/hotel.js";
import { accessibilityViolations, launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import { account, button, cardTitles, EMMA, heading, lookUp, PAY, press, see, stored, texts } from "./guest.js";

describe.skipIf(skipBrowserTests)("a guest of the lodge", () => {
  let browser, lodge, page;

  beforeAll(async () => {
    [browser, lodge] = await Promise.all([launchChromium(), startDesk("integration/browser/desk/lodge.yaml")]);
  });
  afterAll(() => Promise.all([browser?.close(), lodge?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 390, timezoneId: "Asia/Tokyo" });
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  async function book(from, to, more) {
    const guestDetails = { ...EMMA, numberOfAdults: 2 };
    const request = { roomId: "double", arrival: day(from), departure: day(to), guestDetails, ...more };
    return (await lodge.bookByPhone(request)).confirmationNumber;
  }

  async function reviewCheckOut(confirmationNumber, to) {
    await lookUp(page, lodge, confirmationNumber);
    await press(page, "Change booking");
    await page.getByLabel("Check-out").fill(day(to));
    await press(page, "Review change");
    await heading(page, "Review your change");
  }

  const departureOf = async (number) => (await stored(lodge, number)).details.departure;
  const changeButtons = () =>
    page
      .getByRole("button", { name: /^(Change|Cancel) / })
      .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));

  test("reviews a change anew if a clerk has extended the stay meanwhile", async () => {
    const confirmationNumber = await book(10, 12);
    await reviewCheckOut(confirmationNumber, 13);
    await lodge.changeByPhone({ confirmationNumber, departure: day(19) });
    await press(page, PAY);
    await see(page.getByRole("alert"), "Your booking was changed meanwhile. Nothing was saved.");
    expect(await account(page)).toContain("Dates: Mar 11 – 20, 2027 · 9 nights → Mar 11 – 14, 2027 · 3 nights");
    expect(await departureOf(confirmationNumber)).toBe(day(19));
    await press(page, PAY);
    await heading(page, "Booking changed");
    expect(await departureOf(confirmationNumber)).toBe(day(13));
  });

  test("sees the booking as the clerk left it on going back from such a review", async () => {
    const confirmationNumber = await book(10, 12);
    await reviewCheckOut(confirmationNumber, 13);
    await lodge.changeByPhone({ confirmationNumber, departure: day(19) });
    await press(page, PAY);
    await see(page.getByRole("alert"), "changed meanwhile");
    await press(page, "Back");
    await see(page, "This is how it stands now");
    await see(page, "9 nights");
  });

  test("is told when an agreed price stands and when it ends", async () => {
    const confirmationNumber = await book(22, 24, { agreedTotal: 150 });
    await reviewCheckOut(confirmationNumber, 25);
    await see(page, /The agreed price ends.*keep their share/);
    expect(await account(page)).toContain("Price: $150.00 (agreed) → $250.00");
    expect(await page.getByText("Price agreed with the hotel").count()).toBe(0);

    await press(page, "Back");
    await page.getByLabel("Check-out").fill(day(24));
    await press(page, "More: Children");
    for (const [age, notice] of [
      ["0", "The agreed price stands: this change adds nothing"],
      ["7", "The agreed price stands, apart from what this change adds"],
    ]) {
      await page.getByLabel("Age of child 1").selectOption(age);
      await press(page, "Review change");
      await see(page, notice);
      await press(page, "Back");
    }
  });

  test.each([
    ["has begun", 2, /Your stay has begun.*desk@example.com/],
    ["is over", 0, /This stay is over.*desk@example.com/],
  ])("is sent to the hotel about a stay that %s", async (_, to, notice) => {
    await lookUp(page, lodge, await book(-1, to, { roomId: "suite" }));
    await see(page, notice);
    expect(await changeButtons()).toEqual([]);
    expect(await accessibilityViolations(page)).toEqual([]);
  });

  test("can still act on the room of a group that arrives today, and on no other", async () => {
    const confirmationNumber = await book(-1, 2, { additionalRooms: [{ roomId: "double", numberOfAdults: 2 }] });
    await lodge.changeByPhone({ confirmationNumber, room: 2, arrival: day(0), waiveFee: true });
    await lookUp(page, lodge, confirmationNumber);
    await see(page, "Only the hotel can change or cancel a room whose stay has begun");
    expect(await changeButtons()).toEqual(["Change room: Double (2nd room)", "Cancel room: Double (2nd room)"]);
    await press(page, "Cancel room");
    await heading(page, "Cancel one room?");
  });

  test("has no cards to book while the form holds another search", async () => {
    await page.goto(lodge.url);
    await button(page, /^Book now/).waitFor();
    await page.getByLabel("Check-in").fill(day(40));
    await press(page, "More: Children");
    await press(page, /^Search$/);
    await see(page, "Please choose an age");
    await see(page, "You have changed the search");
    expect(await cardTitles(page)).toEqual([]);
    expect(await accessibilityViolations(page)).toEqual([]);
    await page.getByLabel("Age of child 1").selectOption("7");
    await press(page, /^Search$/);
    await press(page, /^Book now/);
    await see(page, /Apr 10\s–\s12, 2027/);
    expect(await page.getByLabel("Age of child 1").inputValue()).toBe("7");
  });

  test("can tell like rooms apart in the form, in Spanish too", async () => {
    await page.goto(`${lodge.url}/?lang=es`);
    await page.getByRole("button", { name: /Más: Habitaciones/ }).click();
    await press(page, /^Buscar$/);
    await press(page, /^Reservar.*Double.*Double|^Reservar.*2 × Double/);
    await heading(page, "Complete su reserva");
    const rooms = ["Double (1.ª habitación)", "Double (2.ª habitación)"];
    expect(await texts(page, "legend")).toEqual(expect.arrayContaining(rooms.map((room) => `Huéspedes: ${room}`)));
    expect(await texts(page, "aside h4")).toEqual(rooms);
  });
});
