// The ids by which lines of the hotel file name rooms, seasons and packages. An owner sees only names.
import type { Option } from "../../../../ui";
import { isEntry, listOf, same, withValue, type Entry } from "./json";
import type { Spot } from "./Spot";

const MAX_STEM = 40;

/** Ids that differ only in capitals or separators collide. */
export const squeezed = (id: string): string => id.toLowerCase().replace(/[-_.\s]/g, "");

/** An id made of a name, which is none of those that are `taken`. */
export function idFrom(name: string, taken: string[], otherwise: string): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const stem = words?.join("-").slice(0, MAX_STEM) ?? otherwise;
  const used = new Set(taken.map(squeezed));
  let id = stem;
  for (let count = 2; used.has(squeezed(id)); count++) id = `${stem}-${count}`;
  return id;
}

export const idsOf = (list: Spot, key = "id"): string[] => list.items().map((entry) => entry.at(key).text);

const savedIds = (list: Spot, key: string): string[] =>
  listOf(list.stored).map((entry) => String((entry as Entry)[key]));

/** An id for a new entry. That of one just removed is not free yet: its bookings would pass to the new one. */
export const freshId = (list: Spot, key: string, name: string, otherwise: string, own?: string): string =>
  idFrom(name, [...savedIds(list, key), ...idsOf(list, key).filter((id) => id !== own)], otherwise);

/** Sets an entry's name. Its id follows until it is saved, and from then on stays, since bookings hold it. It returns the id. */
export function rename(list: Spot, entry: Spot, key: string, name: unknown, otherwise: string): string {
  const own = entry.at(key).text;
  const id = savedIds(list, key).includes(own) ? own : freshId(list, key, entry.wording.shown(name), otherwise, own);
  entry.update({ name, [key]: id });
  return id;
}

export const namesOf = (list: Spot, key = "id"): Option[] =>
  list.items().map((entry) => ({ id: entry.at(key).text, name: entry.at("name").text || entry.at(key).text }));

/** A season has only an id, in which a space is written as an underscore. */
export const seasonName = (id: string): string => id.replaceAll("_", " ");

const WITH_CONDITIONS = ["rates", "guests", "offers", "extras", "taxes", "terms", "restrictions"];

/**
 * Makes every line that names `id` under `key` name `to`. Without `to` the name is taken out,
 * and a line that named nothing else goes with it, since it would otherwise hold for everything.
 */
export function redirect(file: Spot, key: string, id: string, to?: string, sections = WITH_CONDITIONS): void {
  if (id === to) return;
  function redirected(line: unknown): unknown[] {
    if (!isEntry(line)) return [line];
    if (Array.isArray(line.prices)) {
      const prices = line.prices.flatMap(redirected);
      if (prices.length === 0 && line.price === undefined) return [];
      line = withValue(line, ["prices"], prices.length > 0 ? prices : undefined);
    }
    const named = listOf((line as Entry)[key]);
    if (!named.includes(id)) return [line];
    const others = named.flatMap((name) => (name === id ? (to ?? []) : [name]));
    if (others.length === 0) return [];
    return [withValue(line, [key], Array.isArray((line as Entry)[key]) ? others : others[0])];
  }
  for (const section of sections) {
    const lines = listOf(file.at(section).value);
    if (!same(lines, lines.flatMap(redirected))) file.at(section).changeList((lines) => lines.flatMap(redirected));
  }
}
