// The booking page in the browser's history. Each entry holds a place; a chat's widget has no history.
import { useEffect } from "react";
import { isPlainPage } from "../../host";
import type { View } from "./model";
import { withLink } from "./search/link";

/** Where the guest is. It holds nothing that they typed about themselves. */
export interface Place {
  view: Pick<
    View,
    "search" | "linkFault" | "asked" | "expandedRecommendationId" | "selectedRoomId" | "selectedPackageId" | "comparing"
  >;
  lookingUp?: boolean;
  /** The number of the booking that is shown. */
  booking?: string;
}

interface Entry {
  place?: Place;
  /** The tab's last booking when the entry was made. */
  booked?: string | null;
  /** A screen on top of the place, such as a review, which lives in memory only. Such an entry is always the last. */
  step?: boolean;
}

const entry = (): Entry => (history.state instanceof Object ? history.state : {});

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The place of the current entry. A form that has since led to a booking is not offered again. */
export function storedPlace(booked: string | null): Place | undefined {
  const { place, booked: then } = entry();
  return place && then !== booked
    ? { ...place, view: { ...place.view, selectedRoomId: null, selectedPackageId: null } }
    : place;
}

let shown = { state: entry(), address: location.href };
/** One press makes one entry at most, and whatever else moves the page only corrects the current one. */
let pressed = false;
const handlers: { stepBack?: () => void; stepForward?: () => void; travel?: () => boolean } = {};

function write(method: "pushState" | "replaceState", state: Entry, address = location.href): void {
  history[method](state, "", address);
  shown = { state, address };
  pressed = false;
}

// One listener calls all handlers, since React would render between two.
function onTravel(): void {
  const left = shown;
  const state = entry();
  shown = { state, address: location.href };
  pressed = false;
  if (!handlers.travel) return;
  if (!handlers.travel()) return write("pushState", left.state, left.address);
  const stayed = isSame(state.place, left.state.place);
  if (handlers.stepBack) handlers.stepBack();
  else if (stayed && state.step) handlers.stepForward?.();
  // The screen of the entry that was left had closed already, so Back has not yet shown anything.
  else if (stayed && left.state.step) history.back();
}

if (isPlainPage) {
  addEventListener("popstate", onTravel);
  for (const type of ["click", "keydown"]) addEventListener(type, () => (pressed = true), true);
}

function useHandler<Name extends keyof typeof handlers>(name: Name, handler: (typeof handlers)[Name]): void {
  useEffect(() => {
    if (!handler) return;
    handlers[name] = handler;
    return () => void delete handlers[name];
  });
}

/**
 * Keeps history and address in step with `place`, of which `link` is the query.
 * `onTravel` gets the place that Back or Forward has led to. While a write is unanswered they lead nowhere.
 */
export function usePlace(
  place: Place,
  link: URLSearchParams,
  { booked, unanswered }: View,
  onTravel: (place: Place) => void,
): void {
  useHandler("travel", () => {
    if (!unanswered) onTravel(storedPlace(booked) ?? place);
    return !unanswered;
  });
  useEffect(() => {
    const { place: before, step } = entry();
    if (!isPlainPage || isSame(place, before)) return;
    // The address that the guest came by stays as it was written.
    if (!before) write("replaceState", { place, booked, step });
    else write(pressed && !step ? "pushState" : "replaceState", { place, booked }, withLink(location.href, link));
  });
}

/** Gives a screen that is no place an entry of its own, so that Back closes it. */
export function useStep(onBack?: () => void): void {
  useHandler("stepBack", onBack);
  const open = isPlainPage && !!onBack;
  useEffect(() => {
    // After the effect of a place that appears with it.
    if (open) queueMicrotask(() => entry().step || write("pushState", { ...entry(), step: true }));
  }, [open]);
}

/** Opens again the screen that Back has closed. */
export const useStepForward = (reopen?: () => void): void => useHandler("stepForward", reopen);
