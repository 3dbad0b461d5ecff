// The refusals that a clerk can meet, by their kind. Any other is shown in the server's own words.
import { byName, count, type Dates, type Format } from "../../../i18n";

/** A booking or a block that has a room. */
export interface Occupant {
  booking?: string;
  block?: number;
  roomNumber?: string;
  stay?: Dates;
}

interface Amount {
  amount: number;
  currency: string;
}

/** Each kind comes with only some of these. */
export type RefusalValues = Record<"field" | "room" | "roomNumber" | "extra" | "feature" | "package", string> &
  Record<"who" | "arrival" | "date" | "onSale" | "opensAt" | "hour" | "night", string> &
  Record<"min" | "max" | "nights" | "days" | "sleeps" | "beds" | "adults" | "adultAge", number> &
  Record<"fee" | "total" | "paid" | "balance" | "due", Amount> & {
    stay: Dates;
    takenBy?: Occupant[];
    bookings?: string[];
    more?: number;
    confirmationNumber?: string;
  };

type Wording = (values: RefusalValues, format: Format) => string;

const money = (format: Format, { amount, currency }: Amount): string => format.money(amount, currency);

const people = (many: number, who: string): string => count(many, who, who === "child" ? "children" : undefined);

export const enRefusals = byName<Wording>({
  roomTaken: ({ roomNumber }) => `Room ${roomNumber} is taken on those nights by:`,
  wouldMove: ({ roomNumber }) =>
    `Room ${roomNumber} is booked, but a like room is free. Tick "Move bookings in the way" to move:`,
  kindFull: ({ room, stay, night }, f) =>
    night
      ? `Every ${room} is taken on the night of ${f.day(night)}:`
      : `No one ${room} is free for all of ${f.stay(stay)}, even after moving bookings:`,
  moveFrom: () => "The first night in the new room must be within the stay, and tonight at the latest.",
  minStay: ({ nights, arrival }, f) =>
    `The minimum stay for an arrival on ${f.day(arrival)} is ${count(nights, "night")}.`,
  maxStay: ({ nights, arrival }, f) =>
    `The maximum stay for an arrival on ${f.day(arrival)} is ${count(nights, "night")}.`,
  wholeWeeks: ({ arrival }, f) => `Only whole weeks are sold for an arrival on ${f.day(arrival)}.`,
  closedToArrival: ({ date }, f) => `${f.day(date)} is closed to arrivals.`,
  closedToDeparture: ({ date }, f) => `${f.day(date)} is closed to departures.`,
  stopSell: ({ date }, f) => `The night of ${f.day(date)} is closed for sale.`,
  notYetOpen: ({ opensAt }, f) => `These dates go on sale on ${f.wallClock(opensAt)}.`,
  beyondHorizon: ({ arrival, onSale }, f) => `An arrival on ${f.day(arrival)} goes on sale on ${f.day(onSale)}.`,
  tooLate: ({ arrival, days, hour }, f) =>
    `An arrival on ${f.day(arrival)} had to be booked ${days ? `${count(days, "day")} ahead` : "that day"}${hour ? `, by ${f.time(hour)}` : ""}.`,
  noPrice: ({ date }, f) => `The night of ${f.day(date)} has no price. Set a rate, or give an agreed total.`,
  tooSmall: ({ room, sleeps, beds }) => `${room} sleeps ${sleeps}, and the party needs ${beds} beds.`,
  tooManyFor: ({ room, max, who, adultAge }) =>
    `${room} takes at most ${people(max, who)}.${who === "adult" && adultAge < 18 ? ` A guest of ${adultAge} or over is an adult here.` : ""}`,
  tooFewFor: ({ room, min, who }) => `${room} needs at least ${people(min, who)} for this stay.`,
  notForAdults: ({ room, adults }) => `${room} has no price for ${count(adults, "adult")}.`,
  tooManyNights: ({ max }) => `A stay can have at most ${max} nights.`,
  windowTooLong: ({ max }) => `A block can have at most ${max} nights.`,
  arrivalPast: () => "The arrival can be yesterday at the earliest.",
  nightsPast: () => "Those nights have passed.",
  datesPast: () => "Those dates have passed.",
  lastDateFirst: () => "The last date cannot be before the first.",
  stayOver: () => "This stay is over, so it can no longer be changed or cancelled.",
  badFirstName: () => "Write the first name in letters, or leave it out.",
  badLastName: () => "Enter a last name, in letters.",
  badEmail: () => "Check the email address.",
  badPhone: () => "Check the phone number.",
  extraCount: ({ extra, max }) => `${extra}: a room can have at most ${max}.`,
  extraNeedsFeature: ({ extra, feature, room }) => `${extra} needs a room with ${feature}, which ${room} lacks.`,
  extraNotOffered: ({ extra, room, stay }, f) => `${extra} is not offered with ${room} for ${f.stay(stay)}.`,
  unknownCode: () => "The hotel has no such promotion code.",
  codeExpired: () => "That promotion code has expired.",
  codeNotYet: () => "That promotion code is not valid yet.",
  codeUsedUp: () => "That promotion code has been used up.",
  codeNotForStay: () => "That promotion code is for other dates, rooms, lengths of stay or numbers of guests.",
  mustWaiveFee: ({ fee }, f) =>
    `Cancelling costs ${money(f, fee)} by now, so no night can be given up unless you waive the fee under Exceptions.`,
  belowFeeUnlessWaived: ({ fee, total }, f) =>
    `Cancelling costs ${money(f, fee)} by now, so the price cannot fall to ${money(f, total)} unless you waive the fee under Exceptions.`,
  awaitsRoom: () => "The channel manager has not yet said that the room is free. Until then it can only be cancelled.",
  managerDeclined: () => "The channel manager has no such room left for these nights. Nothing was booked or changed.",
  managerRejected: () =>
    "The channel manager refused this, so nothing was saved. Its reason is at the top of the desk.",
  managerSilent: () => "The channel manager does not answer, so nothing was changed. Try again in a few minutes.",
  awaitingPayment: () => "The guest is being asked to pay the present total. Confirm the booking first, or cancel it.",
  badPayment: () => "That amount cannot be recorded. Look for a digit too many.",
  refundTooLarge: ({ paid }, f) =>
    `The hotel holds only ${money(f, paid)} of this booking, so no more can be refunded.`,
  moreThanOwed: ({ balance }, f) =>
    `This booking has ended, and ${balance.amount > 0 ? `only ${money(f, balance)}` : "nothing"} is owed on it. Check the booking and the amount.`,
  paymentTooLate: () =>
    "The hold has run out, and the booking has no room. Confirm it for the guest first, or send the money back.",
  paymentKeyReused: () => "An earlier try did record a payment. Go back, and look at the booking's entries.",
  badCharge: () => "A card cannot be charged that amount. Give it with two decimals at most.",
  moreThanFee: ({ due }, f) => `Only ${money(f, due)} of the fee is due, and no more may be charged.`,
  noFeeDue: () => "No fee is due, and a saved card may be charged for nothing else.",
  noCardSaved: () => "This booking has no saved card. Ask the guest to pay the fee.",
  chargeUnderWay: () => "A charge is still under way. Wait until the booking shows what has come of it.",
  cannotCharge: () => "Nothing was charged: the hotel's server is not set up for Stripe.",
  hasArrived: () => "The guest is marked as having come. If that was a mistake, undo it first.",
  notDueYet: ({ arrival }, f) => `The guest is not due until ${f.day(arrival)}.`,
  keyReused: () => "An earlier try did make this booking. Open it to make your changes:",
  alreadyCancelled: () => "This booking is already cancelled.",
  roomCancelled: () => "This room is already cancelled.",
  unknownBlock: () => "This block has already been lifted.",
  unknownLine: () => "This line has already been removed.",
  ruleRequired: () => "Set at least one rule.",
  badStayLimits: ({ max }) => `Nights must be from 1 to ${max}, and the most cannot be below the fewest.`,
  outOfRange: ({ field, min, max }) =>
    `${field === "percent" ? "The change in percent" : "The number"} must be from ${min} to ${max}.`,
  noWholeWeek: ({ max }) => `With at most ${count(max, "night")}, no stay of whole weeks is possible.`,
  priceBelowZero: () =>
    "That could take more off a night than it costs. Take off less, or choose dearer rooms and dates.",
  unitRequired: () => 'These nights are priced by the person. Under "Charged", choose each person or the whole room.',
  rateTooHigh: () => "That rate is too high. Look for a digit too many.",
});

const PERSONAS: Partial<Record<string, [string, string]>> = {
  adult: ["adulto", "adultos"],
  child: ["niño", "niños"],
  cot: ["cuna", "cunas"],
};
const personas = (many: number, who: string): string => count(many, ...(PERSONAS[who] ?? ["huésped", "huéspedes"]));

export const esRefusals = byName<Wording>({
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
});
