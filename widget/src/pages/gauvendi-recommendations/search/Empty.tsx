import type { ReactElement } from "react";
import { useLocale, type Dates } from "../../../i18n";
import { Button, icons, StatusScreen } from "../../../ui";
import type { SearchResult } from "../../../wire.gen";
import { Contact } from "../parts/Contact";

import { useTexts } from "../texts";

interface EmptyProps {
  result: SearchResult;
  onDates: (dates: Dates) => void;
  onRefine: () => void;
}

export function Empty({ result, onDates, onRefine }: EmptyProps): ReactElement {
  const t = useTexts();
  const { format, language } = useLocale();
  const { reason = "soldOut", message, alternatives = [], currency } = result;
  // Only the server's English names the rule or the lowest price.
  const exact = language === "en" || reason === "rule" || reason === "budget";
  return (
    <StatusScreen title={t.reasons[reason] ?? t.reasons.soldOut ?? ""} icon={icons.calendar}>
      {exact && message && (
        <p className="muted" lang="en">
          {format.datesIn(message)}
        </p>
      )}
      {alternatives.length > 0 && (
        <div className="nearby" role="group" aria-label={t.nearbyDates}>
          {alternatives.map(({ arrival, departure, totalPrice }) => (
            <Button key={arrival + departure} onClick={() => onDates({ arrival, departure })}>
              {format.dateRange(arrival, departure)}{" "}
              <span className="small muted">{t.from(format.money(totalPrice, currency))}</span>
            </Button>
          ))}
        </div>
      )}
      <Button variant={alternatives.length > 0 ? "quiet" : "primary"} onClick={onRefine}>
        {t.changeSearch}
      </Button>
      <Contact />
    </StatusScreen>
  );
}
