const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An unfinished translation, with English where it has nothing. */
export function withEnglish(english: unknown, own: unknown): unknown {
  if (!isGroup(english) || !isGroup(own)) return own ?? english;
  return Object.fromEntries(Object.entries(english).map(([key, entry]) => [key, withEnglish(entry, own[key])]));
}
