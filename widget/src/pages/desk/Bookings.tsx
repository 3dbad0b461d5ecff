import { useEffect, useState, type ReactElement } from "react";
import { addDays, isDate, nightsOf } from "../../i18n";
import { Badge, Button, Icon, icons, TextField } from "../../ui";
import type { DayResult, FindBookingsInput, StaffBooking, StaffRoom } from "../../wire.gen";
import { Standing } from "./panels/Account";
import { GuestName, Read, Section, Status, symbols } from "./parts";
import { useDesk, useStaff } from "./staff";
import { useTexts } from "./texts";

/** A large hotel has hundreds of arrivals, of which a card shows a few at a time. */
const FIRST_ROWS = 20;
const TYPING_PAUSE_MS = 200;

interface RowProps {
  booking: StaffBooking;
  rooms: StaffRoom[];
  detail: string;
  withStatus: boolean;
}

function Row({ booking, rooms, detail, withStatus }: RowProps): ReactElement {
  const { t } = useTexts();
  const { open } = useDesk();
  const numbers = rooms.flatMap((room) => room.assignedRoom ?? []);
  return (
    <li>
      <button
        type="button"
        className="booking-row"
        onClick={() => open({ kind: "booking", number: booking.confirmationNumber })}
      >
        <span className="room-tag">
          {numbers.length > 1 ? `${numbers[0]} +${numbers.length - 1}` : (numbers[0] ?? "–")}
        </span>
        <span className="who">
          <GuestName booking={booking} />
          <span className="muted small">{detail}</span>
          <Standing booking={booking} />
        </span>
        {booking.guestsOwnWords.specialRequests && (
          <span className="muted" role="img" aria-label={t.specialRequests} title={t.specialRequests}>
            <Icon path={symbols.note} />
          </span>
        )}
        {booking.note && (
          <span className="muted" role="img" aria-label={t.privateNote} title={t.privateNote}>
            <Icon path={symbols.lock} />
          </span>
        )}
        {withStatus && <Status booking={booking} />}
      </button>
    </li>
  );
}

type Side = "arrival" | "departure";

export function Today(): ReactElement {
  const { t } = useTexts();
  const day = useStaff("get_arrivals", {});
  const card = (title: string, side: Side): ReactElement => (
    <Section title={title} aside={day.data && <Badge>{day.data[`${side}s`].length}</Badge>}>
      <Read from={day}>{(data) => <DayList day={data} side={side} />}</Read>
    </Section>
  );
  return (
    <>
      {card(t.arrivals, "arrival")}
      {card(t.departures, "departure")}
    </>
  );
}

function DayList({ day, side }: { day: DayResult; side: Side }): ReactElement {
  const { t } = useTexts();
  const [all, setAll] = useState(false);
  const bookings = day[`${side}s`];
  if (bookings.length === 0) return <p className="muted empty">{side === "arrival" ? t.noArrivals : t.noDepartures}</p>;

  const rows = bookings
    .map((booking) => ({ booking, rooms: booking.rooms.filter((room) => !room.cancelled && room[side] === day.date) }))
    .sort((a, b) =>
      (a.rooms[0]?.assignedRoom ?? "").localeCompare(b.rooms[0]?.assignedRoom ?? "", "en", { numeric: true }),
    );
  return (
    <ul className="day-list">
      {rows.slice(0, all ? undefined : FIRST_ROWS).map(({ booking, rooms }) => {
        const guests = rooms.reduce((sum, room) => sum + room.numberOfAdults + room.numberOfChildren, 0);
        const detail = `${t.nights(nightsOf(booking))} · ${t.guests(guests)} · ${rooms.length > 1 ? t.groupOf(rooms.length) : rooms[0]?.roomName}`;
        return (
          <Row
            key={booking.confirmationNumber}
            booking={booking}
            rooms={rooms}
            detail={detail}
            withStatus={booking.status !== "confirmed" || !!booking.presence}
          />
        );
      })}
      {!all && rows.length > FIRST_ROWS && (
        <li>
          <Button variant="quiet" onClick={() => setAll(true)}>
            {t.showAll(rows.length)}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function SearchResults({ query, onClear }: { query: string; onClear: () => void }): ReactElement {
  const { t } = useTexts();
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(query), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [query]);
  return (
    <Section
      title={t.results}
      aside={<Button variant="quiet" icon={icons.close} aria-label={t.clearSearch} onClick={onClear} />}
    >
      {settled && <ResultPages key={settled} filter={{ query: settled }} none={t.found(0)} />}
    </Section>
  );
}

/** A hotel that has only just begun to record payments would otherwise see every guest it ever had. */
const UNPAID_DAYS_BACK = 31;

export function Unpaid({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTexts();
  const { today } = useDesk().hotel;
  const [typed, setTyped] = useState(addDays(today, -UNPAID_DAYS_BACK));
  // A year that is half typed is a date too.
  const from = isDate(typed) && typed >= "2000" ? typed : undefined;
  return (
    <Section
      title={t.money.unpaid}
      aside={<Button variant="quiet" icon={icons.close} aria-label={t.close} onClick={onClose} />}
    >
      <div className="row unpaid-from">
        <TextField label={t.money.unpaidFrom} type="date" value={typed} onValue={setTyped} />
        {from && <p className="muted small">{t.money.unpaidHint}</p>}
      </div>
      <ResultPages key={from} filter={{ unpaid: true, from }} none={t.money.allPaid} />
    </Section>
  );
}

/** The room that was searched for, then those held tonight or later, or failing those the ones that the booking had. */
function roomsToName({ rooms }: StaffBooking, query: string, today: string): StaffRoom[] {
  const standing = rooms.filter(({ cancelled }) => !cancelled);
  const held = standing.filter(({ departure }) => departure > today);
  const named = [held, standing].find((some) => some.length > 0) ?? rooms;
  const sought = (room: StaffRoom): boolean => room.assignedRoom?.toLowerCase() === query.trim().toLowerCase();
  return [...new Set([...standing.filter(sought), ...named])];
}

/** One page of results and, once it is asked for, the next. */
function ResultPages({ filter, none }: { filter: FindBookingsInput; none: string }): ReactElement {
  const { t, format } = useTexts();
  const { today } = useDesk().hotel;
  const found = useStaff("find_bookings", { ...filter, limit: 12 });
  const [more, setMore] = useState(false);
  return (
    <Read from={found}>
      {({ bookings, nextCursor }) => (
        <>
          <p className={bookings.length > 0 ? "visually-hidden" : "muted empty"} role="status">
            {bookings.length > 0 ? t.found(bookings.length) : none}
          </p>
          <ul className="results">
            {bookings.map((booking) => (
              <Row
                key={booking.confirmationNumber}
                booking={booking}
                rooms={roomsToName(booking, filter.query ?? "", today)}
                detail={`${format.stay(booking)} · ${booking.confirmationNumber}`}
                withStatus
              />
            ))}
          </ul>
          {nextCursor &&
            (more ? (
              <ResultPages filter={{ ...filter, cursor: nextCursor }} none="" />
            ) : (
              <Button variant="quiet" onClick={() => setMore(true)}>
                {t.showMore}
              </Button>
            ))}
        </>
      )}
    </Read>
  );
}
