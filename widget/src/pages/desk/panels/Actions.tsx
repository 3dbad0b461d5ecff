// What staff can do to a booking that exists.
import { useState, type ReactElement } from "react";
import { useFormat } from "../../../i18n";
import { changed, Checkbox, Notice, useValues } from "../../../ui";
import type { BookingChange, Guest, StaffBooking, StaffRoom } from "../../../wire.gen";
import { Facts, GuestName } from "../parts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { Exceptions, GuestGroup, RoomSelect, StayFields } from "./Fields";
import { knownParty, numberOf, packageFor, stayOf, stayProblem, useVacancy } from "./forms";
import { RoomCard, Summary, Total } from "./Summary";
import { expectTotal, Write } from "./Write";

interface ActionProps {
  booking: StaffBooking;
  onLeave: () => void;
}

function Whose({ booking, room }: { booking: StaffBooking; room?: StaffRoom }): ReactElement {
  const t = useTexts();
  return (
    <span>
      <GuestName booking={booking} /> · {booking.confirmationNumber}
      {room?.assignedRoom && ` · ${t.room(room.assignedRoom)}`}
    </span>
  );
}

export function Move({ booking, room, onLeave }: ActionProps & { room: StaffRoom }): ReactElement {
  const t = useTexts();
  const [move, field] = useValues({ roomNumber: room.assignedRoom ?? "", pinned: true });
  const vacancy = useVacancy(room.arrival, room.departure, room.assignedRoom);
  return (
    <Write
      title={t.move}
      subtitle={<Whose booking={booking} room={room} />}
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
      doneText={t.saved}
      onLeave={onLeave}
    >
      <RoomSelect vacancy={vacancy} {...field("roomNumber")} />
      <Checkbox {...field("pinned")}>{t.pin}</Checkbox>
      <p className="muted small">{t.pinHint}</p>
    </Write>
  );
}

export function Change({ booking, room, onLeave }: ActionProps & { room: StaffRoom }): ReactElement {
  const t = useTexts();
  const { hotel } = useDesk();
  // Only what is edited is sent, so that a change which the guest makes meanwhile is not undone.
  const [before] = useState({ stay: stayOf(room), guest: booking.guestsOwnWords });
  const [stay, , update] = useValues(before.stay);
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
      subtitle={<Whose booking={booking} room={room} />}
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
          <Summary booking={result.booking} previousTotal={result.previousTotal} />
          {!!booking.paid &&
            result.previousTotal !== undefined &&
            result.previousTotal !== result.booking?.totalPrice && <Notice tone="warn">{t.settleYourself}</Notice>}
        </>
      )}
      confirmLabel={t.confirmChange}
      doneText={t.saved}
      onLeave={onLeave}
    >
      <StayFields stay={stay} update={update} vacancy={vacancy} />
      <GuestGroup value={guest} onValue={setGuest} />
      <Exceptions stay={stay} update={update}>
        <Checkbox value={waiveFee} onValue={setWaiveFee}>
          {t.waiveFee}
        </Checkbox>
      </Exceptions>
    </Write>
  );
}

export function Cancel({ booking, room, onLeave }: ActionProps & { room?: StaffRoom }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const [waiveFee, setWaiveFee] = useState(false);
  const [rooms] = useState(room ? [room] : booking.rooms.filter(({ cancelled }) => !cancelled));
  const cards = rooms.map((one) => <RoomCard key={one.room} room={one} currency={booking.currency} />);
  return (
    <Write
      title={room ? t.cancelRoom : t.cancelBooking}
      subtitle={<Whose booking={booking} />}
      tool="cancel_for_guest"
      input={{ confirmationNumber: booking.confirmationNumber, room: room?.room, waiveFee }}
      expect={({ fee }) => ({ expectedFee: fee })}
      outcome={({ status, fee = 0, refund }) => (
        <>
          {status === "rehearsal" && cards}
          <Total label={t.fee} amount={fee} currency={booking.currency} />
          <Facts rows={[[t.refund, !!refund && format.money(refund, booking.currency)]]} />
          {status === "rehearsal" && <Notice tone="warn">{t.cannotBeUndone}</Notice>}
        </>
      )}
      confirmLabel={t.confirmCancel}
      doneText={t.cancelled}
      danger
      onLeave={onLeave}
    >
      {cards}
      <Checkbox value={waiveFee} onValue={setWaiveFee}>
        {t.waiveFee}
      </Checkbox>
    </Write>
  );
}

export function ConfirmHold({ booking, onLeave }: ActionProps): ReactElement {
  const t = useTexts();
  return (
    <Write
      title={t.confirmHold}
      subtitle={<Whose booking={booking} />}
      tool="confirm_for_guest"
      input={{ confirmationNumber: booking.confirmationNumber }}
      expect={expectTotal}
      outcome={(result) => <Summary booking={result.booking} />}
      confirmLabel={t.confirmBooking}
      doneText={t.booked}
      onLeave={onLeave}
    >
      <p>{t.confirmHoldHint}</p>
    </Write>
  );
}

export function Erase({ booking, onLeave }: ActionProps): ReactElement {
  const t = useTexts();
  return (
    <Write
      title={t.erase}
      subtitle={<Whose booking={booking} />}
      tool="erase_guest"
      input={{ confirmationNumber: booking.confirmationNumber }}
      outcome={({ status, erased }) =>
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
            {status === "rehearsal" && <Notice tone="warn">{t.cannotBeUndone}</Notice>}
          </>
        )
      }
      confirmLabel={t.confirmErase}
      doneText={t.erased}
      danger
      onLeave={onLeave}
    >
      <p>{t.eraseHint}</p>
    </Write>
  );
}
