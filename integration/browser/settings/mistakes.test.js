import { describe, expect, test } from "vitest";
import { press, see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { fill, owners } from "./owner.js";

const LODGE = "integration/browser/desk/lodge.yaml";

describe.skipIf(skipBrowserTests)("an owner's mistakes", () => {
  const ownerOf = owners();

  test("room numbers in words are read, or warned of", async () => {
    const owner = await ownerOf(LODGE);
    await owner.open("rooms");
    const room = await owner.add("Add a room type");
    await fill(room, { Name: "Loft", "Room numbers": "41/42", "Price a night (USD)": "100" });
    await see(room, "“41/42” counts as one room");
    await fill(room, { "Room numbers": "41 to 43" });
    await owner.save();
    expect((await owner.stored("rooms")).at(-1).numbers).toEqual(["41", "42", "43"]);
  });

  test("an email address without its ending is not saved", async () => {
    const owner = await ownerOf(LODGE);
    await owner.open("hotel");
    await fill(owner.page, { Email: "maggie@heron" });
    await press(owner.page, "Review and save");
    await see(owner.page, "Mail would not reach this address");
    await fill(owner.page, { Email: "maggie@heron.example" });
    await owner.save();
    expect((await owner.stored("hotel")).email).toBe("maggie@heron.example");
  });

  test("a season's price with a digit too many is warned of", async () => {
    const owner = await ownerOf(LODGE);
    const [{ name }] = await owner.stored("rooms");
    await owner.open("seasons");
    await fill(await owner.add("Add a season"), {
      [`${name} (USD)`]: "2400",
      "Season name": "Summer",
      "First night": "2027-07-01",
      "Last night": "2027-08-31",
    });
    await press(owner.page, "Review and save");
    await see(owner.review, "Is a digit missing, or one too many?");
  });

  test("a deposit that guests pay to the hotel asks where to, and they are told", async () => {
    const owner = await ownerOf(LODGE);
    await owner.open("terms");
    await fill(owner.page, { "Deposit (%)": "30", "Bank details": "IBAN GB00 0000" });
    await owner.save();
    const email = "sam@example.com";
    const { confirmationNumber } = await owner.server.bookByPhone({
      roomNumber: (await owner.stored("rooms")).flatMap(({ number, numbers }) => numbers ?? number)[0],
      arrival: "2027-09-10",
      departure: "2027-09-12",
      guestDetails: { firstName: "Sam", lastName: "Ray", email, numberOfAdults: 1 },
    });
    expect(JSON.stringify(await owner.server.callTool("get_booking", { confirmationNumber, email }))).toContain(
      "IBAN GB00 0000",
    );
  });
});
