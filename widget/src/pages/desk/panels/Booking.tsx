import type { ReactElement } from "react";
import { Badge, Button, icons, Notice, Total } from "../../../ui";
import type { StaffBooking, StaffRoom } from "../../../wire.gen";
import { useAccountTexts } from "../accounts/form";
import { Facts, GuestName, OwnWords, Read, Sheet, Status, symbols } from "../parts";
import { HowBooked } from "../Sales";
import { useDesk, useSession, useStaff } from "../staff";
import { useTexts } from "../texts";
import type { BookingAction, Mark } from "../trail";
import { Account, heldOf } from "./Account";
import { Cancel, ConfirmHold, Move, Note } from "./Actions";
import { Change, GroupDates } from "./Change";
import { Charge, WaiveFee } from "./Fee";
import { Erase } from "./Erase";
import { Payment } from "./Payment";
import { MarkStay, PresenceButtons } from "./Presence";
import { Changes, GuestFacts, RoomCard } from "./Summary";

interface BookingPanelProps {
  number: string;
  action?: BookingAction;
  /** The position of the room that the action is about. */
  room?: number;
  mark?: Mark;
}

export function BookingPanel({ number, action, room: position, mark }: BookingPanelProps): ReactElement {
  const { t } = useTexts();
  const found = useStaff("find_bookings", { query: number });
  const booking = found.data?.bookings.find(({ confirmationNumber }) => confirmationNumber === number);
  if (!booking) {
    return (
      <Sheet title={number}>
        <Read from={found}>{() => <Notice tone="warn">{t.found(0)}</Notice>}</Read>
      </Sheet>
    );
  }

  if (!action) return <Details booking={booking} />;

  const room = booking.rooms.find(({ room }) => room === position);
  const subtitle = (
    <span>
      <GuestName booking={booking} /> · {number}
      {room?.assignedRoom && ` · ${t.room(room.assignedRoom)}`}
    </span>
  );
  const common = { booking, subtitle };
  switch (action) {
    case "move":
      return <Move {...common} room={room!} />;
    case "change":
      return <Change {...common} room={room!} />;
    case "dates":
      return <GroupDates {...common} />;
    case "cancel":
      return <Cancel {...common} room={room} />;
    case "confirm":
      return <ConfirmHold {...common} />;
    case "note":
      return <Note {...common} />;
    case "pay":
    case "refund":
      return <Payment {...common} refund={action === "refund"} />;
    case "charge":
      return <Charge {...common} />;
    case "waive":
      return <WaiveFee {...common} />;
    case "mark":
      return <MarkStay {...common} mark={mark!} />;
    case "erase":
      return <Erase {...common} />;
  }
}

