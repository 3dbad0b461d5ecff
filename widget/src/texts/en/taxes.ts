// The words for taxes.

export default {
  title: "Taxes",
  intro: "VAT, sales tax and tourist tax.",
  list: "Your taxes",
  listHint: "Guests always see the total with every tax in it.",
  add: "Add a tax",
  example: "Tourist tax",
  ways: {
    percent: "A percentage",
    perPersonNight: "An amount per person and night",
    perNight: "An amount per room and night",
    perStay: "An amount per stay",
  },
  rate: "Rate",
  amount: "Amount",
  exempt: "Not charged under age",
  maxNights: "Charged for at most (nights)",
  included: "My prices already include it",
  isIncluded: "included",
};
