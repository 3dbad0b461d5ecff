// What staff can do to a booking.
import { useState, type ReactElement, type ReactNode } from "react";
import { addDays, LANGUAGES } from "../../../i18n";
import {
  Button,
  changed,
  Checkbox,
  newIdempotencyKey,
  NO_GUEST,
  Notice,
  optionsOf,
  SelectField,
  useValues,
} from "../../../ui";
import type { BookingChange, Guest, StaffBooking, StaffRoom } from "../../../wire.gen";
import { Facts, symbols } from "../parts";
import { useDesk, type Spot } from "../staff";
import { useTexts } from "../texts";
import {
  Exceptions,
  GuestGroup,
  knownParty,
  NO_EXCEPTIONS,
  numberOf,
  packageFor,
  RoomSelect,
  StayFields,
  stayOf,
  stayProblem,
  useVacancy,
  type StayValues,
} from "./forms";
import { RoomCard, Summary, Total } from "./Summary";
import { expectTotal, Write } from "./Write";

export function Book({ spot }: { spot?: Spot }): ReactElement {
  const { t, language } = useTexts();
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
  // Only the edited part is stored, since the rest of `stay` may be defaults that still follow other choices.
  const edit = (edited: StayValues): void => update(changed(stay, edited));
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
      outcome={(result) => <Summary {...result} />}
      confirmLabel={t.confirmBooking}
      doneText={t.booked}
    >
      {spot && (
        <Button icon={symbols.block} onClick={() => open({ kind: "block", spot })}>
          {t.blockInstead(spot.room)}
        </Button>
      )}
      <StayFields value={stay} onValue={edit} vacancy={vacancy}>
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
      <Exceptions value={stay} onValue={edit} />
    </Write>
  );
}

interface ActionProps {
  booking: StaffBooking;
  subtitle: ReactNode;
  onLeave: () => void;
}

export function Move({ booking, room, ...sheet }: ActionProps & { room: StaffRoom }): ReactElement {
  const { t } = useTexts();
  const [move, field] = useValues({ roomNumber: room.assignedRoom ?? "", pinned: true });
  const vacancy = useVacancy(room.arrival, room.departure, room.assignedRoom);
  return (
    <Write
      title={t.move}
      {...sheet}
      tool="move_room"
      input={{ confirmationNumber: booking.confirmationNumber, room: room.room, ...move }}
      outcome={(result) => {
        const after = result.booking!.rooms.find((other) => other.room === room.room)!;
        return (
          <>
            {after.assignedRoom !== room.assignedRoom && (
              <p>{t.movesTo(room.assignedRoom ?? "", after.assignedRoom ?? "")}</p>
            )}
            <RoomCard room={after} currency={booking.currency} />
            <p className="muted">{after.pinned ? t.staysPut : t.mayBeMoved}</p>
          </>
        );
      }}
      confirmLabel={move.roomNumber === room.assignedRoom ? t.confirmChange : t.confirmMove}
    >
      <RoomSelect vacancy={vacancy} {...field("roomNumber")} />
      <Checkbox {...field("pinned")}>{t.pin}</Checkbox>
      <p className="muted small">{t.pinHint}</p>
    </Write>
  );
}

