/** A longer range is taken for a mistake, and left as it was typed. */
const MAX_RANGE = 1000;

const THROUGH = /(?<=\d)(\s+(to|through|thru|a|al|a la|hasta|bis|à|au|alla|fino a)\s+|\s*(\.{2,}|…|—)\s*)(?=\d)/gi;
const AND = /(^(and|y|und|et|e)\s+|(?<=\d)(\s+(and|y|und|et|e)\s+|\s*&\s*))(?=\d)/gi;

/** A name such as "Rooms 1 to 4" or "1/2/3" is likelier to be several rooms than one. */
export const looksLikeSeveral = (number: string): boolean => /\d\D+\d/.test(number);

/** Reads "1 to 4", "5 and 6" and "101-104, 110 111, Garden house". What is among the `known` numbers is one room, whatever it looks like. */
export function readRoomNumbers(text: string, known: string[] = []): string[] {
  return text.split(/[,;]/).flatMap((part) => {
    const typed = part.trim();
    if (known.includes(typed)) return typed;
    const signs = typed.replace(THROUGH, "-").replace(AND, " ");
    if (!/^[\d\s–-]*$/.test(signs)) return typed;
    return signs
      .replace(/\s*[–-]\s*/g, "-")
      .split(/\s+/)
      .filter(Boolean)
      .flatMap(expanded);
  });
}

function expanded(range: string): string[] {
  const [, first, last] = /^(\d{1,9})-(\d{1,9})$/.exec(range) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (!first || length < 1 || length > MAX_RANGE) return [range];
  return Array.from({ length }, (_, at) => String(Number(first) + at).padStart(first.length, "0"));
}
