import { useRef, type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactElement } from "react";
import type { KindPrices, Prices } from "../../../wire.gen";
import { isWeekend, labelLength } from "../chart/rows";
import { useTexts, usePriceTexts } from "../texts";
import { adultsShown, isSelected, periodOn, priceFor, type Selection, type Spot } from "./nights";

interface PriceGridProps {
  prices: Prices;
  nights: string[];
  adults: number;
  busy: boolean;
  selection?: Selection;
  onSelect: (selection?: Selection) => void;
  /** The keyboard has finished a selection. */
  onEnter: () => void;
}

const cellId = ({ row, night }: Spot): string => `price-${row}-${night}`;

/** As in the chart, the focus stays on the grid, and aria-activedescendant names the current cell. */
export function PriceGrid({
  prices,
  nights,
  adults,
  busy,
  selection,
  onSelect,
  onEnter,
}: PriceGridProps): ReactElement {
  const { t, format } = useTexts();
  const words = usePriceTexts().t;
  const pointer = useRef({ touch: false, dragging: false, awaitsLastTap: false });
  const last = { row: prices.kinds.length - 1, night: nights.length - 1 };
  const cursor = selection?.cursor ?? { row: 0, night: 0 };
  const select = (spot: Spot, extend: boolean): void =>
    onSelect({ anchor: extend && selection ? selection.anchor : spot, cursor: spot });

  function press(event: PointerEvent, spot: Spot): void {
    pointer.current.touch = event.pointerType !== "mouse";
    pointer.current.dragging = !pointer.current.touch && event.button === 0;
    if (pointer.current.dragging) select(spot, event.shiftKey);
  }

  function enter(event: PointerEvent, spot: Spot): void {
    pointer.current.dragging &&= event.buttons === 1;
    if (pointer.current.dragging) select(spot, true);
  }

  // A finger that drags is scrolling, so it selects with two taps. A screen reader's click comes without a pointer.
  function tap(event: MouseEvent, spot: Spot): void {
    if (!pointer.current.touch && event.detail > 0) return;
    const extend = pointer.current.awaitsLastTap && !!selection;
    select(spot, extend);
    pointer.current.awaitsLastTap = !extend;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { row, night } = cursor;
    const toEnds = event.ctrlKey || event.metaKey;
    const target = {
      ArrowUp: { row: Math.max(0, row - 1), night },
      ArrowDown: { row: Math.min(last.row, row + 1), night },
      ArrowLeft: { row, night: Math.max(0, night - 1) },
      ArrowRight: { row, night: Math.min(last.night, night + 1) },
      Home: { row: toEnds ? 0 : row, night: 0 },
      End: { row: toEnds ? last.row : row, night: last.night },
    }[event.key];
    if (target) {
      onSelect({ anchor: event.shiftKey ? (selection?.anchor ?? cursor) : target, cursor: target });
      document.getElementById(cellId(target))?.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === "Enter" || event.key === " ") {
      if (selection) onEnter();
      else select(cursor, false);
    } else if (event.key === "Escape") onSelect();
    else return;
    event.preventDefault();
  }

  function cell(kind: KindPrices, party: number, spot: Spot): ReactElement {
    const night = nights[spot.night]!;
    const period = periodOn(kind, night);
    const price = priceFor(period, party);
    const extra = price && price.total !== price.price;
    const unsold = !price || period?.stopSell || period?.notYetOpen;
    const marks = period?.stopSell
      ? [words.closed]
      : [
          period?.notYetOpen && words.notYetOpen,
          period?.closedToArrival ? words.noArrival : period?.minStay && words.minimum(period.minStay),
          period?.closedToDeparture && !period.closedToArrival && words.noDeparture,
          period?.tooLate && words.tooLate,
        ].filter((mark) => typeof mark === "string");
    const looks = [
      period?.stopSell ? "closed" : unsold ? "unsold" : isWeekend(night) && "weekend",
      spot.row === cursor.row && spot.night === cursor.night && "current",
    ];
    return (
      <div
        key={night}
        id={cellId(spot)}
        role="gridcell"
        className={looks.filter(Boolean).join(" ")}
        aria-selected={!!selection && isSelected(selection, spot)}
        onPointerDown={(event) => press(event, spot)}
        onPointerEnter={(event) => enter(event, spot)}
        onClick={(event) => tap(event, spot)}
      >
        {price ? <strong>{format.figure(price.price, prices.currency)}</strong> : <span>{words.noPrice}</span>}
        {extra && !unsold && <span>{words.inAll(format.figure(price.total, prices.currency))}</span>}
        {marks.length > 0 && <span className="mark">{marks.join(" · ")}</span>}
      </div>
    );
  }

  return (
    <div
      className="grid price-grid"
      style={{ ["--nights" as string]: nights.length, ["--label-length" as string]: labelLength(prices.kinds) }}
      role="grid"
      tabIndex={0}
      aria-label={words.title}
      aria-describedby="prices-help"
      aria-multiselectable
      aria-busy={busy}
      aria-activedescendant={last.row < 0 ? undefined : cellId(cursor)}
      onKeyDown={last.row < 0 ? undefined : onKeyDown}
    >
      <div className="grid-row grid-head" role="row">
        <div role="columnheader">
          {format.date(prices.from, { month: "short", year: "numeric" })} · {prices.currency}
        </div>
        {nights.map((night, at) => (
          <div
            key={night}
            role="columnheader"
            className={night === prices.today ? "today" : isWeekend(night) ? "weekend" : ""}
            onClick={() => last.row >= 0 && onSelect({ anchor: { ...last, night: at }, cursor: { row: 0, night: at } })}
          >
            <span>{format.date(night, { weekday: "short" })}</span>
            <strong>
              {format.date(night, { day: "numeric", month: night.endsWith("-01") ? "short" : undefined })}
            </strong>
          </div>
        ))}
      </div>
      {prices.kinds.map((kind, row) => {
        const party = adultsShown(kind, adults);
        return (
          <div key={kind.id} className="grid-row" role="row">
            <div
              role="rowheader"
              title={kind.name}
              onClick={() => onSelect({ anchor: { ...last, row }, cursor: { row, night: 0 } })}
            >
              <strong>{kind.name}</strong>
              {party !== adults && <span>{t.party({ numberOfAdults: party })}</span>}
            </div>
            {nights.map((_, night) => cell(kind, party, { row, night }))}
          </div>
        );
      })}
    </div>
  );
}
