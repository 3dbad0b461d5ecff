// What a search, for rooms or for dates, has to say besides its offers.
import type { ReactElement } from "react";
import { canCall, requestDisplayMode, type Failure } from "../../../host";
import type { Dates } from "../../../i18n";
import { Button, icons, Notice, StatusScreen } from "../../../ui";
import type { DatesResult, SearchResult } from "../../../wire.gen";
import { saysNothing } from "../booking/unanswered";
import { useView } from "../model";
import { useReason } from "../parts/forms";
import { Contact } from "../parts/Screen";
import { useTexts } from "../texts";
import { AWAITED } from "./offers";

type Result = (SearchResult | DatesResult) & Pick<SearchResult, "alternatives" | "waitFor">;

export function Caveats({ result, priced }: { result: Result; priced: boolean }): ReactElement {
  const { t, format } = useTexts();
  const { stale, unknownFeatures, promoCodeReason, promoCodeKind = "" } = result;
  return (
    <>
      {stale && <Notice tone="warn">{t.stale}</Notice>}
      {unknownFeatures && <Notice>{t.unknownWishes(format.list(unknownFeatures))}</Notice>}
      {promoCodeReason && priced && (
        <div className="code-reason">
          <Notice tone="warn">{t.codeReasons[promoCodeKind] ?? promoCodeReason}</Notice>
        </div>
      )}
    </>
  );
}

/** Why the offer that the guest came for is not shown. */
export function Gone({ failure }: { failure?: Failure }): ReactElement {
  const { t } = useTexts();
  const reason = useReason();
  // The server's words about an id are meant for a model.
  const unknown = /^(room|package|recommendation)Id$/.test(failure?.fault.field ?? "");
  const why =
    failure && (failure.code === "ERR_ROOM_BOOKED" ? t.offerSoldOut : unknown ? t.offerUnknown : reason(failure));
  return (
    <Notice tone="warn">
      {failure && saysNothing(failure) ? t.offerUnchecked : t.offerGone} {why}
    </Notice>
  );
}

interface EmptyProps {
  result: Result;
  onDates?: (dates: Dates) => void;
  onRefine: () => void;
}

export function Empty({ result, onDates, onRefine }: EmptyProps): ReactElement {
  const { t, format } = useTexts();
  const { reason = "soldOut", message, alternatives = [], waitFor, currency } = result;
  const [, setView] = useView();
  return (
    <StatusScreen title={t.reasons[reason] ?? t.reasons.soldOut ?? ""} icon={icons.calendar}>
      {message && <p className="muted">{format.datesIn(message)}</p>}
      {alternatives.length > 0 && (
        <div className="nearby" role="group" aria-label={t.nearbyDates}>
          {alternatives.map(({ totalPrice, ...dates }) => (
            <Button key={format.stay(dates)} onClick={() => onDates?.(dates)}>
              {format.stay(dates)} <span className="small muted">{t.from(format.money(totalPrice, currency))}</span>
            </Button>
          ))}
        </div>
      )}
      <div className="nearby">
        {waitFor && canCall("schedule_booking") && (
          <Button
            onClick={() => {
              setView({ selectedRoomId: AWAITED, selectedPackageId: null });
              requestDisplayMode("fullscreen");
            }}
          >
            {t.joinWaitingList}
          </Button>
        )}
        <Button variant={alternatives.length > 0 ? "quiet" : "primary"} onClick={onRefine}>
          {t.changeSearch}
        </Button>
      </div>
      <Contact />
    </StatusScreen>
  );
}
