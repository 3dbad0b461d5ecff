import { expect, test } from "vitest";
import { addDays, addMonths, createFormat, daysBetween, isDate, weeksOf } from "./format";

const plain = (text) => text.replace(/\s/g, " ");

test.each([
  ["en-US", 1003.2, "USD", "$1,003.20"],
  ["es-ES", 298, "EUR", "298,00 €"],
  ["en-US", 12000, "JPY", "¥12,000"],
  ["en-US", 1.234, "KWD", "KWD 1.234"],
  ["en-US", 1500.5, "IQD", "IQD 1,500.5"],
])("money in %s shows %d %s in full", (locale, amount, currency, text) => {
  expect(plain(createFormat(locale).money(amount, currency))).toBe(text);
});

test("a deadline stays on the hotel's clock", () => {
  expect(plain(createFormat("en-US").wallClock("2027-03-13T15:00:00+13:00"))).toBe("Mar 13, 3:00 PM");
});

test("dates in the server's sentences follow the locale, and impossible ones stay as typed", () => {
  expect(createFormat("en-US").datesIn("Not 2027-02-30 but 2027-07-05.")).toBe("Not 2027-02-30 but Jul 5, 2027.");
});

test("days are counted across a clock change and a leap day", () => {
  expect(daysBetween("2027-03-13", "2027-03-15")).toBe(2);
  expect(addDays("2028-02-28", 2)).toBe("2028-03-01");
});

test("only real dates are dates", () => {
  expect(["2027-02-28", "2027-02-30", "2027-13-01", "27-1-1", ""].filter(isDate)).toEqual(["2027-02-28"]);
});

test.each([
  ["en-US", 1003.2, "USD", "1003.20"],
  ["es-ES", 12345.5, "EUR", "12345,50"],
  ["en-US", 290, "USD", "290"],
  ["en-US", 1.234, "KWD", "1.234"],
])("a figure in %s for %d %s is short and not rounded", (locale, amount, currency, text) => {
  expect(createFormat(locale).figure(amount, currency)).toBe(text);
});

test("months have their own lengths, and weeks begin where the reader's do", () => {
  expect([addMonths("2028-01-31", 1), addMonths("2027-01-15", -1)]).toEqual(["2028-02-29", "2026-12-15"]);
  const span = (locale) => weeksOf("2027-02-01", createFormat(locale).firstWeekday).flat();
  expect([span("es-ES")[0], span("es-ES").at(-1)]).toEqual(["2027-02-01", "2027-02-28"]);
  expect([span("en-US")[0], span("en-US").at(-1)]).toEqual(["2027-01-31", "2027-03-06"]);
});
