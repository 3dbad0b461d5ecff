import { expect, test } from "vitest";
import { readNumber, writeNumber } from "./numbers";

test.each([
  ["1.250,50", "es", 2, 1250.5],
  ["1.250,50", "en", 2, 1250.5],
  ["1,250.50", "es", 2, 1250.5],
  ["1 250,50 €", "fr", 2, 1250.5],
  ["1’250.50", "de-CH", 2, 1250.5],
  ["1,25,000", "en-IN", 2, 125000],
  ["$99.5", "es", 2, 99.5],
  ["99,5", "en", 2, 99.5],
  ["0", "en", 2, 0],
  ["1.250", "es", 2, 1250],
  ["1,250", "es-MX", 2, 1250],
  ["1,250", "en", 0, 1250],
  ["1.250.000", "en", 0, 1250000],
  ["1.250", "en", 3, 1.25],
  ["1.250", "en", 2, "ambiguous"],
  ["1,250", "es", 2, "ambiguous"],
  ["1,250", "en", 3, "ambiguous"],
  ["0.125", "en", 2, "tooPrecise"],
  ["12.5", "en", 0, "tooPrecise"],
  ["1.25.50", "es", 2, "unreadable"],
  ["1.250.50", "es", 2, "unreadable"],
  ["1,250.000,5", "en", 2, "unreadable"],
  ["12 50", "en", 2, "unreadable"],
  ["-5", "en", 2, "unreadable"],
  ["1e3", "en", 2, "unreadable"],
  ["10%", "en", 2, "unreadable"],
  ["€", "en", 2, "unreadable"],
  [" ", "en", 2, undefined],
])("%s, read in %s with %i decimals, is %s", (text, tag, decimals, expected) => {
  const { value, flaw } = readNumber(text, { tag, decimals });
  expect(value ?? flaw).toBe(expected);
});

test.each([
  ["10%", { value: 10 }],
  ["+12,5 %", { value: 12.5 }],
  ["10 €", { flaw: "unreadable" }],
])("the percentage %s", (text, expected) => {
  expect(readNumber(text, { tag: "es", decimals: 2, percent: true })).toEqual(expected);
});

test.each(["en-US", "es-ES", "de-CH", "ar-KW"])("an amount that a field starts with is read back in %s", (tag) => {
  for (const [value, decimals] of [
    [1250, 0],
    [1250.5, 2],
    [0.05, 2],
    [1.25, 3],
    [120, 3],
  ]) {
    expect(readNumber(writeNumber(value, { tag, decimals }), { tag, decimals })).toEqual({ value });
  }
});
