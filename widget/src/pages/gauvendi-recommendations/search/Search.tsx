import { useRef, useState, type ReactElement, type ReactNode } from "react";
import { isPlainPage, requestDisplayMode, useHost, useMaxHeight, type Loaded } from "../../../host";
import { isDate, nightsOf } from "../../../i18n";
import { Button, FailureScreen, Icon, icons, Loading, Notice, Savings, TermsLine } from "../../../ui";
import type { RecommendationDetails, SearchInput } from "../../../wire.gen";
import { isGoodCode } from "../booking/requests";
import { booksHere, useCompact, useHeightLimit, useView } from "../model";
import { Logo } from "../parts/Masthead";
import { Picture } from "../parts/Picture";
import { Contact, Screen, useArrival, useLanding } from "../parts/Screen";
import { useTexts } from "../texts";
import { Caveats, Empty } from "./Caveats";
import { wholeParty, type Offer } from "./offers";
import { BookButton, LowestTotal, OfferCard, OfferDetails } from "./OfferViews";
import { SearchForm, type SearchWith } from "./SearchForm";

interface SearchProps {
  input?: SearchInput;
  results: Loaded<"find_stay_options">;
  offers: Offer[];
  onSearch: (input: SearchInput) => void;
  /** Leads back to the list of dates that this search came from. */
  onDates?: () => void;
  /** Notices above the cards. */
  children: ReactNode;
}

const LIST = "M4 6h16M4 12h16M4 18h16";
const GRID = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
const DEFAULT_LIMIT = 4;
const HIGHEST_LIMIT = 10;
/** In pixels, a little less than a chat gives inline. */
const ROW_HEIGHT = 480;

export function Search(props: SearchProps): ReactElement {
  const [view] = useView();
  const compared = props.offers.filter(({ id }) => view.compared.includes(id));
  return view.comparing && compared.length > 1 ? <Compare offers={compared} /> : <Results {...props} />;
}

function Results({ input, results, offers, onSearch, onDates, children }: SearchProps): ReactElement {
  const { t, format } = useTexts();
  const [view, setView] = useView();
  const { displayMode } = useHost();
  const searchWith = useRef<SearchWith>(null);
  const [refining, setRefining] = useState(!!onDates && !view.asked);
  const [edited, setEdited] = useState(false);
  const { answer, failure, retry } = results;
  const refused = failure?.code === "ERR_INVALID_INPUT" ? failure : undefined;
  const formOpen = isPlainPage || refining || !!refused;
  const compact = useCompact() && !offers.some(({ id }) => id === view.expandedRecommendationId);
  const stay = answer?.data ?? input;
  const loading = !answer && !failure;
  const landing = useLanding(!!answer);

  /** What the guest has typed and not yet searched for goes along. */
  function searchAgain(more: Partial<SearchInput>): void {
    if (searchWith.current) searchWith.current(more);
    else if (input) onSearch({ ...input, ...more });
  }

  function refine(): void {
    setRefining(!refining);
    if (!refining) requestDisplayMode("fullscreen");
    if (isPlainPage) document.querySelector("input")?.focus();
  }

  function body(): ReactNode {
    if (refused) return null;
    if (edited) return <Notice>{t.searchAnew}</Notice>;
    if (failure) {
      return (
        <FailureScreen title={t.searchFailed} failure={failure} onRetry={retry}>
          <Contact />
        </FailureScreen>
      );
    }
    if (!answer) return <Loading>{t.searching}</Loading>;
    if (offers.length > 0)
      return <OfferList offers={offers} compact={compact} crowded={!!answer.data.promoCodeReason} />;
    return (
      <Empty result={answer.data} onDates={(dates) => input && onSearch({ ...input, ...dates })} onRefine={refine} />
    );
  }

  const limit = input?.limit ?? DEFAULT_LIMIT;

  const otherMode = view.viewMode === "grid" ? "list" : "grid";
  const form = formOpen && input && (
    <SearchForm
      handle={searchWith}
      input={input}
      refused={refused}
      goodCode={answer && isGoodCode(answer.data.promoCodeKind) ? input.promoCode : undefined}
      onSearch={onSearch}
      onEdited={setEdited}
    />
  );
  return (
    <section ref={useArrival()} className="stack results" style={useHeightLimit(ROW_HEIGHT)}>
      {isPlainPage && form}
      <div ref={landing} className="row spread heading">
        {stay && isDate(stay.arrival) && isDate(stay.departure) && !refused && !edited && (
          <div className="line name">
            {displayMode === "inline" && !isPlainPage && <Logo />}
            <div>
              <h2 tabIndex={-1}>{format.stay(stay)}</h2>
              <p className="small muted">
                {t.nights(nightsOf(stay))}
                {input && ` · ${t.party(wholeParty(input))}`}
                <span className="visually-hidden" role="status">
                  {answer && `. ${t.found(offers.length)}`}
                </span>
              </p>
            </div>
          </div>
        )}
        <div className="row tight">
          {onDates && (
            <Button className="refine" icon={icons.calendar} aria-label={t.otherDates} onClick={onDates}>
              <span>{t.otherDates}</span>
            </Button>
          )}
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
                {(["match", "price"] as const).map((sort) => (
                  <button
                    key={sort}
                    type="button"
                    aria-pressed={(input?.sort ?? "match") === sort}
                    onClick={() => searchAgain({ sort })}
                  >
                    {t.sortBy[sort]}
                  </button>
                ))}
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
      {answer && <Caveats result={answer.data} priced={offers.length > 0 && !edited} />}
      {body()}
      {!booksHere && offers.length > 0 && !offers[0]?.bookingUrl && <Contact />}
      {input && !compact && !edited && limit < HIGHEST_LIMIT && offers.length >= limit && (
        <Button className="centered" onClick={() => searchAgain({ limit: HIGHEST_LIMIT })}>
          {t.moreRooms}
        </Button>
      )}
    </section>
  );
}

