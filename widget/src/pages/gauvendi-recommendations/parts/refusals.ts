import type { Dates } from "../../../i18n";
import type { Fault } from "../../../wire.gen";

/** Each kind has the values that its sentence names. */
interface Values {
  date: string;
  arrival: string;
  onSale: string;
  opensAt: string;
  stay: Dates;
  days: number;
  nights: number;
  fee: { amount: number; currency: string };
  contact: string;
  extra: string;
  room: string;
  hour?: string;
}

/** The server writes a date as 2027-03-15, so a refusal that names one is worded here, with `day` for its dates. */
export function datedRefusal(
  { kind = "", values }: Partial<Fault>,
  day: (date: string) => string,
  currencyDigits = 2,
): string | undefined {
  const { date, arrival, onSale, opensAt, stay, days, nights, fee, contact, extra, room, hour } = {
    ...values,
  } as unknown as Values;
  const askTheHotel = `Please contact the hotel${contact && ` at ${contact}`}.`;
  const sentences: Record<string, () => string> = {
    beyondHorizon: () =>
      `The hotel takes bookings up to ${days} days ahead: an arrival on ${day(arrival)} goes on sale on ${day(onSale)}.`,
    closedToArrival: () => `${day(date)} is closed to arrival: a stay cannot begin on that day.`,
    closedToDeparture: () => `${day(date)} is closed to departure: a stay cannot end on that day.`,
    maxStay: () => `The maximum stay is ${nights} night(s) for an arrival on ${day(arrival)}.`,
    minStay: () => `The minimum stay is ${nights} nights for an arrival on ${day(arrival)}.`,
    noPrice: () => `The night of ${day(date)} has no price yet, so it is not for sale.`,
    stopSell: () => `The night of ${day(date)} is closed for sale.`,
    notYetOpen: () => `These dates go on sale on ${day(opensAt.slice(0, 10))} at ${opensAt.slice(11, 16)}, hotel time.`,
    mustKeepNights: () =>
      `A cancellation fee of ${fee.amount.toFixed(currencyDigits)} ${fee.currency} applies to this booking, so a change must keep every booked night ` +
      `(${day(stay.arrival)} to ${day(stay.departure)}). ${askTheHotel}`,
    extraNotOffered: () =>
      `${extra} is not offered with ${room} for this stay (${day(stay.arrival)} to ${day(stay.departure)}).`,
    wholeWeeks: () => `Only whole weeks are sold for an arrival on ${day(arrival)}.`,
    tooLate: () =>
      `An arrival on ${day(arrival)} must be booked ${hour ? `by ${hour}, hotel time, ` : ""}` +
      `${days ? `at least ${days} day${days > 1 ? "s" : ""} ahead` : "on that day"}. ${askTheHotel}`,
  };
  return sentences[kind]?.();
}
