import { useState, type ReactElement } from "react";
import { Badge, Button, icons, Notice } from "../../../ui";
import type { StaffBooking, StaffRoom } from "../../../wire.gen";
import { Facts, GuestName, Read, Sheet, Status, symbols } from "../parts";
import { useStaff } from "../staff";
import { useTexts } from "../texts";
import { Cancel, Change, ConfirmHold, Erase, Move } from "./Actions";
import { GuestFacts, RoomCard, Total } from "./Summary";

type Action = { name: "move" | "change"; room: StaffRoom } | { name: "confirm" | "cancel" | "erase"; room?: StaffRoom };

export function BookingPanel({ number }: { number: string }): ReactElement {
  const { t } = useTexts();
  const found = useStaff("find_bookings", { query: number });
  const [action, setAction] = useState<Action>();
  const booking = found.data?.bookings.find(({ confirmationNumber }) => confirmationNumber === number);
  if (!booking) {
    return (
      <Sheet title={number}>
        <Read from={found}>{() => <Notice tone="warn">{t.found(0)}</Notice>}</Read>
      </Sheet>
    );
  }

  if (!action) return <Details booking={booking} onAction={setAction} />;

  const assigned = action.name !== "cancel" && action.room?.assignedRoom;
  const subtitle = (
    <span>
      <GuestName booking={booking} /> · {number}
      {assigned && ` · ${t.room(assigned)}`}
    </span>
  );
  const common = { booking, subtitle, onLeave: () => setAction(undefined) };
  switch (action.name) {
    case "move":
      return <Move {...common} room={action.room} />;
    case "change":
      return <Change {...common} room={action.room} />;
    case "cancel":
      return <Cancel {...common} room={action.room} />;
    case "confirm":
      return <ConfirmHold {...common} />;
    case "erase":
      return <Erase {...common} />;
  }
}

function Details({ booking, onAction }: { booking: StaffBooking; onAction: (action: Action) => void }): ReactElement {
  const { t, format } = useTexts();
  const { confirmationNumber, status, currency, rooms, holdUntil } = booking;
  const money = (amount?: number): string | false => !!amount && format.money(amount, currency);
  const holdsRooms = status === "confirmed" || status === "pending";
  const live = holdsRooms || status === "scheduled";
  const standing = rooms.filter((room) => !room.cancelled).length;
  return (
    <Sheet
      title={<GuestName booking={booking} />}
      subtitle={
        <>
          <Status status={status} /> {standing > 1 && <Badge>{t.groupOf(standing)}</Badge>} {confirmationNumber} ·{" "}
          {t.sources[booking.source]}
        </>
      }
      footer={
        (live || !booking.erased) && (
          <div className="row spread">
            {!booking.erased && (
              <Button variant="quiet" className="grave" onClick={() => onAction({ name: "erase" })}>
                {t.erase}
              </Button>
            )}
            {live && (
              <Button className="grave last" onClick={() => onAction({ name: "cancel" })}>
                {t.cancelBooking}
              </Button>
            )}
          </div>
        )
      }
    >
      {holdUntil && <Notice tone="warn">{t.heldUntil(format.wallClock(holdUntil))}</Notice>}
      {status === "pending" && (
        <Button icon={icons.check} onClick={() => onAction({ name: "confirm" })}>
          {t.confirmHold}
        </Button>
      )}
      <GuestFacts booking={booking} />
      {rooms.map((room) => (
        <RoomCard key={room.room} room={room} currency={currency}>
          {holdsRooms && !room.cancelled && (
            <div className="row tight">
              <Button icon={symbols.move} onClick={() => onAction({ name: "move", room })}>
                {t.move}
              </Button>
              <Button icon={symbols.edit} onClick={() => onAction({ name: "change", room })}>
                {t.change}
              </Button>
              {standing > 1 && (
                <Button variant="quiet" className="grave" onClick={() => onAction({ name: "cancel", room })}>
                  {t.cancelRoom}
                </Button>
              )}
            </div>
          )}
        </RoomCard>
      ))}
      <div className="stack">
        {live && (
          <Total
            label={status === "scheduled" ? t.expectedTotal : t.total}
            amount={booking.totalPrice}
            currency={currency}
          />
        )}
        <Facts
          rows={[
            [t.paid, money(booking.paid)],
            [t.refunded, money(booking.refunded)],
            [t.fee, money(booking.fees)],
          ]}
        />
      </div>
      <History number={confirmationNumber} />
    </Sheet>
  );
}

function History({ number }: { number: string }): ReactElement {
  const { t, format } = useTexts();
  const history = useStaff("list_receipts", { confirmationNumber: number, limit: 100 });
  return (
    <div className="stack">
      <h3>{t.history}</h3>
      <Read from={history}>
        {({ receipts }) => (
          <ol className="history">
            {receipts.map(({ id, action, at, by, summary }) => (
              <li key={id}>
                <strong>{t.actions[action] ?? t.otherAction}</strong>{" "}
                <span className="muted small">
                  {t.actors[by]} · {format.wallClock(at)}
                </span>
                <p className="muted small" lang="en">
                  {summary}
                </p>
              </li>
            ))}
          </ol>
        )}
      </Read>
    </div>
  );
}
