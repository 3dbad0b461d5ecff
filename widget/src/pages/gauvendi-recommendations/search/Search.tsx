import { useState, type CSSProperties, type ReactElement, type ReactNode } from "react";
import { isPlainPage, requestDisplayMode, useMaxHeight, type Loaded } from "../../../host";
import { nightsOf, isDate, useFormat } from "../../../i18n";
import { Button, FailureScreen, icons, Loading, Notice } from "../../../ui";
import type { SearchInput } from "../../../wire.gen";
import { useCompact, useView } from "../model";
import { Contact } from "../parts/Contact";
import { useArrival } from "../parts/Screen";
import { useTexts } from "../texts";
import { Compare } from "./Compare";
import { Empty } from "./Empty";
import { OfferList } from "./OfferList";
import type { Offer } from "./offers";
import { SearchForm } from "./SearchForm";

interface SearchProps {
  input?: SearchInput;
  results: Loaded<"find_stay_options">;
  offers: Offer[];
  onSearch: (input: SearchInput) => void;
  /** Notices above the cards. */
  children: ReactNode;
}

const LIST = "M4 6h16M4 12h16M4 18h16";
const GRID = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
const DEFAULT_LIMIT = 4;
const HIGHEST_LIMIT = 10;
/** In pixels. Chats give a widget about 500 inline. */
const INLINE_HEIGHT = 480;

export function Search(props: SearchProps): ReactElement {
  const [view] = useView();
  const compared = props.offers.filter(({ id }) => view.compared.includes(id));
  return view.comparing && compared.length > 1 ? <Compare offers={compared} /> : <Results {...props} />;
}

function Results({ input, results, offers, onSearch, children }: SearchProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const [view, setView] = useView();

  const maxHeight = Math.min(useMaxHeight(), INLINE_HEIGHT);
  const [refining, setRefining] = useState(false);
  const { answer, failure, retry } = results;
  const refused = failure?.code === "ERR_INVALID_INPUT" ? failure : undefined;
  const formOpen = isPlainPage || refining || !!refused;
  const compact = useCompact() && !offers.some(({ id }) => id === view.expandedRecommendationId);
  const stay = answer?.data ?? input;
  const loading = !answer && !failure;

  function refine(): void {
    setRefining(!refining);
    if (!refining) requestDisplayMode("fullscreen");
    if (isPlainPage) document.querySelector("input")?.focus();
  }

  function body(): ReactNode {
    if (refused) return null;
    if (failure) {
      return (
        <FailureScreen title={t.searchFailed} failure={failure} onRetry={retry}>
          <Contact />
        </FailureScreen>
      );
    }
    if (!answer) return <Loading>{t.searching}</Loading>;
    if (offers.length > 0) return <OfferList offers={offers} compact={compact} />;
    return (
      <Empty result={answer.data} onDates={(dates) => input && onSearch({ ...input, ...dates })} onRefine={refine} />
    );
  }

  const limit = input?.limit ?? DEFAULT_LIMIT;
  const sorted = (sort: "match" | "price"): ReactElement => (
    <button
      type="button"
      aria-pressed={(input?.sort ?? "match") === sort}
      onClick={() => input && onSearch({ ...input, sort })}
    >
      {t.sortBy[sort]}
    </button>
  );
  const otherMode = view.viewMode === "grid" ? "list" : "grid";
  const form = formOpen && input && <SearchForm input={input} refused={refused} onSearch={onSearch} />;
  return (
    <section ref={useArrival()} className="stack results" style={{ "--max-height": `${maxHeight}px` } as CSSProperties}>
      {isPlainPage && form}
      <div className="row spread heading">
        {stay && isDate(stay.arrival) && isDate(stay.departure) && !refused && (
          <div>
            <h2 tabIndex={-1}>{format.stay(stay)}</h2>
            <p className="small muted">
              {t.nights(nightsOf(stay))}
              {input && ` · ${t.party(input)}`}
              <span className="visually-hidden" role="status">
                {answer && t.found(offers.length)}
              </span>
            </p>
          </div>
        )}
        <div className="row tight">
          {!isPlainPage && input && (
            <Button
              className="refine"
              icon={icons.search}
              aria-label={t.refine}
              aria-expanded={formOpen}
              onClick={refine}
            >
              <span>{t.refine}</span>
            </Button>
          )}
          {compact && offers.length > 0 && (
            <Button icon={icons.expand} aria-label={t.fullscreen} onClick={() => requestDisplayMode("fullscreen")} />
          )}
          {!compact && (loading || offers.length > 1) && (
            <>
              <div className="segmented" role="group" aria-label={t.sort}>
                {sorted("match")}
                {sorted("price")}
              </div>
              <Button
                className="layout"
                icon={otherMode === "list" ? LIST : GRID}
                aria-label={t.showAs[otherMode]}
                onClick={() => setView({ viewMode: otherMode })}
              />
            </>
          )}
        </div>
      </div>
      {!isPlainPage && form}
      {children}
      {answer?.data.stale && <Notice tone="warn">{t.stale}</Notice>}
      {answer?.data.unknownFeatures && <Notice>{t.unknownWishes(format.list(answer.data.unknownFeatures))}</Notice>}
      {body()}
      {input && !compact && limit < HIGHEST_LIMIT && offers.length >= limit && (
        <Button className="centered" onClick={() => onSearch({ ...input, limit: HIGHEST_LIMIT })}>
          {t.moreRooms}
        </Button>
      )}
    </section>
  );
}
