import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { launchChromium, newPage, skipBrowserTests } from "../support/index.js";
import {
  book,
  bookingRequest,
  EMMA,
  fillGuest,
  heading,
  press,
  see,
  shownNumber,
  stored,
  texts,
  week,
} from "./guest.js";
import { startInn } from "./inn.js";

const CABINS = Array.from(
  { length: 12 },
  (_, n) => `  - { id: cabin${n}, name: Cabaña ${n}, numbers: ["c${n}"], capacity: 2, rate: ${300 + n} }\n`,
);
const PUBLIC_URL = "https://inn.example";
const OFFER = "\noffers:\n  - { name: Amigos, promoCode: AMIGOS, percentOff: 10 }\n";

describe.skipIf(skipBrowserTests)("a link to the booking page", () => {
  let browser, inn, page;

  beforeAll(async () => {
    [browser, inn] = await Promise.all([launchChromium(), startInn(["--public-url", PUBLIC_URL])]);
    await inn.reimport((yaml) => yaml.replace(/^rooms:\n/m, `rooms:\n${CABINS.join("")}`) + OFFER);
  });
  afterAll(() => Promise.all([browser?.close(), inn?.stop()]));
  beforeEach(async () => {
    page = await newPage(browser);
  });
  afterEach(async () => {
    await page.close();
    expect(page.problems).toEqual([]);
  });

  const follow = (stay, rest) => page.goto(`${inn.url}/?${new URLSearchParams(stay)}&${rest}`);
  const openTotal = () => page.locator(".details .total .amount").textContent();

  async function bookOpenOffer() {
    const shown = await openTotal();
    await press(page.locator(".details"), /^Book now/);
    await fillGuest(page);
    await press(page, "Review booking");
    await press(page, `Book with obligation to pay ${shown}`);
    return (await stored(inn, await shownNumber(page))).details;
  }

  test.each([
    ["a card", "room=double&package=saver", { roomId: "double", packageId: "saver", totalPrice: 298 }],
    [
      "another package, with children",
      "childAges=5,14&room=family&package=half",
      { childAges: [5, 14], totalPrice: 821 },
    ],
    ["a room that the search does not list", "room=cabin11&package=bb", { roomId: "cabin11", totalPrice: 632 }],
    [
      "a package alone, with a code",
      "room=&package=half&code=amigos",
      { packageId: "half", offers: [{ name: "Amigos" }] },
    ],
  ])("opens %s, which is booked as shown", async (_, offer, room) => {
    await follow(week(0), `adults=2&${offer}`);
    expect((await bookOpenOffer()).rooms).toMatchObject([{ ...week(0), ...room }]);
  });

  test("a more expensive package is shown with the room's lowest total, and in sight on a phone", async () => {
    await page.setViewportSize({ width: 360, height: 600 });
    await follow(week(8), "room=double&package=half");
    await see(page.locator(".details"), "Same room from €298.00 in total");
    await expect.poll(async () => (await page.locator(".details h3").boundingBox()).y).toBeLessThan(200);
  });

  test("the link of a search's result opens that very offer", async () => {
    const search = {
      ...week(1),
      numberOfAdults: 2,
      childAges: [1],
      featurePriorities: ["half board"],
      promoCode: "AMIGOS",
      extras: ["DOG"],
    };
    const [card] = (await inn.callTool("find_stay_options", search)).structuredContent.recommendations;
    await page.goto(card.bookingUrl.replace(PUBLIC_URL, inn.url));
    const { rooms } = await bookOpenOffer();
    expect(rooms).toMatchObject([{ recommendationId: card.id, totalPrice: card.totalPrice }]);
  });

  test("the link of a combination opens those rooms, in their packages and with their parties", async () => {
    const search = { ...week(9), numberOfAdults: 4, childAges: [5, 14], featurePriorities: ["half board"] };
    const { combinations } = (await inn.callTool("find_stay_options", search)).structuredContent;
    const { bookingUrl, totalPrice, rooms } = combinations.at(-1);
    await page.goto(bookingUrl.replace(PUBLIC_URL, inn.url));
    expect(await bookOpenOffer()).toMatchObject({
      totalPrice,
      rooms: rooms.map(({ roomId, numberOfAdults }) => ({ roomId, numberOfAdults, packageId: "half" })),
    });
  });

  test("a combination's link makes up no age for a child", async () => {
    const search = {
      ...week(10),
      parties: [{ numberOfAdults: 2, numberOfChildren: 2, childAges: [5] }, { numberOfAdults: 1 }],
    };
    const [{ bookingUrl }] = (await inn.callTool("find_stay_options", search)).structuredContent.combinations;
    await page.goto(bookingUrl.replace(PUBLIC_URL, inn.url));
    await press(page.locator(".details"), /^Book now/);
    expect(await page.getByLabel("Age of child 1").inputValue()).toBe("5");
    expect(await page.getByLabel("Age of child 2").inputValue()).toBe("");
  });

  test("two families keep their own children, and the form can deal them out anew", async () => {
    await follow(week(2), "party=2,3,9&party=1,1&rooms=2");
    await see(page, "3 adults, 3 children");
    const second = page.getByRole("group", { name: "2nd room" });
    expect(await second.getByLabel("Age of child 1").inputValue()).toBe("1");
    await press(second, "More: Adults");
    await press(page, "Search");
    await see(page, "4 adults, 3 children");
    await press(page, /^View details/);
    await press(page, "Show these rooms at their lowest price");
    await see(page.locator(".details"), "No reembolsable");
    expect((await bookOpenOffer()).rooms).toMatchObject([
      { numberOfAdults: 2, childAges: [3, 9], packageId: "saver" },
      { numberOfAdults: 2, childAges: [1], packageId: "saver" },
    ]);

    await press(page, "View another stay");
    await page.getByLabel("Choose who shares each room").uncheck();
    expect(await texts(page, ".search-form output")).toEqual(["4", "3", "2"]);
    await page.getByLabel("Choose who shares each room").check();
    expect(await texts(page, ".search-form output")).toEqual(["2", "2", "2", "2", "1"]);
  });

  test("a link replaces the tab's search, a reload does not, and the language is the link's", async () => {
    await follow(week(3), "lang=es");
    await page.getByLabel("Llegada").fill(week(4).arrival);
    await press(page, "Buscar");
    await heading(page, /12.14 abr/);
    await page.reload();
    await heading(page, /12.14 abr/);
    await follow(week(5), "adults=1");
    await heading(page, /Apr 19\s–\s21/);
    await see(page, "2 nights · 1 adult");
  });

  test("a search that is sold out leads to the waiting list, at no more than today's total", async () => {
    const family = { ...EMMA, numberOfAdults: 1, childAges: [5, 9] };
    for (const email of ["one@example.com", "two@example.com"])
      await book(inn, { ...bookingRequest(week(11), "bb_family"), guestDetails: { ...family, email } });
    await follow(week(11), "adults=1&childAges=5,9");
    await press(page, "Join the waiting list");
    await heading(page, "Join the waiting list");
    expect(await page.getByLabel("Perro").or(page.getByLabel("Age of child 1")).filter({ visible: true }).count()).toBe(
      0,
    );
    const shown = await page.locator(".total .amount").first().textContent();
    await fillGuest(page);
    await press(page, "Review booking");
    await press(page, `Book when possible, with obligation to pay up to ${shown}`);
    await heading(page, "You are on the waiting list");
    const { status, details } = await stored(inn, await shownNumber(page));
    expect([status, details.rooms]).toMatchObject(["scheduled", [{ roomId: "family", childAges: [5, 9] }]]);
  });

  test("a room that is sold out is said to be, above those that are free", async () => {
    await book(inn, { ...bookingRequest(week(6), "bb_cabin0"), guestDetails: { ...EMMA, numberOfAdults: 2 } });
    await follow(week(6), "room=cabin0&package=bb");
    await see(page, "The offer that you opened is not available. Its room is sold out on these dates.");
    await heading(page, "Doble");
  });

  test.each([
    [week(7), "room=<b>attic</b>", "The hotel does not sell that room or package."],
    [week(7), "room=double&package=gone", "The hotel does not sell that room or package."],
    [week(7), "room=single&adults=2", /is not available\. .*Individual/],
    [week(7), "room=double&adults=two&childAges=3,99", "Part of this link cannot be read (adults, childAges)"],
    [{ arrival: "2027-02-30" }, "room=double", "Part of this link cannot be read (arrival)"],
    [{ arrival: "2027-02-01", departure: "2027-02-03" }, "room=double", "The dates of this link have passed"],
    [{ arrival: "2027-04-03", departure: "2027-04-01" }, "room=double", /after/],
    [{ arrival: "2027-12-24", departure: "2027-12-26" }, "room=double", "The offer that you opened is not available."],
  ])("%o with %s opens no offer, and says why", async (stay, rest, why) => {
    await follow(stay, rest);
    await page.getByRole("alert").filter({ hasText: why }).waitFor();
    expect(await page.locator(".details").count()).toBe(0);
  });
});
