// Brings one person's edits together with what another has saved meanwhile.
import { canonical, isEntry, same } from "./json";

export type Side = "mine" | "theirs";

/** A value that both have changed, and not alike. A side that removed it has none. */
export type Clash = Record<Side, unknown> & { place: string[] };

export function merge<Value>(base: Value, mine: Value, theirs: Value, winner: Side): [Value, Clash[]] {
  const clashes: Clash[] = [];

  function value(place: string[], base: unknown, mine: unknown, theirs: unknown, whole = false): unknown {
    if (same(base, theirs) || same(mine, theirs)) return mine;
    if (same(base, mine)) return theirs;
    if (!whole && isEntry(base) && isEntry(mine) && isEntry(theirs)) {
      const keys = Object.keys({ ...mine, ...theirs });
      const pairs = keys.map((key) => [key, value([...place, key], base[key], mine[key], theirs[key])]);
      return Object.fromEntries(pairs.filter(([, part]) => part !== undefined));
    }
    if (!whole && Array.isArray(mine) && Array.isArray(theirs) && (base === undefined || Array.isArray(base))) {
      return list(place, base ?? [], mine, theirs);
    }
    clashes.push({ place, mine, theirs });
    return winner === "mine" ? mine : theirs;
  }

  function list(place: string[], baseItems: unknown[], myItems: unknown[], theirItems: unknown[]): unknown[] {
    const base = identified(baseItems, new Map());
    const [mine, theirs] = [identified(myItems, base), identified(theirItems, base)];
    const kept = (side: Items, other: Items): string[] => [...side.keys()].filter((key) => other.has(key));
    const [leading, following] = same(kept(mine, base), kept(base, mine)) ? [theirs, mine] : [mine, theirs];
    const order = [...leading.keys()];
    let after = -1;
    for (const key of following.keys()) {
      if (leading.has(key)) after = order.indexOf(key);
      else order.splice(++after, 0, key);
    }
    return order.flatMap((key) => {
      const item = mine.get(key) ?? theirs.get(key);
      const id = idOf(item);
      // Half of one line of prices with half of another is a price that neither meant.
      const merged = value(id ? [...place, id] : place, base.get(key), mine.get(key), theirs.get(key), !id);
      return merged === undefined ? [] : [merged];
    });
  }

  return [value([], base, mine, theirs) as Value, clashes];
}

type Items = Map<string, unknown>;

const idOf = (item: unknown): string | undefined => (isEntry(item) ? (item.code ?? item.id)?.toString() : undefined);

/** Names each item by its id. One without goes by what it says or, once changed, by the item of `base` whose place it took. */
export function identified(items: unknown[], base: Items): Items {
  const seen = new Map<string, number>();
  const keys = items.map((item) => {
    const name = idOf(item) ?? `=${canonical(item)}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
  const present = new Set(keys);
  const baseKeys = [...base.keys()];
  const places = new Map(baseKeys.map((key, at) => [key, at]));
  let next = 0;
  return new Map(
    keys.map((key, at) => {
      const replaced = baseKeys[next];
      const takesPlace = !base.has(key) && key[0] === "=" && replaced?.[0] === "=" && !present.has(replaced);
      const known = takesPlace ? replaced : key;
      next = (places.get(known) ?? next - 1) + 1;
      return [known, items[at]];
    }),
  );
}
