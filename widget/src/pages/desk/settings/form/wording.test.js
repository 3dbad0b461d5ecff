import { expect, test } from "vitest";
import { isWorded, Wording } from "./wording";

const swiss = new Wording("de-CH");
const [pool, sauna] = [
  { de: "Pool", fr: "Piscine" },
  { de: "Sauna", it: "Sauna finlandese" },
];

test("one language is written, and the others stay", () => {
  expect(swiss.with("Doppelzimmer", "Double", "en")).toEqual({ de: "Doppelzimmer", en: "Double" });
  expect(swiss.with({ "de-CH": "Velo", de: "Fahrrad" }, "Velos")).toEqual({ "de-CH": "Velos", de: "Fahrrad" });
  expect(swiss.with(pool, "")).toEqual({ fr: "Piscine" });
  expect(swiss.with(pool, "", "fr")).toBe("Pool");
  expect(swiss.with("Pool", "")).toBeUndefined();
});

test("a text that lacks the hotel's language is shown in another, but not taken for it", () => {
  const foreign = { fr: "Piscine", en: "Swimming pool" };
  expect([swiss.shown(foreign), swiss.written(foreign)]).toEqual(["Swimming pool", ""]);
  expect(swiss.with(foreign, "Pool")).toEqual({ ...foreign, de: "Pool" });
});

test("only texts have languages", () => {
  const rooms = [{ name: pool, rate: { 1: 90 }, images: [{ alt: { de: "Bett", nl: "Bed" } }] }];
  expect(swiss.languagesIn({ hotel: { amenities: ["Lift", sauna] }, rooms })).toEqual(["fr", "it", "nl"]);
  expect([isWorded(["hotel", "amenities", 1]), isWorded(["feeds", 0, "name"])]).toEqual([true, false]);
});

test.each([
  ["moved", [pool, sauna], ["Sauna", "Pool"], [sauna, pool]],
  ["edited", [pool, sauna], ["Hallenbad", "Sauna"], [{ ...pool, de: "Hallenbad" }, sauna]],
  ["added", [pool, sauna], ["Lift", "Pool", "Sauna"], ["Lift", pool, sauna]],
  ["removed", [pool, sauna], ["Sauna"], [sauna]],
  ["pasted back", [sauna], ["Sauna", "Pool"], [sauna, pool]],
  ["split", [pool], ["Po", "ol"], [{ ...pool, de: "Po" }, "ol"]],
  ["all replaced", [pool, sauna], ["Lift", "Garten"], ["Lift", "Garten"]],
])("a list's translations go with their lines: %s", (_, items, lines, wanted) => {
  expect(swiss.relisted(items, [pool, sauna], lines)).toEqual(wanted);
});
