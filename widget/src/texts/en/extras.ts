// The words for extras.

export default {
  title: "Extras",
  intro: "What guests can add to a stay, and fees such as final cleaning.",
  list: "Your extras",
  listHint: "Guests choose them as they book. One that is always charged is in every price that they see.",
  add: "Add an extra",
  example: "Parking",
  way: "It costs",
  ways: { price: "A fixed price", percent: "A share of the nights' price" },
  share: "Share",
  change: "Change",
  varies: "several prices",
  variants: "Different prices by season or room type",
  addVariant: "Add a price",
  compulsory: "Always charged: guests cannot leave it out",
  alwaysCharged: "always charged",
  counted: "Guests can ask for several",
  maxCount: "At most, per room",
  onSite: "Paid on arrival, and no part of a deposit",
  requires: "Only in rooms with",
};
