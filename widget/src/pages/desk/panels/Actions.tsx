// The smaller things that staff can do to a booking.
import type { ReactElement, ReactNode } from "react";
import { isDate } from "../../../i18n";
import { Checkbox, Notice, TextArea, TextField, Total } from "../../../ui";
import type { StaffBooking, StaffRoom } from "../../../wire.gen";
import { useForm } from "../drafts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { Settlement } from "./Account";
import { RoomSelect, useVacancy } from "./forms";
import { Changes, RoomCard, Summary } from "./Summary";
import { expectTotal, Write } from "./Write";

const LONGEST_NOTE = 2000;

export interface ActionProps {
  booking: StaffBooking;
  subtitle: ReactNode;
}

export function Move({ booking, room, subtitle }: ActionProps & { room: StaffRoom }): ReactElement {
  const { t } = useTexts();
  const { today } = useDesk().hotel;
  const begun = room.arrival < today && today < room.departure;
  const { value: move, field } = useForm({ roomNumber: room.assignedRoom ?? "", pinned: true, from: today });
  const moving = move.roomNumber !== room.assignedRoom;
  const from = begun && moving ? move.from : undefined;
  const vacancy = useVacancy(begun ? move.from : room.arrival, room.departure, room.assignedRoom);
  const kinds = vacancy.kinds.filter(({ id }) => !booking.keptElsewhere || id === room.roomId);
  return (
    <Write
      title={t.move}
      subtitle={subtitle}
      tool="move_room"
      input={{ confirmationNumber: booking.confirmationNumber, room: room.room, ...move, from }}
      problem={from !== undefined && !isDate(from) && t.problems.noFirstNight}
      outcome={(result) => {
        const after = result.booking!.rooms.find((other) => other.room === room.room)!;
        return (
          <>
            <Changes {...result} />
            <RoomCard room={after} currency={booking.currency} />
            <p className="muted">
              {t.samePrice} {after.pinned ? t.staysPut : t.mayBeMoved}
            </p>
          </>
        );
      }}
      confirmLabel={moving ? t.confirmMove : t.confirmChange}
    >
      <RoomSelect vacancy={{ ...vacancy, kinds }} {...field("roomNumber")} />
      {begun && (
        <div className="stack tight">
          <TextField label={t.moveFrom} type="date" min={room.arrival} max={today} {...field("from")} />
          <p className="muted small">{t.moveFromHint}</p>
        </div>
      )}
      <Checkbox {...field("pinned")}>{t.pin}</Checkbox>
      <p className="muted small">{t.pinHint}</p>
    </Write>
  );
}

export function Note({ booking, subtitle }: ActionProps): ReactElement {
  const { t } = useTexts();
  const { value, field } = useForm({ note: booking.note ?? "" });
  return (
    <Write
      title={t.privateNote}
      subtitle={subtitle}
      tool="set_note"
      input={{ confirmationNumber: booking.confirmationNumber, ...value }}
      outcome={(result) => <Changes {...result} />}
      confirmLabel={t.confirmNote}
    >
      <TextArea label={t.noteField} rows={6} maxLength={LONGEST_NOTE} {...field("note")} />
    </Write>
  );
}

export function Cancel({ booking, room, subtitle }: ActionProps & { room?: StaffRoom }): ReactElement {
  const { t } = useTexts();
  const { today } = useDesk().hotel;
  const { value, field } = useForm({ waiveFee: false });
  const { currency } = booking;
  const standing = booking.rooms.filter(({ cancelled }) => !cancelled);
  return (
    <Write
      title={room ? t.cancelRoom : t.cancelBooking}
      subtitle={subtitle}
      tool="cancel_for_guest"
      input={{ confirmationNumber: booking.confirmationNumber, room: room?.room, ...value }}
      expect={({ fee }) => ({ expectedFee: fee })}
      outcome={(result) => {
        const left =
          result.booking?.status === "cancelled" ? [] : result.booking?.rooms.filter(({ cancelled }) => !cancelled);
        const begun = result.changes?.some(({ what, before }) => what === "cancelled" && before.arrival! < today);
        return (
          <>
            {begun && result.status === "rehearsal" && <Notice tone="warn">{t.freesPastNights}</Notice>}
            <p>{left?.length ? t.roomsRemain(left.length) : t.noRoomRemains}</p>
            <Changes {...result} />
            <Settlement {...result} />
            <Total label={t.fee} note="" amount={result.fee ?? 0} currency={currency} />
          </>
        );
      }}
      confirmLabel={t.confirmCancel}
      doneText={room ? t.roomCancelled : t.cancelled}
      danger
    >
      {(room ? [room] : standing).map((one) => (
        <RoomCard key={one.room} room={one} currency={currency} />
      ))}
      <Checkbox {...field("waiveFee")}>{t.waiveFee}</Checkbox>
    </Write>
  );
}

export function ConfirmHold({ booking, subtitle }: ActionProps): ReactElement {
  const { t } = useTexts();
  return (
    <Write
      title={t.confirmHold}
      subtitle={subtitle}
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
