// An offer as a card, and in detail.
import type { ReactElement, ReactNode } from "react";
import { openLink, requestDisplayMode } from "../../../host";
import { nameOf, nightsOf } from "../../../i18n";
import {
  Badge,
  Breakdown,
  Button,
  Checkbox,
  Fact,
  Icon,
  icons,
  Line,
  OnSite,
  Payments,
  Savings,
  TermsLine,
  times,
  toggled,
  Total,
  useHotel,
} from "../../../ui";
import type { Feature, PricePart } from "../../../wire.gen";
import { booksHere, opening, useView } from "../model";
import { BED, Gallery, Picture } from "../parts/Picture";
import { useArrival } from "../parts/Screen";
import { useTexts } from "../texts";
import { inPackages } from "./link";
import { roomName, wholeParty, type Offer, type OfferedRoom } from "./offers";

const MOST_TAGS = 4;
const MOST_COMPARED = 3;
const MOST_COVERS = 3;
const FEW_LEFT = 2;
const MOST_OPEN_NIGHTS = 7;

const SPARKLE = "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z";
const FEATURE_ICONS: Record<string, string> = {
  bedding: BED,
  view: "M3 19l6-9 4 6 3-3 5 6zM17 5a2 2 0 100 4 2 2 0 000-4z",
  tech: "M13 3L5 14h6l-1 7 8-11h-6z",
  location: "M12 21l-5.5-7a7 7 0 1111 0zM12 8a2 2 0 100 4 2 2 0 000-4z",
};

function Label({ offer: { card, rooms, connecting } }: { offer: Offer }): ReactNode {
  const { t } = useTexts();
  const plain = rooms.length > 1 ? t.roomCount(rooms.length) : t.yourChoice;
  if (!card) return <Badge tone={connecting ? "good" : "info"}>{connecting ? t.connecting : plain}</Badge>;
  const rank = { "Best Match For You": "best", "Great Value": "good", "Luxury Premium": "warn" }[card.label] ?? "plain";
  return <span className={`badge ${rank}`}>{t.labels[card.label] ?? card.label}</span>;
}

