import type { Party, Recommendation, RecommendationDetails, Saving, SearchInput } from "../../../wire.gen";
import type { Found } from "../model";

export interface OfferedRoom extends Party {
  packageId: string;
  roomId: string;
  name: string;
  totalPrice: number;
  offers?: Saving[];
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
  /** Only a single room has one. */
  card?: Recommendation;
}

export const roomName = ({ name, details }: OfferedRoom): string => details?.roomDetails.roomName ?? name;

export function offersOf({ data, meta }: Found, input?: SearchInput): Offer[] {
  const { currency, arrival, departure } = data;
  const offer = (id: string, key: string, totalPrice: number, rooms: OfferedRoom[]): Offer => ({
    id,
    key,
    totalPrice,
    rooms,
    currency,
    arrival,
    departure,
    title: rooms.map(roomName).join(" + "),
    image: rooms.flatMap((room) => room.details?.images ?? [])[0],
  });
  const { numberOfAdults, numberOfChildren, childAges } = input ?? {};
  const singles = data.recommendations.map((card) => {
    const details = meta?.recommendationsById?.[card.id];
    const room = { ...card, details, numberOfAdults, numberOfChildren, childAges };
    return { ...offer(card.id, card.roomId, card.totalPrice, [room]), card };
  });
  const groups = (data.combinations ?? []).map(({ id, totalPrice, rooms, connecting }) => {
    const detailed = rooms.map((room, index) => ({ ...room, details: meta?.combinationsById?.[id]?.[index] }));
    return { ...offer(id, id, totalPrice, detailed), connecting };
  });
  return [...singles, ...groups];
}
