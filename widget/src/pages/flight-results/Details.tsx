import type { ReactElement } from "react";
import { isDate } from "../../i18n";
import { useTexts } from "./messages";
import type { Itinerary, Offer, Segment } from "./offers";

/** All that is known of an offer and its flights. The server has no tool that tells more. */
export function Details({ offer, itinerary }: { offer: Offer; itinerary: Itinerary }): ReactElement {
  const { t, format, money } = useTexts();
  const { legs, travelClass, adults, children, infants, price } = itinerary;
  const flight = ({ name, from, to, date, leaves, lands, daysLater }: Segment): string =>
    [
      name,
      isDate(date) ? format.date(date) : date,
      `${from} ${format.time(leaves)} → ${to} ${format.time(lands)} ${daysLater ? t.daysLater(daysLater) : ""}`,
    ]
      .filter(Boolean)
      .join(" · ");
  const facts: [name: string, lines: (string | undefined)[]][] = [
    ...legs.map((leg, index): [string, string[]] => [t.leg(index + 1, leg.length - 1), leg.map(flight)]),
    [t.travellers, [t.party(adults, children, infants)]],
    [t.cabin, [travelClass]],
    [t.charged, [offer.price && money(offer.price)]],
    [t.comparedWith, [price && money(price)]],
    [t.seen, [offer.seenAt && format.instant(offer.seenAt)]],
    [t.bookedAt, [offer.link && new URL(offer.link).hostname]],
  ];
  return (
    <div className="details stack tight small">
      <dl>
        {facts
          .filter(([, lines]) => lines.some(Boolean))
          .map(([name, lines]) => (
            <div key={name}>
              <dt className="muted">{name}</dt>
              {lines.map((line, index) => (
                <dd key={index}>{line}</dd>
              ))}
            </div>
          ))}
      </dl>
      <p className="muted">{t.askSeller}</p>
    </div>
  );
}
