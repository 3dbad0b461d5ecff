import { partyDraft, partyOf } from "../../../ui/drafts";
import type { Choice, Party, Recommendation, RecommendationDetails, Saving, SearchInput } from "../../../wire.gen";
import { isGoodCode } from "../booking/requests";
import type { Found } from "../model";

export interface OfferedRoom extends Party {
  packageId: string;
  roomId: string;
  name: string;
  totalPrice: number;
  /** Set if the room costs less in another package. */
  lowestTotalPrice?: number;
  lowestPackageId?: string;
  offers?: Saving[];
  includes?: string[];
  /** Missing while the host withholds _meta. */
  details?: RecommendationDetails;
}

/** One card: a room, or several that are booked together. */
export interface Offer {
  id: string;
  /** Stays the same in another package: the room's id, or the combination's. */
  key: string;
  title: string;
  totalPrice: number;
  currency: string;
  arrival: string;
  departure: string;
  rooms: OfferedRoom[];
  image?: string;
  connecting?: boolean;
  bookingUrl?: string;
  /** The search's code, if it is good. `bookingUrl` has it only if it lowers this very price. */
  promoCode?: string;
  /** Only a single room has one. */
  card?: Recommendation;
}

export const roomName = ({ name, details }: OfferedRoom): string => details?.roomDetails.roomName ?? name;

/** One room of an offer that is known before its search: by its id, or by room or package. */
export type AskedRoom = Choice & Party;

/** The id of that offer, whatever the search calls it. */
export const ASKED = "asked";

/** The key of the sold-out offer that the guest can wait for. */
export const AWAITED = "awaited";

/** All who are coming, whether a search counts them together or room by room. */
export function wholeParty({ parties, ...party }: Party & Pick<SearchInput, "parties">): Required<Party> {
  const rooms = (parties?.length ? parties : [party]).map(partyDraft);
  return partyOf({
    adults: rooms.reduce((sum, { adults }) => sum + adults, 0),
    ages: rooms.flatMap(({ ages }) => ages),
  });
}

export function offerOf(
  { currency, arrival, departure }: Pick<Offer, "currency" | "arrival" | "departure">,
  id: string,
  key: string,
  totalPrice: number,
  rooms: OfferedRoom[],
): Offer {
  const image = rooms.flatMap((room) => room.details?.images ?? [])[0];
  return { id, key, totalPrice, rooms, currency, arrival, departure, image, title: rooms.map(roomName).join(" + ") };
}

export function offersOf({ data, meta }: Found, input?: SearchInput): Offer[] {
  const promoCode = isGoodCode(data.promoCodeKind) ? input?.promoCode : undefined;
  const singles = data.recommendations.map((card) => {
    const details = meta?.recommendationsById?.[card.id];
    const room = { ...card, details, ...wholeParty(input ?? {}) };
    return {
      ...offerOf(data, card.id, card.roomId, card.totalPrice, [room]),
      card,
      bookingUrl: card.bookingUrl,
      promoCode,
    };
  });
  const groups = (data.combinations ?? []).map(({ id, totalPrice, rooms, connecting, bookingUrl }) => {
    const detailed = rooms.map((room, index) => ({ ...room, details: meta?.combinationsById?.[id]?.[index] }));
    return { ...offerOf(data, id, id, totalPrice, detailed), connecting, bookingUrl, promoCode };
  });
  return [...singles, ...groups];
}

export const awaitedOffer = ({ data, data: { waitFor } }: Found): Offer | undefined =>
  waitFor && offerOf(data, AWAITED, AWAITED, waitFor.totalPrice, waitFor.rooms);
