import { useReducer } from "react";
import type { Bound } from "../../../../ui";
import { editsOf, keepEdits, useEditsOf } from "../form/memory";

type Fields = Record<string, string>;

// Secrets stay out of the tab's storage. They hang on the screen's edits, so they outlive Back and a lapsed sign-in, and go with a sign-out.
const secrets = new WeakMap<object, Fields>();
const SECRET = /password|secret|inviteCode/i;

export interface Typed<Values> {
  values: Values;
  changed: boolean;
  field: (name: keyof Values & string) => Bound<string>;
  forget: () => void;
}

/** A card's fields: what is stored, with what has been typed over it. The cards of a screen share no field's name. */
export function useTyped<Values extends Fields>(screen: string, stored: Values): Typed<Values> {
  const edits = useEditsOf(screen);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const typed = { ...edits?.mine, ...(edits && secrets.get(edits.base)) } as Partial<Fields>;
  const values = Object.fromEntries(Object.entries(stored).map(([name, value]) => [name, typed[name] ?? value]));

  function keep(change: Fields): void {
    const { base, mine } = editsOf(screen) ?? { base: {}, mine: {} };
    const all = Object.entries({ ...mine, ...secrets.get(base), ...change } as Fields);
    const kept = all.filter(([name, value]) => value !== stored[name]);
    const only = (secret: boolean): Fields => Object.fromEntries(kept.filter(([name]) => SECRET.test(name) === secret));
    secrets.set(base, only(true));
    keepEdits(screen, kept.length ? { base, mine: only(false) } : undefined);
    redraw();
  }

  return {
    values: values as Values,
    changed: Object.keys(stored).some((name) => values[name] !== stored[name]),
    field: (name) => ({ value: values[name]!, onValue: (value) => keep({ [name]: value }) }),
    forget: () => keep(stored),
  };
}
