// The one offer that the guest came for, by a link or from a list of dates.
import type { Failure } from "../../../host";
import { extraArguments, extrasOf, useHotel } from "../../../ui";
import type { BookingRequest, HotelInfo, SearchInput } from "../../../wire.gen";
import { useQuote } from "../booking/quote";
import { isGoodCode } from "../booking/requests";
import { booksHere, useView, type Booking, type Found } from "../model";
import { ASKED, offerOf, wholeParty, type AskedRoom, type Offer, type OfferedRoom } from "./offers";

const isAsked = (asked: AskedRoom[], { rooms, card }: Offer): boolean =>
  rooms.length === asked.length &&
  asked.every(({ recommendationId, roomId, packageId }, index) => {
    const room = rooms[index]!;
    return recommendationId && card
      ? recommendationId === card.id
      : (roomId ?? room.roomId) === room.roomId &&
          (packageId ?? room.packageId) === room.packageId &&
          !!(roomId ?? packageId);
  });

function requestOf(asked: AskedRoom[], offers: Offer[], search: SearchInput, { data }: Found): BookingRequest {
  const [first, ...others] = asked.map(({ recommendationId, roomId, packageId, ...party }) => {
    // A link may name a package alone, or a room alone.
    const sold = offers.find(({ card }) => card?.otherPackages.some(({ id }) => id === packageId));
    return {
      choice: recommendationId
        ? { recommendationId }
        : { roomId: roomId ?? sold?.key, packageId: packageId ?? offers[0]?.rooms[0]?.packageId },
      party: wholeParty(party.numberOfAdults ? party : search),
    };
  });
  return {
    ...first?.choice,
    arrival: data.arrival,
    departure: data.departure,
    guestDetails: { ...first?.party },
    additionalRooms: others.map(({ choice, party }) => ({ ...choice, ...party })),
    ...extraArguments(extrasOf(search)),
    promoCode: isGoodCode(data.promoCodeKind) ? search.promoCode : undefined,
  };
}

function rehearsedOffer({ data: { details }, meta }: Booking, offers: Offer[], hotel?: HotelInfo): Offer {
  const listed = offers.flatMap(({ rooms }) => rooms);
  const rooms = details.rooms.map((room, index): OfferedRoom => {
    const { roomId, roomName, packageName, terms } = room;
    const info = hotel?.rooms.find(({ id }) => id === roomId);
    const priceBreakdown = meta?.priceBreakdowns[index];
    const described =
      listed.find((other) => other.roomId === roomId)?.details ??
      (info && {
        roomDetails: { ...info, roomName },
        allFeatures: hotel!.features.filter(({ code }) => info.features.includes(code)),
        matchingFeatures: [],
        images: [],
      });
    // Only a card is for this very party.
    const card = offers.find(({ key }) => key === roomId)?.card;
    const lowest = card && details.rooms.length === 1 ? (card.lowestTotalPrice ?? card.totalPrice) : Infinity;
    return {
      ...room,
      lowestTotalPrice: lowest < room.totalPrice ? lowest : undefined,
      name: `${packageName} - ${roomName}`,
      details: described &&
        priceBreakdown && {
          ...described,
          packageName,
          packageDescription: hotel?.packages.find(({ id }) => id === room.packageId)?.description,
          priceBreakdown,
          terms,
          payments: details.rooms.length > 1 ? undefined : details.paymentSchedule,
        },
    };
  });
  return offerOf(details, ASKED, ASKED, details.totalPrice, rooms);
}

interface WithAsked {
  offers: Offer[];
  waiting?: boolean;
  /** The asked offer cannot be had, and why if the server has said so. */
  gone?: { failure?: Failure };
}

/** Puts the asked offer first. A search lists only ten rooms, each in one package, so any other is priced by a rehearsal. */
export function useAsked(offers: Offer[], search?: SearchInput, found?: Found): WithAsked {
  const hotel = useHotel();
  const [{ asked }] = useView();
  const listed = asked ? offers.find((offer) => isAsked(asked, offer)) : undefined;
  const request =
    booksHere && asked && search && found && !listed && offers.length > 0 && requestOf(asked, offers, search, found);
  const { answer, failure } = useQuote(request || undefined, true);
  const first = listed ?? (answer && rehearsedOffer(answer, offers, hotel));
  if (first) return { offers: [{ ...first, id: ASKED }, ...offers.filter((offer) => offer !== listed)] };
  if (request && !failure) return { offers: [], waiting: true };
  return { offers, gone: asked && found && booksHere ? { failure } : undefined };
}
