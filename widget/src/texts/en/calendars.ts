// The words for other channels' calendars.

export default {
  title: "Other calendars",
  intro: "Keep nights sold on Airbnb or Booking.com from being sold here too.",
  list: "Calendars that we read",
  listHint: "Add one for each listing. We read it every few minutes and block its nights.",
  add: "Add a calendar",
  calendar: "Calendar",
  channel: "Channel",
  target: "It is for",
  anyRoom: (type: string): string => `${type}: any room`,
  oneRoom: (type: string, number: string): string => `${type}: room ${number}`,
  address: "The calendar's link",
  addressHint: "Copy it from the channel, where it is called “Export calendar” or “iCal”.",
  hidden: "Its link is saved, and is not shown again.",
  replace: "Use another link",
  ignoreUnavailable: "Skip nights that it marks only as “Not available”",
  ours: "Calendars that they read",
  oursHint:
    "Paste each room's link into the channel, where it says “Import calendar”. It then closes the nights that you sell here. Keep the links private.",
  showLinks: "Show the links",
  ourCalendar: "Our calendar of",
  ourLink: "Link to copy",
  needsAddress: "A channel can only read them at your web address, so enter that first.",
};
