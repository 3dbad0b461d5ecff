import type { ReactElement, ReactNode } from "react";
import { Icon, icons } from "../../../ui";
import type { RecommendationDetails } from "../../../wire.gen";
import { useView } from "../model";
import { Picture } from "../parts/Picture";
import { TermsLine } from "../parts/Price";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { BookButton } from "./OfferCard";
import type { Offer } from "./offers";

export function Compare({ offers }: { offers: Offer[] }): ReactElement {
  const { t, format } = useTexts();
  const [, setView] = useView();
  const all = offers.flatMap(({ rooms }) => rooms[0]?.details ?? []);
  const listed = [
    ...all.flatMap((details) => details.matchingFeatures),
    ...all.flatMap((details) => details.allFeatures),
  ];
  const features = new Map(listed.map(({ code, name }) => [code, name]));

  const row = (
    name: string,
    cell: (offer: Offer, details?: RecommendationDetails) => ReactNode,
    key = name,
  ): ReactElement => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {offers.map((offer) => (
        <td key={offer.id}>{cell(offer, offer.rooms[0]?.details)}</td>
      ))}
    </tr>
  );
  return (
    <Screen title={t.compareRooms} onBack={() => setView({ comparing: false })}>
      <div className="card compare" role="region" aria-label={t.compareRooms} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {offers.map(({ id, title, image }) => (
                <th key={id} scope="col">
                  {offers.some((offer) => offer.image) && <Picture source={image} />}
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(`${t.total}, ${t.withTaxes}`, (offer) => (
              <div className="stack tight">
                <strong className="amount">{format.money(offer.totalPrice, offer.currency)}</strong>
                <BookButton offer={offer} />
              </div>
            ))}
            {row(t.package, ({ card }, details) => (
              <>
                {details?.packageName}
                <p className="small muted">{card?.includes.join(", ")}</p>
              </>
            ))}
            {row(
              t.cancellation,
              ({ currency }, details) => details && <TermsLine terms={details.terms} currency={currency} brief />,
            )}
            {row(t.guests, (_, details) => details && t.sleeps(details.roomDetails.capacity))}
            {[...features].map(([code, name]) =>
              row(
                name,
                (_, details) => {
                  const has = details?.allFeatures.some((feature) => feature.code === code);
                  return (
                    <span className={has ? "emblem good" : "muted"} role="img" aria-label={has ? t.yes : t.no}>
                      <Icon path={has ? icons.check : icons.minus} />
                    </span>
                  );
                },
                code,
              ),
            )}
          </tbody>
        </table>
      </div>
    </Screen>
  );
}
