// What the forms hold. It is kept in the tab's own storage, so that it outlives a closed drawer, a reload and a lapsed sign-in.
import { createContext, useContext, useState, useSyncExternalStore } from "react";
import { tabMemory } from "../../host";
import { changed, bind, newIdempotencyKey, type Bound, type Update } from "../../ui";
import type { StaffWrite } from "../../wire.gen";
import { forgetSettings } from "./settings/form/memory";
import { forgetTables } from "./settings/tables/memory";
import type { Panel } from "./trail";

/** A write's arguments without the confirmation, and the answer to them. */
export interface Exchange<Input = object> {
  input: Input;
  result: StaffWrite;
}

export interface Draft {
  /** Only what differs from the form's defaults, which go on following the booking or the day. */
  edits?: object;
  typed?: boolean;
  /** It was typed before the form was last opened. */
  resumed?: boolean;
  /** A rehearsal that was confirmed and got no answer. It is `missed` once a look has found that it took no effect. */
  sent?: Exchange & { title: string; panel: Panel; missed?: boolean };
  /** If that had to be found out, it was `recovered`; or it has `overtaken` a second try, by taking effect after it was missed. */
  saved?: Exchange & { how?: "recovered" | "overtaken" };
}

type Drafts = Partial<Record<string, Draft>>;

const memory = tabMemory<Drafts>("drafts");
const listeners = new Set<() => void>();
let drafts = memory.read() ?? {};

function store(next: Drafts): void {
  drafts = next;
  memory.write(next);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A form has one draft, whatever it was opened with. */
export const keyOf = (panel: Panel): string => JSON.stringify({ ...panel, preset: undefined });

/** Without `change`, it forgets the draft. */
export function redraft(panel: Panel, change?: (draft: Draft) => Draft): void {
  const key = keyOf(panel);
  store({ ...drafts, [key]: change?.(drafts[key] ?? {}) });
}

/** Forgets the forms that are finished or were never typed in. */
export function tidyDrafts(open: Panel[]): void {
  const worthKeeping = ([key, draft]: [string, Draft?]): boolean =>
    !!draft && !draft.saved && !!(draft.typed || draft.sent || open.some((panel) => keyOf(panel) === key));
  store(Object.fromEntries(Object.entries(drafts).filter(worthKeeping)));
}

export function forgetDrafts(): void {
  store({});
  forgetSettings();
  forgetTables();
}

export const useDrafts = (): Drafts => useSyncExternalStore(subscribe, () => drafts);

export const PanelContext = createContext<Panel | undefined>(undefined);
export const usePanel = (): Panel => useContext(PanelContext)!;

export const edit = (panel: Panel, change: object): void =>
  redraft(panel, (draft) => ({ ...draft, typed: true, edits: { ...draft.edits, ...change } }));

export interface FormValues<Values> extends Bound<Values> {
  field: <Name extends keyof Values>(name: Name) => Bound<Values[Name]>;
  update: Update<Values>;
}

export const useDraft = (): Draft => useDrafts()[keyOf(usePanel())] ?? {};

/** A fresh key for each form, unless it has been sent and may have gone through. */
export function useIdempotencyKey(): string {
  const earlierTry: { idempotencyKey?: string } | undefined = useDraft().sent?.input;
  return useState(() => earlierTry?.idempotencyKey ?? newIdempotencyKey())[0];
}

export const useEdits = <Values>(): Partial<Values> => useDraft().edits ?? {};

/** The open form's values: its defaults, with the clerk's edits over them. */
export function useForm<Values extends object>(defaults: Values): FormValues<Values> {
  const panel = usePanel();
  const value = { ...defaults, ...useEdits<Values>() };
  const update: Update<Values> = (change) => edit(panel, change);
  const onValue = (edited: Values): void => update(changed(value, edited));
  return { value, onValue, field: bind({ value, onValue }), update };
}
