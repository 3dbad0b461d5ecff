// The refusals that a clerk can meet, by their kind. Any other is shown in the server's own words.
import type en from "../en/refusals";
import { money } from "../parts";
import { count } from "./language";

const PERSONAS: Partial<Record<string, [string, string]>> = {
  adult: ["adulto", "adultos"],
  child: ["niño", "niños"],
  cot: ["cuna", "cunas"],
};
const personas = (many: number, who: string): string => count(many, ...(PERSONAS[who] ?? ["huésped", "huéspedes"]));

export default {
  roomTaken: ({ roomNumber }) => `Esas noches la habitación ${roomNumber} está ocupada por:`,
  wouldMove: ({ roomNumber }) =>
    `La habitación ${roomNumber} está reservada, pero hay otra igual libre. Marque «Pasar las reservas afectadas» para mover:`,
  kindFull: ({ room, stay, night }, f) =>
    night
      ? `La noche del ${f.day(night)} no queda ninguna ${room}:`
      : `Ninguna ${room} está libre todo el periodo ${f.stay(stay)}, ni moviendo reservas:`,
  moveFrom: () =>
    "La primera noche en la nueva habitación debe caer dentro de la estancia, y ser como tarde la de hoy.",
  minStay: ({ nights, arrival }, f) =>
    `La estancia mínima con llegada el ${f.day(arrival)} es de ${count(nights, "noche")}.`,
  maxStay: ({ nights, arrival }, f) =>
    `La estancia máxima con llegada el ${f.day(arrival)} es de ${count(nights, "noche")}.`,
  wholeWeeks: ({ arrival }, f) => `Con llegada el ${f.day(arrival)} solo se venden semanas enteras.`,
  closedToArrival: ({ date }, f) => `El ${f.day(date)} no admite llegadas.`,
  closedToDeparture: ({ date }, f) => `El ${f.day(date)} no admite salidas.`,
  stopSell: ({ date }, f) => `La noche del ${f.day(date)} está cerrada a la venta.`,
  notYetOpen: ({ opensAt }, f) => `Estas fechas salen a la venta el ${f.wallClock(opensAt)}.`,
  beyondHorizon: ({ arrival, onSale }, f) => `Una llegada el ${f.day(arrival)} sale a la venta el ${f.day(onSale)}.`,
  tooLate: ({ arrival, days, hour }, f) =>
    `Una llegada el ${f.day(arrival)} debía reservarse ${days ? `con ${count(days, "día")} de antelación` : "ese día"}${hour ? `, antes de las ${f.time(hour)}` : ""}.`,
  noPrice: ({ date }, f) => `La noche del ${f.day(date)} no tiene precio. Fije una tarifa o indique un total acordado.`,
  tooSmall: ({ room, sleeps, beds }) => `${room} tiene ${count(sleeps, "plaza")}, y hacen falta ${beds}.`,
  tooManyFor: ({ room, max, who, adultAge }) =>
    `${room} admite como máximo ${personas(max, who)}.${who === "adult" && adultAge < 18 ? ` Aquí se es adulto desde los ${adultAge} años.` : ""}`,
  tooFewFor: ({ room, min, who }) => `${room} exige al menos ${personas(min, who)} en esta estancia.`,
  notForAdults: ({ room, adults }) => `${room} no tiene precio para ${count(adults, "adulto")}.`,
  tooManyNights: ({ max }) => `Una estancia puede tener como máximo ${max} noches.`,
  windowTooLong: ({ max }) => `Un bloqueo puede tener como máximo ${max} noches.`,
  arrivalPast: () => "La llegada no puede ser anterior a ayer.",
  nightsPast: () => "Esas noches ya han pasado.",
  datesPast: () => "Esas fechas ya han pasado.",
  lastDateFirst: () => "La última fecha no puede ser anterior a la primera.",
  stayOver: () => "Esta estancia ha terminado, y ya no se puede modificar ni cancelar.",
  badFirstName: () => "Escriba el nombre con letras, o déjelo vacío.",
  badLastName: () => "Escriba los apellidos, con letras.",
  badEmail: () => "Revise la dirección de correo.",
  badPhone: () => "Revise el número de teléfono.",
  extraCount: ({ extra, max }) => `${extra}: como máximo ${max} por habitación.`,
  extraNeedsFeature: ({ extra, feature, room }) =>
    `${extra} requiere una habitación con ${feature}, y ${room} no lo tiene.`,
  extraNotOffered: ({ extra, room, stay }, f) => `${extra} no se ofrece con ${room} para ${f.stay(stay)}.`,
  unknownCode: () => "El hotel no tiene ese código promocional.",
  codeExpired: () => "Ese código promocional ha caducado.",
  codeNotYet: () => "Ese código promocional aún no es válido.",
  codeUsedUp: () => "Ese código promocional se ha agotado.",
  codeNotForStay: () => "Ese código promocional es para otras fechas, habitaciones, duraciones o número de huéspedes.",
  mustWaiveFee: ({ fee }, f) =>
    `Cancelar ya cuesta ${money(f, fee)}: para quitar noches, marque en Excepciones que no se cobre.`,
  belowFeeUnlessWaived: ({ fee, total }, f) =>
    `Cancelar ya cuesta ${money(f, fee)}: para bajar el precio a ${money(f, total)}, marque en Excepciones que no se cobre.`,
  awaitsRoom: () => "El channel manager aún no ha confirmado la habitación. Hasta entonces solo se puede cancelar.",
  managerDeclined: () =>
    "Al channel manager no le queda esa habitación en esas noches. No se ha reservado ni cambiado nada.",
  managerRejected: () => "El channel manager lo ha rechazado y no se ha guardado nada. El motivo figura arriba.",
  managerSilent: () => "El channel manager no responde y no se ha cambiado nada. Inténtelo en unos minutos.",
  awaitingPayment: () => "Al huésped se le ha pedido el pago del total actual. Confirme antes la reserva, o cancélela.",
  badPayment: () => "Ese importe no se puede registrar. Mire si sobra alguna cifra.",
  refundTooLarge: ({ paid }, f) =>
    `El hotel solo tiene ${money(f, paid)} de esta reserva, y no se puede reembolsar más.`,
  moreThanOwed: ({ balance }, f) =>
    `Esta reserva ha terminado, y ${balance.amount > 0 ? `solo se deben ${money(f, balance)}` : "no se debe nada"}. Revise la reserva y el importe.`,
  paymentTooLate: () =>
    "El plazo ha vencido, y la reserva no tiene habitación. Confírmela antes por el huésped, o devuelva el dinero.",
  paymentKeyReused: () => "Un intento anterior sí registró un pago. Vuelva atrás y mire los movimientos de la reserva.",
  badCharge: () => "Ese importe no se puede cobrar en una tarjeta. Escríbalo con dos decimales como máximo.",
  moreThanFee: ({ due }, f) => `Solo se deben ${money(f, due)} de gastos, y no se puede cobrar más.`,
  noFeeDue: () => "No se deben gastos, y en una tarjeta guardada no se puede cobrar otra cosa.",
  noCardSaved: () => "Esta reserva no tiene tarjeta guardada. Pida al huésped que pague los gastos.",
  chargeUnderWay: () => "Hay un cobro en curso. Espere a que la reserva muestre su resultado.",
  cannotCharge: () => "No se cobró nada: el servidor del hotel no está configurado para Stripe.",
  hasArrived: () => "El huésped consta como llegado. Si fue un error, deshágalo primero.",
  notDueYet: ({ arrival }, f) => `El huésped no llega hasta el ${f.day(arrival)}.`,
  keyReused: () => "Un intento anterior sí hizo esta reserva. Ábrala para hacer sus cambios:",
  alreadyCancelled: () => "Esta reserva ya está cancelada.",
  roomCancelled: () => "Esta habitación ya está cancelada.",
  unknownBlock: () => "Este bloqueo ya se ha levantado.",
  unknownLine: () => "Esta línea ya se ha quitado.",
  ruleRequired: () => "Fije al menos una regla.",
  badStayLimits: ({ max }) => `Las noches van de 1 a ${max}, y el máximo no puede ser menor que el mínimo.`,
  outOfRange: ({ field, min, max }) =>
    `${field === "percent" ? "El cambio en porcentaje" : "El número"} debe estar entre ${min} y ${max}.`,
  noWholeWeek: ({ max }) => `Con un máximo de ${count(max, "noche")} no cabe ninguna estancia de semanas enteras.`,
  priceBelowZero: () =>
    "Podría restar a una noche más de lo que cuesta. Reste menos, o elija habitaciones y fechas más caras.",
  unitRequired: () =>
    "Estas noches tienen precio por persona. En «Se cobra», elija por persona o por toda la habitación.",
  rateTooHigh: () => "Esa tarifa es demasiado alta. Mire si sobra alguna cifra.",
} satisfies typeof en;
