import type { ReactElement } from "react";
import type { Failure } from "../../../host";
import { addDays } from "../../../i18n";
import { Button, Notice, useFailureText } from "../../../ui";
import { useAccountTexts } from "../accounts/form";
import { GuestName, OpenBooking } from "../parts";
import { useDesk, useStaff } from "../staff";
import { useTexts } from "../texts";
import type { Occupant, RefusalValues } from "../../../texts/parts";

/** The rules that ignoreRules passes over. */
const IGNORABLE = [
  "minStay",
  "maxStay",
  "wholeWeeks",
  "closedToArrival",
  "closedToDeparture",
  "stopSell",
  "notYetOpen",
  "tooLate",
  "beyondHorizon",
  "tooFewFor",
];

/** The tools word their refusals for a model, so the desk words them anew from their kind and values. */
export function Refusal({ failure }: { failure: Failure }): ReactElement {
  const { t, format } = useTexts();
  const describe = useFailureText();
  const ofAccounts = useAccountTexts().t.refusals;
  const { kind = "", field = "" } = failure.fault;
  const values = { ...failure.fault.values, field } as RefusalValues;
  const words = t.refusals[kind]?.(values, format) ?? ofAccounts[kind];
  const bookings = values.confirmationNumber ? [values.confirmationNumber] : values.bookings;
  const inTheWay: Occupant[] = values.takenBy ?? bookings?.map((booking) => ({ booking })) ?? [];
  return (
    <Notice tone="bad">
      <div className="stack tight">
        <p>
          {words ?? describe(failure)} {IGNORABLE.includes(kind) && t.canIgnore}
        </p>
        {inTheWay.length > 0 && (
          <ul className="stack tight in-the-way">
            {inTheWay.map(({ booking, block, stay, roomNumber }, at) => (
              <li key={at} className="line">
                {roomNumber && <span className="room-tag">{roomNumber}</span>}
                {booking ? (
                  <BookingInTheWay number={booking} stay={stay} />
                ) : (
                  stay && <BlockInTheWay id={block} from={stay.arrival} to={addDays(stay.departure, -1)} />
                )}
              </li>
            ))}
            {!!values.more && <li>{t.andMore(values.more)}</li>}
          </ul>
        )}
      </div>
    </Notice>
  );
}

function BookingInTheWay({ number, stay }: { number: string; stay: Occupant["stay"] }): ReactElement {
  const { format } = useTexts();
  const booking = useStaff("find_bookings", { query: number }).data?.bookings[0];
  const dates = stay ?? booking;
  return (
    <OpenBooking number={number}>
      {booking && <GuestName booking={booking} />}{" "}
      <span className="muted small">
        {dates && `${format.stay(dates)} · `}
        {number}
      </span>
    </OpenBooking>
  );
}

function BlockInTheWay({ id, from, to }: { id?: number; from: string; to: string }): ReactElement {
  const { t, format } = useTexts();
  const { open } = useDesk();
  const block = useStaff("get_calendar", { from: to, nights: 1 }).data?.blocks.find((block) => block.id === id);
  return (
    <Button onClick={() => block && open({ kind: "unblock", block })}>
      <bdi>
        {t.legend[block?.byStaff === false ? "channel" : "blocked"]}
        {block?.reason && `: ${block.reason}`}
      </bdi>{" "}
      <span className="muted small">{format.dateRange(from, to)}</span>
    </Button>
  );
}
