// The desk's words for a booking's money, and for where its guest is.
import { byName } from "../../../i18n";

export const enMoney = {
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

export const esMoney: typeof enMoney = {
  title: "Cuenta",
  owes: (amount) => `Debe ${amount}`,
  overdue: (amount) => `${amount} con retraso`,
  payBack: (amount) => `Devolver ${amount}`,
  hasPaid: (amount) => `pagó ${amount}`,
  paidInFull: (amount) => `Todo pagado, ${amount}`,
  owed: "Falta por pagar",
  owedBack: "Usted debe al huésped",
  fees: "Gastos",
  refunded: "Reembolsado",
  overdueSince: (day) => `Vencido desde el ${day}`,
  cardSaved: "El huésped ha guardado una tarjeta, en la que se pueden cobrar gastos.",
  entries: "Todos los movimientos",
  kinds: {
    charged: ["Cargo", "Cargo retirado"],
    paid: ["Pago", "Pago anulado"],
    refunded: ["Reembolso", "Reembolso anulado"],
  },
  methods: { cash: "Efectivo", card: "Tarjeta en el hotel", transfer: "Transferencia", other: "Otro" },
  online: "En línea, con Stripe",

  unpaid: "Quién no ha pagado",
  unpaidFrom: "Estancias desde",
  unpaidHint: "Borre la fecha para ver también las anteriores.",
  allPaid: "Nadie debe nada.",

  recordPayment: "Registrar un pago",
  recordRefund: "Registrar un reembolso",
  paymentHint: "Solo para dinero que haya cobrado usted. Lo que el huésped paga en línea se registra solo.",
  refundHint:
    "Solo para dinero que haya devuelto usted: esto no envía nada. Un pago en línea se reembolsa en el panel de Stripe, y se registra solo.",
  amountIn: (currency) => `Importe (${currency})`,
  wholeBalance: (amount) => `Todo lo que debe: ${amount}`,
  method: "Forma de pago",
  chooseMethod: "Elija",
  noAmount: "Escriba un importe mayor que 0.",
  noMethod: "Elija la forma de pago.",
  payment: "Pago",
  withThis: "Contando este importe",
  samePayment: (amount, when) =>
    `Ya se registró un importe de ${amount}, de la misma forma, el ${when}. Confirme solo si este es otro.`,
  overpaid: (amount) => `Son ${amount} más de lo que debe el huésped.`,
  confirmsHold: "Con esto la reserva queda confirmada.",
  tooLittle: "Es menos de lo que se paga al reservar, así que la reserva sigue pendiente.",
  confirmPayment: "Confirmar pago",
  confirmRefund: "Confirmar reembolso",
  recorded: "Registrado.",

  chargeFee: "Cobrar los gastos en la tarjeta",
  chargeHint: "Puede cobrar menos que los gastos, pero nunca más.",
  takesMoney: "Al confirmar se cobra dinero real en la tarjeta guardada del huésped.",
  fromCard: "Cobro en la tarjeta guardada",
  confirmCharge: "Confirmar cobro",
  chargeStates: {
    paid: "Se ha cobrado en la tarjeta.",
    pending:
      "Stripe aún no ha respondido. No cobre los gastos de otra forma: la reserva mostrará el pago cuando llegue.",
    declined:
      "La tarjeta fue rechazada, y los gastos siguen pendientes. El huésped puede pagarlos en la página de su reserva.",
    needsGuest: "No se cobró nada: el propio huésped debe pagar los gastos en línea.",
    stopped: "No se cobró nada, porque los gastos o la tarjeta habían cambiado.",
  },

  guestOwes: (amount) => `El huésped aún debe ${amount}.`,
  toCard: (amount) => `Se devuelven ${amount} a la tarjeta del huésped automáticamente.`,
  youPayBack: (amount) => `Usted debe ${amount} al huésped: devuélvalos y registre el reembolso.`,
  nothingOwed: "No queda nada por pagar.",

  presences: { arrived: "Ha llegado", left: "Ha salido", noShow: "No se presentó" },
  marks: { arrived: "Marcar la llegada", left: "Marcar la salida", noShow: "Marcar que no se presentó" },
  undo: { arrived: "Deshacer la llegada", left: "Deshacer la salida", noShow: "Deshacer «no se presentó»" },
  confirmMark: "Confirmar",
  leavesEarly: (day) => `Las noches hasta el ${day} siguen ocupadas y se cobran. Para liberarlas, cambie la salida.`,
  reinstates: "La reserva queda como antes, sin los gastos por no presentarse.",
  noShowHint:
    "La reserva termina, sus noches quedan libres y se avisa al huésped si tiene correo. Puede deshacerlo mientras las noches sigan libres.",
  waiveNoShow: "No cobrar gastos por no presentarse",
  confirmNoShow: "Confirmar que no se presentó",
};
