// The words for offers and promotion codes.

export default {
  title: "Offers and codes",
  intro: "Discounts for early birds, long stays and guests with a code.",
  codes: {
    title: "Promotion codes",
    hint: "Only guests who type the code get these. Codes are never listed to guests.",
    add: "Add a code",
  },
  offers: {
    title: "Offers for everyone",
    hint: "They apply by themselves. Where several offers or codes fit, the guest gets the best one.",
    add: "Add an offer",
  },
  nameHint: "Guests see it beside what they save.",
  code: "Code",
  gives: "It gives",
  ways: { percentOff: "A percentage off", amountOff: "An amount off", stay: "Free nights", price: "A special price" },
  discount: "Discount",
  off: (size: string): string => `${size} off`,
  stay: "Stay (nights)",
  pay: "Pay for (nights)",
  stayPay: (stay: string, pay: string): string => `stay ${stay}, pay ${pay}`,
  leastAhead: "Booked at least (days ahead)",
  mostAhead: "Booked at most (days ahead)",
  bookedFrom: "Booked on or after",
  bookedBy: "Booked on or before",
  uses: "For at most (bookings)",
};
