import type { ReactElement, ReactNode } from "react";
import { nameOf, nightsOf } from "../../../i18n";
import {
  Badge,
  Breakdown,
  Fact,
  hasSteps,
  icons,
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
import { useTexts } from "../texts";

interface StayProps {
  booking: Booking;
  /** The position of the one room to show. */
  only?: number;
  /** Without prices and terms, as for a stay that will not take place. */
  bare?: boolean;
  actions?: (room: BookedRoom) => ReactNode;
  /** Goes between the rooms and the total. */
  children?: ReactNode;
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
        ({ terms, offers }, index) => hasSteps(terms) || offers || onSiteLines(meta?.priceBreakdowns[index])[0],
      ))
  );
}

/** The rooms of a booking or a rehearsal, with their terms and the total. */
export function Stay({ booking, only, bare, actions, children }: StayProps): ReactElement {
  const { data, meta } = booking;
  const { t, format } = useTexts();
  const hotel = useHotel();
  const compact = useCompact();
  const { rooms, currency, totalPrice, paymentSchedule, arrival } = data.details;
  const brief = compact && hasSmallPrint(booking);
  const group = rooms.length > 1;
  const wait = openSchedule(data);

  function describe(room: BookedRoom, index: number): ReactElement {
    const prices = meta?.priceBreakdowns[index];
    // The price and terms of a booking that is still to be made are not known yet.
    const live = !bare && !wait && !room.cancelled;
    const extras = room.extras?.map((code) => times(nameOf(code, hotel?.extras), room.extraCounts?.[code]));
    const included = [...(room.includes ?? []), ...(extras ?? [])];
    const subtitle = [
      room.packageName !== room.roomName && room.packageName,
      room.roomNumber && t.room(room.roomNumber),
      t.party(room),
    ];
    return (
      <div key={room.room} className={`stack tight ${index > 0 && !only ? "ruled" : ""}`}>
        <div className="line">
          <div>
            <h3>{room.roomName}</h3>
            <p className="small muted">{subtitle.filter(Boolean).join(" · ")}</p>
          </div>
          {group && room.cancelled && data.status !== "rehearsal" && <Badge tone="bad">{t.cancelled}</Badge>}
          {group && live && <span>{format.money(room.totalPrice, currency)}</span>}
        </div>
        <Fact icon={icons.calendar}>
          {format.stay(room)} · {t.nights(nightsOf(room))}
        </Fact>
        {live && included.length > 0 && <Fact>{included.join(", ")}</Fact>}
        {live && <Savings offers={room.offers} currency={currency} />}
        {live && <TermsLine terms={room.terms} currency={currency} brief={brief} />}
        {live && !brief && <OnSite prices={prices} currency={currency} />}
        {live && !!prices?.nightly?.length && (
          <Breakdown
            prices={prices}
            currency={currency}
            open={data.status === "rehearsal" && !group && !compact && prices.nights < 8}
          />
        )}
        {live && actions?.(room)}
      </div>
    );
  }

  return (
    <>
      {rooms.map((room, index) => (!only || room.room === only) && describe(room, index))}
      {children}
      {!bare && <Total label={wait && t.atMost} amount={wait?.maxTotalPrice ?? totalPrice} currency={currency} />}
      {!bare && !wait && !compact && <Payments schedule={paymentSchedule} arrival={arrival} currency={currency} />}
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
