import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { signIn, startDesk, TOKEN } from "../desk/hotel.js";
import { button, press, see } from "../hotel/guest.js";
import { look } from "../money/guesthouse.js";
import { launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import { csv, follow } from "./journey.js";

describe.skipIf(skipBrowserTests)("spreadsheets and downloads on the desk", () => {
  let browser, lodge, page;
  beforeAll(async () => {
    [browser, lodge] = await Promise.all([launchChromium(), startDesk(undefined, { isPublic: true })]);
    const rooms = [{ id: "double", name: "Double", numbers: ["1", "2", "3"], capacity: 2, rate: 100 }];
    const hotel = { name: "Lodge", timezone: "Europe/Madrid", currency: "EUR" };
    await lodge.load("hotel.json", JSON.stringify({ hotel, rooms }), "--replace-demo");
  });
  afterAll(() => Promise.all([browser?.close(), lodge?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser, { width: 1200 });
    await signIn(page, lodge);
    await page.goto(`${lodge.url}/desk#settings/spreadsheets`);
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  const choose = (file) => page.locator("[type=file]").setInputFiles(file);
  async function drop(name, text, times = 1) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text, times]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text.repeat(times)], name));
        return transfer;
      },
      [name, text, times],
    );
    await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  }
  const answer = (label, option) => page.getByLabel(label).selectOption({ label: option });
  const find = async (query) => (await lodge.staff("find_bookings", { query })).bookings;

  test("a table's questions and unknown columns are answered on the page, and its faults listed by row", async () => {
    const table = (total) =>
      csv(
        "stays.csv",
        "Pokój,Arrival,Departure,Guest,Status,Total",
        "Cosy loft,03/04/2027,05/04/2027,<b>Ana</b> Nowak,Przyjęta,200",
        `2,06/04/2027,08/04/2027,Jan Kos,confirmed,${total}`,
      );
    await choose(table("lots"));
    await see(page, "Cosy loft");
    await answer("Column A: Pokój", "Room number");
    await answer("Which date is 03/04?", "3 April");
    await answer("Which of your rooms is “Cosy loft”?", "Room 3");
    await answer("What does “Przyjęta” mean?", "The guest is coming");
    await see(page, "until the points above are settled");
    await expect
      .poll(() => page.locator(".row-faults li").allInnerTexts())
      .toEqual([expect.stringMatching(/^Row 3\s+Column F: Total\s+.*lots/)]);
    expect(await page.locator("main").innerText()).not.toContain("--");
    expect(await button(page, "Bring it in").count()).toBe(0);
    await look("table-faults", page);

    // The corrected file keeps the answers, as do Back and a lapsed sign-in.
    await choose(table("210"));
    await see(page, "2 new bookings");
    await follow(page, "Rooms");
    await page.goBack();
    await see(page, "2 new bookings");
    await page.context().clearCookies();
    await press(page, "Bring it in");
    await page.locator("[type=password]").fill(TOKEN);
    await page.keyboard.press("Enter");
    await see(page, "2 new bookings");
    await look("table-ready", page);
    expect(await find("Nowak")).toEqual([]);
    await press(page, "Bring it in");
    await see(page, "Done: 2 new bookings");
    expect(await find("Nowak")).toMatchObject([{ arrival: "2027-04-03", rooms: [{ assignedRoom: "3" }] }]);
  });

  test("a corrected row is not added beside its earlier self without a question", async () => {
    await choose(csv("first.csv", "Room,Arrival,Departure", "1,2027-06-10,2027-06-12"));
    await see(page, "No column is read as the guest's name");
    await press(page, "Bring it in");
    await see(page, "Done: 1 new booking");

    const rows = ["1,2027-06-10,2027-06-13,Al Browne", "1,2027-06-20,2027-06-22,Bo Green"];
    await choose(csv("second.csv", "Room,Arrival,Departure,Guest", ...rows));
    await see(page, "Are these the same bookings?");
    expect(await page.locator(".row-faults li").allInnerTexts()).toEqual([expect.stringMatching(/^Row 2\s.*Jun.*BK/)]);
    expect(await page.getByText("No column is read as").count()).toBe(0);
    expect(await button(page, "Bring it in").count()).toBe(0);
    await page.getByLabel("They are different bookings").check();
    await press(page, "Bring it in");
    await see(page, "Done: 2 new bookings");
  });

  test("a question goes when the corrected file no longer raises it", async () => {
    const table = (room) => csv("stays.csv", "Room,Arrival,Departure,Guest", `${room},2027-08-10,2027-08-12,Cy Gray`);
    await choose(table("9"));
    await see(page, "Which of your rooms is “9”?");
    await choose(table("2"));
    await see(page, "1 new booking");
    expect(await page.getByText("Which of your rooms is").count()).toBe(0);
  });

  test("prices are dropped, shown with their totals, and not saved over someone else's change", async () => {
    await page.goto(`${lodge.url}/desk#settings/spreadsheets/rates`);
    await drop("prices.csv", "From,Last night,DZ\n2027-03-01,2027-12-31,150");
    await answer("Column C: DZ", "Price of Double");
    await see(page, "What guests would pay in all");
    await look("table-prices", page);

    await lodge.load("faq.json", JSON.stringify({ faq: [{ question: "Dogs?", answer: "Yes." }] }));
    await press(page, "Bring it in");
    await see(page, "Someone changed the hotel just now");
    expect((await lodge.core("export", "rates")).stdout).not.toContain("150");
    await press(page, "Bring it in");
    await see(page, "Done: your spreadsheet is in");
    expect((await lodge.core("export", "rates")).stdout).toContain("150");
  });

  test("a file that is no table, or too large, says so", async () => {
    await choose({ name: "old.xls", mimeType: "text/csv", buffer: Buffer.from("d0cf11e0a1b11ae1000000", "hex") });
    await see(page, /\.xlsx/);
    await see(page, "The whole file");
    await drop("huge.csv", "x", 32 * 2 ** 20 + 1);
    await see(page, "This file is larger than 32 MB.");
  });

  test("a room's calendar is at the link that the page gives", async () => {
    await lodge.bookByPhone({
      roomNumber: "1",
      arrival: "2027-05-10",
      departure: "2027-05-12",
      guestDetails: { firstName: "Sam", lastName: "Ray", numberOfAdults: 1 },
    });
    await page.goto(`${lodge.url}/desk#settings/calendars`);
    await press(page, "Show the links");
    for (const [room, taken] of [
      ["2", false],
      ["1", true],
    ]) {
      await answer("Our calendar of", `Double: room ${room}`);
      const calendar = await (await fetch(await page.getByLabel("Link to copy").inputValue())).text();
      expect(calendar).toContain("BEGIN:VCALENDAR");
      expect(calendar.includes("20270510")).toBe(taken);
    }
    await look("calendar-links", page);
  });

  test("the browser saves an export and a backup under their names", async () => {
    await page.goto(`${lodge.url}/desk#settings/downloads`);
    for (const [name, fileName, start] of [
      ["Rooms", "rooms-2027-03-01.csv", "\ufeffnumber"],
      ["Backup", "backup-2027-03-01.db", "SQLite format 3"],
    ]) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Download: ${name}`)]);
      expect(download.suggestedFilename()).toBe(fileName);
      expect((await readFile(await download.path(), "utf8")).slice(0, start.length)).toBe(start);
    }
    await look("downloads", page);
  });
});
