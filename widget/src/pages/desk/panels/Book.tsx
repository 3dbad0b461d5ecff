import { useState, type ReactElement } from "react";
import { addDays, LANGUAGES, useLocale } from "../../../i18n";
import { Button, newIdempotencyKey, NO_GUEST, optionsOf, SelectField, useValues } from "../../../ui";

import { symbols } from "../parts";
import { useDesk, type Spot } from "../staff";
import { useTexts } from "../texts";
import { Exceptions, GuestGroup, RoomSelect, StayFields } from "./Fields";
import { knownParty, NO_EXCEPTIONS, numberOf, packageFor, stayProblem, useVacancy, type StayValues } from "./forms";
import { Summary } from "./Summary";
import { expectTotal, Write } from "./Write";

export function Book({ spot }: { spot?: Spot }): ReactElement {
  const t = useTexts();
  const { language } = useLocale();
  const { hotel, open } = useDesk();
  const night = spot?.night ?? hotel.today;
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [roomNumber, setRoomNumber] = useState(spot?.room ?? "");
  const [locale, setLocale] = useState<string>(language);
  const [guest, setGuest] = useState(NO_GUEST);
  const [values, , update] = useValues<StayValues>({
    arrival: night,
    departure: addDays(night, 1),
    roomId: "",
    packageId: "",
    adults: 0,
    ages: [],
    extras: [],
    ...NO_EXCEPTIONS,
  });
  const vacancy = useVacancy(values.arrival, values.departure);
  const { kinds } = vacancy;

  // What has not been chosen follows from the rest: the picked room's kind, or else the first with a room free.
  const kind =
    kinds.find(({ id, numbers }) => (values.roomId ? id === values.roomId : numbers.includes(spot?.room ?? ""))) ??
    kinds.find(({ free }) => Math.min(...free) > 0) ??
    kinds[0];
  const capacity = hotel.rooms.find(({ id }) => id === kind?.id)?.capacity ?? 2;
  const stay = { ...values, roomId: kind?.id ?? "", adults: values.adults || Math.min(2, capacity) };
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
        guestDetails: { ...guest, ...knownParty(stay) },
      }}
      problem={kind ? stayProblem(stay, hotel.currencyDigits, t) : t.loading}
      expect={expectTotal}
      outcome={({ booking }) => <Summary booking={booking} />}
      confirmLabel={t.confirmBooking}
      doneText={t.booked}
    >
      {spot && (
        <Button icon={symbols.block} onClick={() => open({ kind: "block", spot })}>
          {t.blockInstead(spot.room)}
        </Button>
      )}
      <StayFields stay={stay} update={update} vacancy={vacancy}>
        <RoomSelect
          none={t.anyRoom}
          vacancy={{ ...vacancy, kinds: kind ? [kind] : [] }}
          value={room}
          onValue={setRoomNumber}
        />
      </StayFields>
      <GuestGroup value={guest} onValue={setGuest} />
      {guest.email && (
        <SelectField label={t.mailLanguage} value={locale} onValue={setLocale} options={optionsOf(LANGUAGES)} />
      )}
      <Exceptions stay={stay} update={update} />
    </Write>
  );
}
