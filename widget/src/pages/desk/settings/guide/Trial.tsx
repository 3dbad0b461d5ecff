import type { ReactElement } from "react";
import { ExternalLink, Icon, icons } from "../../../../ui";
import { GuestName, OpenBooking, Read, Status } from "../../parts";
import { useStaff } from "../../staff";
import { useGuideTexts } from "../../texts";
import { Card } from "../form";

/** Sends the owner to book as a guest, and shows what has arrived when they come back. */
export function Trial(): ReactElement {
  const { t, format } = useGuideTexts();
  const latest = useStaff("find_bookings", { limit: 20 });
  return (
    <>
      <Card title={t.trial.how}>
        <ol className="stack tight numbered">
          {t.trial.steps.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
        <div className="row">
          <ExternalLink className="button" href={`${location.origin}/`}>
            <Icon path={icons.leave} />
            {t.trial.open}
          </ExternalLink>
        </div>
      </Card>
      <Card title={t.trial.arrived}>
        <Read from={latest}>
          {({ bookings }) => {
            const trials = bookings.filter(({ channel }) => channel === "page").slice(0, 3);
            if (trials.length === 0) return <p className="muted">{t.trial.none}</p>;
            return trials.map((booking) => (
              <div key={booking.confirmationNumber} className="row spread">
                <div>
                  <strong>
                    <GuestName booking={booking} />
                  </strong>{" "}
                  <Status booking={booking} />
                  <p className="muted small">
                    {format.stay(booking)} · {format.money(booking.totalPrice, booking.currency)}
                  </p>
                </div>
                <OpenBooking number={booking.confirmationNumber}>
                  {t.trial.show(booking.confirmationNumber)}
                </OpenBooking>
              </div>
            ));
          }}
        </Read>
      </Card>
    </>
  );
}
