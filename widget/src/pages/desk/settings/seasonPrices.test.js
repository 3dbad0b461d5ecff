import { expect, test } from "vitest";
import { withSeasonPrice } from "./seasonPrices";

const line = (season, price, ...rooms) => ({ season, rooms, price });
const allYear = { rooms: ["double"], price: 90 };
const newYear = { rooms: ["double"], from: "2027-12-31", to: "2027-12-31", price: 250 };
const shared = line("high", 140, "double", "twin");

test.each([
  [
    "after the price for all year, and before an exception",
    [allYear, newYear],
    150,
    [allYear, line("high", 150, "double"), newYear],
  ],
  [
    "between the seasons around it",
    [line("low", 80, "double"), line("peak", 200, "double")],
    150,
    [line("low", 80, "double"), line("high", 150, "double"), line("peak", 200, "double")],
  ],
  [
    "in the place of a line that it shared",
    [shared, newYear],
    150,
    [line("high", 140, "twin"), line("high", 150, "double"), newYear],
  ],
  ["nowhere, once it is emptied", [shared], undefined, [line("high", 140, "twin")]],
  [
    "beside a line that says more",
    [{ ...shared, per: "week" }],
    150,
    [line("high", 150, "double"), { ...shared, per: "week" }],
  ],
])("a season's price goes %s", (_name, rates, price, after) => {
  expect(withSeasonPrice(rates, ["low", "high", "peak"], "high", "double", price)).toEqual(after);
});
