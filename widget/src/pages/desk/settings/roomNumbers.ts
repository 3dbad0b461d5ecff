/** A longer range is taken for a slip, and left as it was typed. */
const MAX_RANGE = 1000;

/** Reads "101-104, 110 111, Garden house". What is among the `known` numbers is one room, whatever it looks like. */
export function readRoomNumbers(text: string, known: string[] = []): string[] {
  return text.split(/[,;]/).flatMap((part) => {
    const typed = part.trim();
    if (known.includes(typed)) return typed;
    if (!/^[\d\s–-]*$/.test(typed)) return typed;
    return typed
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
