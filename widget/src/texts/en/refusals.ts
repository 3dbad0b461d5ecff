// The refusals that a clerk can meet, by their kind. Any other is shown in the server's own words.
import { byName, money, type Wording } from "../parts";
import { count } from "./language";

const people = (many: number, who: string): string => count(many, who, who === "child" ? "children" : undefined);

export default byName<Wording>({
  roomTaken: ({ roomNumber }) => `Room ${roomNumber} is taken on those nights by:`,
  wouldMove: ({ roomNumber }) =>
    `Room ${roomNumber} is booked, but another of the same type is free. Tick "Move bookings in the way" to move:`,
  kindFull: ({ room, stay, night }, f) =>
    night
      ? `Every ${room} is taken on the night of ${f.day(night)}:`
      : `No one ${room} is free for all of ${f.stay(stay)}, even after moving bookings:`,
  moveFrom: () => "The first night in the new room must be within the stay, and tonight at the latest.",
  minStay: ({ nights, arrival }, f) =>
    `The minimum stay for an arrival on ${f.day(arrival)} is ${count(nights, "night")}.`,
  maxStay: ({ nights, arrival }, f) =>
    `The maximum stay for an arrival on ${f.day(arrival)} is ${count(nights, "night")}.`,
  wholeWeeks: ({ arrival }, f) => `Only whole weeks are sold for an arrival on ${f.day(arrival)}.`,
  closedToArrival: ({ date }, f) => `${f.day(date)} is closed to arrivals.`,
  closedToDeparture: ({ date }, f) => `${f.day(date)} is closed to departures.`,
  stopSell: ({ date }, f) => `The night of ${f.day(date)} is closed for sale.`,
  notYetOpen: ({ opensAt }, f) => `These dates go on sale on ${f.wallClock(opensAt)}.`,
  beyondHorizon: ({ arrival, onSale }, f) => `An arrival on ${f.day(arrival)} goes on sale on ${f.day(onSale)}.`,
  tooLate: ({ arrival, days, hour }, f) =>
    `An arrival on ${f.day(arrival)} had to be booked ${days ? `${count(days, "day")} ahead` : "that day"}${hour ? `, by ${f.time(hour)}` : ""}.`,
  noPrice: ({ date }, f) => `The night of ${f.day(date)} has no price. Set a rate, or give an agreed total.`,
  tooSmall: ({ room, sleeps, beds }) => `${room} sleeps ${sleeps}, and the party needs ${beds} beds.`,
  tooManyFor: ({ room, max, who, adultAge }) =>
    `${room} takes at most ${people(max, who)}.${who === "adult" && adultAge < 18 ? ` A guest of ${adultAge} or over is an adult here.` : ""}`,
  tooFewFor: ({ room, min, who }) => `${room} needs at least ${people(min, who)} for this stay.`,
  notForAdults: ({ room, adults }) => `${room} has no price for ${count(adults, "adult")}.`,
  tooManyNights: ({ max }) => `A stay can have at most ${max} nights.`,
  windowTooLong: ({ max }) => `A block can have at most ${max} nights.`,
  arrivalPast: () => "The arrival can be yesterday at the earliest.",
  nightsPast: () => "Those nights have passed.",
  datesPast: () => "Those dates have passed.",
  lastDateFirst: () => "The last date cannot be before the first.",
  stayOver: () => "This stay is over, so it can no longer be changed or cancelled.",
  badFirstName: () => "Write the first name in letters, or leave it out.",
  badLastName: () => "Enter a last name, in letters.",
  badEmail: () => "Check the email address.",
  badPhone: () => "Check the phone number.",
  extraCount: ({ extra, max }) => `${extra}: a room can have at most ${max}.`,
  extraNeedsFeature: ({ extra, feature, room }) => `${extra} needs a room with ${feature}, which ${room} lacks.`,
  extraNotOffered: ({ extra, room, stay }, f) => `${extra} is not offered with ${room} for ${f.stay(stay)}.`,
  unknownCode: () => "The hotel has no such promotion code.",
  codeExpired: () => "That promotion code has expired.",
  codeNotYet: () => "That promotion code is not valid yet.",
  codeUsedUp: () => "That promotion code has been used up.",
  codeNotForStay: () => "That promotion code is for other dates, rooms, lengths of stay or numbers of guests.",
  mustWaiveFee: ({ fee }, f) =>
    `Cancelling costs ${money(f, fee)} by now, so no night can be given up unless you waive the fee under Exceptions.`,
  belowFeeUnlessWaived: ({ fee, total }, f) =>
    `Cancelling costs ${money(f, fee)} by now, so the price cannot fall to ${money(f, total)} unless you waive the fee under Exceptions.`,
  awaitsRoom: () => "The channel manager has not yet said that the room is free. Until then it can only be cancelled.",
  managerDeclined: () => "The channel manager has no such room left for these nights. Nothing was booked or changed.",
  managerRejected: () =>
    "The channel manager refused this, so nothing was saved. Its reason is at the top of the desk.",
  managerSilent: () => "The channel manager does not answer, so nothing was changed. Try again in a few minutes.",
  awaitingPayment: () => "The guest is being asked to pay the present total. Confirm the booking first, or cancel it.",
  badPayment: () => "That amount cannot be recorded. Look for a digit too many.",
  refundTooLarge: ({ paid }, f) =>
    `The hotel holds only ${money(f, paid)} of this booking, so no more can be refunded.`,
  moreThanOwed: ({ balance }, f) =>
    `This booking has ended, and ${balance.amount > 0 ? `only ${money(f, balance)}` : "nothing"} is owed on it. Check the booking and the amount.`,
  paymentTooLate: () =>
    "The hold has run out, and the booking has no room. Confirm it for the guest first, or send the money back.",
  paymentKeyReused: () => "An earlier try did record a payment. Go back, and look at the booking's entries.",
  badCharge: () => "A card cannot be charged that amount. Give it with two decimals at most.",
  moreThanFee: ({ due }, f) => `Only ${money(f, due)} of the fee is due, and no more may be charged.`,
  noFeeDue: () => "No fee is due, and a saved card may be charged for nothing else.",
  noCardSaved: () => "This booking has no saved card. Ask the guest to pay the fee.",
  chargeUnderWay: () => "A charge is still under way. Wait until the booking shows what has come of it.",
  cannotCharge: () => "Nothing was charged: the hotel's server is not set up for Stripe.",
  hasArrived: () => "The guest is marked as having come. If that was a mistake, undo it first.",
  notDueYet: ({ arrival }, f) => `The guest is not due until ${f.day(arrival)}.`,
  keyReused: () => "An earlier try did make this booking. Open it to make your changes:",
  alreadyCancelled: () => "This booking is already cancelled.",
  roomCancelled: () => "This room is already cancelled.",
  unknownBlock: () => "This block has already been lifted.",
  unknownLine: () => "This line has already been removed.",
  ruleRequired: () => "Set at least one rule.",
  badStayLimits: ({ max }) => `Nights must be from 1 to ${max}, and the most cannot be below the fewest.`,
  outOfRange: ({ field, min, max }) =>
    `${field === "percent" ? "The change in percent" : "The number"} must be from ${min} to ${max}.`,
  noWholeWeek: ({ max }) => `With at most ${count(max, "night")}, no stay of whole weeks is possible.`,
  priceBelowZero: () =>
    "That could take more off a night than it costs. Take off less, or choose more expensive rooms and dates.",
  unitRequired: () => 'These nights are priced by the person. Under "Charged", choose each person or the whole room.',
  rateTooHigh: () => "That rate is too high. Look for a digit too many.",
});
