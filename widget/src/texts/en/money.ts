// The desk's words for a booking's money, and for where its guest is.
import { byName } from "../parts";

export default {
  title: "Money",
  owes: (amount: string): string => `Owes ${amount}`,
  overdue: (amount: string): string => `${amount} overdue`,
  payBack: (amount: string): string => `Pay back ${amount}`,
  hasPaid: (amount: string): string => `paid ${amount}`,
  paidInFull: (amount: string): string => `Paid in full, ${amount}`,
  owed: "Still owed",
  owedBack: "You owe the guest",
  fees: "Fees",
  refunded: "Refunded",
  overdueSince: (day: string): string => `Overdue since ${day}`,
  cardSaved: "The guest has saved a card, to which a fee can be charged.",
  entries: "All entries",
  /** Each kind, and an entry that takes one of its kind back. */
  kinds: byName<[string, string]>({
    charged: ["Billed", "Taken off the bill"],
    paid: ["Paid", "Payment undone"],
    refunded: ["Refunded", "Refund undone"],
  }),
  methods: { cash: "Cash", card: "Card at the hotel", transfer: "Bank transfer", other: "Other" },
  online: "Online, through Stripe",

  unpaid: "Who has not paid",
  unpaidFrom: "Stays from",
  unpaidHint: "Clear the date to see older stays too.",
  allPaid: "Nobody owes anything.",

  recordPayment: "Record a payment",
  recordRefund: "Record a refund",
  paymentHint: "Only for money that you took yourself. What the guest pays online is recorded by itself.",
  refundHint:
    "Only for money that you gave back yourself: this sends none. Refund an online payment in Stripe's dashboard, and it is recorded by itself.",
  amountIn: (currency: string): string => `Amount (${currency})`,
  wholeBalance: (amount: string): string => `All that is owed: ${amount}`,
  method: "Paid by",
  chooseMethod: "Choose",
  noAmount: "Enter an amount above 0.",
  noMethod: "Choose how it was paid.",
  payment: "Payment",
  withThis: "With this counted",
  samePayment: (amount: string, when: string): string =>
    `${amount} was already recorded in the same way on ${when}. Confirm only if this is a second one.`,
  overpaid: (amount: string): string => `That is ${amount} more than the guest owes.`,
  confirmsHold: "This confirms the booking.",
  tooLittle: "That is less than what is due on booking, so the booking stays pending.",
  confirmPayment: "Confirm payment",
  confirmRefund: "Confirm refund",
  recorded: "Recorded.",

  waiveFee: "Waive the fee",
  waived: "Fee waived",
  confirmWaive: "Confirm waiver",
  chargeFee: "Charge the fee to the card",
  chargeHint: "You can charge less than the fee, but never more.",
  takesMoney: "Confirming takes real money from the guest's saved card.",
  fromCard: "Charge to the saved card",
  confirmCharge: "Confirm charge",
  chargeStates: byName({
    paid: "The card was charged.",
    pending:
      "Stripe has not answered yet. Do not collect the fee in another way: the booking shows it once it is paid.",
    declined: "The card was declined, and the fee is still owed. The guest can pay it from their booking's page.",
    needsGuest: "Nothing was charged: the guest must pay the fee online themselves.",
    stopped: "Nothing was charged, since the fee or the card had changed.",
  }),

  guestOwes: (amount: string): string => `The guest still owes ${amount}.`,
  toCard: (amount: string): string => `${amount} goes back to the guest's card by itself.`,
  youPayBack: (amount: string): string => `You owe the guest ${amount}: pay it back, then record the refund.`,
  nothingOwed: "Nothing is left to pay.",

  presences: byName({ arrived: "Arrived", left: "Left", noShow: "No-show" }),
  marks: { arrived: "Mark as arrived", left: "Mark as left", noShow: "Mark as no-show" },
  undo: byName({ arrived: "Undo the arrival", left: "Undo the departure", noShow: "Undo the no-show" }),
  confirmMark: "Confirm",
  leavesEarly: (day: string): string =>
    `The nights until ${day} stay taken and billed. To free them, change the departure.`,
  reinstates: "The booking stands as before, without the fee for not coming.",
  noShowHint:
    "A no-show ends the booking and frees its nights, and a guest with an email is told. You can undo it while the nights are free.",
  waiveNoShow: "Waive the fee for not coming",
  confirmNoShow: "Confirm no-show",
};
