import { useEffect, type ReactElement, type ReactNode } from "react";
import { useWidgetState } from "../../host";
import {
  Badge,
  Button,
  Chip,
  ExternalLink,
  icons,
  Loading,
  Notice,
  optionsOf,
  SelectField,
  StatusScreen,
  useFailureText,
} from "../../ui";
import { Details } from "./Details";
import { fareLabel, useTexts } from "./messages";
import {
  cheapest,
  findOffer,
  offersOf,
  routeOf,
  sorted,
  type Itinerary,
  type Offer,
  type Order,
  type Session,
} from "./offers";
import { useSession } from "./useSession";

const SHOWN_AT_FIRST = 6;
/** Keeps the view state within what hosts store. */
const MOST_FAVOURITES = 100;
const circlingArrow = "M19.5 12a7.5 7.5 0 11-2.4-5.5L19.5 8.5M19.5 4v4.5H15";

interface View {
  selected: string | null;
  /** The offer whose details are open. */
  detailed: string | null;
  favourites: string[];
  order: Order;
  fareType: string | null;
  onlyFavourites: boolean;
  expanded: boolean;
  /** Newer prices have been seen than those that the host keeps with the message. */
  refreshed: boolean;
}

const firstView: View = {
  selected: null,
  detailed: null,
  favourites: [],
  order: "price",
  fareType: null,
  onlyFavourites: false,
  expanded: false,
  refreshed: false,
};

export function Results({ opening, itinerary }: { opening: Session; itinerary: Itinerary }): ReactElement {
  const { t } = useTexts();
  const describe = useFailureText();
  const [view, setView] = useWidgetState(firstView);
  const live = useSession(opening, view.refreshed);
  useEffect(() => {
    if (live.refreshed && !view.refreshed) setView({ refreshed: true });
  });

  const offers = offersOf(live.session);
  const selected = findOffer(offers, view.selected);
  const detailed = findOffer(offers, view.detailed);
  const favourites = view.favourites.map((id) => findOffer(offers, id));
  const fareTypes = [...new Set(offers.map((offer) => offer.fareType).filter(Boolean))].sort();
  const fareType = fareTypes.find((type) => type === view.fareType);
  const matching = sorted(offers, view.order).filter(
    (offer) => (!fareType || offer.fareType === fareType) && (!view.onlyFavourites || favourites.includes(offer)),
  );
  // A refresh may push the selection down the list, but never out of sight.
  const shown = matching.filter((offer, index) => view.expanded || index < SHOWN_AT_FIRST || offer === selected);
  const lowest = cheapest(offers);

  const toggleFavourite = (offer: Offer): void =>
    setView({
      favourites: favourites.includes(offer)
        ? view.favourites.filter((_, index) => favourites[index] !== offer)
        : [...view.favourites, offer.id].slice(-MOST_FAVOURITES),
    });
  const progress = live.searching ? t.searching : live.refreshed && !live.refreshing && !live.failure && t.updated;

  return (
    <div className="stack">
      <header className="row spread">
        <div>
          <h2>{routeOf(itinerary) || t.title}</h2>
          <p className="muted small" role="status">
            {[t.offers(matching.length, offers.length), progress].filter(Boolean).join(" · ")}
          </p>
        </div>
        {live.refresh && (
          <Button icon={circlingArrow} busy={live.refreshing} onClick={live.refresh}>
            {t.refresh}
          </Button>
        )}
      </header>
      {live.failure && (
        <Notice tone="warn">
          {t.refreshFailed} {describe(live.failure)}
        </Notice>
      )}
      {view.selected && !selected && live.refreshed && <Notice tone="warn">{t.selectionGone}</Notice>}
      {offers.length === 0 ? (
        live.polling ? (
          <Loading>{t.waiting}</Loading>
        ) : (
          <StatusScreen title={live.searching ? t.noneYet : t.none} icon={icons.search}>
            <p className="muted">{t.noneHint}</p>
          </StatusScreen>
        )
      ) : (
        <>
          <div className="controls row spread">
            <div className="row tight" role="group" aria-label={t.filters}>
              {(fareTypes.length > 1 ? fareTypes : []).map((type) => (
                <Chip
                  key={type}
                  pressed={type === fareType}
                  onClick={() => setView({ fareType: type === fareType ? null : type })}
                >
                  {fareLabel(t, type)}
                </Chip>
              ))}
              <Chip pressed={view.onlyFavourites} onClick={() => setView({ onlyFavourites: !view.onlyFavourites })}>
                {t.favourites}
              </Chip>
            </div>
            <SelectField
              label={t.sortBy}
              value={view.order}
              onValue={(order) => setView({ order: order as Order })}
              options={optionsOf(t.orders)}
            />
          </div>
          {matching.length === 0 ? (
            <StatusScreen title={t.noMatch} icon={icons.search}>
              <Button onClick={() => setView({ fareType: null, onlyFavourites: false })}>{t.clearFilters}</Button>
            </StatusScreen>
          ) : (
            <ul className="stack tight" aria-label={t.list}>
              {shown.map((offer) => (
                <OfferRow
                  key={offer.id}
                  offer={offer}
                  cheapest={lowest.includes(offer)}
                  selected={offer === selected}
                  favourite={favourites.includes(offer)}
                  onSelect={() => setView({ selected: offer.id })}
                  onFavourite={() => toggleFavourite(offer)}
                  details={offer === detailed && <Details offer={offer} itinerary={itinerary} />}
                  onDetails={() => setView({ detailed: offer === detailed ? null : offer.id })}
                />
              ))}
            </ul>
          )}
          {shown.length < matching.length && (
            <Button onClick={() => setView({ expanded: true })}>{t.showAll(matching.length)}</Button>
          )}
          <p className="muted small">{t.smallPrint}</p>
        </>
      )}
    </div>
  );
}

const heart = "M12 20s-8-4.7-8-10.4A4.4 4.4 0 0112 7a4.4 4.4 0 018 2.6C20 15.3 12 20 12 20z";

interface OfferRowProps {
  offer: Offer;
  cheapest: boolean;
  selected: boolean;
  favourite: boolean;
  onSelect: () => void;
  onFavourite: () => void;
  details: ReactNode;
  onDetails: () => void;
}

export function OfferRow(props: OfferRowProps): ReactElement {
  const { offer, cheapest, selected, favourite, details, onSelect, onFavourite, onDetails } = props;
  const { t, money } = useTexts();
  const seller = offer.website || t.unknownSeller;
  const price = offer.price ? money(offer.price) : t.noPrice;

  return (
    <li className={selected ? "card offer selected" : "card offer"}>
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
        <Button
          variant="quiet"
          className="small"
          aria-label={`${t.details}: ${seller}, ${price}`}
          aria-expanded={!!details}
          onClick={onDetails}
        >
          {t.details}
        </Button>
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
      {details}
    </li>
  );
}
