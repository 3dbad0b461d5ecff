import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { forceWideFont, skipBrowserTests } from "../support/index.js";
import { clerkAtLodge } from "./clerk.js";
import { day } from "./hotel.js";

describe.skipIf(skipBrowserTests)("the desk's day", () => {
  const clerk = clerkAtLodge();
  const chooseRoom = (number) => clerk.drawer.getByLabel("Room", { exact: true }).selectOption(number);
  const doubleFor = async (arrival, departure) => {
    const found = await clerk.lodge.callTool("find_stay_options", { arrival, departure, numberOfAdults: 2 });
    return found.structuredContent.recommendations.find(({ roomId }) => roomId === "double")?.totalPrice;
  };

  test("a walk-in after midnight is booked by surname alone, and gets a note that the guest never sees", async () => {
    const { drawer, page, lodge } = clerk;
    await clerk.startBooking("Nightowl", -2, 1);
    await drawer.getByLabel("Guest's requests (the guest reads this)").waitFor();
    await press(drawer, "Review");
    await clerk.alert("yesterday at the earliest");
    await clerk.fill({ Arrival: day(-1), Email: "owl@example.com" });
    await chooseRoom("14");
    await clerk.review();
    await clerk.confirm();

    await press(drawer, "Add a private note");
    await clerk.fill({ "Only staff see this note": "Ask for a <b>card</b>" });
    await clerk.review();
    expect(await clerk.changes()).toEqual([expect.stringMatching(/Private note.*Ask for a <b>card<\/b>/)]);
    await clerk.confirm("Save note");
    await press(drawer, "Done");
    await clerk.cell(/Room 14: Nightowl/).click();
    await see(drawer.locator(".own-words"), "Ask for a <b>card</b>");
    await page.keyboard.press("Escape");

    const [{ confirmationNumber, arrival }] = await clerk.find("Nightowl");
    expect(arrival).toBe(day(-1));
    const guestsView = JSON.stringify(
      await lodge.callTool("get_booking", { confirmationNumber, email: "owl@example.com" }),
    );
    expect(guestsView).toContain("Nightowl");
    expect(guestsView).not.toContain("Ask for a");
  });

  test("a stay can last a year, and a longer one is told so", async () => {
    const { drawer } = clerk;
    await clerk.startBooking("Resident", 40, 71);
    await clerk.review();
    await clerk.confirm();
    await press(drawer, "Done");
    await clerk.open((await clerk.find("Resident"))[0]);
    await press(drawer, "Change");
    await clerk.fill({ Departure: day(406) });
    await press(drawer, "Review");
    await clerk.alert("That is 366 nights, and a stay can have at most 365.");
    await clerk.fill({ Departure: day(405) });
    await clerk.review();
    await clerk.confirm();
    expect(await clerk.find("Resident")).toMatchObject([{ totalPrice: 36_500 }]);
  });

  test("a guest changes room in mid-stay, and last night stays where it was slept", async () => {
    const { drawer, page } = clerk;
    await clerk.open(await clerk.book("Mover", -1, 3, { roomNumber: "11" }));
    await press(drawer, "Move or pin");
    await chooseRoom("12");
    await clerk.review();
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(/Room number.*11.*12/));
    await see(drawer, /Room 11, Feb 28.*Mar 1/);
    await clerk.confirm();
    await page.keyboard.press("Escape");
    await press(page, "A week earlier");
    await clerk.cell(/Room 11: Sam Mover, Feb 28.*Mar 1.*Changes room/).waitFor();
    await clerk.cell(/Room 12: Sam Mover, Mar 1.*4.*Changes room/).waitFor();
    expect(await clerk.find("Mover")).toMatchObject([{ totalPrice: 400, arrival: day(-1) }]);
  });

  test("a block is edited and extended, up to the booking that is named as in its way", async () => {
    const { drawer, page, lodge } = clerk;
    await clerk.book("Next", 9, 10, { roomId: "loft" });
    await clerk.cell(/Room 31, Fri, Mar 5: free/).click();
    await press(drawer, "Block room 31 instead");
    await clerk.fill({ Note: "Paint" });
    await clerk.review();
    await clerk.confirm();
    await press(drawer, "Done");

    await clerk.cell(/Room 31: Blocked/).click();
    await press(drawer, "Edit or extend");
    await clerk.fill({ "Last night": day(9), Note: "Paint and floor" });
    await press(drawer, "Review");
    await clerk.alert("Sam Next");
    await clerk.fill({ "Last night": day(8) });
    await clerk.review();
    expect(await drawer.innerText()).toMatch(/Before.*1 night.*After.*5 nights.*Paint and floor/s);
    await clerk.confirm();
    await press(drawer, "Done");
    const { blocks } = await lodge.staff("get_calendar", { nights: 14 });
    expect(blocks).toMatchObject([{ from: day(4), to: day(8), reason: "Paint and floor" }]);

    await clerk.startBooking("Hopeful", 5, 6);
    await drawer.getByLabel("Room type").selectOption("loft");
    await press(drawer, "Review");
    await clerk.alert("Blocked: Paint and floor");
    await page.keyboard.press("Escape");
  });

  test("a full kind names the night, and who has each room", async () => {
    await clerk.book("Left", 30, 32, { roomId: "suite" });
    await clerk.book("Right", 31, 33, { roomId: "suite" });
    await clerk.startBooking("Third", 29, 34);
    await clerk.drawer.getByLabel("Room type").selectOption("suite");
    await press(clerk.drawer, "Review");
    for (const words of ["is taken on the night of Apr 1, 2027", "Sam Left", "Sam Right"]) await clerk.alert(words);
  });

  test("a rule's refusal names the rule, and a lower minimum replaces it once the clerk says so", async () => {
    const { drawer, page } = clerk;
    // 10 to 12 July.
    await clerk.startBooking("Weekender", 131, 133);
    await press(drawer, "Review");
    await clerk.alert("The minimum stay for an arrival on Jul 10, 2027 is 5 nights. You can ignore this rule");
    await page.keyboard.press("Escape");

    await press(page, "Prices");
    await press(page, "Rates and rules");
    await press(drawer, "New rule");
    await clerk.fill({ "Fewest nights": "2", "First date": day(131) });
    await clerk.review();
    await see(drawer, "by the day of arrival");
    await clerk.alert("An earlier rule still asks for at least 5 nights (Double, arriving Jul 10, 2027)");
    await press(drawer, "Replace the earlier minimum");
    await see(drawer, "in place of earlier minimums");
    await clerk.confirm();
    expect(await doubleFor(day(131), day(133))).toBe(200);
  });

  test("a minimum can go by any night of a stay", async () => {
    await press(clerk.page, "Prices");
    await press(clerk.page, "Rates and rules");
    await press(clerk.drawer, "New rule");
    await clerk.fill({ "Fewest nights": "3", "First date": day(101) });
    await clerk.drawer.getByLabel("apply to stays").selectOption("with any night on these dates");
    await clerk.review();
    await see(clerk.drawer, "by any night of the stay");
    await clerk.confirm();
    expect([await doubleFor(day(100), day(102)), await doubleFor(day(100), day(103))]).toEqual([undefined, 300]);
  });

  test("a percentage with its sign, and an amount for each person, reach the price", async () => {
    const { drawer } = clerk;
    await press(clerk.page, "Prices");
    await press(clerk.page, "Rates and rules");
    await press(drawer, "New rate");
    await clerk.fill({ "By percent": "10%", "First night": day(80) });
    await clerk.review();
    await clerk.confirm();
    await press(drawer, "Done");

    await press(drawer, "New rate");
    await drawer.getByLabel("What to do").selectOption("Take off an amount");
    await drawer.getByLabel("Charged").selectOption("Each night, for each person");
    await clerk.fill({ "Amount (USD)": "7,50", "First night": day(82) });
    await clerk.review();
    await clerk.confirm();
    await press(drawer, "Done");
    await see(drawer.getByRole("listitem"), "−$7.50 per person and night");
    expect([await doubleFor(day(80), day(81)), await doubleFor(day(82), day(83))]).toEqual([110, 85]);
  });

  test("amounts are read as the clerk's language writes them, and a doubtful one is asked about", async () => {
    const { drawer, page, lodge } = clerk;
    await page.goto(`${lodge.url}/desk?lang=es`);
    await press(page, "Nueva reserva");
    await clerk.fill({ Llegada: day(20), Apellidos: "Peña", "Total acordado": "1,250" });
    await press(drawer, "Revisar");
    await clerk.alert("«1,250» puede indicar miles o decimales");
    await clerk.fill({ "Total acordado": "1.250,50" });
    await press(drawer, "Revisar");
    await press(drawer, "Confirmar reserva");
    await see(drawer, "Reserva hecha");
    expect(await clerk.find("Peña")).toMatchObject([{ totalPrice: 1250.5 }]);
  });

  test("search finds O'Connor without the apostrophe, and a room's guest of today first", async () => {
    const inSuite = { roomId: "suite", roomNumber: "21" };
    await clerk.book("O'Connor", 0, 2, inSuite);
    await clerk.book("Later", 12, 13, inSuite);
    const names = () => clerk.page.getByRole("region", { name: "Bookings found" }).locator("bdi").allTextContents();
    await clerk.page.getByRole("searchbox").fill("oconnor");
    await expect.poll(names).toEqual(["Sam O'Connor"]);
    await clerk.page.getByRole("searchbox").fill("21");
    await expect.poll(async () => (await names()).slice(0, 2)).toEqual(["Sam O'Connor", "Sam Later"]);
  });

  test.each([768, 820, 1024])("a tablet of %i px wastes no half row and cuts off no kind's name", async (width) => {
    const { page } = clerk;
    await forceWideFont(page);
    await page.setViewportSize({ width, height: 1024 });
    await page.reload();
    await page.getByRole("rowheader", { name: /Junior Suite/ }).waitFor();
    const cutOff = (parts) =>
      parts
        .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1)
        .map((part) => part.textContent);
    expect(await page.locator("[role=rowheader] > *").evaluateAll(cutOff)).toEqual([]);
    const unusedInRows = (container) => {
      const rows = Map.groupBy(container.children, (card) => card.offsetTop);
      const right = (box) => box.getBoundingClientRect().right;
      return [...rows.values()].map((cards) => right(container) - right(cards.at(-1)));
    };
    for (const rows of [".toolbar", ".overview", ".chart-controls"]) {
      expect(Math.max(...(await page.locator(rows).evaluate(unusedInRows))), rows).toBeLessThan(1);
    }
  });
});
