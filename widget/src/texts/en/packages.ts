// The words for packages.

export default {
  title: "Packages",
  intro: "Bed and breakfast, half board, a cheaper non-refundable rate.",
  list: "Your packages",
  listHint:
    "With none, rooms are sold as they are. Once there is one, guests must choose, so add “Room only” too if you sell that. Removing one also removes the prices that are only for it.",
  add: "Add a package",
  example: "Half board",
  includes: "What it includes",
  perAdult: "Added per adult and night",
  perChild: "Added per child and night",
  perAdultSo: (amount: string): string => `+${amount} per adult`,
  change: "Change to the room's price",
  changeHint: "Write -10 for 10% less.",
  refundable: "It can be cancelled on your usual terms",
  nonRefundable: "non-refundable",
  words: "Other words that guests use for it",
};
