// The desk's words for a booking's money, and for where its guest is.
import type en from "../en/money";

export default {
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

  waiveFee: "Perdonar los gastos",
  waived: "Gastos perdonados",
  confirmWaive: "Confirmar que se perdonan",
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
} satisfies typeof en;
