import type { ToolInput } from "../../../host";
import {
  extraArguments,
  extrasOf,
  newIdempotencyKey,
  NO_GUEST,
  partyDraft,
  partyOf,
  type Extras,
  type PartyDraft,
} from "../../../ui";
import type { BookingKey, BookingRequest, BookingResult, Guest, SearchInput } from "../../../wire.gen";
import type { Booking } from "../model";
import type { Offer } from "../search/offers";

/** What the guest has typed. It lives in memory only, and outlasts a room that was taken meanwhile. */
export interface Draft {
  guest: Guest;
  /** Set once they differ from the search's. A group's parties belong to its rooms, and are not kept. */
  extras?: Extras;
  promoCode?: string;
  party?: PartyDraft;
  /** Goes with every attempt until one succeeds, so that no retry can book a second room. */
  idempotencyKey: string;
}

export function newDraft(guest = NO_GUEST): Draft {
  return { guest, idempotencyKey: newIdempotencyKey() };
}

/** Whether a search's code is valid, though it may have lowered none of that search's prices. */
export const isGoodCode = (kind?: string): boolean => [undefined, "codeBeaten", "codeNotForStay"].includes(kind);

/** The arguments that book an offer, but for the guest's details. */
export function requestFor(
  offer: Offer,
  packageId: string | undefined,
  search: SearchInput,
  codeKind?: string,
): BookingRequest {
  const [first, ...others] = offer.rooms;
  // The search may have named extras in any way, while its prices have their codes.
  const priced = first?.details?.priceBreakdown.extras?.filter(({ compulsory }) => !compulsory);
  const extras = priced
    ? { extraCounts: Object.fromEntries(priced.map(({ code, count }) => [code ?? "", count ?? 1])) }
    : search;
  // Only a card says whether the code is in its price. In another package, any good code may be.
  const usesCode =
    offer.card && packageId && packageId !== offer.card.packageId
      ? isGoodCode(codeKind)
      : offer.rooms.some(({ offers }) => offers?.some(({ byCode }) => byCode));
  return {
    packageId: packageId ?? first?.packageId,
    roomId: first?.roomId,
    arrival: offer.arrival,
    departure: offer.departure,
    guestDetails: partyOf(partyDraft(first ?? {})),
    ...extraArguments(extrasOf(extras)),
    promoCode: usesCode ? search.promoCode : undefined,
    additionalRooms: others.map((room) => ({
      packageId: room.packageId,
      roomId: room.roomId,
      ...partyOf(partyDraft(room)),
    })),
  };
}

/** What opens a booking. A rehearsed change may show an address that is not the booking's yet. */
export function keyOf({ data, meta }: Booking, toolInput?: ToolInput): BookingKey {
  const asked = (meta?.request ?? toolInput)?.email;
  const email = data.status === "rehearsal" ? asked : (meta?.guest.email ?? asked);
  return { confirmationNumber: data.confirmationNumber ?? "", email: String(email ?? "") };
}

/** Differs between two results if the booking does. */
export function gist({ data }: Booking): string {
  const { details, paymentUrl, noPaymentLink, balance, holdUntil, pendingChange } = data;
  const { guestName, rooms } = details;
  return JSON.stringify([
    standingOf(data),
    paymentUrl,
    noPaymentLink,
    balance,
    holdUntil,
    pendingChange,
    guestName,
    rooms,
  ]);
}

/** The booking's own status: that of a call whose change is pending is the change's. */
export const standingOf = ({ status, pendingChange }: BookingResult): string => (pendingChange ? "confirmed" : status);

const STAY_ASPECTS = ["cancelled", "dates", "room", "package", "party", "extras"];

/** Differs between two results, or two rehearsals of one write, if someone has changed the booking's rooms in between. */
export const staysOf = ({ data: { status, details, changes } }: Booking): string =>
  JSON.stringify([
    details.rooms.map((room) => [
      room.arrival,
      room.departure,
      room.roomId,
      room.packageId,
      partyDraft(room),
      extrasOf(room),
      room.cancelled,
    ]),
    status === "rehearsal" && changes?.filter(({ what }) => STAY_ASPECTS.includes(what)).map(({ before }) => before),
  ]);

/** For the model, hence in English, and without the guest's details. */
export function newsOf({ action, status, confirmationNumber, details, pendingChange }: BookingResult): string {
  if (pendingChange) {
    return `I asked in the widget to change booking ${confirmationNumber}. That is pending, and the booking stands as it was. Do not ask again; get_booking shows the outcome.`;
  }
  const deed = { create: "made", schedule: "scheduled", modify: "changed", cancel: "cancelled all or part of" }[action];
  const rooms = details.rooms
    .filter((room) => !room.cancelled)
    .map((room) => `${room.roomName}, ${room.arrival} to ${room.departure}; `);
  const fees = details.cancellationFees ?? 0;
  const total = `${fees ? `cancellation fees ${fees}, on top of the ` : ""}total with taxes ${details.totalPrice}`;
  const money = status === "cancelled" ? `fee ${fees}` : total;
  return `I ${deed ?? "checked"} booking ${confirmationNumber} in the widget. Its status is now ${status}: ${rooms.join("")}${money} ${details.currency}. This is done, so do not repeat it.`;
}
