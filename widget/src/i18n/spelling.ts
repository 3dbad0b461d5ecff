/** What a region writes in place of a letter: `{ ß: "ss" }`. */
export type Spelling = Record<string, string>;

type Wording = (...values: unknown[]) => unknown;

function mapTexts(value: unknown, change: (text: string) => string, wrap = (wording: Wording) => wording): unknown {
  const within = (part: unknown): unknown => mapTexts(part, change, wrap);
  if (typeof value === "string") return change(value);
  if (typeof value === "function") return wrap(value as Wording);
  if (Array.isArray(value)) return value.map(within);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, within(part)]));
}

/** A table in a region's spelling. What is put into a text, such as a guest's name, stays as it is. */
export function respelled(table: unknown, spelling: Spelling): unknown {
  const letters = Object.entries(spelling);
  const standIn = (at: number): string => String.fromCharCode(0xfdd0 + at); // Unicode keeps these free of any text
  const hide = (text: string): string =>
    letters.reduce((all, [letter], at) => all.replaceAll(letter, standIn(at)), text);
  const spell = (text: string): string =>
    letters.reduce((all, [letter, other], at) => all.replaceAll(letter, other).replaceAll(standIn(at), letter), text);
  return mapTexts(
    table,
    spell,
    (wording) =>
      (...values) =>
        mapTexts(wording(...values.map((value) => mapTexts(value, hide))), spell),
  );
}
