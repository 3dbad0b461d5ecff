import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { clerkAtLodge } from "./clerk.js";
import { day } from "./hotel.js";

describe.skipIf(skipBrowserTests)("the desk's reviews", () => {
  const clerk = clerkAtLodge();
  const TWO_ROOMS = { additionalRooms: [{ roomId: "double", numberOfAdults: 2 }] };

  test("a child needs an age, which the review and the history show, in the hotel's time", async () => {
    const { drawer, lodge } = clerk;
    const booking = await clerk.book("Parent", 10, 12);
    await clerk.open(booking);
    await press(drawer, "Change");
    await press(drawer, "More: Children");
    await press(drawer, "Review");
    await clerk.alert("Choose the age of child 1");
    await drawer.getByLabel("Age of child 1").selectOption("7");
    await clerk.review();
    const party = expect.stringMatching(/Guests.*2 adults.*2 adults, 1 child \(7 years\)/);
    expect(await clerk.changes()).toEqual(expect.arrayContaining([party, expect.stringMatching(/Total.*200.*240/)]));
    await clerk.confirm();
    await press(drawer, "Done");

    await see(drawer, "Times are the hotel's (America/New York)");
    await see(drawer.locator(".history"), "Changed");
    expect(await clerk.changes()).toContainEqual(party);
    const { receipts } = await lodge.staff("list_receipts", { confirmationNumber: booking.confirmationNumber });
    const clock = new Date(receipts[0].at).toLocaleTimeString("en-US", {
      timeZone: "America/New_York",
      timeStyle: "short",
    });
    await see(drawer.locator(".history li").first(), clock);
  });

  test("a group's new check-in leaves each room its own check-out", async () => {
    const group = await clerk.book("Choir", 15, 17, TWO_ROOMS);
    await clerk.lodge.changeByPhone({ confirmationNumber: group.confirmationNumber, room: 2, departure: day(20) });
    await clerk.open(group);
    await press(clerk.drawer, "Change the group's dates");
    await clerk.fill({ Arrival: day(14) });
    await clerk.review();
    expect((await clerk.changes()).filter((entry) => entry.startsWith("Dates"))).toEqual([
      expect.stringMatching(/2 nights.*3 nights/),
      expect.stringMatching(/5 nights.*6 nights/),
    ]);
    await clerk.confirm();
    expect((await clerk.find("Choir"))[0].rooms).toMatchObject([
      { arrival: day(14), departure: day(17) },
      { arrival: day(14), departure: day(20) },
    ]);
  });

  test("cancelling one room says so, shows where the extras go, and the room does not come back", async () => {
    const { drawer } = clerk;
    await clerk.open(await clerk.book("Cousins", 22, 24, { ...TWO_ROOMS, extras: ["picnic"] }));
    await press(drawer, "Cancel this room");
    await clerk.review();
    await see(drawer, "This cancels one room only. The booking keeps 1 room.");
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(/Extras.*none.*Picnic/));
    await clerk.confirm();
    await press(drawer, "Done");
    await see(drawer.locator(".room-card"), "Cancelled");
    await press(drawer, "Change");
    await clerk.fill({ Departure: day(25) });
    await clerk.review();
    expect(await drawer.locator(".room-card").count()).toBe(1);
  });

  test("an agreed price is marked, outlasts a baby, and ends only in plain view", async () => {
    const { drawer } = clerk;
    await clerk.open(await clerk.book("Friend", 26, 29, { agreedTotal: 150 }));
    await see(drawer.locator(".room-card"), "Agreed price");
    await press(drawer, "Change");
    await press(drawer, "More: Children");
    await drawer.getByLabel("Age of child 1").selectOption("0");
    await clerk.review();
    await see(drawer, "The agreed price stands: this change adds nothing");
    await clerk.confirm();
    expect(await clerk.find("Friend")).toMatchObject([{ totalPrice: 150, rooms: [{ childAges: [0] }] }]);

    await press(drawer, "Done");
    await press(drawer, "Change");
    await drawer.getByLabel("Drop the agreed price").check();
    await clerk.review();
    await clerk.alert("The agreed price ends");
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(/Price.*150.00 \(agreed\).*300.00/));
    await clerk.confirm();
    expect(await clerk.find("Friend")).toMatchObject([{ totalPrice: 300 }]);
  });

  test("a total that nobody agreed is not called agreed, and one that the clerk gives is", async () => {
    const { drawer } = clerk;
    await clerk.open(await clerk.book("Regular", 40, 42, { agreedTotal: 150 }));
    await press(drawer, "Change");
    await clerk.fill({ Departure: day(43) });
    await clerk.review();
    await clerk.alert(/The agreed price ends.*nights that are kept keep their share/);
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(/Price.*150.00 \(agreed\).*250.00$/));
    expect(await drawer.locator(".room-card").innerText()).not.toContain("Agreed price");

    await press(drawer, "Back");
    await clerk.fill({ "Agreed total": "210" });
    await clerk.review();
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(/Price.*210.00 \(agreed\)$/));
    expect(await drawer.getByRole("alert").count()).toBe(0);

    await press(drawer, "Back");
    await clerk.fill({ "Agreed total": "", Departure: day(42) });
    await drawer.getByLabel("Room type").selectOption("suite");
    await clerk.review();
    await clerk.alert(/The agreed price ends.*the whole stay is at the hotel's prices/);
  });

  test.each([
    ["its total too", 45, { departure: day(50) }, /5 nights.*3 nights/],
    ["at the same total", 52, { departure: day(57), agreedTotal: 200 }, /5 nights.*3 nights/],
  ])("a change that another has overtaken, %s, is reviewed anew", async (_, from, meanwhile, dates) => {
    const { drawer, lodge } = clerk;
    const { confirmationNumber } = await clerk.book("Twice", from, from + 2);
    await clerk.open({ confirmationNumber });
    await press(drawer, "Change");
    await clerk.fill({ Departure: day(from + 3), ...(meanwhile.agreedTotal && { "Agreed total": "250" }) });
    await clerk.review();
    await lodge.changeByPhone({ confirmationNumber, ...meanwhile });
    await press(drawer, "Confirm change");
    await clerk.alert("The booking or its price changed meanwhile, so nothing was saved");
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(dates));
    expect(await clerk.find(confirmationNumber)).toMatchObject([{ departure: meanwhile.departure }]);
    await clerk.confirm();
    expect(await clerk.find(confirmationNumber)).toMatchObject([{ departure: day(from + 3) }]);
  });

  test.each([
    ["arrives", false],
    ["is lost", true],
  ])("an erasure that would reach a newcomer is reviewed anew, when its refusal %s", async (_, lost) => {
    const { page, drawer } = clerk;
    const guest = { email: `shared-${lost}@example.com` };
    await clerk.open(await clerk.book("Leaver", 60, 61, { guest }));
    await press(drawer, "Erase personal data");
    await clerk.review();
    await clerk.book("Newcomer", 62, 63, { guest });
    await page.route("**/desk/call", async (route) => {
      if (!lost || !route.request().postDataJSON().arguments.confirm) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(drawer, "Erase for good");
    await clerk.alert("changed meanwhile, so nothing was erased");
    await see(drawer.getByRole("list", { name: "What is erased" }), "Sam Newcomer");
    expect(await clerk.find(guest.email)).toHaveLength(2);

    await page.unrouteAll({ behavior: "wait" });
    await press(drawer, "Back");
    await drawer.getByLabel("Sam Newcomer").uncheck();
    await clerk.review();
    await clerk.confirm("Erase for good");
    expect(await clerk.find(guest.email)).toMatchObject([{ guestsOwnWords: { lastName: "Newcomer" } }]);
  });

  test.each([
    [-1, 1],
    [0, 0],
  ])("cancelling a stay from day %i has %i warning of past nights", async (from, warnings) => {
    await clerk.open(await clerk.book("Early", from, 2));
    await press(clerk.drawer, "Cancel booking");
    await clerk.review();
    const warning = clerk.drawer.getByText(/frees its past nights too.*change the departure instead/);
    expect(await warning.count()).toBe(warnings);
  });

  test("a search names the rooms that a group still holds, the one searched for first", async () => {
    const { page, lodge } = clerk;
    const additionalRooms = ["suite", "loft"].map((roomId) => ({ roomId, numberOfAdults: 2 }));
    const { confirmationNumber, rooms } = await clerk.book("Band", -1, 3, { additionalRooms });
    await lodge.changeByPhone({ confirmationNumber, room: 1, departure: day(0), waiveFee: true });
    await page.getByRole("searchbox").fill("31");
    const row = page.getByRole("region", { name: "Bookings found" }).getByRole("button", { name: "Sam Band" });
    expect(await row.locator(".room-tag").textContent()).toBe("31 +1");

    await page.getByRole("searchbox").fill("Band");
    await expect.poll(() => row.locator(".room-tag").textContent()).toBe(`${rooms[1].assignedRoom} +1`);
  });

  test("a deposit and a rest that are due on one day are told apart", async () => {
    const { drawer, lodge } = clerk;
    const hotel = await readFile(new URL("lodge.yaml", import.meta.url), "utf8");
    await lodge.load("deposit.yaml", `${hotel}  - { from: ${day(0)}, to: ${day(0)}, deposit: 30% }\n`);
    await clerk.open(await clerk.book("Tonight", 0, 1));
    await press(drawer, "Change");
    await press(drawer, "More: Picnic");
    await clerk.review();
    expect(await clerk.changes()).toContainEqual(
      expect.stringMatching(/^PaymentsBefore ?Today, Mar 1, 2027 ?\$30.00 ?On arrival, Mar 1, 2027 ?\$70.00/),
    );
  });

  test("an erasure lists what it reaches, and spares what the clerk unticks", async () => {
    const { drawer, lodge } = clerk;
    const email = "office@example.com";
    const leaving = await clerk.book("Winter", 31, 32, { guest: { firstName: "Ada", email } });
    await clerk.book("Colleague", 31, 32, { guest: { email } });
    const notes = ["Held for Ada Winter", "Ada Winter Trust", "Winter repairs"];
    for (const [at, reason] of notes.entries()) {
      await lodge.staff("block_room", {
        roomNumber: "31",
        from: day(31 + at),
        to: day(31 + at),
        reason,
        confirm: true,
      });
    }
    await clerk.open(leaving);
    await press(drawer, "Erase personal data");
    await drawer.getByLabel(/Sam Colleague.*same email/).uncheck();
    await drawer.getByLabel("Ada Winter Trust").uncheck();
    await press(drawer.getByRole("listitem").filter({ hasText: "Winter repairs" }), "Change");
    expect(await drawer.getByLabel("Note").inputValue()).toBe("Winter repairs");
    await press(drawer, "Back");
    await clerk.review();
    const going = drawer.getByRole("list", { name: "What is erased" }).locator("bdi");
    expect(await going.allTextContents()).toEqual(["Ada Winter", notes[0]]);
    const staying = drawer.getByRole("list", { name: "These notes have only the surname, and stay" }).locator("bdi");
    expect(await staying.allTextContents()).toEqual([notes[2]]);
    await clerk.confirm("Erase for good");

    expect(await clerk.find(email)).toMatchObject([{ guestsOwnWords: { lastName: "Colleague" } }]);
    const { blocks } = await lodge.staff("get_calendar", { from: day(31), nights: 3 });
    expect(blocks.map(({ reason }) => reason)).toEqual([undefined, notes[1], notes[2]]);
  });

  test("an erasure's review names the notes that it leaves, in Spanish too", async () => {
    const { page, drawer, lodge } = clerk;
    const { confirmationNumber } = await clerk.book("Prado", 36, 37);
    const reason = "Segar el prado";
    await lodge.staff("block_room", { roomNumber: "31", from: day(36), to: day(36), reason, confirm: true });
    await page.goto(`${lodge.url}/desk?lang=es`);
    await page.getByRole("searchbox").fill(confirmationNumber);
    await press(page, new RegExp(confirmationNumber));
    await press(drawer, "Borrar datos personales");
    await press(drawer, "Revisar");
    await see(drawer, "Borrar para siempre");
    await see(drawer.getByRole("list", { name: "Estas notas solo tienen el apellido" }), reason);
  });

  test("a code and counted extras are booked, with the offer, the steps and the payments shown", async () => {
    const { drawer } = clerk;
    // 15 to 17 September.
    await clerk.startBooking("Reader", 198, 200);
    await press(drawer, "More: Picnic");
    await press(drawer, "More: Picnic");
    await clerk.fill({ "Promotion code": "autumn" });
    await press(drawer, "Review");
    await clerk.alert("The hotel has no such promotion code.");
    await clerk.fill({ "Promotion code": "spring" });
    await clerk.review();
    const review = (await drawer.innerText()).replace(/\s+/g, " ");
    expect(review).toContain("2 × Picnic");
    expect(review).toContain("Newsletter: $20.00 off");
    expect(review).toMatch(/After that it costs \$51.00.*From Sep 8, 2027 \$163.20/);
    expect(review).toMatch(/Today, Mar 1, 2027 \$61.20 By Aug 18, 2027 \$142.80/);
    await clerk.confirm();
    expect(await clerk.find("Reader")).toMatchObject([{ totalPrice: 204, rooms: [{ extraCounts: { picnic: 2 } }] }]);

    await press(drawer, "Done");
    await clerk.open((await clerk.find("Reader"))[0]);
    await press(drawer, "Change");
    await press(drawer, "Fewer: Picnic");
    await clerk.review();
    expect(await clerk.changes()).toContainEqual(expect.stringMatching(/Extras.*2 × Picnic.*After: Picnic/));
  });
});
