import type { ReactElement } from "react";
import { useLocale, useMessages } from "../../i18n";
import { Badge, Button, ExternalLink } from "../../ui";
import { fareLabel, messages } from "./messages";
import type { Money, Offer } from "./offers";

const heart = "M12 20s-8-4.7-8-10.4A4.4 4.4 0 0112 7a4.4 4.4 0 018 2.6C20 15.3 12 20 12 20z";

interface OfferRowProps {
  offer: Offer;
  cheapest: boolean;
  selected: boolean;
  favourite: boolean;
  onSelect: () => void;
  onFavourite: () => void;
}

export function OfferRow({ offer, cheapest, selected, favourite, onSelect, onFavourite }: OfferRowProps): ReactElement {
  const t = useMessages(messages);
  const { format, tag } = useLocale();
  const money = ({ amount, currency }: Money): string =>
    currency ? format.money(amount, currency) : amount.toLocaleString(tag);
  const seller = offer.website || t.unknownSeller;
  const price = offer.price ? money(offer.price) : t.noPrice;

  return (
    <li className={selected ? "offer selected" : "offer"}>
      <label>
        <input type="radio" name="offer" checked={selected} onChange={onSelect} />
        <span className="seller">
          <strong>{seller}</strong>
          <span className="row tight">
            {offer.fareType && <span className="muted small">{fareLabel(t, offer.fareType)}</span>}
            {cheapest && <Badge tone="good">{t.cheapest}</Badge>}
          </span>
        </span>
        <span className="price">
          {offer.price ? <strong>{price}</strong> : <span className="muted small">{price}</span>}
          {offer.converted && <span className="muted small">≈ {money(offer.converted)}</span>}
        </span>
      </label>
      <div className="actions">
        <Button
          variant="quiet"
          className="heart"
          icon={heart}
          aria-label={t.favourite(`${seller}, ${price}`)}
          aria-pressed={favourite}
          onClick={onFavourite}
        />
        {offer.link ? (
          <ExternalLink
            className={selected ? "button primary book" : "button book"}
            href={offer.link}
            title={new URL(offer.link).hostname}
            aria-label={t.bookAt(`${seller}, ${price}`)}
          >
            {t.book}
          </ExternalLink>
        ) : (
          <span className="book muted small">{t.noLink}</span>
        )}
      </div>
    </li>
  );
}
