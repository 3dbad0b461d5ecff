import type { ReactElement, ReactNode } from "react";
import { nameOf, nightsOf } from "../../../i18n";
import { Badge } from "../../../ui";
import type { StaffBooking, StaffRoom, StaffWrite } from "../../../wire.gen";
import { Facts, GuestName } from "../parts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";

export function RoomCard({
  room,
  currency,
  children,
}: {
  room: StaffRoom;
  currency: string;
  children?: ReactNode;
}): ReactElement {
  const { t, format } = useTexts();
  const { hotel } = useDesk();
  const { freeUntil, fee } = room.terms;
  const extras = room.extras?.map((code) => nameOf(code, hotel.extras));
  return (
    <div className="card room-card stack">
      <div className="row">
        <span className="room-tag">{room.assignedRoom ?? "–"}</span>
        <h3>{room.roomName}</h3>
        {room.pinned && !room.cancelled && <Badge>{t.pinned}</Badge>}
        {room.cancelled && <Badge tone="bad">{t.statuses.cancelled}</Badge>}
      </div>
      <Facts
        rows={[
          [
            t.stay,
            `${format.date(room.arrival)} – ${format.date(room.departure, { weekday: "short", month: "short", day: "numeric", year: "numeric" })} · ${t.nights(nightsOf(room))}`,
          ],
          [t.partyLabel, t.party(room) + (room.childAges ? ` (${room.childAges.join(", ")})` : "")],
          [t.package, room.packageName],
          [t.extras, extras && format.list(extras)],
          [t.price, format.money(room.totalPrice, currency)],
          [
            t.cancellation,
            !room.cancelled &&
              (freeUntil ? t.freeUntil(format.wallClock(freeUntil)) : t.costs(format.money(fee, currency))),
          ],
        ]}
      />
      {children}
    </div>
  );
}

/** The one amount that a confirmation is about. */
export function Total({
  label,
  amount,
  before,
  currency,
}: {
  label: string;
  amount: number;
  before?: number;
  currency: string;
}): ReactElement {
  const { t, format } = useTexts();
  return (
    <p className="line total">
      <span>
        {label}
        {before !== undefined && before !== amount && (
          <span className="muted small"> · {t.was(format.money(before, currency))}</span>
        )}
      </span>
      <strong>{format.money(amount, currency)}</strong>
    </p>
  );
}

export function GuestFacts({ booking, named }: { booking: StaffBooking; named?: boolean }): ReactElement {
  const { t } = useTexts();
  const { email, phone, specialRequests, document, reference } = booking.guestsOwnWords;
  return (
    <Facts
      rows={[
        [t.number, named && booking.confirmationNumber],
        [t.guest, named && <GuestName booking={booking} />],
        [t.email, email],
        [t.phone, phone],
        [t.document, document],
        [t.reference, reference],
        [t.specialRequests, specialRequests && <bdi className="own-words">{specialRequests}</bdi>],
      ]}
    />
  );
}

/** A booking as a write leaves it. */
export function Summary({ booking, previousTotal }: StaffWrite): ReactElement | undefined {
  const { t } = useTexts();
  return (
    booking && (
      <>
        <GuestFacts booking={booking} named />
        {booking.rooms.map(
          (room) => !room.cancelled && <RoomCard key={room.room} room={room} currency={booking.currency} />,
        )}
        <Total label={t.total} amount={booking.totalPrice} before={previousTotal} currency={booking.currency} />
      </>
    )
  );
}
