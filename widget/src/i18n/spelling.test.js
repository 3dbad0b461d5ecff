import { expect, test } from "vitest";
import { respelled } from "./spelling";

test("a region's spelling changes our words, and not the names in them", () => {
  const table = {
    size: "Größe",
    group: { greet: (name) => `Grüße an ${name}` },
    clash: ({ name }, format) => [`${name} schließt`, format.day()],
  };
  const swiss = respelled(table, { ß: "ss" });
  expect(swiss.size).toBe("Grösse");
  expect(swiss.group.greet("Weiß")).toBe("Grüsse an Weiß");
  expect(swiss.clash({ name: "Straßenhof" }, { day: () => "1. März" })).toEqual(["Straßenhof schliesst", "1. März"]);
});
