import type { ReactElement, ReactNode } from "react";
import { requestDisplayMode } from "../../../host";
import { nightsOf } from "../../../i18n";
import { Badge, Button, Checkbox, Icon, icons, toggled } from "../../../ui";
import { useView } from "../model";
import { Picture } from "../parts/Picture";
import { TermsLine, Total } from "../parts/Price";
import { useTexts } from "../texts";
import { roomName, type Offer } from "./offers";

const MOST_TAGS = 4;
const MOST_COMPARED = 3;
const MOST_COVERS = 3;
const FEW_LEFT = 2;

export function Label({ offer: { card, rooms, connecting } }: { offer: Offer }): ReactNode {
  const { t } = useTexts();
  if (!card)
    return <Badge tone={connecting ? "good" : "info"}>{connecting ? t.connecting : t.roomCount(rooms.length)}</Badge>;
  const rank = { "Best Match For You": "best", "Great Value": "good", "Luxury Premium": "warn" }[card.label] ?? "plain";
  return <span className={`badge ${rank}`}>{t.labels[card.label] ?? card.label}</span>;
}

export function OfferPrice({ offer }: { offer: Offer }): ReactElement {
  const { t, format } = useTexts();
  const { card, currency, totalPrice } = offer;
  return (
    <p className="row price">
      <strong className="amount">{format.money(totalPrice, currency)}</strong>{" "}
      <span className="muted">
        {t.totalFor(nightsOf(offer))}
        <br />
        {card && t.perNight(format.money(card.pricePerNight, currency), card.price !== card.totalPrice)}
      </span>
    </p>
  );
}

interface BookButtonProps {
  offer: Offer;
  /** Another of the room's packages. */
  other?: { id: string; name: string };
}

export function BookButton({ offer, other }: BookButtonProps): ReactElement {
  const { t } = useTexts();
  const [, setView] = useView();
  const text = other ? t.choose : t.book;
  return (
    <Button
      variant={other ? "secondary" : "primary"}
      aria-label={`${text}: ${other?.name ?? offer.title}`}
      onClick={() => {
        setView({ selectedRoomId: offer.key, selectedPackageId: other?.id ?? offer.card?.packageId ?? null });
        requestDisplayMode("fullscreen");
      }}
    >
      {text}
    </Button>
  );
}

/** What the guest asked for comes first; a room that matches nothing shows what it has. */
function Tags({ offer }: { offer: Offer }): ReactElement {
  const { t } = useTexts();
  const { matchingFeatures = [], allFeatures = [] } = offer.rooms[0]?.details ?? {};
  const others = allFeatures.filter(({ code }) => !matchingFeatures.some((match) => match.code === code));
  const features = [...matchingFeatures, ...others];
  const most = Math.max(MOST_TAGS, innerWidth < 640 ? 0 : matchingFeatures.length);
  return (
    <ul className="tags">
      {features.slice(0, most).map(({ code, name }, index) => (
        <li key={code} className={index < matchingFeatures.length ? "yes" : undefined}>
          {index < matchingFeatures.length && <Icon path={icons.check} />}
          {name}
        </li>
      ))}
      {features.length > most && <li>{t.andMore(features.length - most)}</li>}
    </ul>
  );
}

interface OfferCardProps {
  offer: Offer;
  /** False when no card has a picture: a row of empty frames would look unfinished. */
  pictured: boolean;
  comparable: boolean;
}

export function OfferCard({ offer, pictured, comparable }: OfferCardProps): ReactElement {
  const { t } = useTexts();
  const [view, setView] = useView();
  const { id, title, card, rooms, currency } = offer;
  const details = rooms[0]?.details;
  const sameTerms = new Set(rooms.map((room) => room.details?.terms.freeUntil)).size === 1;
  const terms = details && (card || (sameTerms && details.terms.freeUntil)) && details.terms;
  const compared = view.compared.includes(id);
  const subtitle = [
    details?.packageName !== title && details?.packageName,
    details && t.sleeps(details.roomDetails.capacity),
  ];
  // "Only 1 left" would be true of every one-of-a-kind room, and so say nothing.
  const scarce = card && details && !details.roomDetails.roomNumber && card.roomsLeft <= FEW_LEFT;

  function expand(): void {
    setView({ expandedRecommendationId: id });
    requestDisplayMode("fullscreen");
  }

  return (
    <article className={`card offer ${pictured ? "pictured" : ""}`}>
      {pictured && (
        <div className="cover" onClick={expand}>
          {rooms.slice(0, MOST_COVERS).map((room, index) => (
            <Picture key={index} source={room.details?.images[0]} />
          ))}
        </div>
      )}
      <div className="stack about">
        <div className="labels row tight">
          <Label offer={offer} />
          {card?.matchPercent !== undefined && <span className="badge plain">{t.match(card.matchPercent)}</span>}
          {scarce && <Badge tone="warn">{t.roomsLeft(card.roomsLeft)}</Badge>}
        </div>
        <div>
          <h3>{title}</h3>
          {card && <p className="small muted">{subtitle.filter(Boolean).join(" · ")}</p>}
        </div>
        {card ? (
          <Tags offer={offer} />
        ) : (
          <ul className="small muted">
            {rooms.map((room, index) => (
              <li key={index}>
                {roomName(room)}: {t.party(room)}
              </li>
            ))}
          </ul>
        )}
        {card && card.includes.length > 0 && (
          <p className="small muted roomy">{t.includesList(card.includes.join(", "))}</p>
        )}
        {terms && <TermsLine terms={terms} currency={currency} brief />}
      </div>
      <div className="stack deal">
        <OfferPrice offer={offer} />
        <div className="actions">
          <Button aria-label={`${t.details}: ${title}`} aria-expanded={false} onClick={expand}>
            {t.details}
          </Button>
          <BookButton offer={offer} />
        </div>
        {comparable && card && (
          <Checkbox
            value={compared}
            disabled={!compared && view.compared.length >= MOST_COMPARED}
            onValue={() => setView({ compared: toggled(view.compared, id) })}
          >
            {t.compare} <span className="visually-hidden">{title}</span>
          </Checkbox>
        )}
      </div>
    </article>
  );
}

/** The chosen offer, beside the form. `packageId` may name another of the room's packages. */
export function OfferSummary({ offer, packageId }: { offer: Offer; packageId?: string }): ReactElement {
  const { t, format } = useTexts();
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
