import { useEffect, useInsertionEffect, useRef, useState } from "react";
import { asFailure, type Failure } from "../host";

/** What a field needs to show a value and change it. */
export interface Bound<Value> {
  value: Value;
  onValue: (value: Value) => void;
}

export type Update<Values> = (change: Partial<Values>) => void;
type Bind<Values> = <Name extends keyof Values>(name: Name) => Bound<Values[Name]>;

/** Gives each part of a value to a field of its own. */
export function bind<Values>({ value, onValue }: Bound<Values>): Bind<Values> {
  return (name) => ({ value: value[name], onValue: (part) => onValue({ ...value, [name]: part }) });
}

export function useValues<Values>(initial: Values): [Values, Bind<Values>, Update<Values>] {
  const [value, onValue] = useState(initial);
  return [value, bind({ value, onValue }), (change) => onValue({ ...value, ...change })];
}

/** Runs one piece of work at a time, however often a button is pressed. */
export function useWork(onFailure: (failure: Failure) => void): [boolean, (work: () => Promise<void>) => void] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  return [
    busy,
    (work) => {
      if (running.current) return;
      setBusy((running.current = true));
      work()
        .catch((thrown) => onFailure(asFailure(thrown)))
        .finally(() => setBusy((running.current = false)));
    },
  ];
}

/** A function for effects to call, which sees the latest render's values without making them run again. */
export function useEffectEvent<Result>(handle: () => Result): () => Result {
  const latest = useRef(handle);
  useInsertionEffect(() => void (latest.current = handle));
  return () => latest.current();
}

/** Calls `onReturn` whenever the reader comes back to this tab. */
export function useReturn(onReturn?: () => void): void {
  useEffect(() => {
    const listener = (): void => void (document.hidden || onReturn?.());
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, [onReturn]);
}
