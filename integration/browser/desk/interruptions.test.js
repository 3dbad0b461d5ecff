import { describe, expect, test } from "vitest";
import { button, press, see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { clerkAtLodge } from "./clerk.js";
import { day, TOKEN } from "./hotel.js";

describe.skipIf(skipBrowserTests)("an interrupted clerk", () => {
  const clerk = clerkAtLodge();
  const lastName = () => clerk.drawer.getByLabel("Last name").inputValue();

  /** Keeps the next confirmation from the server and gives a way to deliver it. With `stayDown`, all later calls fail too. */
  async function cutLine({ delivered, stayDown }) {
    const { page } = clerk;
    let request;
    await page.route("**/desk/call", async (route) => {
      if (request) return stayDown ? route.abort() : route.continue();
      if (!route.request().postDataJSON().arguments.confirm) return route.continue();
      request = route.request().postDataJSON();
      if (delivered) await route.fetch();
      await route.abort();
    });
    return () => clerk.lodge.staff(request.name, request.arguments);
  }
  const mendLine = () => clerk.page.unrouteAll({ behavior: "wait" });

  test("keeps a half-typed booking over a link, Back, a reload and a lapsed sign-in, but not a sign-out", async () => {
    const { page, drawer } = clerk;
    const other = await clerk.book("Abara", 10, 12, { roomNumber: "11" });
    await clerk.startBooking("Halfway", 10, 11);
    await drawer.getByLabel("Room", { exact: true }).selectOption("11");
    await press(drawer, "Review");
    await press(drawer.getByRole("alert"), new RegExp(`Sam Abara.*Mar 11.*13.*${other.confirmationNumber}`));
    await see(drawer, "History");
    await page.goBack();
    expect(await lastName()).toBe("Halfway");

    await page.goBack();
    await drawer.waitFor({ state: "detached" });
    await press(page, "New booking");
    await see(drawer, "This is what you had typed");
    await page.reload();
    expect(await lastName()).toBe("Halfway");

    await drawer.getByLabel("Room", { exact: true }).selectOption("12");
    await page.context().clearCookies();
    await press(drawer, "Review");
    await see(page, "Your sign-in has run out");
    const signInAgain = async () => {
      await page.getByLabel("Staff token").fill(TOKEN);
      await press(page, "Sign in");
    };
    await signInAgain();
    expect(await lastName()).toBe("Halfway");
    expect(await drawer.getByLabel("Arrival").inputValue()).toBe(day(10));
    await expect.poll(() => drawer.getByLabel("Room", { exact: true }).inputValue()).toBe("12");

    await page.keyboard.press("Escape");
    await press(page, "Sign out");
    await signInAgain();
    await press(page, "New booking");
    expect(await lastName()).toBe("");
  });

  test("starts afresh on request, and after a booking that was made", async () => {
    const { page, drawer } = clerk;
    await clerk.startBooking("Dropped", 14, 15);
    await page.keyboard.press("Escape");
    await press(page, "New booking");
    await press(drawer, "Start again");
    expect(await lastName()).toBe("");
    await clerk.fill({ "Last name": "Finished" });
    await clerk.review();
    await clerk.confirm();
    await page.keyboard.press("Escape");
    await press(page, "New booking");
    expect(await lastName()).toBe("");
  });

  test("cannot go back from a booking whose answer is lost, and gets its number after a reload", async () => {
    const { page, drawer } = clerk;
    await clerk.startBooking("Lost", 20, 22);
    await clerk.review();
    await cutLine({ delivered: true, stayDown: true });
    await press(drawer, "Confirm booking");
    await clerk.alert("it may have gone through");
    expect(await button(drawer, "Back").count()).toBe(0);

    await page.goBack();
    await see(page, '"New booking" got no answer');
    await mendLine();
    await page.reload();
    await press(page, "New booking");
    await see(drawer, "it did go through");
    const bookings = await clerk.find("Lost");
    expect(bookings).toHaveLength(1);
    await see(drawer, bookings[0].confirmationNumber);
  });

  test("is told that a booking never arrived, and makes it once", async () => {
    await clerk.startBooking("Missed", 24, 26);
    await clerk.review();
    await cutLine({ delivered: false });
    await press(clerk.drawer, "Confirm booking");
    await clerk.alert("nothing was saved");
    expect(await clerk.find("Missed")).toEqual([]);
    await clerk.confirm();
    expect(await clerk.find("Missed")).toHaveLength(1);
  });

  test("does not book twice by going back and adding an email while the first try was only slow", async () => {
    const { drawer } = clerk;
    await clerk.startBooking("Slow", 28, 30);
    await clerk.review();
    const deliver = await cutLine({ delivered: false });
    await press(drawer, "Confirm booking");
    await clerk.alert("nothing was saved");
    await press(drawer, "Back");
    await clerk.fill({ Email: "slow@example.com" });
    await clerk.review();
    const { booking } = await deliver();
    await press(drawer, "Confirm booking");
    await clerk.alert("Whatever you changed since is not saved");
    await see(drawer, booking.confirmationNumber);
    expect(await clerk.find("Slow")).toHaveLength(1);
  });

  test("is led to the booking if the first try arrives just ahead of a second with an email", async () => {
    const { page, drawer } = clerk;
    await clerk.startBooking("Tardy", 36, 38);
    await clerk.review();
    const deliver = await cutLine({ delivered: false });
    await press(drawer, "Confirm booking");
    await clerk.alert("nothing was saved");
    await press(drawer, "Back");
    await clerk.fill({ Email: "tardy@example.com" });
    await clerk.review();
    await page.route("**/desk/call", async (route) => {
      if (route.request().postDataJSON().arguments.expectedTotal) await deliver();
      await route.continue();
    });
    await press(drawer, "Confirm booking");
    await clerk.alert("An earlier try did make this booking");
    const bookings = await clerk.find("Tardy");
    expect(bookings).toHaveLength(1);
    await press(drawer.getByRole("alert"), new RegExp(bookings[0].confirmationNumber));
    await see(drawer, "History");
  });

  test.each([
    ["change of email", "Change", { Email: "new@example.com" }, { guestsOwnWords: { email: "new@example.com" } }],
    ["cancellation", "Cancel booking", {}, { status: "cancelled" }],
  ])("finds out that a %s went through", async (_, action, fields, outcome) => {
    const booking = await clerk.book("Cutoff", 32, 34, { guest: { email: `${action.length}@example.com` } });
    await clerk.open(booking);
    await press(clerk.drawer, action);
    await clerk.fill(fields);
    await clerk.review();
    await cutLine({ delivered: true });
    await press(clerk.drawer, /^Confirm/);
    await see(clerk.drawer, "it did go through");
    expect(await clerk.find(booking.confirmationNumber)).toMatchObject([outcome]);
  });
});
