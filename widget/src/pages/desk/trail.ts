// The drawer's screens. They are in the browser's history, so that Back and a reload return to the one that was open.
import { useEffect, useMemo, useState } from "react";
import type { CalendarBlock, RateLine, RestrictionLine } from "../../wire.gen";
import { redraft, tidyDrafts } from "./drafts";

export type BookingAction =
  | "move"
  | "change"
  | "dates"
  | "cancel"
  | "confirm"
  | "note"
  | "erase"
  | "pay"
  | "refund"
  | "charge"
  | "waive"
  | "mark";

export interface Mark {
  as: "expected" | "arrived" | "left" | "noShow";
  /** The mark that this one takes back. */
  undoes?: string;
}

export type LineTool = "set_rate" | "set_restriction";
export type Line = RateLine & RestrictionLine;

export type Panel = (
  | { kind: "account" | "book" | "rates" }
  | { kind: "booking"; number: string; action?: BookingAction; room?: number; mark?: Mark }
  | { kind: "block"; block?: CalendarBlock }
  | { kind: "unblock"; block: CalendarBlock }
  | { kind: "line"; tool: LineTool; remove?: Line & { id: number } }
) & {
  /** What was picked on the way to the form. It goes over what the draft has. */
  preset?: object;
};

export interface Navigation {
  /** Opens a panel over the one that is open. */
  open: (panel: Panel) => void;
  /** Opens a panel in its place. */
  swap: (panel: Panel) => void;
  back: () => void;
  close: () => void;
}

const current = (): Panel[] => history.state?.trail ?? [];

/** The open panels, the one in view last. */
export function useTrail(): [Panel[], Navigation] {
  const [trail, setTrail] = useState(current);
  useEffect(() => {
    const follow = (): void => {
      tidyDrafts(current());
      setTrail(current());
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const navigation = useMemo((): Navigation => {
    function go(how: "pushState" | "replaceState", below: Panel[], panel?: Panel): void {
      tidyDrafts(below);
      if (panel) {
        redraft(panel, (draft) => ({ ...draft, resumed: draft.typed, edits: { ...draft.edits, ...panel.preset } }));
      }
      history[how]({ trail: panel ? [...below, panel] : below }, "");
      setTrail(current());
    }
    return {
      // The entry of a drawer that was closed is used again, or a day's work would pile them up.
      open: (panel) => go(history.state && current().length === 0 ? "replaceState" : "pushState", current(), panel),
      swap: (panel) => go("replaceState", current().slice(0, -1), panel),
      back: () => go("replaceState", current().slice(0, -1)),
      close: () => go("replaceState", []),
    };
  }, []);
  return [trail, navigation];
}
