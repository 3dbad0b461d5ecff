import { type ReactElement } from "react";
import { addDays, LANGUAGES } from "../../../i18n";
import { Button, changed, extraArguments, NO_GUEST, optionsOf, SelectField } from "../../../ui";
import type { Guest } from "../../../wire.gen";
import { useEdits, useForm, useIdempotencyKey, usePanel } from "../drafts";
import { symbols } from "../parts";
import { useDesk } from "../staff";
import { agesProblem, datesProblem, knownParty, NO_EXCEPTIONS, packageFor, type StayValues } from "../stays";
import { useTexts } from "../texts";
import { Exceptions, GuestGroup, RoomSelect, StayFields, useNumbers, useVacancy } from "./forms";
import { Summary } from "./Summary";
import { expectTotal, Write } from "./Write";

interface BookValues extends StayValues {
  roomNumber: string;
  guest: Guest;
  locale: string;
}

export function Book(): ReactElement {
  const { t, language } = useTexts();
  const { hotel, swap } = useDesk();
  const readNumber = useNumbers();
  const fromChart = !!usePanel().preset;
  const idempotencyKey = useIdempotencyKey();

  // What has not been chosen follows from the rest: the first kind with a room free, and as many adults as suit it.
  const chosen = useEdits<BookValues>();
  const { arrival = hotel.today, departure = addDays(hotel.today, 1) } = chosen;
  const vacancy = useVacancy(arrival, departure);
  const { kinds } = vacancy;
  const kind =
    kinds.find(({ id }) => id === chosen.roomId) ?? kinds.find(({ free }) => Math.min(...free) > 0) ?? kinds[0];
  const {
    value: stay,
    field,
    update,
  } = useForm<BookValues>({
    arrival,
    departure,
    roomId: kind?.id ?? "",
    roomNumber: "",
    packageId: "",
    adults: Math.min(2, hotel.rooms.find(({ id }) => id === kind?.id)?.capacity ?? 2),
    ages: [],
    extras: {},
    guest: NO_GUEST,
    locale: language,
    ...NO_EXCEPTIONS,
  });
  const stayFields = { value: stay, onValue: (edited: StayValues) => update(changed<StayValues>(stay, edited)) };
  const room = kind?.numbers.includes(stay.roomNumber) ? stay.roomNumber : "";
  const agreed = readNumber(t.agreedPrice, stay.agreedTotal);

  return (
    <Write
      title={t.newBooking}
      tool="book_for_guest"
      input={{
        arrival,
        departure,
        roomId: kind?.id,
        packageId: packageFor(kind, stay.packageId),
        roomNumber: room || undefined,
        ...extraArguments(stay.extras),
        promoCode: stay.promoCode.trim() || undefined,
        agreedTotal: agreed.value,
        ignoreRules: stay.ignoreRules,
        guestDetails: { ...stay.guest, ...knownParty(stay) },
        locale: stay.locale,
        idempotencyKey,
      }}
      problem={
        kind
          ? (datesProblem(stay, hotel.today, t) ?? agesProblem(stay, hotel.childAgesMatter, t) ?? agreed.problem)
          : t.loading
      }
      expect={expectTotal}
      outcome={(result) => {
        const number = result.booking?.confirmationNumber;
        return (
          <>
            {number && (
              <Button icon={symbols.lock} onClick={() => swap({ kind: "booking", number, action: "note" })}>
                {t.addNote}
              </Button>
            )}
            <Summary {...result} />
          </>
        );
      }}
      confirmLabel={t.confirmBooking}
      doneText={t.booked}
    >
      {fromChart && room && (
        <Button
          icon={symbols.block}
          onClick={() => swap({ kind: "block", preset: { roomNumber: room, from: arrival, to: arrival } })}
        >
          {t.blockInstead(room)}
        </Button>
      )}
      <StayFields {...stayFields} vacancy={vacancy}>
        <RoomSelect
          none={t.anyRoom}
          vacancy={{ ...vacancy, kinds: kind ? [kind] : [] }}
          {...field("roomNumber")}
          value={room}
        />
      </StayFields>
      <GuestGroup {...field("guest")} />
      {stay.guest.email && <SelectField label={t.mailLanguage} options={optionsOf(LANGUAGES)} {...field("locale")} />}
      <Exceptions {...stayFields} />
    </Write>
  );
}