function OfferPrice({ offer }: { offer: Offer }): ReactElement {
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

/** Where a more expensive package leads, what the same room costs in its cheapest. */
export function LowestTotal({ offer: { rooms, currency } }: { offer: Offer }): ReactNode {
  const { t, format } = useTexts();
  return rooms.map(
    (room, index) =>
      room.lowestTotalPrice !== undefined && (
        <p key={index} className={rooms.length > 1 ? "small lowest roomy" : "small lowest"}>
          {t.roomFrom(rooms.length > 1 ? roomName(room) : t.sameRoom, format.money(room.lowestTotalPrice, currency))}
        </p>
      ),
  );
}

interface BookButtonProps {
  offer: Offer;
  /** Another of the room's packages. */
  other?: { id: string; name: string };
}

export function BookButton({ offer, other }: BookButtonProps): ReactNode {
  const { t } = useTexts();
  const [, setView] = useView();
  const text = other ? t.choose : t.book;
  const { bookingUrl, promoCode } = offer;
  if (!booksHere && !bookingUrl) return null;
  return (
    <Button
      icon={booksHere ? undefined : icons.leave}
      variant={other ? "secondary" : "primary"}
      aria-label={`${text}${t.colon}${other?.name ?? offer.title}`}
      onClick={() => {
        if (!booksHere && bookingUrl)
          return openLink(other ? inPackages(bookingUrl, [other.id], promoCode) : bookingUrl);
        setView({ selectedRoomId: offer.key, selectedPackageId: other?.id ?? offer.card?.packageId ?? null });
        requestDisplayMode("fullscreen");
      }}
    >
      {text}
    </Button>
  );
}

/** What the guest asked for comes first, and then what sets the room apart from the others. */
function Tags({ offer }: { offer: Offer }): ReactElement {
  const { t } = useTexts();
  const { matchingFeatures = [], allFeatures = [] } = offer.rooms[0]?.details ?? {};
  const others = allFeatures.filter(({ code }) => !matchingFeatures.some((match) => match.code === code));
  const rank = ({ name }: Feature): number => (offer.card?.distinctions?.includes(name) ? 0 : 1);
  const features = [...matchingFeatures, ...others.sort((a, b) => rank(a) - rank(b))];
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
  const terms = details && (rooms.length === 1 || (sameTerms && details.terms.freeUntil)) && details.terms;
  const offerNames = [...new Set(rooms.flatMap(({ offers = [] }) => offers.map(({ name }) => name)))];
  const extras = details?.priceBreakdown.extras?.map(({ name, count }) => times(name, count)) ?? [];
  const compared = view.compared.includes(id);
  const subtitle = [
    details?.packageName !== title && details?.packageName,
    details && t.sleeps(details.roomDetails.capacity),
    card?.size,
    card?.floor !== undefined && t.floor(card.floor),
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
          {rooms.length === 1 && <p className="small muted subtitle">{subtitle.filter(Boolean).join(" · ")}</p>}
        </div>
        {rooms.length === 1 ? (
          <Tags offer={offer} />
        ) : (
          <ul className="small muted">
            {rooms.map((room, index) => (
              <li key={index}>
                {roomName(room)}
                {t.colon}
                {room.childAges?.length ? t.partyWithAges(room) : t.party(room)}
              </li>
            ))}
          </ul>
        )}
        {card && card.includes.length > 0 && (
          <p className="small muted roomy">{t.includesList(card.includes.join(", "))}</p>
        )}
        {extras.length > 0 && <p className="small muted roomy">{t.inTheTotal(extras.join(", "))}</p>}
        <Savings offers={card?.offers} currency={currency} />
        {!card && offerNames.length > 0 && <Fact good>{offerNames.join(", ")}</Fact>}
        {terms && <TermsLine terms={terms} currency={currency} brief />}
      </div>
      <div className="stack deal">
        <OfferPrice offer={offer} />
        <LowestTotal offer={offer} />
        <div className="actions">
          <Button aria-label={`${t.details}${t.colon}${title}`} aria-expanded={false} onClick={expand}>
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

function RoomStory({ room, offer }: { room: OfferedRoom; offer: Offer }): ReactNode {
  const { t } = useTexts();
  const hotel = useHotel();
  if (!room.details) return <p>{offer.card?.summary ?? room.name}</p>;
  const { roomDetails, images, allFeatures, matchingFeatures } = room.details;
  const { roomNumber, floor, size, capacity, description } = roomDetails;
  const facts = [roomNumber && t.room(roomNumber), floor !== undefined && t.floor(floor), size, t.sleeps(capacity)];
  const others = allFeatures.filter(({ code }) => !matchingFeatures.some((match) => match.code === code));
  const missing = offer.card?.missingFeatures.map((wish) => nameOf(wish, hotel?.features));
  return (
    <div className="stack">
      {offer.rooms.length > 1 && <h4>{roomName(room)}</h4>}
      {images.length > 0 && <Gallery images={images} name={roomName(room)} />}
      <p className="small muted">{facts.filter(Boolean).join(" · ")}</p>
      {description && <p>{description}</p>}
      {offer.card?.distinctions && <Fact icon={SPARKLE}>{t.setsApart(offer.card.distinctions.join(", "))}</Fact>}
      {allFeatures.length > 0 && offer.rooms.length === 1 && <h4>{t.features}</h4>}
      <ul className="features">
        {[...matchingFeatures, ...others].map(({ code, name, description, imageUrl, type }, index) => (
          <li key={code}>
            <Picture source={imageUrl} icon={FEATURE_ICONS[type] ?? SPARKLE} />
            <div>
              {index < matchingFeatures.length ? (
                <b className="yes">
                  {name} <Icon path={icons.check} />
                  <span className="visually-hidden">{t.asked}</span>
                </b>
              ) : (
                name
              )}
              {description && <p className="small muted">{description}</p>}
            </div>
          </li>
        ))}
      </ul>
      {!!missing?.length && <Fact icon={icons.close}>{t.missing(missing.join(", "))}</Fact>}
    </div>
  );
}

function OtherPackages({ offer }: { offer: Offer }): ReactNode {
  const { t, format } = useTexts();
  const hotel = useHotel();
  if (!offer.card?.otherPackages.length) return null;
  return (
    <div className="packages">
      <h4>{t.otherPackages}</h4>
      {offer.card.otherPackages.map((other) => {
        const { includes = [], refundable = true } = hotel?.packages.find(({ id }) => id === other.id) ?? {};
        const notes = refundable ? includes : [...includes, t.nonRefundable];
        return (
          <div key={other.id} className="line">
            <div>
              <p>{other.name}</p>
              <p className="small muted">{notes.filter((note) => note !== other.name).join(", ")}</p>
              <b>{format.money(other.totalPrice, offer.currency)}</b> <span className="small muted">{t.withTaxes}</span>
            </div>
            <BookButton offer={offer} other={other} />
          </div>
        );
      })}
    </div>
  );
}

/** The base rate, each feature's surcharge and whatever else makes the price of the nights. */
function PriceParts({ parts, offer }: { parts?: PricePart[]; offer: Offer }): ReactNode {
  const { t, format } = useTexts();
  const { currency, rooms } = offer;
  const label = ({ kind, name, perNight }: PricePart): string =>
    (name ?? t.priceParts[kind] ?? kind) +
    (perNight ? ` (${nightsOf(offer)}\u00a0×\u00a0${format.money(perNight, currency)})` : "");
  return (
    parts && (
      <details className="breakdown parts" open={rooms.length === 1}>
        <summary>{t.howPriced}</summary>
        {parts.map((part, index) => (
          <Line key={index} label={label(part)} amount={part.amount} currency={currency} />
        ))}
        <p className="small">{t.partsNote}</p>
      </details>
    )
  );
}

/** The same rooms and parties, each in its cheapest package. A single room lists its other packages instead. */
function AtLowest({ offer: { rooms, bookingUrl, promoCode } }: { offer: Offer }): ReactNode {
  const { t } = useTexts();
  const [, setView] = useView();
  const asked = rooms.map((room) => ({
    roomId: room.roomId,
    packageId: room.lowestPackageId ?? room.packageId,
    ...wholeParty(room),
  }));
  if (!rooms.some((room) => room.lowestPackageId)) return null;
  if (booksHere) return <Button onClick={() => setView(opening(asked))}>{t.atLowest}</Button>;
  const packageIds = asked.map(({ packageId }) => packageId);
  return (
    bookingUrl && (
      <Button icon={icons.leave} onClick={() => openLink(inPackages(bookingUrl, packageIds, promoCode))}>
        {t.atLowest}
      </Button>
    )
  );
}

export function OfferDetails({ offer, onClose }: { offer: Offer; onClose: () => void }): ReactElement {
  const { t, format } = useTexts();
  const hotel = useHotel();
  const { card, rooms, currency } = offer;
  const nights = nightsOf(offer);
  return (
    <article
      ref={useArrival()}
      className="card padded stack details"
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div className="line">
        <div>
          <Label offer={offer} />
          <h3 tabIndex={-1}>{offer.title}</h3>
        </div>
        <Button icon={icons.close} aria-label={t.collapse} aria-expanded onClick={onClose} />
      </div>
      <OfferPrice offer={offer} />
      <div className="columns">
        <div className="stack loose story">
          {rooms.map((room, index) => (
            <RoomStory key={index} room={room} offer={offer} />
          ))}
        </div>
        <div className="panel stack">
          {rooms.map(({ details, ...room }, index) => (
            <div key={index} className="stack tight">
              {rooms.length === 1 ? (
                <h4>{details?.packageName}</h4>
              ) : (
                <Line label={room.name} amount={room.totalPrice} currency={currency} />
              )}
              {rooms.length === 1 && details?.packageDescription && (
                <p className="small muted">{details.packageDescription}</p>
              )}
              {room.includes?.map((item) => (
                <Fact key={item}>{item}</Fact>
              ))}
              <Savings offers={room.offers} currency={currency} />
              {details ? (
                <TermsLine terms={details.terms} currency={currency} />
              ) : (
                card && <Fact>{card.cancellation}</Fact>
              )}
              <Payments schedule={details?.payments} arrival={offer.arrival} currency={currency} />
              <OnSite prices={details?.priceBreakdown} currency={currency} />
              <PriceParts parts={details?.priceBreakdown.parts} offer={offer} />
              {details && (
                <Breakdown
                  prices={details.priceBreakdown}
                  currency={currency}
                  open={rooms.length === 1 && innerWidth >= 640 && nights <= MOST_OPEN_NIGHTS}
                />
              )}
            </div>
          ))}
          <Total amount={offer.totalPrice} currency={currency} note={t.totalFor(nights)} />
          <BookButton offer={offer} />
          <LowestTotal offer={offer} />
          <AtLowest offer={offer} />
          {hotel && <Fact icon={icons.clock}>{t.hours(format.time(hotel.checkIn), format.time(hotel.checkOut))}</Fact>}
        </div>
        <OtherPackages offer={offer} />
      </div>
    </article>
  );
}