function Details({ booking }: { booking: StaffBooking }): ReactElement {
  const { open } = useDesk();
  const { t, format } = useTexts();
  const { confirmationNumber, status, currency, rooms, holdUntil, keptElsewhere, channel } = booking;
  const begin = (action: BookingAction, room?: StaffRoom): void =>
    open({ kind: "booking", number: confirmationNumber, action, room: room?.room });
  const holdsRooms = status === "confirmed" || status === "pending";
  const waits = booking.roomCheck === "waiting";
  const live = holdsRooms || status === "scheduled";
  const erasable = useSession().isOwner && !booking.erased;
  const standing = rooms.filter((room) => !room.cancelled).length;
  return (
    <Sheet
      title={<GuestName booking={booking} />}
      subtitle={
        <>
          <Status booking={booking} /> {standing > 1 && <Badge>{t.groupOf(standing)}</Badge>} {confirmationNumber} ·{" "}
          <HowBooked booking={booking} />
        </>
      }
      footer={
        (live || erasable) && (
          <div className="row spread">
            {erasable && (
              <Button variant="quiet" className="grave" onClick={() => begin("erase")}>
                {t.erase}
              </Button>
            )}
            {live && !keptElsewhere && (
              <Button className="grave last" onClick={() => begin("cancel")}>
                {t.cancelBooking}
              </Button>
            )}
          </div>
        )
      }
    >
      {holdUntil && (
        <Notice tone="warn">
          {t.heldUntil(format.wallClock(holdUntil), t.awaited[booking.roomCheck ?? booking.guarantee ?? ""])}
        </Notice>
      )}
      {!booking.roomCheck &&
        (status === "pending" || (status === "expired" && booking.guarantee && !booking.erased)) && (
          <Button icon={icons.check} onClick={() => begin("confirm")}>
            {t.confirmHold}
          </Button>
        )}
      {keptElsewhere && live && <Notice>{t.elsewhere.kept(channel)}</Notice>}
      <PresenceButtons booking={booking} />
      <GuestFacts booking={booking} />
      <Facts rows={[[t.privateNote, booking.note && <OwnWords>{booking.note}</OwnWords>]]} />
      {booking.acceptedTerms && (
        <a href={booking.acceptedTerms.url} target="_blank" rel="noreferrer">
          {t.acceptedTerms}
        </a>
      )}
      <div className="row tight">
        <Button icon={symbols.lock} onClick={() => begin("note")}>
          {booking.note ? t.editNote : t.addNote}
        </Button>
        {holdsRooms && !waits && !keptElsewhere && standing > 1 && (
          <Button icon={icons.calendar} onClick={() => begin("dates")}>
            {t.groupDates}
          </Button>
        )}
      </div>
      {status !== "scheduled" && !waits && (
        <Account booking={booking}>
          {booking.cardSaved && !!booking.feeDue && (
            <Button icon={symbols.money} onClick={() => begin("charge")}>
              {t.money.chargeFee}
            </Button>
          )}
          {!!booking.fees && <Button onClick={() => begin("waive")}>{t.money.waiveFee}</Button>}
          {(holdsRooms || booking.balance > 0) && (
            <Button icon={icons.plus} onClick={() => begin("pay")}>
              {t.money.recordPayment}
            </Button>
          )}
          {heldOf(booking) > 0 && (
            <Button icon={icons.minus} onClick={() => begin("refund")}>
              {t.money.recordRefund}
            </Button>
          )}
        </Account>
      )}
      {rooms.map((room) => (
        <RoomCard key={room.room} room={room} currency={currency}>
          {keptElsewhere && !room.cancelled && !room.assignedRoom && (
            <Notice tone="warn">{t.elsewhere.noRoom(channel)}</Notice>
          )}
          {holdsRooms && !waits && !room.cancelled && room.assignedRoom && (
            <div className="row tight">
              <Button icon={symbols.move} onClick={() => begin("move", room)}>
                {t.move}
              </Button>
              {!keptElsewhere && (
                <Button icon={symbols.edit} onClick={() => begin("change", room)}>
                  {t.change}
                </Button>
              )}
              {standing > 1 && !keptElsewhere && (
                <Button variant="quiet" className="grave" onClick={() => begin("cancel", room)}>
                  {t.cancelRoom}
                </Button>
              )}
            </div>
          )}
        </RoomCard>
      ))}
      {(status === "scheduled" || waits) && (
        <Total label={t.expectedTotal} amount={booking.totalPrice} currency={currency} />
      )}
      <History booking={booking} />
    </Sheet>
  );
}

function History({ booking }: { booking: StaffBooking }): ReactElement {
  const { t, tag } = useTexts();
  const { byAccount } = useAccountTexts().t;
  const history = useStaff("list_receipts", { confirmationNumber: booking.confirmationNumber, limit: 100 });
  return (
    <div className="stack">
      <h3>{t.history}</h3>
      <Read from={history}>
        {({ receipts, timeZone }) => (
          <>
            <p className="muted small">{t.inHotelTime(timeZone.replaceAll("_", " "))}</p>
            <ol className="history">
              {receipts.map(({ id, action, at, by, account, summary, changes }) => (
                <li key={id}>
                  <strong>{t.actions[action] ?? t.otherAction}</strong>{" "}
                  <span className="muted small">
                    {account ? byAccount(account) : t.actors[by]} ·{" "}
                    {new Date(at).toLocaleString(tag, { timeZone, dateStyle: "medium", timeStyle: "short" })}
                  </span>
                  {changes?.length ? (
                    <Changes booking={booking} changes={changes} />
                  ) : (
                    <p className="muted small">{summary}</p>
                  )}
                </li>
              ))}
            </ol>
          </>
        )}
      </Read>
    </div>
  );
}
