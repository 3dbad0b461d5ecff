import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TOKEN } from "../desk/hotel.js";
import { press, see } from "../hotel/guest.js";
import { repoRoot } from "../support/adapter.js";
import { skipBrowserTests } from "../support/index.js";
import { fill, owners } from "./owner.js";

const LODGE = "integration/browser/desk/lodge.yaml";
const RESORT = "examples/price-lists/14-thai-resort-gala-dinners.yaml";

const picture = (path) => ({ name: "photo.png", mimeType: "image/png", buffer: readFileSync(join(repoRoot, path)) });
const noteOf = (field) =>
  field.evaluate((input) => document.getElementById(input.getAttribute("aria-describedby"))?.textContent);

describe.skipIf(skipBrowserTests)("an owner", () => {
  const ownerOf = owners();

  test("enters a price list, and a stay costs what it says", async () => {
    const owner = await ownerOf(LODGE);
    const { page, server } = owner;

    await owner.open("rooms");
    await fill(await owner.add("Add a room type"), {
      Name: "Ático",
      "Room numbers": "41-43",
      Sleeps: "4",
      "Price a night (USD)": "1,000.50",
      "New feature": "Sea view",
    });
    await page.keyboard.press("Enter");
    await owner.save();
    expect((await owner.stored("rooms")).at(-1)).toEqual({
      id: "atico",
      name: "Ático",
      numbers: ["41", "42", "43"],
      capacity: 4,
      rate: 1000.5,
      features: ["sea-view"],
    });

    await owner.open("seasons");
    const season = await owner.add("Add a season");
    await fill(season, {
      "Ático (USD)": "200",
      "Season name": "High summer",
      "First night": "2027-07-01",
      "Last night": "2027-08-31",
      "Every year": true,
    });
    const weekend = await owner.add("Add a supplement or price");
    await fill(weekend, { "Change (%)": "10" });
    await weekend.getByText("Only for certain").click();
    await press(weekend, "Sat");
    await owner.save();

    await owner.open("packages");
    await fill(await owner.add("Add a package"), {
      Name: "Half board",
      "Added per adult and night (USD)": "30",
      "Change to the room's price (%)": "-10",
    });
    await owner.save();
    await owner.open("children");
    await fill(await owner.add("Add a price for further guests"), { "From age": "12", "Price (USD)": "25" });
    await owner.save();
    await owner.open("extras");
    await fill(await owner.add("Add an extra"), {
      Name: "Cleaning",
      "Price (USD)": "40",
      "Always charged: guests cannot leave it out": true,
    });
    await owner.save();
    await owner.open("taxes");
    await fill(await owner.add("Add a tax"), {
      Name: "Town tax",
      "It costs": { label: "An amount per person and night" },
      "Amount (USD)": "1.50",
    });
    await owner.save();
    await owner.open("offers");
    await fill(await owner.add("Add a code"), {
      Name: "Friends",
      Code: "FRIEND",
      "It gives": { label: "An amount off" },
      "Discount (USD)": "15",
    });
    await owner.save();
    await owner.open("terms");
    await fill(page, {
      "Deposit (%)": "20",
      "Free cancellation until": { label: "7 days before check-in" },
      "After that it costs": { label: "A share of the price" },
    });
    await owner.save();
    expect(await owner.stored("hotel")).toMatchObject({
      deposit: { percent: 20 },
      freeCancellationHours: 168,
      cancellationFee: { percent: 100 },
    });

    // A Friday and a Saturday of the next year: (200 + 220) × 0.9, 2 × 25 for the third adult, 6 × 30 for board, 40, 6 × 1.50, less 15.
    const { stdout } = await server.core(
      "quote",
      "atico",
      "2028-07-07",
      "2028-07-09",
      "--adults",
      "3",
      "--code",
      "FRIEND",
    );
    expect(stdout).toMatch(/Total +642\.00 USD/);
  });

  test("changes one price and a season's name, and what only the file can say stays", async () => {
    const owner = await ownerOf(RESORT);
    const before = await owner.exported();
    await owner.open("seasons");
    await fill(await owner.entry("peak"), { "Garden (THB)": "1900", "Season name": "Christmas" });
    await owner.save();
    const shared = "  - {season: peak, rooms: [garden, standard], price: 1800}";
    const split =
      "  - {season: peak, rooms: [standard], price: 1800}\n  - {season: peak, rooms: [garden], price: 1900}";
    expect(await owner.exported()).toBe(before.replace(shared, split).replaceAll("peak", "Christmas"));

    await owner.open("offers");
    const offer = await owner.entry("Loyalty card");
    await see(offer, "of: room");
    await fill(offer, { "Discount (%)": "12.5" });
    await owner.save();
    expect(await owner.stored("offers")).toEqual([
      { name: "Loyalty card", promoCode: "VIP", percentOff: 12.5, of: "room" },
    ]);

    await owner.open("rooms");
    await press(await owner.entry("Family"), "Remove");
    await owner.save();
    expect(await owner.exported()).not.toMatch(/family|place: 5\+/);
  });

  test("adds, orders and describes photos, and keeps a calendar's hidden link", async () => {
    const owner = await ownerOf(LODGE);
    const { page } = owner;
    await owner.open("photos");
    const double = page.getByRole("region", { name: "Double" });
    const broken = { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
    await double.locator("[type=file]").setInputFiles([picture("deploy/icon.png"), broken, picture("docs/widget.png")]);
    await see(double.getByRole("alert"), "notes.png");
    const second = await double.getByAltText("Photo 2").getAttribute("src");
    await fill(double, { "What it shows": "The bed" });
    await press(double, "Move photo 2 forward");
    await owner.save();
    expect((await owner.stored("rooms"))[0].images).toEqual([
      { url: second, alt: "The bed" },
      { url: expect.stringMatching(/^\/media\//) },
    ]);

    const link = "https://127.0.0.1:1/secret.ics";
    await owner.open("calendars");
    await fill(await owner.add("Add a calendar"), {
      Channel: "Airbnb",
      "It is for": { label: "Double: room 12" },
      "The calendar's link": link,
    });
    await owner.save();
    await see(page, "is not shown again");
    await fill(page, { Channel: "Vrbo" });
    await owner.save();
    expect(await owner.exported()).toContain(`room: "12"\n    url: ${link}\n    name: Vrbo`);
  });

  test("finds each fault beside its field, and loses nothing to Back, a reload or a lapsed sign-in", async () => {
    const owner = await ownerOf(LODGE);
    const { page, server } = owner;
    await owner.open("rooms");
    const double = await owner.entry("Double");
    await double.getByText("More settings").click();
    await fill(double, { "Price a night (USD)": "12o", "Size, with its unit": "28" });
    await press(page, "Review and save");
    const price = double.getByLabel("Price a night");
    expect(await noteOf(price)).toContain("12o");

    await page.goBack();
    await page.getByRole("grid").waitFor();
    await page.goForward();
    await page.reload();
    expect(await price.inputValue()).toBe("12o");
    await price.fill("120");
    await page.context().clearCookies();
    await press(page, "Review and save");
    await see(page, "Your sign-in has run out");
    await page.request.post(`${server.url}/desk/session`, { data: { token: TOKEN }, headers: { Origin: server.url } });
    await page.reload();

    await press(page, "Review and save");
    await see(double, "Give the size with its unit");
    await expect.poll(() => page.locator(":focus").inputValue()).toBe("28");
    await fill(double, { "Size, with its unit": "28 m²" });
    await press(page, "Review and save");
    await see(owner.review.getByRole("table"), "Double");
    await see(owner.review, "$100.00 → $120.00");
    expect((await owner.stored("rooms"))[0].rate).toBe(100);
    await press(owner.review, "Save");
    await see(page, "Saved. Guests see it");
    expect((await owner.stored("rooms"))[0]).toMatchObject({ rate: 120, size: "28 m²" });
  });

  test("loses nothing to a second editor, and saves nothing twice when an answer is lost", async () => {
    const owner = await ownerOf(LODGE);
    const { page, review } = owner;
    await owner.open("rooms");
    await fill(await owner.entry("Double"), { "Price a night (USD)": "110", Description: "Quiet" });
    await owner.saveElsewhere("rooms", (rooms) => Object.assign(rooms[0], { rate: 105, floor: 1 }));
    await press(page, "Review and save");
    await see(review, "Room types › Double › Price a night");
    await press(review, "Keep theirs");
    await see(review, "Nothing is saved yet");
    await owner.saveElsewhere("rooms", (rooms) => (rooms[1].rate = 222));
    await press(review, "Save");
    await see(review, "Someone else saved a change just now");
    await press(review, "Save");
    await see(page, "Saved. Guests see it");
    expect(await owner.stored("rooms")).toMatchObject([
      { rate: 105, floor: 1, description: "Quiet" },
      { rate: 222 },
      {},
    ]);

    await owner.open("taxes");
    await fill(await owner.add("Add a tax"), { Name: "VAT ", "Rate (%)": "10" });
    await page.route("**/desk/call", async (route) => {
      if (!route.request().postDataJSON().arguments.confirm) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(page, "Review and save");
    await press(review, "Save");
    await see(page, "may or may not be saved");
    await page.reload();
    await press(page, "Review and save");
    await see(page, "Saved. Guests see it");
    expect(await owner.stored("taxes")).toEqual([{ name: "VAT", percent: 10 }]);
  });
});
