import { useId, type ReactElement } from "react";
import { Button } from "../../../ui";
import type { PriceSource } from "../../../wire.gen";
import { useLineWords } from "../panels/LineWords";
import { useDesk } from "../staff";
import { useTexts, usePriceTexts } from "../texts";

/** The lines behind a price or a rule, each with where it comes from. */
export function Sources({ lines, removable }: { lines: PriceSource[]; removable?: boolean }): ReactElement {
  const { t } = useTexts();
  const words = usePriceTexts().t;
  const { open } = useDesk();
  const wordsOf = useLineWords();
  const id = useId();

  function item(source: PriceSource, at: number): ReactElement {
    const { section, name, rate, rule, staffId, seasons = [] } = source;
    const line = rate ?? rule;
    const origin = staffId ? words.byStaff : source.fromManager ? words.fromManager : words.origins[section];
    const { effect, scope } = line ? wordsOf(line, seasons.map(words.season)) : {};
    const heading = [section !== "rooms" && name, effect].filter(Boolean).join(": ");
    const dated = section === "rates" || section === "restrictions";
    const notes = [
      heading && origin,
      dated && scope,
      source.maxNights && words.upToNights(source.maxNights),
      source.guests && words.forGuests(source.guests),
      source.daysAhead && words.daysAhead(source.daysAhead),
      source.conditional && words.conditional,
    ];
    const tool = rate ? "set_rate" : "set_restriction";
    return (
      <li key={at} className="line">
        <div id={`${id}-${at}`}>
          <strong>{heading || origin}</strong>
          <p className="muted small">{notes.filter(Boolean).join(" · ")}</p>
        </div>
        {removable && staffId && (
          <Button
            variant="quiet"
            className="grave"
            aria-describedby={`${id}-${at}`}
            onClick={() => open({ kind: "line", tool, remove: { ...line, id: staffId } })}
          >
            {t.remove}
          </Button>
        )}
      </li>
    );
  }
  return <ul className="lines">{lines.map(item)}</ul>;
}
