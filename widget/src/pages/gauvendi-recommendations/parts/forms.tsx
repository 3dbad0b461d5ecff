import { useState, type MouseEvent, type ReactElement } from "react";
import type { Failure } from "../../../host";
import { addDays, isDate, nightsOf, type Dates } from "../../../i18n";
import { TextField, useFailureText, useHotel, useWork, type Bound, type Errors, type PartyDraft } from "../../../ui";
import type { Guest, HotelInfo } from "../../../wire.gen";
import { useTexts, type Texts } from "../texts";

// These checks only spare the guest a round trip for an obvious mistake. The server judges.

export function checkDates({ arrival, departure }: Dates, t: Texts, today = "", longest = Infinity): Errors {
  const tooLong = nightsOf({ arrival, departure }) > longest ? t.longestStay(longest) : undefined;
  return {
    arrival: isDate(arrival) && arrival >= today ? undefined : t.invalid.arrival,
    departure: isDate(departure) && departure > arrival ? tooLong : t.invalid.departure,
  };
}

export function checkAges(parties: PartyDraft[], t: Texts, hotel?: HotelInfo): Errors {
  return { age: hotel?.childAgesMatter && parties.some(({ ages }) => ages.includes(null)) ? t.invalid.age : undefined };
}

export function checkGuest(guest: Partial<Guest>, t: Texts, hotel?: HotelInfo): Errors {
  const shapes = { firstName: /\S/, lastName: /\S/, email: /.@.+\../, phone: hotel?.phoneOptional ? /\d|^\s*$/ : /\d/ };
  const fields = Object.keys(shapes) as (keyof typeof shapes)[];
  return Object.fromEntries(
    fields
      .filter((field) => field in guest && !shapes[field].test(guest[field] ?? ""))
      .map((field) => [field, t.invalid[field]]),
  );
}

/** The server words its reasons in the page's language. In English it writes dates as a model takes them back. */
export function useReason(): (failure: Failure) => string {
  const { t, format } = useTexts();
  const describe = useFailureText(({ fault, message }) => t.codeReasons[fault.kind ?? ""] ?? format.datesIn(message));
  return (failure) => (failure.code === "ERR_IDEMPOTENCY_MISMATCH" ? t.alreadyBooked : describe(failure));
}

/** Places a failure beside its field if the form has one of that name, and otherwise under `form`. */
export function useErrorsOf(fields: string[]): (failure: Failure) => Errors {
  const { t } = useTexts();
  const reason = useReason();
  return (failure) => {
    if (failure.code === "ERR_NOT_FOUND" && fields.includes("confirmationNumber")) return { form: t.notFound };
    const field = failure.fault.field?.split(".").pop() ?? "";
    if (!fields.includes(field)) return { form: reason(failure) };
    // The server's words about a package are meant for a model.
    return { [field]: field === "packageId" ? t.invalid.packageId : reason(failure) };
  };
}

export const GUEST_FIELDS = ["firstName", "lastName", "email", "phone", "specialRequests"];

interface Submission {
  errors: Errors;
  busy: boolean;
  fail: (failure: Failure) => void;
  /** Shows the mistakes if there are any, and otherwise does the work. */
  submit: (mistakes: Errors, work: () => Promise<void>) => void;
}

/** `handled` may take a failure away from the form by returning true. */
export function useSubmission(fields: string[], handled?: (failure: Failure) => boolean): Submission {
  const { language } = useTexts();
  // They are worded already, so they go when the page changes its language.
  const [shown, setShown] = useState<{ errors: Errors; language?: string }>({ errors: {} });
  const errors = shown.language === language ? shown.errors : {};
  const errorsOf = useErrorsOf(fields);
  function show(found: Errors): void {
    setShown({ errors: found, language });
    setTimeout(() => document.querySelector<HTMLElement>("[aria-invalid]")?.focus());
  }
  const fail = (failure: Failure): void => void (handled?.(failure) || show(errorsOf(failure)));
  const [busy, run] = useWork(fail);
  return {
    errors,
    busy,
    fail,
    submit(mistakes, work) {
      show(mistakes);
      if (!Object.values(mistakes).some(Boolean)) run(work);
    },
  };
}

interface DateFieldsProps extends Bound<Dates> {
  errors: Errors;
  /** The check-out stays unless the check-in passes it. Otherwise the stay keeps its length. */
  keepsDeparture?: boolean;
  /** Opens a calendar in place of the browser's own. */
  onPick?: (end: keyof Dates) => void;
}

export function DateFields({ value, onValue, errors, keepsDeparture, onPick }: DateFieldsProps): ReactElement {
  const { t } = useTexts();
  const hotel = useHotel();
  // Typing a date passes through other valid dates, so each step starts from the stay as it was before the first.
  const [beforeTyping, setBeforeTyping] = useState<Dates>();
  function arrive(arrival: string): void {
    const from = beforeTyping ?? value;
    const nights = nightsOf(from);
    // A length that cannot be booked comes of choosing the check-out first.
    const meant = nights > 0 && nights <= (hotel?.maxStayNights ?? Infinity);
    const onSale = hotel && isDate(arrival) && arrival >= hotel.today && arrival <= hotel.lastArrival;
    const follows = onSale && from.departure && ((meant && !keepsDeparture) || arrival >= from.departure);
    onValue({ arrival, departure: follows ? addDays(arrival, meant ? nights : 1) : from.departure });
  }
  const picks = (end: keyof Dates) => (event: MouseEvent) => {
    if (onPick) event.preventDefault();
    onPick?.(end);
  };
  return (
    <>
      <TextField
        type="date"
        className="date"
        label={t.checkIn}
        min={hotel?.today}
        value={value.arrival}
        onValue={arrive}
        onFocus={() => setBeforeTyping(value)}
        onBlur={() => setBeforeTyping(undefined)}
        onClick={picks("arrival")}
        error={errors.arrival}
      />
      <TextField
        type="date"
        className="date"
        label={t.checkOut}
        min={value.arrival}
        value={value.departure}
        onValue={(departure) => onValue({ arrival: value.arrival, departure })}
        onClick={picks("departure")}
        error={errors.departure}
      />
    </>
  );
}
