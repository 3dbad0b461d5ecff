import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { datedRefusal } from "./refusals";

const english = readFileSync(
  new URL("../../../../../core-mcp/internal/locale/texts/en/refusals.yaml", import.meta.url),
  "utf8",
);
const sentences = [...english.match(/^refusal:\n(?: .*\n)+/m)[0].matchAll(/^ {2}(\w+): ["']?(.*?)["']?$/gm)].map(
  (match) => match.slice(1),
);

const values = {
  date: "2027-03-15",
  arrival: "2027-03-16",
  onSale: "2027-03-17",
  opensAt: "2027-03-18T09:30:00+01:00",
  stay: { arrival: "2027-03-19", departure: "2027-03-21" },
  days: 365,
  nights: 3,
  fee: { amount: 501.6, currency: "USD" },
  contact: "+1-555-0100",
  extra: "Dog",
  room: "Studio",
  hour: "18:00",
};
const day = (date) => `<${date}>`;
const placeholders = {
  ".date": "<2027-03-15>",
  ".arrival": "<2027-03-16>",
  ".onSale": "<2027-03-17>",
  '.opensAt.Format "2006-01-02 at 15:04"': "<2027-03-18> at 09:30",
  ".stay": "<2027-03-19> to <2027-03-21>",
  ".extra": "Dog",
  ".room": "Studio",
  ".": "18:00",
  'count . "day"': "365 days",
  ".days": "365",
  ".nights": "3",
  ".fee": "501.60 USD",
  'say "refusal.askTheHotel" .': "Please contact the hotel at +1-555-0100.",
};
const FOR_STAFF = ["kindFull", "mustWaiveFee", "notDueYet"];

test("each of the core's refusals that tells a guest a date has the same words here", () => {
  const dated = sentences.filter(
    ([kind, text]) => /\{\.(date|arrival|opensAt|stay)\b/.test(text) && !FOR_STAFF.includes(kind),
  );
  expect(dated.map(([kind]) => kind)).toContain("minStay");
  for (const [kind, text] of dated) {
    const withAllValues = text.replace(/\{else\}.*?\{end\}|\{with .*?\}|\{end\}/g, "");
    expect(datedRefusal({ kind, values }, day), kind).toBe(
      withAllValues.replace(/\{(.*?)\}/g, (_, name) => placeholders[name]),
    );
  }
});

test("any other refusal is left to the server's words", () => {
  expect([datedRefusal({ kind: "badEmail" }, day), datedRefusal({}, day)]).toEqual([undefined, undefined]);
});
