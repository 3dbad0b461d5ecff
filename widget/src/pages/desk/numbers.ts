// Numbers as a clerk types them.

export interface NumberForm {
  /** The reader's locale, which decides only where the digits alone do not. */
  tag: string;
  decimals?: number;
  /** A percent sign may follow. Otherwise a currency's sign may stand on either side. */
  percent?: boolean;
}

/** With neither, the field is empty. */
export interface TypedNumber {
  value?: number;
  flaw?: "unreadable" | "ambiguous" | "tooPrecise";
}

/** Thousands, or India's lakhs, set off by one sign throughout. */
const GROUPED = /^[1-9]\d{0,2}([.,'’\s])(?:\d{2,3}\1)*\d{3}$/;

const decimalSign = (tag: string): string | undefined =>
  new Intl.NumberFormat(tag, { numberingSystem: "latn" }).formatToParts(0.5).find(({ type }) => type === "decimal")
    ?.value;

/** Reads a number from zero up. "1.250,50" and "1,250.50" mean the same everywhere; "1.250" does not. */
export function readNumber(text: string, { tag, decimals = 0, percent }: NumberForm): TypedNumber {
  if (!text.trim()) return {};
  const typed = text
    .trim()
    .replace(percent ? /^\+|%$/g : /^\p{Sc}|\p{Sc}$/u, "")
    .trim();
  const digitsOf = (whole: string): string | undefined =>
    /^\d+$/.test(whole) || GROUPED.test(whole) ? whole.replace(/\D/g, "") : undefined;

  const [, whole = "", sign = "", fraction = ""] = /^(.+)([.,])(\d+)$/.exec(typed) ?? [];
  const asWhole = digitsOf(typed);
  const asFraction = whole.includes(sign) ? undefined : digitsOf(whole);
  const fits = fraction.length <= decimals;

  if (asWhole && asFraction) {
    const localFraction = sign === decimalSign(tag);
    // The locale's reading stands unless it is impossible, or a typo would cost a factor of a thousand.
    if (localFraction !== fits) return { flaw: "ambiguous" };
    return { value: Number(localFraction ? `${asFraction}.${fraction}` : asWhole) };
  }
  if (asWhole) return { value: Number(asWhole) };
  if (!asFraction) return { flaw: "unreadable" };
  return fits ? { value: Number(`${asFraction}.${fraction}`) } : { flaw: "tooPrecise" };
}

/** A number for a field, as readNumber takes it back. */
export const writeNumber = (value: number, { tag, decimals = 0 }: NumberForm): string =>
  value.toFixed(decimals).replace(".", decimalSign(tag) === "," ? "," : ".");
