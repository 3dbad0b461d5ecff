import type { ReactElement } from "react";
import { useWidgetState } from "../../host";
import { daysBetween } from "../../i18n";
import { Badge, Button, ExternalLink, Icon, icons, Notice, StatusScreen } from "../../ui";
import type { Place, PlacesResult } from "../../wire.gen";
import { useTexts } from "./messages";
import { pin, star, symbolOf } from "./symbols";

/** A widget in a chat should not push the conversation off the screen. */
const SHOWN_AT_FIRST = 4;

interface PlacesProps {
  result: PlacesResult;
  spanish: Record<string, string>;
}

export function Places({ result, spanish }: PlacesProps): ReactElement {
  const { t, format } = useTexts();
  const [{ expanded }, setState] = useWidgetState({ expanded: false });
  const { results, metadata } = result;
  if (results.length === 0) return <NoPlaces result={result} />;

  return (
    <div className="stack">
      <header>
        <h2>{t.title}</h2>
        <p className="muted small">
          {t.recommendedBy(metadata.hotelName)} · {t.places(results.length, result.totalResults)}
        </p>
      </header>
      {result.outcome === "outside_area" && <Notice>{t.outsideArea(result.location)}</Notice>}
      {result.ambiguity?.field === "location" && <Notice>{t.assumedHotel}</Notice>}
      <ul className="card">
        {(expanded ? results : results.slice(0, SHOWN_AT_FIRST)).map((place, index) => (
          <PlaceRow key={index} place={place} today={metadata.timestamp.slice(0, 10)} spanish={spanish} />
        ))}
      </ul>
      {results.length > SHOWN_AT_FIRST && (
        <Button aria-expanded={expanded} onClick={() => setState({ expanded: !expanded })}>
          {expanded ? t.showFewer : t.showMore(results.length - SHOWN_AT_FIRST)}
        </Button>
      )}
      <p className="muted small">{t.asOf(format.wallClock(metadata.timestamp))}</p>
    </div>
  );
}

function NoPlaces({ result }: { result: PlacesResult }): ReactElement {
  const { t } = useTexts();
  if (result.outcome === "unclear") {
    return (
      <StatusScreen title={t.whichPlace} icon={pin}>
        {result.location && <p>{result.ambiguity?.values.join(t.or)}</p>}
        <p className="muted">{t.answerInChat}</p>
      </StatusScreen>
    );
  }
  const reasons: Record<string, string> = {
    not_covered: t.notCovered(result.location),
    filtered_out: t.filteredOut,
    not_in_guide: t.notInGuide,
    no_guide: t.noGuide,
  };
  return (
    <StatusScreen title={t.nothing} icon={icons.search}>
      <p className="muted">{reasons[result.outcome] ?? result.message}</p>
    </StatusScreen>
  );
}

/** In a straight line, as the core counts it for "ten minutes' walk". */
const METERS_WALKED_A_MINUTE = 70;
const LONGEST_WALK_MINUTES = 30;
const METERS_A_MILE = 1609.344;

function formatDistance(meters: number, locale: string): string {
  const inMiles = /^en-(US|GB)\b/.test(locale);
  const [unit, value]: [string, number] = inMiles
    ? ["mile", Math.max(0.1, meters / METERS_A_MILE)]
    : meters < 995
      ? ["meter", Math.round(meters / 10) * 10]
      : ["kilometer", meters / 1000];
  return new Intl.NumberFormat(locale, { style: "unit", unit, maximumFractionDigits: 1 }).format(value);
}

interface PlaceRowProps {
  place: Place;
  /** The date at the hotel when the search was made. */
  today: string;
  spanish: Record<string, string>;
}

export function PlaceRow({ place, today, spanish }: PlaceRowProps): ReactElement {
  const { t, tag, language } = useTexts();
  const label = (name: string): string => {
    const text = (language === "es" && Object.hasOwn(spanish, name) && spanish[name]) || name;
    return text === "atm" ? "ATM" : text.charAt(0).toUpperCase() + text.slice(1);
  };
  const { distanceMeters, rating, price } = place;
  const minutes = Math.max(1, Math.round((distanceMeters ?? 0) / METERS_WALKED_A_MINUTE));
  const ratingText = rating?.toLocaleString(tag, { minimumFractionDigits: 1 });

  return (
    <li className="place">
      <span className="emblem info symbol">
        <Icon path={symbolOf(place.type)} />
      </span>
      <div className="about stack tight">
        <div>
          <h3>{place.name}</h3>
          <p className="facts muted small">
            <span>{label(place.type)}</span>
            {place.cuisine && <span>{label(place.cuisine)}</span>}
            {price && (
              <span role="img" aria-label={t.price(price)}>
                {"$".repeat(price)}
              </span>
            )}
            {ratingText && (
              <span className="rating" role="img" aria-label={t.rating(ratingText)}>
                <Icon path={star} />
                {ratingText}
              </span>
            )}
          </p>
        </div>
        <Hours place={place} today={today} />
        {place.description && <p className="description">{place.description}</p>}
        {place.attributes.length > 0 && (
          <ul className="tags row tight">
            {place.attributes.map((attribute) => (
              <li key={attribute}>{label(attribute)}</li>
            ))}
          </ul>
        )}
        <p className="facts muted small">
          {place.address && <span>{place.address}</span>}
          {place.area && <span>{place.area}</span>}
          {place.phone && <span>{place.phone}</span>}
        </p>
      </div>
      <div className="way">
        {distanceMeters !== undefined && (
          <p className="distance">
            <strong>{formatDistance(distanceMeters, tag)}</strong>
            {minutes <= LONGEST_WALK_MINUTES && <span className="muted small">{t.walk(minutes)}</span>}
          </p>
        )}
        <ExternalLink className="button" href={place.mapUrl} aria-label={t.mapOf(place.name)}>
          <Icon path={pin} />
          {t.map}
        </ExternalLink>
      </div>
    </li>
  );
}

function Hours({ place: { openNow, nextChange }, today }: { place: Place; today: string }): ReactElement {
  const { t, format } = useTexts();
  if (openNow === undefined) return <p className="muted small">{t.noHours}</p>;

  let next = openNow ? t.always : "";
  if (nextChange) {
    const [date, time] = [nextChange.slice(0, 10), format.time(nextChange.slice(11, 16))];
    const day = date === today ? undefined : format.date(date, { weekday: "long" });
    // Closing in the small hours is still tonight.
    const tonight = !day || (daysBetween(today, date) === 1 && nextChange.slice(11, 16) <= "06:00");
    next = openNow ? t.until(tonight ? time : `${day}, ${time}`) : t.opens(time, day);
  }
  return (
    <p className="row tight small">
      <Badge tone={openNow ? "good" : "bad"}>{openNow ? t.open : t.closed}</Badge>
      <span className="muted">{next}</span>
    </p>
  );
}
