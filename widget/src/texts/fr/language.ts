// The language itself.
const rules = new Intl.PluralRules("fr");

export const plural = (amount: number, one: string, other: string): string =>
  rules.select(amount) === "one" ? one : other;

/** "0 nuit", "1 nuit", "2 nuits" */
export const count = (amount: number, one: string, other = `${one}s`): string =>
  `${amount} ${plural(amount, one, other)}`;

export default {
  name: "Français",
  label: "Langue",
  noscript: "Cette page nécessite JavaScript.",
};
