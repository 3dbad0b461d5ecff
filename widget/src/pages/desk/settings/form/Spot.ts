import type { HotelFault } from "../../../../wire.gen";
import { isEntry, listOf, valueAt, withValue, type Entry, type Key } from "./json";
import type { Sections } from "./memory";
import { isWorded, wordingOf, type Wording } from "./wording";

export interface Editing {
  /** The sections with the edits. */
  file: Sections;
  /** And without. */
  stored: Sections;
  faults: HotelFault[];
  /** Works on the value as it is by now, so several changes can follow one another. */
  change: (path: Key[], change: (value: unknown) => unknown) => void;
}

export const isWithin = (field: string, outer: string): boolean => `${field}.`.startsWith(`${outer}.`);

const sentences = (faults: HotelFault[]): string | undefined =>
  faults.map(({ message }) => message.charAt(0).toUpperCase() + message.slice(1).replace(/\.?$/, ".")).join(" ") ||
  undefined;

/** A place in the hotel file. A form changes only the places that it has a field for, and so keeps the rest. */
export class Spot {
  constructor(
    private readonly editing: Editing,
    private readonly path: Key[] = [],
  ) {}

  at(...keys: Key[]): Spot {
    return new Spot(this.editing, [...this.path, ...keys]);
  }

  /** As a fault names it. */
  get field(): string {
    return this.path.join(".");
  }

  get value(): unknown {
    return valueAt(this.editing.file, this.path);
  }

  /** What is saved at the same place. */
  get stored(): unknown {
    return valueAt(this.editing.stored, this.path);
  }

  /** Whether guests read it, so that it may be in several languages. */
  get isWorded(): boolean {
    return isWorded(this.path);
  }

  get wording(): Wording {
    return wordingOf(this.editing.file);
  }

  /** Of several languages, the hotel's. */
  get text(): string {
    const { value } = this;
    if (isEntry(value) && this.isWorded) return this.wording.shown(value);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  get number(): number | undefined {
    const { value } = this;
    return typeof value === "number" ? value : undefined;
  }

  get words(): string[] {
    return listOf(this.value).map((item) => (isEntry(item) && this.isWorded ? this.wording.shown(item) : String(item)));
  }

  get keys(): string[] {
    const { value } = this;
    return isEntry(value) ? Object.keys(value) : [];
  }

  has(key: string): boolean {
    return this.at(key).value !== undefined;
  }

  /** What the last try to save found wrong here, or further in. */
  get fault(): string | undefined {
    return sentences(this.editing.faults.filter(({ field }) => isWithin(field, this.field)));
  }

  /** What it found wrong with an entry as a whole. */
  get ownFault(): string | undefined {
    return sentences(this.editing.faults.filter(({ field }) => field === this.field));
  }

  items(): Spot[] {
    return listOf(this.value).map((_, at) => this.at(at));
  }

  change(change: (value: unknown) => unknown): void {
    this.editing.change(this.path, change);
  }

  set(value: unknown): void {
    this.change(() => value);
  }

  /** Sets some keys of an entry, and takes out those that are undefined. */
  update(keys: Entry): void {
    this.change((entry) => Object.entries(keys).reduce((entry, [key, part]) => withValue(entry, [key], part), entry));
  }

  /** An empty list is left out, since the file could take it for all or for none. A section is emptied by writing it. */
  changeList(change: (items: unknown[]) => unknown[]): void {
    this.change((value) => {
      const items = change([...listOf(value)]);
      return items.length > 0 || this.path.length === 1 ? items : undefined;
    });
  }

  add(item: unknown, at = Infinity): void {
    this.changeList((items) => [...items.slice(0, at), item, ...items.slice(at)]);
  }

  remove(): void {
    const at = this.path.at(-1);
    if (typeof at !== "number") return this.set(undefined);
    new Spot(this.editing, this.path.slice(0, -1)).changeList((items) => items.filter((_, other) => other !== at));
  }

  move(from: number, to: number): void {
    this.changeList((items) => {
      items.splice(to, 0, ...items.splice(from, 1));
      return items;
    });
  }
}
