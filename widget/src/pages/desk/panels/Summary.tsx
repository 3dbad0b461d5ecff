import type { ReactElement, ReactNode } from "react";
import { nameOf, nightsOf } from "../../../i18n";
import { Badge, ChangeList, extrasOf, Payments, Savings, TermsLine, times, Total } from "../../../ui";
import type { StaffBooking, StaffRoom, StaffWrite } from "../../../wire.gen";
import { Facts, GuestName, OwnWords } from "../parts";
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
  const extras = Object.entries(extrasOf(room)).map(([code, count]) => times(nameOf(code, hotel.extras), count));
  const departure = format.date(room.departure, { weekday: "short", month: "short", day: "numeric", year: "numeric" });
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
          [t.stay, `${format.date(room.arrival)} – ${departure} · ${t.nights(nightsOf(room))}`],
          [
            t.earlierRooms,
            room.earlierRooms?.map((earlier) => (
              <p key={earlier.arrival}>
                {t.room(earlier.roomNumber)}, {format.stay(earlier)}
              </p>
            )),
          ],
          [t.partyLabel, t.partyWithAges(room)],
          [t.package, room.packageName],
          [t.extras, format.list(extras)],
          [
            t.price,
            !room.cancelled && (
              <>
                {format.money(room.totalPrice, currency)} {room.agreed && <Badge tone="warn">{t.agreedPrice}</Badge>}
              </>
            ),
          ],
          [t.fee, !!room.fee && format.money(room.fee, currency)],
        ]}
      />
      {!room.cancelled && !room.keptElsewhere && (
        <div className="stack tight">
          <Savings offers={room.offers} currency={currency} />
          <TermsLine terms={room.terms} currency={currency} />
        </div>
      )}
      {children}
    </div>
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
        [t.specialRequests, specialRequests && <OwnWords>{specialRequests}</OwnWords>],
      ]}
    />
  );
}

function Schedule({ booking: { paymentSchedule, arrival, currency } }: { booking: StaffBooking }): ReactNode {
  return <Payments schedule={paymentSchedule} arrival={arrival} currency={currency} />;
}

/** The account of a write, as before and after. */
export function Changes({ booking, changes }: Pick<StaffWrite, "booking" | "changes">): ReactNode {
  return (
    booking && (
      <ChangeList
        changes={changes}
        currency={booking.currency}
        group={booking.rooms.length > 1}
        rooms={booking.rooms}
      />
    )
  );
}

/** What a write changes, and the booking as it leaves it. */
export function Summary({ booking, changes }: StaffWrite): ReactNode {
  return (
    booking && (
      <>
        <Changes booking={booking} changes={changes} />
        <GuestFacts booking={booking} named />
        {booking.rooms.map(
          (room) => !room.cancelled && <RoomCard key={room.room} room={room} currency={booking.currency} />,
        )}
        <Schedule booking={booking} />
        <Total amount={booking.totalPrice} currency={booking.currency} />
      </>
    )
  );
}
