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

const BY_NAME = ["columns", "rooms", "statuses"] as const;
export const isByName = (asks: string): asks is (typeof BY_NAME)[number] => BY_NAME.some((one) => one === asks);

export function answerTo(answers: Answers, { asks, name = "" }: Question): string {
  return (isByName(asks) ? answers[asks]?.[name] : (answers as Record<string, string | undefined>)[asks]) ?? "";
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

/** A corrected file of the same name keeps its answers, and is asked afresh what had none. Without a file, it forgets the table. */
export function drop(sort: Sort, file?: File): void {
  const earlier = tables[sort]?.file.name === file?.name ? tables[sort] : undefined;
  const answers = earlier?.answers ?? {};
  const questions = earlier?.questions.filter((question) => answerTo(answers, question)) ?? [];
  store({ ...tables, [sort]: file && { file, answers, questions } });
}

export function amend(sort: Sort, change: (dropped: Dropped) => Partial<Dropped>): void {
  const dropped = tables[sort];
  if (dropped) store({ ...tables, [sort]: { ...dropped, ...change(dropped) } });
}

export const forgetTables = (): void => store({});
