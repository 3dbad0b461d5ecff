import type { ReactElement } from "react";
import { useWidgetState } from "../../host";
import { useFormat, useMessages } from "../../i18n";
import { Button, icons, Notice, StatusScreen } from "../../ui";
import type { PlacesResult } from "../../wire.gen";
import { messages } from "./messages";
import { PlaceRow } from "./PlaceRow";
import { pin } from "./symbols";

/** A widget in a chat should not push the conversation off the screen. */
const SHOWN_AT_FIRST = 4;

interface PlacesProps {
  result: PlacesResult;
  spanish: Record<string, string>;
}

export function Places({ result, spanish }: PlacesProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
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
  const t = useMessages(messages);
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
