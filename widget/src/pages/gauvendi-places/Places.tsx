import type { ReactElement } from "react";
import { useWidgetState, type Answer } from "../../host";
import { daysBetween, useMessages } from "../../i18n";
import { Badge, Button, ExternalLink, Icon, icons, Notice, StatusScreen } from "../../ui";
import placeKinds from "../../texts/en/placeKinds";
import type { Place, PlacesResult } from "../../wire.gen";
import { useTexts } from "./messages";

// Strokes on the 24 by 24 grid of ui/Icon.

const pin = "M12 21s7-6.2 7-11.5a7 7 0 00-14 0C5 14.8 12 21 12 21zM12 7a2.5 2.5 0 100 5 2.5 2.5 0 000-5z";
const star = "M12 3.5l2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.1 6-.8z";

const symbols: [RegExp, string][] = [
  [/restaurant|food|deli/, "M5 3v5a3 3 0 006 0V3M8 3v18M18.5 21V3c-2.5 1.5-3.5 5-3.5 10h3.5"],
  [/coffee|tea house|bakery/, "M4 9h13v6a5 5 0 01-5 5H9a5 5 0 01-5-5zM17 10.5h1a3 3 0 010 6h-1.3M8 3.5V6M13 3.5V6"],
  [/ice cream/, "M7 11a5 5.5 0 1110 0zM8 11l4 10 4-10"],
  [/^bar$|nightclub|winery/, "M4.5 4h15L12 13zM12 13v7M8 20h8"],
  [/pharmacy|hospital|doctor|dentist|veterinarian/, "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z"],
  [/store|shop|market|florist/, "M5.5 8h13l1 12h-15zM9 11V7a3 3 0 016 0v4"],
  [/bank|atm|exchange/, "M3 6h18v12H3zM3 10.5h18M7 14.5h3"],
  [/gas|auto|^car |parking|taxi/, "M4 16v-4l2-6h12l2 6v4zM4 12h16M6.5 16v3M17.5 16v3"],
];

function symbolOf(type: string): string {
  return symbols.find(([types]) => types.test(type))?.[1] ?? pin;
}

/** A widget in a chat should not push the conversation off the screen. */
const SHOWN_AT_FIRST = 4;

export function Places({ data: result, meta }: Answer<"search_businesses">): ReactElement {
  const { t, format } = useTexts();
  const [{ expanded }, setState] = useWidgetState({ expanded: false });
  const { results, metadata } = result;
  if (results.length === 0) return <NoPlaces result={result} advice={meta?.advice} />;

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
          <PlaceRow key={index} place={place} today={metadata.timestamp.slice(0, 10)} />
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

function NoPlaces({ result, advice }: { result: PlacesResult; advice?: Record<string, string> }): ReactElement {
  const { t, language } = useTexts();
  if (result.outcome === "unclear") {
    return (
      <StatusScreen title={t.whichPlace} icon={pin}>
        {result.location && (
          <p>{new Intl.ListFormat(language, { type: "disjunction" }).format(result.ambiguity?.values ?? [])}</p>
        )}
        <p className="muted">{t.answerInChat}</p>
      </StatusScreen>
    );
  }
  const reasons: Record<string, string> = {
    not_covered: t.notCovered(result.location),
    filtered_out: advice?.[language] ?? t.filteredOut,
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
}

function PlaceRow({ place, today }: PlaceRowProps): ReactElement {
  const { t, tag } = useTexts();
  const kinds = useMessages(placeKinds).t;
  // A guide may have kinds of its own.
  const label = (name: string): string =>
    (Object.hasOwn(kinds, name) && kinds[name]) || name.charAt(0).toUpperCase() + name.slice(1);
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
