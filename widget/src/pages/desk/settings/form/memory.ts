// What the owner's forms hold. Like the desk's drafts, it outlives Back, a reload and a lapsed sign-in.
import { useSyncExternalStore } from "react";
import { tabMemory } from "../../../../host";

export type Sections = Record<string, unknown>;

/** Some sections as they were read, and as they have been edited since. */
export interface Edits {
  base: Sections;
  mine: Sections;
  /** They were confirmed and no answer came, so they may be saved. */
  sent?: boolean;
}

type Forms = Partial<Record<string, Edits>>;

const memory = tabMemory<Forms>("settings");
const listeners = new Set<() => void>();
let forms = memory.read() ?? {};

function store(next: Forms): void {
  forms = next;
  memory.write(next);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const useForms = (): Forms => useSyncExternalStore(subscribe, () => forms);

export const editsOf = (form: string): Edits | undefined => forms[form];
export const useEditsOf = (form: string): Edits | undefined => useForms()[form];

/** Without `edits`, it forgets the form's. */
export const keepEdits = (form: string, edits?: Edits): void => store({ ...forms, [form]: edits });

export const forgetSettings = (): void => store({});

/** The forms that have edits. */
export const useUnsaved = (): string[] => Object.entries(useForms()).flatMap(([form, edits]) => (edits ? form : []));
