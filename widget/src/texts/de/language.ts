// The language itself.
const rules = new Intl.PluralRules("de");

export const plural = (amount: number, one: string, other: string): string =>
  rules.select(amount) === "one" ? one : other;

/** "1 Nacht", "2 Nächte" */
export const count = (amount: number, one: string, other: string): string => `${amount} ${plural(amount, one, other)}`;

/** What a region writes differently. */
export const spellings = { CH: { ß: "ss" }, LI: { ß: "ss" } };

export default {
  name: "Deutsch",
  label: "Sprache",
  noscript: "Diese Seite benötigt JavaScript.",
};
