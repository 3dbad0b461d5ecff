import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { day, startDesk } from "../desk/hotel.js";
import { book, button, EMMA, heading, lookUp, PAY, press, see, shownNumber, stored, texts } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { atGuesthouse, linesOf, look, request } from "./guesthouse.js";

describe.skipIf(skipBrowserTests)("money", () => {
  const at = atGuesthouse();

  /** From the model's rehearsal to the guest's confirmation, in full screen. */
  async function bookInChat(input, asks) {
    const host = await at.inChat("create_booking", input);
    await press(host.frame, "See all terms");
    await button(host.frame, PAY).waitFor();
    if (asks) await see(host.frame, asks);
    await look(`${input.packageId}-review`, host.frame);
    await press(host.frame, PAY);
    const number = await shownNumber(host.frame);
    await host.update({ displayMode: "inline" });
    await button(host.frame, "Manage booking").waitFor();
    await look(`${input.packageId}-inline`, host.frame);
    return { host, number };
  }

  const shownInChat = async (confirmationNumber, locale) =>
    (await at.inChat("get_booking", { confirmationNumber, email: EMMA.email }, { locale })).frame;

  const byPhone = async (lastName, from, packageId = "none") =>
    (await at.house.bookByPhone(request(packageId, from, { guestDetails: { ...EMMA, lastName, numberOfAdults: 2 } })))
      .confirmationNumber;

  const paid = (confirmationNumber, amount) =>
    at.house.staff("record_payment", { confirmationNumber, amount, method: "cash", confirm: true });

  async function enter(action, method, amount) {
    await press(at.drawer, action);
    if (amount) await at.drawer.getByLabel("Amount (EUR)").fill(amount);
    await at.drawer.getByLabel("Paid by").selectOption(method);
  }

  const payLink = (amount) => at.guest.getByRole("link", { name: `Pay ${amount} now` }).getAttribute("href");

  const settlement = async (view) => {
    await view.locator(".settlement").waitFor();
    return (await texts(view, ".settlement")).join();
  };

  test("no guarantee: the guest pays at the desk, arrives and leaves", async () => {
    const { host, number } = await bookInChat(request("none", 0));
    await see(host.frame, "Still to pay: €200.00 on arrival. You pay at the hotel, or online before then.");

    await at.desk.reload();
    const arrivals = at.desk.getByRole("region", { name: "Arrivals today" });
    await press(arrivals, /Emma Thompson.*Owes €200.00/);
    await at.balanceIs("Total €200.00", "Still owed €200.00", "Today, Mar 1, 2027 €200.00");
    await look("desk-booking", at.desk);
    await press(at.drawer, "Mark as arrived");
    await see(at.drawer, "The guest still owes €200.00.");
    await look("desk-arrived", at.desk);
    await at.confirm();

    await press(at.drawer, "Record a payment");
    expect(await at.drawer.getByLabel("Amount (EUR)").inputValue()).toBe("200.00");
    await press(at.drawer, "Review");
    await see(at.drawer, "Choose how it was paid.");
    await at.drawer.getByLabel("Paid by").selectOption("cash");
    await at.drawer.getByLabel("Amount (EUR)").fill("120,50");
    await look("desk-payment", at.desk);
    await at.review();
    await at.confirm();
    await at.balanceIs("Total €200.00", "Paid €120.50", "Still owed €79.50", "Today, Mar 1, 2027 €79.50");
    await enter("Record a payment", "card");
    await at.review();
    await at.confirm();

    await press(at.drawer, "Mark as left");
    await see(at.drawer, "The nights until Mar 3, 2027 stay taken and billed.");
    await at.confirm();
    await press(at.drawer, "Undo the departure");
    await at.confirm();
    await button(at.drawer, "Undo the arrival").waitFor();
    await at.drawer.getByText("All entries").click();
    expect((await linesOf(at.drawer, "details .line")).map((line) => line.replace(/^.*? · /, ""))).toEqual([
      "Billed €200.00",
      "Paid · Cash €120.50",
      "Paid · Card at the hotel €79.50",
    ]);
    await at.drawer.locator(".history").scrollIntoViewIfNeeded();
    await look("desk-history", at.desk);
    await at.desk.keyboard.press("Escape");
    await button(arrivals, /Paid in full, €200.00.*Arrived/).waitFor();

    await lookUp(at.guest, at.house, number);
    expect(await settlement(at.guest)).toBe("Nothing is left to pay.");
  });

  test("email: the mail's button confirms, and the booking then says what is due", async () => {
    const { host, number } = await bookInChat(request("email", 30), "email you a link to confirm it");
    await see(host.frame, "Confirm your booking with the link in our email");
    await at.open(number);
    await see(at.drawer, "waiting for the guest to confirm by the link in their mail");
    await at.guest.goto(await at.fakes.mailedLink(number));
    await press(at.guest, PAY);
    await heading(at.guest, "Booking confirmed");
    expect(await linesOf(at.guest, ".dated .line")).toContain("On arrival, Mar 31, 2027 €200.00");
    await at.guest.getByRole("link", { name: "Pay €200.00 now" }).waitFor();
    await look("email-confirmed", at.guest);
  });

  test("transfer: the mail's button holds the room for days, and recording the money confirms it", async () => {
    const { host, number } = await bookInChat(request("transfer", 40), "pay €60.00 by bank transfer");
    await see(host.frame, `First open the link in our email to ${EMMA.email}`);

    await at.guest.goto(await at.fakes.mailedLink(number));
    await see(at.guest, /We then hold your booking for \d days, for your transfer of €60.00/);
    await look("transfer-link", at.guest);
    await press(at.guest, "Hold my booking for the transfer");
    await heading(at.guest, "Waiting for your transfer");
    expect(await texts(at.guest, ".bank dd")).toEqual([
      "Linden Guesthouse Ltd IBAN AT00 0000 0000 0000 0000",
      number,
      "€60.00",
    ]);
    await look("transfer-awaited", at.guest);
    const frame = await shownInChat(number);
    await heading(frame, "Waiting for your transfer");
    await look("transfer-awaited-inline", frame);

    await at.open(number);
    await see(at.drawer, "waiting for the guest's bank transfer");
    await enter("Record a payment", "transfer", "50");
    await at.review();
    await see(at.drawer, "so the booking stays pending");
    await at.confirm();
    await at.guest.reload();
    await see(at.guest, "once the hotel has your transfer of €10.00");

    await press(at.drawer, "Record a payment");
    await expect.poll(() => at.drawer.getByLabel("Amount (EUR)").inputValue()).toBe("10.00");
    await at.review();
    await see(at.drawer, "This confirms the booking.");
    await look("desk-transfer", at.desk);
    await at.confirm();
    await at.guest.reload();
    await heading(at.guest, "Booking confirmed");
    expect(await linesOf(at.guest, ".priced")).toEqual(
      expect.arrayContaining(["Paid €60.00", "On arrival, Apr 10, 2027 €140.00"]),
    );
  });

  /** Books with a saved card and cancels for a fee of 100, and takes the clerk to the review of charging it. */
  async function cancelWithCard(bank, from) {
    const { confirmationNumber, paymentUrl } = await book(at.house, request("card", from));
    await at.atStripe(paymentUrl, bank);
    await at.house.staff("cancel_for_guest", { confirmationNumber, expectedFee: 100, confirm: true });
    await at.open(confirmationNumber);
    await press(at.drawer, "Charge the fee to the card");
    await at.review();
    return confirmationNumber;
  }

  test("card: nothing is charged on booking, and the desk charges the fee of a cancellation", async () => {
    const { host, number } = await bookInChat(request("card", 4), "Nothing is charged now; a fee for cancelling");
    await see(host.frame, "Save a card to confirm your booking. Nothing is charged now.");
    await host.frame.getByRole("link", { name: "Save a card" }).click();
    await expect.poll(() => host.links).toHaveLength(1);
    expect(await at.atStripe(host.links[0])).toMatchObject({ mode: "setup" });
    await heading(at.guest, "Booking confirmed");
    await see(at.guest, "This rate is guaranteed with a saved card");
    await look("card-confirmed", at.guest);

    await press(at.guest, "Cancel booking");
    expect(await settlement(at.guest)).toBe("€100.00 is left to pay.");
    await press(at.guest, "Cancel and pay a fee of €100.00");
    await see(at.guest, "The hotel may charge the fee to your saved card.");
    await look("card-cancelled", at.guest);

    await at.open(number);
    await look("desk-fee-due", at.desk);
    await press(at.drawer, "Charge the fee to the card");
    await at.drawer.getByLabel("Amount (EUR)").fill("100,01");
    await press(at.drawer, "Review");
    await see(at.drawer, "Only €100.00 of the fee is due");
    await at.drawer.getByLabel("Amount (EUR)").fill("100");
    await at.review();
    await look("desk-charge", at.desk);
    await press(at.drawer, "Confirm charge");
    await see(at.drawer, "The card was charged.");
    await at.balanceIs("Fees €100.00", "Paid €100.00", "Still owed €0.00");
    await at.guest.reload();
    expect(await settlement(at.guest)).toBe("Nothing is left to pay.");
  });

  test("card: the desk waives a fee in place of charging it", async () => {
    const { confirmationNumber, paymentUrl } = await book(at.house, request("card", 4));
    await at.atStripe(paymentUrl);
    await at.house.staff("cancel_for_guest", { confirmationNumber, expectedFee: 100, confirm: true });
    await at.open(confirmationNumber);
    await press(at.drawer, "Waive the fee");
    await see(at.drawer, "Fee waived");
    await look("desk-waive", at.desk);
    await press(at.drawer, "Confirm waiver");
    await expect
      .poll(async () => {
        await at.guest.reload();
        return settlement(at.guest);
      })
      .toBe("Nothing is left to pay.");
  });

  test.each([
    ["insufficient_funds", "The card was declined, and the fee is still owed."],
    ["authentication_required", "Nothing was charged: the guest must pay the fee online themselves."],
  ])("card: a charge that the bank answers with %s leaves the fee for the guest to pay", async (bank, outcome) => {
    const number = await cancelWithCard(bank, 5);
    await press(at.drawer, "Confirm charge");
    await see(at.drawer, outcome);
    expect(await at.drawer.locator(".notice.good").count()).toBe(0);
    await look(`desk-${bank}`, at.desk);
    await at.desk.keyboard.press("Escape");
    await see(at.desk.getByRole("region", { name: "Needs attention" }), "A fee is not charged to the guest's card");

    await lookUp(at.guest, at.house, number);
    await at.atStripe(await payLink("€100.00"));
    expect(await settlement(at.guest)).toBe("Nothing is left to pay.");
  });

  test("payment: the guest pays a deposit, adds a dog, pays the rest, and gets back what a change saves", async () => {
    const { host, number } = await bookInChat(request("payment", 20), "Next you pay €60.00 on a secure page.");
    await host.frame.getByRole("link", { name: "Pay €60.00 now" }).click();
    await expect.poll(() => host.links).toHaveLength(1);
    expect(await at.atStripe(host.links[0])).toMatchObject({ amount_total: 6000 });
    await heading(at.guest, "Booking confirmed");
    expect(await linesOf(at.guest, ".priced")).toEqual(
      expect.arrayContaining(["Paid €60.00", "By Mar 14, 2027 €140.00"]),
    );
    await look("payment-confirmed", at.guest);
    const frame = await shownInChat(number);
    await see(frame, "Still to pay: €140.00 by Mar 14, 2027. You can pay online or by bank transfer.");
    await look("payment-confirmed-inline", frame);

    async function change(dog, outcome) {
      await press(at.guest, "Change booking");
      await at.guest.getByLabel("Dog").setChecked(dog);
      await press(at.guest, "Review change");
      expect(await settlement(at.guest)).toBe(outcome);
      await look(`payment-change-${dog ? "more" : "less"}`, at.guest);
      await press(at.guest, PAY);
      await heading(at.guest, "Booking changed");
    }
    await change(true, "€160.00 is left to pay.");
    expect(await at.atStripe(await payLink("€160.00"))).toMatchObject({ amount_total: 16000 });
    expect(await settlement(at.guest)).toBe("Nothing is left to pay.");
    await change(false, "€20.00 goes back to your card. Nothing is left to pay.");

    await at.open(number);
    await at.balanceIs("Total €200.00", "Paid €220.00", "Refunded €20.00", "Still owed €0.00");
    await press(at.drawer, "Cancel booking");
    await at.review();
    await see(at.drawer, "€200.00 goes back to the guest's card by itself. Nothing is left to pay.");
    await look("desk-cancel", at.desk);
  });

  test("a no-show shows its fee to the clerk and the guest, and can be undone or waived", async () => {
    const number = await byPhone("Absent", 0);
    await paid(number, 50);
    await at.open(number);
    await press(at.drawer, "Mark as no-show");
    await at.review();
    await see(at.drawer, "The guest still owes €110.00.");
    expect(await texts(at.drawer, ".total")).toEqual(["Fee for not coming €160.00"]);
    await look("desk-no-show", at.desk);
    await at.confirm();

    await lookUp(at.guest, at.house, number);
    await heading(at.guest, "You did not arrive");
    expect(await settlement(at.guest)).toBe("€110.00 is left to pay.");
    await look("no-show", at.guest);

    await press(at.drawer, "Undo the no-show");
    await at.confirm();
    expect(await stored(at.house, number)).toMatchObject({ status: "confirmed", balance: 150 });
    await press(at.drawer, "Mark as no-show");
    await at.drawer.getByLabel("Waive the fee").check();
    await at.review();
    await see(at.drawer, "You owe the guest €50.00: pay it back");
    await at.confirm();

    await at.desk.keyboard.press("Escape");
    const attention = at.desk.getByRole("region", { name: "Needs attention" });
    await see(attention, "You owe a guest €50.00");
    await press(attention, `Open ${number}`);
    await enter("Record a refund", "cash", "50.01");
    await press(at.drawer, "Review");
    await see(at.drawer, "The hotel holds only €50.00 of this booking");
    await at.drawer.getByLabel("Amount (EUR)").fill("50");
    await at.review();
    await at.confirm();
    await at.balanceIs("Paid €50.00", "Refunded €50.00", "Still owed €0.00");
  });

  test("the review of a payment warns of a repeat and of too much, and a lost answer records it once", async () => {
    const number = await byPhone("Twice", 50);
    await paid(number, 150);
    await at.open(number);
    await enter("Record a payment", "cash", "1,5055");
    await press(at.drawer, "Review");
    await see(at.drawer, "has more than 2 decimals");
    await at.drawer.getByLabel("Amount (EUR)").fill("€150");
    await at.review();
    await see(at.drawer, "€150.00 was already recorded in the same way");
    await see(at.drawer, "That is €100.00 more than the guest owes.");
    await look("desk-repeat", at.desk);

    await at.desk.route("**/desk/call", async (route) => {
      if (!route.request().postData()?.includes('"confirm":true')) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(at.drawer, "Confirm payment");
    await see(at.drawer, "it did go through");
    expect(await stored(at.house, number)).toMatchObject({ amountPaid: 300, balance: -100 });
  });

  test("the list of who has not paid leaves out the paid, and old stays until they are asked for", async () => {
    const table = `room,arrival,departure,guest,total\n12,${day(-60)},${day(-58)},Olga Longago,180`;
    await at.house.load("old.csv", table, "--as", "bookings");
    await paid(await byPhone("Partly", 60, "payment"), 20);
    await paid(await byPhone("Settled", 60), 200);
    await press(at.desk, "Who has not paid");
    const list = at.desk.getByRole("region", { name: "Who has not paid" });
    await button(list, /Partly.*Owes €180.00 · paid €20.00/).waitFor();
    expect(await list.getByText(/Settled|Longago/).count()).toBe(0);
    await list.getByLabel("Stays from").fill("");
    await button(list, /Olga Longago.*Owes €180.00/).waitFor();
    await look("desk-unpaid", at.desk);

    await at.desk.goto(`${at.house.url}/desk?lang=es`);
    await press(at.desk, "Quién no ha pagado");
    await press(at.desk.getByRole("region", { name: "Quién no ha pagado" }), /Partly/);
    await press(at.drawer, "Registrar un pago");
    expect(await at.drawer.getByLabel("Importe (EUR)").inputValue()).toBe("40,00");
    await press(at.drawer, "Todo lo que debe");
    expect(await at.drawer.getByLabel("Importe (EUR)").inputValue()).toBe("180,00");
    await look("desk-es-payment", at.desk);
  });

  test("cancelling a group says what is owed or comes back for all of it", async () => {
    const additionalRooms = [{ packageId: "none", roomId: "double", numberOfAdults: 1 }];
    const { confirmationNumber: number } = await book(at.house, request("none", 3, { additionalRooms }));
    await paid(number, 250);
    await lookUp(at.guest, at.house, number);
    await press(at.guest, /^Cancel room/);
    expect(await settlement(at.guest)).toBe("The whole booking: €50.00 is left to pay.");
    await press(at.guest, "Keep this room");
    await press(at.guest, "Cancel booking");
    await heading(at.guest, "Cancel all rooms?");
    const back = "The whole booking: The hotel pays you back €50.00. Nothing is left to pay.";
    expect(await settlement(at.guest)).toBe(back);
    expect(await linesOf(at.guest, ".priced")).toContain("Paid €250.00");
    await look("group-cancel", at.guest);
    await press(at.guest, "Cancel and pay a fee of €200.00");
    await heading(at.guest, "Booking cancelled");
    expect(await settlement(at.guest)).toBe(back);

    const frame = await shownInChat(number, "es-ES");
    await see(frame, /El hotel le devuelve 50,00\s€/);
    await look("es-cancelled-inline", frame);
  });

  test("a no-show whose room has been given away cannot be undone, and the desk says who has it", async () => {
    const single = (lastName) =>
      at.house.bookByPhone(request("none", 0, { roomId: "single", guestDetails: { lastName, numberOfAdults: 1 } }));
    const { confirmationNumber: number } = await single("Gone");
    await at.house.staff("mark_stay", { confirmationNumber: number, as: "noShow", expectedFee: 160, confirm: true });
    await single("Walkin");
    await at.open(number);
    await press(at.drawer, "Undo the no-show");
    await see(at.drawer.getByRole("alert"), "Walkin");
    await look("desk-undo-refused", at.desk);
    await press(at.drawer, "Back");
    await button(at.drawer, "Undo the no-show").waitFor();
  });

  test("a transfer on its last day needs attention", async () => {
    const { confirmationNumber } = await book(at.house, request("transfer", 0));
    await at.guest.goto(await at.fakes.mailedLink(confirmationNumber));
    await press(at.guest, "Hold my booking for the transfer");
    await heading(at.guest, "Waiting for your transfer");
    await at.desk.reload();
    const item = at.desk.getByRole("listitem").filter({ hasText: confirmationNumber });
    await see(item, "A transfer of €60.00 is awaited, and its hold ends soon");
    await see(item, "held until");
  });

  test("a payment whose day has passed needs attention, and is marked on its booking", async () => {
    const number = await byPhone("Late", 70, "payment");
    const env = { GAUVENDI_DB: join(at.house.dir, "hotel.db"), GAUVENDI_TODAY: day(2) };
    const later = await startDesk(undefined, { env });
    try {
      await at.desk.goto(`${later.url}/desk`);
      const item = at.desk.getByRole("listitem").filter({ hasText: number });
      await see(item, "A payment of €60.00 is overdue");
      await see(item, "since Mar 1, 2027");
      await look("desk-attention", at.desk);
      await press(item, `Open ${number}`);
      await at.balanceIs(
        "Total €200.00",
        "Still owed €200.00",
        "Overdue since Mar 1, 2027 €60.00",
        "By May 3, 2027 €140.00",
      );
    } finally {
      await later.stop();
    }
  });
});