export function Change({ booking, room, ...sheet }: ActionProps & { room: StaffRoom }): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  // Only what is edited is sent, so that a change which the guest makes meanwhile is not undone.
  const [before] = useState({ stay: stayOf(room), guest: booking.guestsOwnWords });
  const [stay, setStay] = useState(before.stay);
  const [guest, setGuest] = useState<Guest>(before.guest);
  const [waiveFee, setWaiveFee] = useState(false);
  const vacancy = useVacancy("", "");
  const { arrival, departure, roomId, extras, ignoreRules } = stay;
  const sameOffer = roomId === room.roomId && stay.packageId === room.packageId;
  const packageId = sameOffer
    ? room.packageId
    : packageFor(
        vacancy.kinds.find(({ id }) => id === roomId),
        stay.packageId,
      );
  return (
    <Write
      title={t.changeBooking}
      {...sheet}
      tool="change_for_guest"
      input={{
        confirmationNumber: booking.confirmationNumber,
        room: room.room,
        ...changed<BookingChange & { ignoreRules: boolean }>(before.stay, {
          arrival,
          departure,
          roomId,
          packageId,
          extras,
          ignoreRules,
        }),
        guestDetails: { ...changed(before.guest, guest), ...changed(knownParty(before.stay), knownParty(stay)) },
        agreedTotal: numberOf(stay.agreedTotal, hotel.currencyDigits),
        waiveFee,
      }}
      problem={stayProblem(stay, hotel.currencyDigits, t)}
      expect={expectTotal}
      outcome={(result) => (
        <>
          <Summary {...result} />
          {!!booking.paid &&
            result.previousTotal !== undefined &&
            result.previousTotal !== result.booking?.totalPrice && <Notice tone="warn">{t.settleYourself}</Notice>}
        </>
      )}
      confirmLabel={t.confirmChange}
    >
      <StayFields value={stay} onValue={setStay} vacancy={vacancy} />
      <GuestGroup value={guest} onValue={setGuest} />
      <Exceptions value={stay} onValue={setStay}>
        <Checkbox value={waiveFee} onValue={setWaiveFee}>
          {t.waiveFee}
        </Checkbox>
      </Exceptions>
    </Write>
  );
}

export function Cancel({ booking, room, ...sheet }: ActionProps & { room?: StaffRoom }): ReactElement {
  const { t, format } = useTexts();
  const [waiveFee, setWaiveFee] = useState(false);
  const [rooms] = useState(room ? [room] : booking.rooms.filter(({ cancelled }) => !cancelled));
  const cards = rooms.map((one) => <RoomCard key={one.room} room={one} currency={booking.currency} />);
  return (
    <Write
      title={room ? t.cancelRoom : t.cancelBooking}
      {...sheet}
      tool="cancel_for_guest"
      input={{ confirmationNumber: booking.confirmationNumber, room: room?.room, waiveFee }}
      expect={({ fee }) => ({ expectedFee: fee })}
      outcome={({ status, fee = 0, refund }) => (
        <>
          {status === "rehearsal" && cards}
          <Total label={t.fee} amount={fee} currency={booking.currency} />
          <Facts rows={[[t.refund, !!refund && format.money(refund, booking.currency)]]} />
        </>
      )}
      confirmLabel={t.confirmCancel}
      doneText={t.cancelled}
      danger
    >
      {cards}
      <Checkbox value={waiveFee} onValue={setWaiveFee}>
        {t.waiveFee}
      </Checkbox>
    </Write>
  );
}

export function ConfirmHold({ booking, ...sheet }: ActionProps): ReactElement {
  const { t } = useTexts();
  return (
    <Write
      title={t.confirmHold}
      {...sheet}
      tool="confirm_for_guest"
      input={{ confirmationNumber: booking.confirmationNumber }}
      expect={expectTotal}
      outcome={(result) => <Summary {...result} />}
      confirmLabel={t.confirmBooking}
      doneText={t.booked}
    >
      <p>{t.confirmHoldHint}</p>
    </Write>
  );
}

export function Erase({ booking, ...sheet }: ActionProps): ReactElement {
  const { t } = useTexts();
  return (
    <Write
      title={t.erase}
      {...sheet}
      tool="erase_guest"
      input={{ confirmationNumber: booking.confirmationNumber }}
      outcome={({ erased }) =>
        erased && (
          <>
            <Facts
              rows={[
                [t.bookings, String(erased.bookings)],
                [t.chats, String(erased.conversations)],
              ]}
            />
            {erased.comingBookings > 0 && <Notice tone="warn">{t.comingStay(erased.comingBookings)}</Notice>}
            {erased.cancelledBookings > 0 && <Notice tone="warn">{t.unconfirmedEnd(erased.cancelledBookings)}</Notice>}
          </>
        )
      }
      confirmLabel={t.confirmErase}
      doneText={t.erased}
      danger
    >
      <p>{t.eraseHint}</p>
    </Write>
  );
}
