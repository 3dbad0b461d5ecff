import { isEntry, listOf, same, type Entry } from "./json";
import { identified } from "./merge";

/** An entry that is new has no `before`, and one that is removed no `after`. */
export interface Difference {
  before?: Entry;
  after?: Entry;
}

/** How one section has changed, entry by entry. The section `hotel` is a single entry. */
export function differences(before: unknown, after: unknown): { entries: Difference[]; reordered: boolean } {
  const old = identified(listOf(before), new Map());
  const now = identified(listOf(after), old);
  const entries = [...new Set([...now.keys(), ...old.keys()])]
    .filter((key) => !same(old.get(key), now.get(key)))
    .map((key) => ({ before: entryOf(old.get(key)), after: entryOf(now.get(key)) }));
  const reordered = !same(
    [...old.keys()].filter((key) => now.has(key)),
    [...now.keys()].filter((key) => old.has(key)),
  );
  return { entries, reordered };
}

const entryOf = (value: unknown): Entry | undefined => (isEntry(value) ? value : undefined);
