import type { CSSProperties } from "react";
import { canCall, useHost, useMaxHeight, useWidgetState, type Answer } from "../../host";
import type { SearchInput } from "../../wire.gen";
import type { Unanswered } from "./booking/unanswered";
import type { LinkFault } from "./search/link";
import { ASKED, type AskedRoom } from "./search/offers";

export type Found = Answer<"find_stay_options">;
export type FoundDates = Answer<"find_dates">;
export type Booking = Answer<"get_booking">;

/** What survives a reload. The model may read it, so nothing about the guest belongs here. */
export interface View {
  /** A search made in the widget, which replaces the one that opened it. */
  search: SearchInput | null;
  /** The rooms of the offer that a link or a list of dates has led to. */
  asked: AskedRoom[] | null;
  /** What was wrong with the link that the search came from. */
  linkFault: LinkFault | null;
  /** When the booking page was loaded that last took its place from the address or the history. */
  placedAt?: number;
  expandedRecommendationId: string | null;
  /** The offer whose form is open, by its key. */
  selectedRoomId: string | null;
  selectedPackageId: string | null;
  viewMode: "list" | "grid";
  sortBy: "match" | "price";
  compared: string[];
  comparing: boolean;
  /** The number of a booking made or changed here, so that a reload does not invite doing it again. */
  booked: string | null;
  /** The idempotency key of a booking that was begun here, so that it is made once even if a reload cuts its answer off. */
  attempt: string | null;
  /** A write that the guest has confirmed, until its answer comes. */
  unanswered: Unanswered | null;
}

export const NOTHING_OPEN = {
  asked: null,
  expandedRecommendationId: null,
  selectedRoomId: null,
  selectedPackageId: null,
  compared: [],
  comparing: false,
} satisfies Partial<View>;

/** Closes whatever is open, and opens the details of an offer if one is asked for. */
export const opening = (asked?: AskedRoom[] | null): Partial<View> => ({
  ...NOTHING_OPEN,
  ...(asked && { asked, expandedRecommendationId: ASKED }),
});

export function useView(): [View, (change: Partial<View>) => void] {
  return useWidgetState<View>({
    ...NOTHING_OPEN,
    search: null,
    linkFault: null,
    viewMode: "grid",
    sortBy: "match",
    booked: null,
    attempt: null,
    unanswered: null,
  });
}

/** False where the chat only searches, and the guest books on the hotel's own page. */
export const booksHere = canCall("create_booking");

/** True inline in a chat that offers full screen: height is scarce there, and the rest is one press away. */
export function useCompact(): boolean {
  const { canFullscreen, displayMode } = useHost();
  return !!canFullscreen && displayMode !== "fullscreen";
}

/** A style that gives the CSS `--max-height`: so many pixels, or fewer if the host says so. */
export function useHeightLimit(most: number): CSSProperties {
  return { "--max-height": `${Math.min(useMaxHeight(), most)}px` } as CSSProperties;
}
