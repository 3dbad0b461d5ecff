// Connecting the channel manager.
import { count } from "./language";

export default {
  title: "Channel manager",
  intro: "Share your rooms with Booking.com, Airbnb and other portals through Beds24.",
  demo: "Set up your own hotel first. The demo's trial bookings would close real rooms.",
  hint: "Bookings made there come in, and yours go out, so that no night is sold twice.",
  makeCode: "In Beds24's API settings, generate an invite code that allows:",
  inviteCode: "Invite code",
  hasKey: "A key is saved. You need a new code only if it has stopped working.",
  property: "Which property is this hotel?",
  choose: "Choose one",
  showRooms: "Show room types",
  test: "Test Beds24",
  works: "Beds24 answers, and the key opens your property.",
  without: "Bookings will no longer come in or go out, so a night can be sold both here and there.",
  pairs: (property: string): string => `Room types at ${property}`,
  pairsHint: "For each of yours, check which it is in Beds24.",
  withRooms: (name: string, rooms: number): string => `${name} (${count(rooms, "room")})`,
  notSold: "Not sold there",
  pairOne: "Choose at least one room type.",
  theirPrices: "Sell at the prices and minimum stays that are set in Beds24",
  review: "Review",
  wouldHappen: "Nothing is saved yet. This is what would happen:",
  comeIn: "Bookings that come in",
  goOut: "Rooms of yours that go out",
  matched: "Already on both sides",
  closedNights: "Nights that close here",
  overbooked: (stays: number): string =>
    `${count(stays, "stay")} would find no room here. Look for guests who are on both sides under two names.`,
  hasFeeds: "Remove the calendars of portals that Beds24 serves, or each of their stays will take two rooms.",
  connect: "Connect with these room types",
  done: "Saved. Bookings begin to come in and go out within a minute.",
  webhook:
    "For bookings to arrive in seconds, enter this as your property's booking webhook in Beds24. Keep it private.",
};
