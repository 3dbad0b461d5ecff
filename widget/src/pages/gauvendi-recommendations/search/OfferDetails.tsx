import type { ReactElement, ReactNode } from "react";
import { nameOf, nightsOf } from "../../../i18n";
import { Button, Icon, icons } from "../../../ui";
import { useHotel } from "../model";
import { BED, Gallery, Picture } from "../parts/Picture";
import { Breakdown, Fact, Line, TermsLine, Total } from "../parts/Price";
import { useArrival } from "../parts/Screen";
import { useTexts } from "../texts";
import { BookButton, Label, OfferPrice } from "./OfferCard";
import { roomName, type Offer, type OfferedRoom } from "./offers";

const MOST_OPEN_NIGHTS = 7;

const SPARKLE = "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z";
const FEATURE_ICONS: Record<string, string> = {
  bedding: BED,
  view: "M3 19l6-9 4 6 3-3 5 6zM17 5a2 2 0 100 4 2 2 0 000-4z",
  tech: "M13 3L5 14h6l-1 7 8-11h-6z",
  location: "M12 21l-5.5-7a7 7 0 1111 0zM12 8a2 2 0 100 4 2 2 0 000-4z",
};

function RoomStory({ room, offer }: { room: OfferedRoom; offer: Offer }): ReactNode {
  const { t } = useTexts();
  const hotel = useHotel();
  if (!room.details) return <p>{offer.card?.summary ?? room.name}</p>;
  const { roomDetails, images, allFeatures, matchingFeatures } = room.details;
  const { roomNumber, floor, capacity, description } = roomDetails;
  const facts = [roomNumber && t.room(roomNumber), floor !== undefined && t.floor(floor), t.sleeps(capacity)];
  const others = allFeatures.filter(({ code }) => !matchingFeatures.some((match) => match.code === code));
  const missing = offer.card?.missingFeatures.map((wish) => nameOf(wish, hotel?.features));
  return (
    <div className="stack">
      {!offer.card && <h4>{roomName(room)}</h4>}
      {images.length > 0 && <Gallery images={images} name={roomName(room)} />}
      <p className="small muted">{facts.filter(Boolean).join(" · ")}</p>
      {description && <p>{description}</p>}
      {allFeatures.length > 0 && offer.card && <h4>{t.features}</h4>}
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
              {card ? (
                <h4>{details?.packageName}</h4>
              ) : (
                <Line label={room.name} amount={room.totalPrice} currency={currency} />
              )}
              {card && details?.packageDescription && <p className="small muted">{details.packageDescription}</p>}
              {card?.includes.map((item) => (
                <Fact key={item}>{item}</Fact>
              ))}
              {details ? <TermsLine terms={details.terms} currency={currency} /> : <Fact>{card?.cancellation}</Fact>}
              {details && (
                <Breakdown
                  prices={details.priceBreakdown}
                  currency={currency}
                  open={card && innerWidth >= 640 && nights <= MOST_OPEN_NIGHTS}
                />
              )}
            </div>
          ))}
          <Total amount={offer.totalPrice} currency={currency} note={t.totalFor(nights)} />
          <BookButton offer={offer} />
          {hotel && <Fact icon={icons.clock}>{t.hours(format.time(hotel.checkIn), format.time(hotel.checkOut))}</Fact>}
        </div>
        <OtherPackages offer={offer} />
      </div>
    </article>
  );
}
