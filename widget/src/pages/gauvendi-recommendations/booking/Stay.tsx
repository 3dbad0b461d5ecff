import type { ReactElement, ReactNode } from "react";
import { nameOf, nightsOf } from "../../../i18n";
import {
  Badge,
  Breakdown,
  Fact,
  hasSteps,
  icons,
  Line,
  OnSite,
  onSiteLines,
  Payments,
  Savings,
  TermsLine,
  times,
  Total,
  useHotel,
} from "../../../ui";
import type { BookedRoom, BookingResult, Schedule } from "../../../wire.gen";
import { useCompact, type Booking } from "../model";
import { useTexts, type Texts } from "../texts";

interface RoomsProps {
  booking: Booking;
  /** Which of its rooms; those that are not cancelled if left out. */
  rooms?: BookedRoom[];
  /** Without prices and terms, as for a stay that will not take place. */
  bare?: boolean;
  actions?: (room: BookedRoom) => ReactNode;
}

export const liveRooms = ({ data }: Booking): BookedRoom[] => data.details.rooms.filter(({ cancelled }) => !cancelled);

type NamedRoom = Pick<BookedRoom, "room" | "roomName">;

/** A room's name, with its position if another of the group has the same. */
export function roomLabel({ room, roomName }: NamedRoom, group: NamedRoom[], t: Texts): string {
  const alike = group.filter((other) => other.roomName === roomName).length > 1;
  return alike ? `${roomName} (${t.nthRoom(room)})` : roomName;
}

const openSchedule = ({ schedule, status, action }: BookingResult): Schedule | undefined =>
  status === "scheduled" || (status === "rehearsal" && action === "schedule") ? schedule : undefined;

/** True if there is more to say of price and terms than fits inline in a chat. */
export function hasSmallPrint({ data, meta }: Booking): boolean {
  const { rooms, paymentSchedule, arrival } = data.details;
  // A payment guarantee's own part is named beside the button.
  const early = paymentSchedule.filter(({ dueOn }) => dueOn < arrival).slice(data.amountDue ? 1 : 0);
  return (
    !openSchedule(data) &&
    (early.length > 0 ||
      data.promoCodeApplied === false ||
      rooms.some(
        ({ terms, offers, cancelled }, index) =>
          !cancelled && (hasSteps(terms) || offers || onSiteLines(meta?.priceBreakdowns[index])[0]),
      ))
  );
}

/** The rooms of a booking or a rehearsal, with their terms. */
export function Rooms({ booking, rooms = liveRooms(booking), bare, actions }: RoomsProps): ReactNode {
  const { data, meta } = booking;
  const { t, format } = useTexts();
  const hotel = useHotel();
  const compact = useCompact();
  const { currency } = data.details;
  const brief = compact && hasSmallPrint(booking);
  const group = data.details.rooms.length > 1;
  const rehearsed = data.status === "rehearsal";
  const wait = openSchedule(data);

  function describe(room: BookedRoom, index: number): ReactElement {
    const prices = meta?.priceBreakdowns[room.room - 1];
    // The price and terms of a booking that is still to be made are not known yet.
    const live = !bare && !wait && !room.cancelled;
    const extras = room.extras?.map((code) => times(nameOf(code, hotel?.extras), room.extraCounts?.[code]));
    const included = [...(room.includes ?? []), ...(extras ?? [])];
    const subtitle = [
      group && t.nthRoom(room.room),
      room.packageName !== room.roomName && room.packageName,
      room.roomNumber && t.room(room.roomNumber),
      hotel?.childAgesMatter || room.childAges?.length ? t.partyWithAges(room) : t.party(room),
    ];
    return (
      <div key={room.room} className={`stack tight ${index > 0 ? "ruled" : ""}`}>
        <div className="line">
          <div>
            <h3>{room.roomName}</h3>
            <p className="small muted">{subtitle.filter(Boolean).join(" · ")}</p>
          </div>
          {group && room.cancelled && !rehearsed && <Badge tone="bad">{t.cancelled}</Badge>}
          {group && live && <span>{format.money(room.totalPrice, currency)}</span>}
        </div>
        <Fact icon={icons.calendar}>
          {format.stay(room)} · {t.nights(nightsOf(room))}
        </Fact>
        {group && !!room.fee && !rehearsed && <Line label={t.fee} amount={room.fee} currency={currency} />}
        {live && room.agreed && <Fact>{t.agreedPrice}</Fact>}
        {live && included.length > 0 && <Fact>{included.join(", ")}</Fact>}
        {live && <Savings offers={room.offers} currency={currency} />}
        {live && <TermsLine terms={room.terms} currency={currency} brief={brief} />}
        {live && !brief && <OnSite prices={prices} currency={currency} />}
        {live && !!prices?.nightly?.length && (
          <Breakdown
            prices={prices}
            currency={currency}
            open={rehearsed && !data.changes && !group && !compact && prices.nights < 8}
          />
        )}
        {live && actions?.(room)}
      </div>
    );
  }

  return rooms.map(describe);
}

/** What the rooms that stand cost together, and when that is due. */
export function Sum({ booking: { data } }: { booking: Booking }): ReactElement {
  const { t } = useTexts();
  const compact = useCompact();
  const { currency, totalPrice, paymentSchedule, arrival, cancellationFees } = data.details;
  const wait = openSchedule(data);
  // Once a booking is made or paid for, what is still due takes the place of its schedule.
  const scheduled = !wait && !compact && data.status !== "confirmed" && !data.amountPaid;
  return (
    <>
      <Total label={wait && t.atMost} amount={wait?.maxTotalPrice ?? totalPrice} currency={currency} />
      {!!cancellationFees && <Line label={t.feesOnTop} amount={cancellationFees} currency={currency} />}
      {scheduled && <Payments schedule={paymentSchedule} arrival={arrival} currency={currency} />}
    </>
  );
}

/** The terms of a scheduled booking, while it is still to be made. */
export function Waiting({ result }: { result: BookingResult }): ReactNode {
  const { t, format } = useTexts();
  const wait = openSchedule(result);
  return (
    wait && (
      <Fact icon={icons.clock}>
        {t.waiting(format.instant(wait.expiresAt))} {wait.notBefore && t.notBefore(format.instant(wait.notBefore))}
      </Fact>
    )
  );
}
