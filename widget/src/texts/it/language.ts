// The language itself.
import type en from "../en/language";

const rules = new Intl.PluralRules("it");

export const plural = (amount: number, one: string, other: string): string =>
  rules.select(amount) === "one" ? one : other;

/** "1 notte", "2 notti" */
export const count = (amount: number, one: string, other: string): string => `${amount} ${plural(amount, one, other)}`;

const ELIDED = { il: "l’", al: "all’", dal: "dall’", del: "dell’", Dal: "Dall’" };

/** A date after its article, which elides before uno, otto and undici: "dal 7 mar", "dall’8 mar". */
export const dated = (article: keyof typeof ELIDED, date: string): string =>
  /^0?(1|8|11)\b/.test(date) ? ELIDED[article] + date : `${article} ${date}`;

export default {
  name: "Italiano",
  label: "Lingua",
  noscript: "Questa pagina richiede JavaScript.",
} satisfies typeof en;
