// The words for the terms of cancelling and paying.
import type en from "../en/terms";
import { count } from "./language";

export default {
  title: "Condiciones y anticipo",
  intro: "Qué cuesta cancelar y qué confirma una reserva.",
  cancelling: "Cancelación",
  paying: "Pago",
  overruled: {
    cancellation: "Esto no tiene efecto: las condiciones especiales de abajo fijan los gastos de todas las estancias.",
    guarantee:
      "Las condiciones especiales de abajo dicen cómo se confirman todas las reservas, se elija lo que se elija aquí.",
    deposit:
      "Las condiciones especiales de abajo fijan el anticipo de todas las estancias, se escriba lo que se escriba aquí.",
  },
  depositWhole:
    "Aquí, 100 % equivale a no pedir anticipo. Para pedirlo todo por adelantado, añada condiciones especiales.",
  freeUntil: "Cancelación gratuita hasta",
  beforeCheckIn: (hours) =>
    hours === 0
      ? "La hora de entrada"
      : `${hours % 24 ? count(hours, "hora") : count(hours / 24, "día")} antes de la entrada`,
  afterThat: "Después cuesta",
  sums: { percent: "Una parte del precio", nights: "Las primeras noches", amount: "Un importe fijo" },
  share: "Parte",
  amount: "Importe",
  nights: "Cuántas noches",
  nightsOf: (nights) => count(nights, "noche"),
  guarantee: "Una reserva se confirma",
  guarantees: {
    none: "Al instante",
    email: "Cuando el huésped sigue un enlace de nuestro correo",
    card: "Cuando el huésped guarda una tarjeta",
    transfer: "Cuando llega la transferencia",
    payment: "Cuando el huésped paga con tarjeta",
  },
  guaranteeHints: {
    none: "Es lo más sencillo, pero cualquiera puede ocupar sus habitaciones con un nombre inventado.",
    email: "No se podrá reservar hasta que el correo esté conectado.",
    card: "No se cobra nada. No se podrá reservar hasta que Stripe esté conectado.",
    transfer: "Usted anota la transferencia en recepción. No se podrá reservar hasta que el correo esté conectado.",
    payment: "No se podrá reservar hasta que Stripe esté conectado.",
  },
  deposit: "Anticipo",
  depositTaken: "Se paga al reservar. Déjelo vacío para cobrar el precio entero.",
  depositStated: "Se avisa al huésped de que debe pagarlo, y usted lo cobra. Déjelo vacío si no hay anticipo.",
  bankDetails: "Datos bancarios",
  bankDetailsHint: "Titular y número de cuenta, tal como deben leerlos los huéspedes.",
  holdMinutes: "Retener la habitación entretanto (minutos)",
  transferDays: "Esperar la transferencia (días)",
  special: "Condiciones especiales",
  specialHint:
    "Para gastos que suben al acercarse la llegada, u otras condiciones en una temporada o un paquete. Prevalecen sobre las de arriba, y vale la que está más abajo.",
  addSpecial: "Añadir condiciones especiales",
  everyStay: "Todas las estancias",
  someStays: "Ciertas estancias",
  steps: { after: "Se aplica después de", from: "Se aplica desde" },
  fromBooking: "El momento de reservar",
  arrivalDay: "El día de llegada",
  beforeArrival: (length) => `${length} antes de la llegada`,
  fee: "Gastos",
  addStep: "Añadir gastos de cancelación",
  removeStep: "Eliminar estos gastos",
  noShow: "Gastos por no presentarse",
  addNoShow: "Añadir gastos por no presentarse",
  addDeposit: "Añadir un anticipo",
  balanceDue: "El resto se paga",
  asUsual: "Como en las demás estancias",
} satisfies typeof en;
