// What the desk says of trouble with the channel manager.
import { type Trouble } from "../parts";

export default {
  manager_unsent: () => [
    "Bookings or blocks are not reaching the channel manager",
    "They wait here, and are sent again. If this lasts, close the last free rooms there.",
  ],
  manager_stale: () => [
    "Bookings from Beds24 are not coming in",
    "Look there for new ones, and tell whoever runs the hotel's server.",
  ],
  manager_key: () => ["The key to Beds24 does not work", "Make a new invite code in Beds24, and connect again."],
  manager_credits: () => [
    "Beds24 takes no more calls for the moment",
    "That passes within 5 minutes. If it keeps happening, ask Beds24 for more credits.",
  ],
  manager_list: () => [
    "Beds24's list of bookings looks wrong",
    "Nothing was freed. Look there, and tell whoever runs the hotel's server.",
  ],
  manager_unmapped: ({ name }) => [
    `Bookings of “${name}” in Beds24 take no room here`,
    "If you sell those rooms here, map that room type to one of yours. If not, list it under notSoldHere in the hotel file.",
  ],
  manager_type: ({ name }) => [
    `${name} is mapped to a room type that Beds24 does not have`,
    "It cannot be booked until you correct the mapping.",
  ],
  manager_count: ({ name }) => [`Beds24 has a different number of rooms of ${name}`, "Make the two agree."],
  manager_prices: () => [
    "Prices from Beds24 are not coming in",
    "Rooms sell at the last prices read, and those with none are closed. Tell whoever runs the hotel's server.",
  ],
  manager_rejected: () => [
    "Beds24 refused a booking, though the room seems to be free",
    "The guest was turned away, and others may be. Look there for the cause, such as a minimum stay.",
  ],
  manager_feed: ({ name }) => [
    `Beds24 is not told of the nights that ${name} takes`,
    "They can be sold twice. Connect that channel to Beds24, and take it out here.",
  ],
  manager_currency: () => ["Beds24 has another currency", "Prices are not converted. Use one currency."],
  manager_altered: (_item, dates) => [
    `A booking or block of yours was changed in Beds24, ${dates}`,
    "The guest has not been told. Undo it there and make any change here, or cancel it here.",
  ],
  manager_stray: ({ name }, dates) => [
    `Number ${name} in Beds24 is marked as ours, but is not here, ${dates}`,
    "Its nights are blocked. Cancel it there and, if the guest is coming, enter a new booking.",
  ],
  manager_refused: ({ name }, dates) => [
    `Number ${name} in Beds24 could not be stored, ${dates}`,
    "Correct it there, or block a room for it here.",
  ],
} satisfies Record<string, Trouble>;
