import type { ReactElement } from "react";
import { openLink, requestDisplayMode } from "../../../host";
import { addDays, nameOf } from "../../../i18n";
import { Button, icons, useHotel } from "../../../ui";
import type { DatedStay, DatesInput, DatesResult, SearchInput } from "../../../wire.gen";
import { booksHere, useCompact, useHeightLimit } from "../model";
import { INLINE_HEIGHT, useArrival, useCut } from "../parts/Screen";
import { useTexts } from "../texts";
import { Caveats, Empty } from "./Caveats";
import { wholeParty, type AskedRoom } from "./offers";

/** Inline, the rest are one press away. */
const MOST_INLINE = 6;
const WINDOW_ONLY = ["earliestArrival", "latestDeparture", "nights", "arrivalDays", "limit", "calendar"];

interface StaysProps {
  result: DatesResult;
  input: DatesInput;
  onOpen: (search: SearchInput, asked?: AskedRoom[]) => void;
}

/** The cheapest stay for each arrival in a window. Each opens its offer, among the other rooms of those dates. */
export function Stays({ result, input, onOpen }: StaysProps): ReactElement {
  const { t, format } = useTexts();
  const hotel = useHotel();
  const compact = useCompact();
  const [list, cut] = useCut();
  const { stays, currency, earliestArrival, latestDeparture, nights, possibleArrivals } = result;
  const wishes = Object.fromEntries(Object.entries(input).filter(([name]) => !WINDOW_ONLY.includes(name)));
  const shown = compact ? stays.slice(0, innerWidth < 640 ? MOST_INLINE / 2 : MOST_INLINE) : stays;

  function open(arrival: string, asked?: AskedRoom[]): void {
    onOpen({ ...wishes, ...wholeParty(input), arrival, departure: addDays(arrival, nights), sort: "price" }, asked);
    requestDisplayMode("fullscreen");
  }

  const row = ({ arrival, departure, recommendationId, rooms, missingFeatures, ...stay }: DatedStay): ReactElement => (
    <li key={arrival}>
      <button
        type="button"
        className="card line"
        onClick={() =>
          booksHere || !stay.bookingUrl ? open(arrival, rooms ?? [{ recommendationId }]) : openLink(stay.bookingUrl)
        }
      >
        <span>
          <b>{format.weekdays({ arrival, departure })}</b>
          <span className="small muted">{stay.name}</span>
          {stay.freeCancellation && <span className="small yes">{t.freeCancellation}</span>}
          {missingFeatures && (
            <span className="small muted">
              {t.missing(missingFeatures.map((wish) => nameOf(wish, hotel?.features)).join(", "))}
            </span>
          )}
        </span>
        <strong>{format.money(stay.totalPrice, currency)}</strong>
      </button>
    </li>
  );
  return (
    <section ref={useArrival()} className="screen stack stays" style={useHeightLimit(INLINE_HEIGHT)}>
      <div>
        <h2 tabIndex={-1}>{format.dateRange(earliestArrival, latestDeparture)}</h2>
        <p className="small muted">
          {t.totalFor(nights)} · {t.party(wholeParty(input))}
          {stays.length > 1 && ` · ${t.cheapestDates(stays.length, possibleArrivals)}`}
        </p>
      </div>
      <Caveats result={result} priced={stays.length > 0} />
      {stays.length > 0 ? (
        <div ref={list} className={compact ? `yields ${cut ? "cut" : ""}` : undefined}>
          <ul>{shown.map(row)}</ul>
        </div>
      ) : (
        <Empty result={result} onRefine={() => open(earliestArrival)} />
      )}
      {(cut || shown.length < stays.length) && (
        <Button icon={icons.expand} onClick={() => requestDisplayMode("fullscreen")}>
          {t.allDates(stays.length)}
        </Button>
      )}
    </section>
  );
}
