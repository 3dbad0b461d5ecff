import type { Dates } from "../../../i18n";
import { changed, NO_GUEST, partyDraft, partyOf, type PartyDraft } from "../../../ui/drafts";
import type { BookedRoom, BookingChange, Guest } from "../../../wire.gen";
import { extraArguments, extrasOf, type Extras } from "../../../ui/extras";

/** What the form for a change shows. */
export interface Editable {
  dates: Dates;
  party: PartyDraft;
  roomId: string;
  packageId: string;
  extras: Extras;
  /** A new one. The booking keeps its own without being told. */
  promoCode: string;
  guest: Guest;
}

export function editable(room: BookedRoom, guest = NO_GUEST): Editable {
  const { arrival, departure, roomId, packageId } = room;
  return {
    dates: { arrival, departure },
    party: partyDraft(room),
    roomId,
    packageId,
    extras: extrasOf(room),
    promoCode: "",
    guest,
  };
}

/** The dates that rooms have in common. One in which they differ is empty. */
export function sharedDates(rooms: Dates[]): Dates {
  const shared = (end: keyof Dates): string => rooms.map((room) => room[end]).reduce((a, b) => (a === b ? a : ""));
  return { arrival: shared("arrival"), departure: shared("departure") };
}

/** Only what differs, since naming anything else could reprice it. Undefined when nothing does. */
export function changeBetween(before: Editable, after: Editable): BookingChange | undefined {
  const { party, roomId, packageId, extras } = changed(before, after);
  const guestDetails = { ...changed(before.guest, after.guest), ...(party && partyOf(party)) };
  const change = {
    // In a group, a date that is named replaces that of every room.
    ...Object.fromEntries(Object.entries(changed(before.dates, after.dates)).filter(([, date]) => date)),
    ...((roomId || packageId) && { roomId: after.roomId, packageId: after.packageId }),
    ...(extras && extraArguments(extras)),
    ...(after.promoCode.trim() && { promoCode: after.promoCode.trim() }),
    ...(Object.keys(guestDetails).length > 0 && { guestDetails }),
  };
  return Object.keys(change).length > 0 ? change : undefined;
}
