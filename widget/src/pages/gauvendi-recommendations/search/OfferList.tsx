import { useRef } from "react";
import type { ReactElement } from "react";
import { requestDisplayMode } from "../../../host";
import { Button } from "../../../ui";
import { useView } from "../model";
import { useTexts } from "../texts";
import { OfferCard } from "./OfferCard";
import { OfferDetails } from "./OfferDetails";
import type { Offer } from "./offers";

/** `compact` is one sliding row, for the little height that a chat gives inline. */
export function OfferList({ offers, compact }: { offers: Offer[]; compact: boolean }): ReactElement {
  const t = useTexts();
  const [view, setView] = useView();
  const list = useRef<HTMLUListElement>(null);
  const pictured = offers.some(({ image }) => image);
  const comparable = !compact && offers.filter(({ card }) => card).length > 1;

  function collapse(index: number): void {
    setView({ expandedRecommendationId: null });
    setTimeout(() => list.current?.children[index]?.querySelector("button")?.focus());
  }

  return (
    <>
      <ul ref={list} className={`offers ${compact ? "slider" : view.viewMode}`}>
        {offers.map((offer, index) =>
          offer.id === view.expandedRecommendationId ? (
            <li key={offer.id} className="whole">
              <OfferDetails offer={offer} onClose={() => collapse(index)} />
            </li>
          ) : (
            <li key={offer.id}>
              <OfferCard offer={offer} pictured={pictured} comparable={comparable} />
            </li>
          ),
        )}
      </ul>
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
    </>
  );
}