/** In pixels, less than this leaves the sliding row no room for pictures. */
const LOWEST_WITH_PICTURES = 412;

/** `compact` is one sliding row, for the little height that a chat gives inline. A notice above it leaves it `crowded`. */
function OfferList({
  offers,
  compact,
  crowded,
}: {
  offers: Offer[];
  compact: boolean;
  crowded: boolean;
}): ReactElement {
  const { t } = useTexts();
  const [view, setView] = useView();
  const list = useRef<HTMLUListElement>(null);
  const height = useMaxHeight();
  const roomy = height >= LOWEST_WITH_PICTURES && !crowded && !offers.some(({ card }) => card?.offers?.[1]);
  const pictured = (roomy || !compact) && offers.some(({ image }) => image);
  // A guest who leaves full screen with a card open gets that card in the chat, and not the whole list.
  const inline = useCompact();
  const comparable = !inline && offers.filter(({ card }) => card).length > 1;

  function collapse(index: number): void {
    setView({ expandedRecommendationId: null });
    setTimeout(() => list.current?.children[index]?.querySelector("button")?.focus());
  }

  // For a mouse, which cannot swipe. The keyboard slides the row by moving through it.
  const arrow = (direction: number, icon: string): ReactElement => (
    <Button
      className="arrow"
      icon={icon}
      tabIndex={-1}
      aria-hidden
      onClick={() => list.current?.scrollBy(direction * list.current.children[0]!.clientWidth, 0)}
    />
  );
  const [more, setMore] = useState({ before: false, after: false });
  function measure(): void {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = list.current ?? {};
    setMore({ before: scrollLeft > 1, after: scrollLeft + clientWidth < scrollWidth - 1 });
  }

  return (
    <div className="stack offer-list" onPointerEnter={measure}>
      {compact && more.before && arrow(-1, icons.back)}
      <ul
        ref={list}
        className={`offers ${compact ? `slider ${height < ROW_HEIGHT || innerWidth <= 480 ? "low" : ""}` : view.viewMode}`}
        onScroll={measure}
      >
        {offers.map((offer, index) =>
          offer.id === view.expandedRecommendationId ? (
            <li key={offer.id} className="whole">
              <OfferDetails offer={offer} onClose={() => collapse(index)} />
            </li>
          ) : (
            <li key={offer.id} hidden={inline && !compact}>
              <OfferCard offer={offer} pictured={pictured} comparable={comparable} />
            </li>
          ),
        )}
      </ul>
      {compact && more.after && arrow(1, icons.next)}
      {comparable && view.compared.length > 0 && (
        <div className="card row spread compare-bar">
          <span role="status">{t.selected(view.compared.length)}</span>
          <Button
            variant="primary"
            disabled={view.compared.length < 2}
            onClick={() => {
              setView({ comparing: true });
              requestDisplayMode("fullscreen");
            }}
          >
            {t.compareRooms}
          </Button>
        </div>
      )}
    </div>
  );
}

export function Compare({ offers }: { offers: Offer[] }): ReactElement {
  const { t, format } = useTexts();
  const [, setView] = useView();
  const all = offers.flatMap(({ rooms }) => rooms[0]?.details ?? []);
  const listed = [
    ...all.flatMap((details) => details.matchingFeatures),
    ...all.flatMap((details) => details.allFeatures),
  ];
  const features = new Map(listed.map(({ code, name }) => [code, name]));

  const row = (
    name: string,
    cell: (offer: Offer, details?: RecommendationDetails) => ReactNode,
    key = name,
  ): ReactElement => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {offers.map((offer) => (
        <td key={offer.id}>{cell(offer, offer.rooms[0]?.details)}</td>
      ))}
    </tr>
  );
  return (
    <Screen isPlace title={t.compareRooms} onBack={() => setView({ comparing: false })}>
      <div className="card compare" role="region" aria-label={t.compareRooms} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {offers.map(({ id, title, image }) => (
                <th key={id} scope="col">
                  {offers.some((offer) => offer.image) && <Picture source={image} />}
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(`${t.total}, ${t.withTaxes}`, (offer) => (
              <div className="stack tight compared-price">
                <span aria-hidden>{offer.title}</span>
                <strong className="amount">{format.money(offer.totalPrice, offer.currency)}</strong>
                <Savings offers={offer.card?.offers} currency={offer.currency} />
                <LowestTotal offer={offer} />
                <BookButton offer={offer} />
              </div>
            ))}
            {row(t.package, ({ card }, details) => (
              <>
                {details?.packageName}
                <p className="small muted">{card?.includes.join(", ")}</p>
              </>
            ))}
            {row(
              t.cancellation,
              ({ currency }, details) => details && <TermsLine terms={details.terms} currency={currency} brief />,
            )}
            {row(t.guests, (_, details) => details && t.sleeps(details.roomDetails.capacity))}
            {offers.some(({ card }) => card?.size) && row(t.size, ({ card }) => card?.size)}
            {offers.some(({ card }) => card?.floor !== undefined) && row(t.floorLabel, ({ card }) => card?.floor)}
            {[...features].map(([code, name]) =>
              row(
                name,
                (_, details) => {
                  const has = details?.allFeatures.some((feature) => feature.code === code);
                  return (
                    <span className={has ? "emblem good" : "muted"} role="img" aria-label={has ? t.yes : t.no}>
                      <Icon path={has ? icons.check : icons.minus} />
                    </span>
                  );
                },
                code,
              ),
            )}
          </tbody>
        </table>
      </div>
    </Screen>
  );
}
