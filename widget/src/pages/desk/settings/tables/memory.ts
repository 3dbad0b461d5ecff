// The tables that have been dropped on the page. A file cannot be stored, so they outlive Back and a lapsed sign-in, but not a reload.
import { useSyncExternalStore } from "react";
import type { ImportTableInput } from "../../../../wire.gen";

export const SORTS = ["bookings", "rooms", "rates"] as const;
export type Sort = (typeof SORTS)[number];

export type Answers = Omit<ImportTableInput, "as" | "text" | "data" | "expectedVersion" | "confirm">;

/** Something that the reader has asked. It stays on the screen once it is answered, so that the answer can be changed. */
export interface Question {
  asks: string;
  name?: string;
  choices?: string[];
}

export interface Dropped {
  file: File;
  answers: Answers;
  questions: Question[];
}

const listeners = new Set<() => void>();
let tables: Partial<Record<Sort, Dropped>> = {};

function store(next: typeof tables): void {
  tables = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useDropped = (sort: Sort): Dropped | undefined => useSyncExternalStore(subscribe, () => tables[sort]);

/** A corrected file of the same name keeps its answers. Without a file, it forgets the table. */
export function drop(sort: Sort, file?: File): void {
  const earlier = tables[sort]?.file.name === file?.name ? tables[sort] : undefined;
  store({ ...tables, [sort]: file && { answers: {}, questions: [], ...earlier, file } });
}

export function amend(sort: Sort, change: (dropped: Dropped) => Partial<Dropped>): void {
  const dropped = tables[sort];
  if (dropped) store({ ...tables, [sort]: { ...dropped, ...change(dropped) } });
}

export const forgetTables = (): void => store({});
