import { useRef, useState, type ReactElement } from "react";
import { requestDisplayMode, useMaxHeight } from "../../../host";
import { Button, icons } from "../../../ui";
import { useCompact, useView } from "../model";
import { useTexts } from "../texts";
import { OfferCard } from "./OfferCard";
import { OfferDetails } from "./OfferDetails";
import type { Offer } from "./offers";

/** In pixels, less than this leaves the sliding row no room for pictures. */
const LOWEST_WITH_PICTURES = 412;

/** `compact` is one sliding row, for the little height that a chat gives inline. */
export function OfferList({ offers, compact }: { offers: Offer[]; compact: boolean }): ReactElement {
  const t = useTexts();
  const [view, setView] = useView();
  const list = useRef<HTMLUListElement>(null);
  const roomy = useMaxHeight() >= LOWEST_WITH_PICTURES;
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
      <ul ref={list} className={`offers ${compact ? "slider" : view.viewMode}`} onScroll={measure}>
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
