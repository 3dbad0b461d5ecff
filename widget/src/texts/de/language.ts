// The language itself.
const rules = new Intl.PluralRules("de");

export const plural = (amount: number, one: string, other: string): string =>
  rules.select(amount) === "one" ? one : other;

/** "1 Nacht", "2 Nächte" */
export const count = (amount: number, one: string, other: string): string => `${amount} ${plural(amount, one, other)}`;

export default {
  name: "Deutsch",
  noscript: "Diese Seite benötigt JavaScript.",
};
