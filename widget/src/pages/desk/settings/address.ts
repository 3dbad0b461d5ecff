// Which of the owner's screens is open. It is in the address, so that Back, a reload and a link all lead to it.
import { useSyncExternalStore } from "react";

export const DESK_LINK = "#desk";

export const settingsLink = (screen?: string, step?: string): string =>
  ["#settings", screen, step].filter(Boolean).join("/");

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export const useHash = (): string => useSyncExternalStore(subscribe, () => location.hash);

export interface SettingsAddress {
  screen?: string;
  step?: string;
}

/** There is none on the front desk. */
export function useSettingsAddress(): SettingsAddress | undefined {
  const [view, screen, step] = useHash().split("/");
  return view === settingsLink() ? { screen, step } : undefined;
}
