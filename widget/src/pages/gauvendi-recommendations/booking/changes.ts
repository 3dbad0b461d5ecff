import type { BookedRoom, BookingChange, Guest } from "../../../wire.gen";
import { partyDraft, partyOf } from "../parts/stay";
import type { Dates, PartyDraft } from "../parts/stay";
import { NO_GUEST } from "./requests";

/** What the form for a change shows. */
export interface Editable {
  dates: Dates;
  party: PartyDraft;
  roomId: string;
  packageId: string;
  extras: string[];
  guest: Guest;
}

export function editable(room: BookedRoom, guest = NO_GUEST): Editable {
  const { arrival, departure, roomId, packageId, extras = [] } = room;
  return { dates: { arrival, departure }, party: partyDraft(room), roomId, packageId, extras, guest };
}

/** Only what differs, since naming anything else could reprice it. Undefined when nothing does. */
export function changeBetween(before: Editable, after: Editable): BookingChange | undefined {
  const differs = (part: keyof Editable): boolean => JSON.stringify(before[part]) !== JSON.stringify(after[part]);
  const guestDetails = {
    ...Object.fromEntries(
      Object.entries(after.guest).filter(([field, text]) => text !== (before.guest[field as keyof Guest] ?? "")),
    ),
    ...(differs("party") && partyOf(after.party)),
  };
  const change = {
    ...(differs("dates") && after.dates),
    ...((differs("roomId") || differs("packageId")) && { roomId: after.roomId, packageId: after.packageId }),
    ...(differs("extras") && { extras: after.extras }),
    ...(Object.keys(guestDetails).length > 0 && { guestDetails }),
  };
  return Object.keys(change).length > 0 ? change : undefined;
}
