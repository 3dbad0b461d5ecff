// The language itself.
const rules = new Intl.PluralRules("en");

export const plural = (amount: number, one: string, other: string): string =>
  rules.select(amount) === "one" ? one : other;

/** "1 night", "2 nights" */
export const count = (amount: number, one: string, other = `${one}s`): string =>
  `${amount} ${plural(amount, one, other)}`;

export default {
  name: "English",
  label: "Language",
  noscript: "This page needs JavaScript.",
};
