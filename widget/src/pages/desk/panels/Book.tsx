import { useState } from "react";
import type { ReactElement } from "react";
import { addDays, useLocale } from "../../../i18n";
import { Button, SelectField } from "../../../ui";
import type { Guest } from "../../../wire.gen";
import { symbols } from "../parts";
import { useDesk } from "../staff";
import type { Spot } from "../staff";
import { useTexts } from "../texts";
import { Exceptions, GuestFields, RoomSelect, StayFields } from "./Fields";
import { numberOf, packageFor, partyOf, stayProblem, useVacancy, useValues } from "./forms";
import type { StayValues } from "./forms";
import { Summary } from "./Summary";
import { Write } from "./Write";

// crypto.randomUUID is missing where a desk is reached over plain HTTP.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(6)).join("-");

export function Book({ spot }: { spot?: Spot }): ReactElement {
  const t = useTexts();
  const { language } = useLocale();
  const { hotel, open } = useDesk();
  const night = spot?.night ?? hotel.today;
  const [idempotencyKey] = useState(newKey);
  const [roomNumber, setRoomNumber] = useState(spot?.room ?? "");
  const [locale, setLocale] = useState<string>(language);
  const [guest, updateGuest] = useValues<Guest>({ firstName: "", lastName: "", email: "", phone: "" });
  const [values, update] = useValues<StayValues>({
    arrival: night,
    departure: addDays(night, 1),
    roomId: "",
    packageId: "",
    numberOfAdults: 0,
    childAges: [],
    extras: [],
    agreedTotal: "",
    ignoreRules: false,
  });
  const vacancy = useVacancy(values.arrival, values.departure);
  const { kinds } = vacancy;

  // What has not been chosen follows from the rest: the picked room's kind, or else the first with a room free.
  const kind =
    kinds.find(({ id, numbers }) => (values.roomId ? id === values.roomId : numbers.includes(spot?.room ?? ""))) ??
    kinds.find(({ free }) => Math.min(...free) > 0) ??
    kinds[0];
  const capacity = hotel.rooms.find(({ id }) => id === kind?.id)?.capacity ?? 2;
  const stay = { ...values, roomId: kind?.id ?? "", numberOfAdults: values.numberOfAdults || Math.min(2, capacity) };
  const room = kind?.numbers.includes(roomNumber) ? roomNumber : "";
  const { arrival, departure, roomId, extras, ignoreRules } = stay;

  return (
    <Write
      title={t.newBooking}
      tool="book_for_guest"
      input={{
        arrival,
        departure,
        roomId,
        extras,
        ignoreRules,
        locale,
        idempotencyKey,
        packageId: packageFor(kind, stay.packageId),
        roomNumber: room || undefined,
        agreedTotal: numberOf(stay.agreedTotal, hotel.currencyDigits),
        guestDetails: { ...guest, ...partyOf(stay) },
      }}
      problem={kind ? stayProblem(stay, hotel.currencyDigits, t) : t.loading}
      expect={({ booking }) => ({ expectedTotal: booking?.totalPrice })}
      outcome={({ booking }) => <Summary booking={booking} />}
      confirmLabel={t.confirmBooking}
      doneText={t.booked}
      onLeave={() => open()}
    >
      {spot && (
        <Button icon={symbols.block} onClick={() => open({ kind: "block", spot })}>
          {t.blockInstead(spot.room)}
        </Button>
      )}
      <StayFields stay={stay} update={update} vacancy={vacancy}>
        <RoomSelect
          label={t.roomNumber}
          none={t.anyRoom}
          vacancy={{ ...vacancy, kinds: kind ? [kind] : [] }}
          value={room}
          onValue={setRoomNumber}
        />
      </StayFields>
      <GuestFields guest={guest} update={updateGuest} />
      {guest.email && (
        <SelectField label={t.mailLanguage} value={locale} onValue={setLocale}>
          <option value="en">English</option>
          <option value="es">Español</option>
        </SelectField>
      )}
      <Exceptions stay={stay} update={update} />
    </Write>
  );
}
