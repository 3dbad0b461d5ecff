import { describe, expect, test } from "vitest";
import { see } from "../hotel/guest.js";
import { skipBrowserTests } from "../support/index.js";
import { fill, owners } from "./owner.js";

const LODGE = "integration/browser/desk/lodge.yaml";

describe.skipIf(skipBrowserTests)("an owner's slips", () => {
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
});
