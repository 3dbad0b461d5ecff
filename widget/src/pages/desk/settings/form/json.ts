// The hotel file's sections as plain values, which are never changed in place.

export type Key = string | number;
export type Entry = Record<string, unknown>;

export const isEntry = (value: unknown): value is Entry =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The file writes a list of one without its brackets. */
export const listOf = (value: unknown): unknown[] => (value == null ? [] : Array.isArray(value) ? value : [value]);

/** The same text for equal values, whatever the order of their keys. */
export const canonical = (value: unknown): string | undefined =>
  JSON.stringify(value, (_key, part) =>
    isEntry(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

export const same = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

export const valueAt = (root: unknown, path: Key[]): unknown =>
  path.reduce((value, key) => (typeof value === "object" && value ? (value as Entry)[key] : undefined), root);

/** Undefined takes the key or the item out. */
export function withValue(root: unknown, [key, ...rest]: Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValue(valueAt(root, [key]), rest, value);
  if (typeof key === "number") {
    const items = [...listOf(root)];
    items.splice(key, 1, ...(part === undefined ? [] : [part]));
    return items;
  }
  const entry = { ...(isEntry(root) ? root : {}), [key]: part };
  if (part === undefined) delete entry[key];
  return entry;
}

/** As the hotel file would write it on one line. */
export function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (!isEntry(value)) return String(value);
  const pairs = Object.entries(value).map(([key, part]) => `${key}: ${written(part)}`);
  return `{ ${pairs.join(", ")} }`;
}
