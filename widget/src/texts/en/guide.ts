// The desk's words for the steps from the demo to one's own hotel.

export default {
  title: "Set-up guide",
  intro: "From your hotel's name to a first booking, step by step.",
  stepOf: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  steps: {
    hotel: {
      name: "Your hotel",
      title: "Tell us about your hotel",
      intro: "Guests see this on your booking page and in their mail. You can change all of it later.",
    },
    rooms: {
      name: "Rooms",
      title: "Which rooms do you have?",
      intro:
        "Enter each type of room once, with its usual price. From this step on your own hotel is saved, and the demo is gone.",
    },
    prices: {
      name: "Prices",
      title: "Do your prices change with the season?",
      intro: "Add your seasons, if you have any, and your taxes. Outside a season, a room costs its usual price.",
    },
    terms: {
      name: "Terms",
      title: "Deposit and cancellation",
      intro: "Guests read this before they book, and each booking keeps the terms that it was made on.",
    },
    bookings: {
      name: "Bookings so far",
      title: "Bring in the bookings that you have",
      intro:
        "So that those nights are not sold again. If you have only a few, go on, and enter them at the front desk afterwards.",
    },
    mail: {
      name: "Mail",
      title: "Send confirmations from your own address",
      intro: "Without mail, guests get no confirmation, and you are not told of new bookings.",
    },
    trial: {
      name: "Trial booking",
      title: "Book a room as your guests will",
      intro: "It is a real booking, so cancel it when you have seen enough.",
    },
    checklist: {
      name: "Checklist",
      title: "Ready for guests?",
      intro: "You can come back to this list under Settings at any time.",
    },
  },
  goOn: "Continue",
  goOnWithout: "Continue without this file",
  goOnUnsaved: "Continue without saving",
  notSavedYet: "What you typed is not saved yet. Save it with the button under its fields.",
  saveAndGoOn: "Save and continue",
  back: "Back",
  lookAround: "Look at the demo first",
  later: "Finish later",
  finish: "Finish",
  needsStripe: "Your terms ask guests for a card, so you also need your web address and a Stripe account.",
  trial: {
    how: "What to do",
    steps: [
      "Open your booking page, and search for some dates.",
      "Book a room with your own email address. Is the total what you would charge?",
      "Read the mail, and follow its link if it asks you to.",
      "Come back here, and open the booking to see it as your front desk will. You can record a deposit there, or cancel it.",
    ],
    open: "Open my booking page",
    arrived: "Booked on your page",
    none: "Nothing yet. Your booking will show here.",
    show: (number: string): string => `Open ${number}`,
  },
  isDemo: "This is a demo hotel, for trying things out.",
  start: "Set up your own hotel",
  unfinished: "You have not finished setting up.",
  resume: (step: string): string => `Go on with: ${step}`,
};
