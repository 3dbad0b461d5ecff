import { expect, test } from "vitest";
import { merge } from "./merge";

const [double, single, suite] = ["double", "single", "suite"].map((id) => ({ id, rate: 100 }));
const [low, high, week] = [
  { season: "low", price: 80 },
  { season: "high", price: 140 },
  { minNights: 7, percent: -10 },
];

test.each([
  ["two keys", { a: 1, b: 1, c: 1 }, { a: 2, b: 1 }, { a: 1, b: 2, c: 1 }, { a: 2, b: 2 }],
  [
    "two keys of one room",
    [double],
    [{ ...double, rate: 90 }],
    [{ ...double, floor: 1 }],
    [{ id: "double", rate: 90, floor: 1 }],
  ],
  ["two new rooms", [double], [double, single], [double, suite], [double, single, suite]],
  [
    "a room removed, and another changed",
    [double, single],
    [single],
    [double, { ...single, rate: 1 }],
    [{ ...single, rate: 1 }],
  ],
  ["a new order, and a new room", [double, single], [single, double], [double, single, suite], [single, suite, double]],
  [
    "two lines",
    [low, high],
    [{ ...low, price: 1 }, high],
    [week, low, { ...high, price: 2 }],
    [week, { ...low, price: 1 }, { ...high, price: 2 }],
  ],
  ["the same new line", [low], [low, week], [high, low, { percent: -10, minNights: 7 }], [high, low, week]],
  ["a line that is there twice", [week, week], [week, week, low], [high, week, week], [high, week, week, low]],
  ["two first photos", {}, { images: ["a"] }, { images: ["b"] }, { images: ["a", "b"] }],
])("keeps both edits: %s", (_name, base, mine, theirs, merged) => {
  expect(merge(base, mine, theirs, "mine")).toEqual([merged, []]);
});

test.each([
  ["one price", [double], [{ ...double, rate: 1 }], [{ ...double, rate: 2 }], ["double", "rate"]],
  ["a room that one has removed", [double, single], [single], [{ ...double, rate: 2 }, single], ["double"]],
  ["one line", [low, high], [{ ...low, price: 1 }, high], [{ ...low, per: "week" }, high], []],
  ["two new rooms with one id", [], [double], [{ id: "double", floor: 1 }], ["double"]],
])("reports a clash, and gives either side: %s", (_name, base, mine, theirs, place) => {
  expect(merge(base, mine, theirs, "mine")).toMatchObject([mine, [{ place }]]);
  expect(merge(base, mine, theirs, "theirs")[0]).toEqual(theirs);
});
