import type { ReactElement } from "react";
import { nightsOf, useFormat } from "../../../i18n";
import { Picture } from "../parts/Picture";
import { TermsLine, Total } from "../parts/Price";
import { useTexts } from "../texts";
import type { Offer } from "./offers";

/** The chosen offer, beside the form. `packageId` may name another of the room's packages. */
export function OfferSummary({ offer, packageId }: { offer: Offer; packageId?: string }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { card, currency } = offer;
  const other = card?.otherPackages.find(({ id }) => id === packageId && id !== card.packageId);
  const details = card && !other ? offer.rooms[0]?.details : undefined;
  return (
    <>
      <div className="chosen">
        {offer.image && <Picture source={offer.image} />}
        <div>
          <h3>{offer.title}</h3>
          <p className="small muted">{other?.name ?? details?.packageName}</p>
          <p className="small">{format.stay(offer)}</p>
        </div>
      </div>
      {details && <TermsLine terms={details.terms} currency={currency} brief />}
      <Total amount={(other ?? offer).totalPrice} currency={currency} note={t.totalFor(nightsOf(offer))} />
    </>
  );
}
