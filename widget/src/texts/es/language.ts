// The language itself.
const rules = new Intl.PluralRules("es");

export const plural = (amount: number, one: string, other: string): string =>
  rules.select(amount) === "one" ? one : other;

/** "1 noche", "2 noches" */
export const count = (amount: number, one: string, other = `${one}s`): string =>
  `${amount} ${plural(amount, one, other)}`;

export default {
  name: "Español",
  label: "Idioma",
  noscript: "Esta página necesita JavaScript.",
};
