// The widget of places nearby.
import { count } from "./language";

export default {
  title: "Places nearby",
  loading: "Looking in the hotel's guide…",
  failed: "The search did not work",
  recommendedBy: (hotel: string): string => `Recommended by ${hotel}`,
  places: (shown: number, total: number): string =>
    shown < total ? `Nearest ${shown} of ${total}` : count(total, "place"),
  asOf: (time: string): string =>
    `Open or closed as of ${time}, hotel time. Distances are in a straight line from the hotel.`,
  open: "Open",
  closed: "Closed",
  always: "24 hours",
  until: (time: string): string => `until ${time}`,
  opens: (time: string, day?: string): string => (day ? `opens ${day} at ${time}` : `opens at ${time}`),
  noHours: "Hours not listed",
  walk: (minutes: number): string => `${minutes} min walk`,
  rating: (rating: string): string => `Rated ${rating} out of 5`,
  price: (level: number): string => `Price level ${level} of 4`,
  map: "Map",
  mapOf: (name: string): string => `Map: ${name}`,
  showMore: (more: number): string => `Show ${more} more`,
  showFewer: "Show fewer",
  assumedHotel: "These are near the hotel. Say in the chat if you meant somewhere else.",
  outsideArea: (area: string): string => `The guide has none in ${area} itself. These are the nearest.`,
  whichPlace: "Which place do you mean?",
  answerInChat: "Please answer in the chat.",
  nothing: "No places to show",
  notCovered: (place: string): string => `The hotel's guide does not cover “${place}”. It lists places near the hotel.`,
  filteredOut: "The guide has places of this kind, but none meets every wish. Try with fewer.",
  notInGuide: "The hotel's guide lists nothing of this kind. The front desk may know of one.",
  noGuide: "The hotel has no guide to its neighbourhood. The front desk may be able to help.",
};
