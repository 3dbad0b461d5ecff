import type { ReactElement } from "react";
import { Button, icons } from "../../../ui";
import { Read, Sheet } from "../parts";
import { RateEffect } from "../prices/RateEffect";
import { useDesk, useSession, useStaff } from "../staff";
import { useTexts } from "../texts";
import type { Line, LineTool } from "../trail";
import { LineWords } from "./LineWords";
import { Write } from "./Write";

type StoredLine = Line & { id: number };

export function Rates(): ReactElement {
  const { t } = useTexts();
  const { open } = useDesk();
  const { isOwner } = useSession();
  const calendar = useStaff("get_calendar", { nights: 1 });

  const list = (tool: LineTool, title: string, add: string, lines: StoredLine[]): ReactElement => (
    <div className="stack">
      <div className="row spread">
        <h3>{title}</h3>
        {isOwner && (
          <Button icon={icons.plus} onClick={() => open({ kind: "line", tool })}>
            {add}
          </Button>
        )}
      </div>
      {lines.length === 0 && <p className="muted">{t.noLines}</p>}
      <ul className="lines">
        {lines.map((line) => (
          <li key={line.id} className="line">
            <LineWords line={line} id={`${tool}-${line.id}`} />
            {isOwner && (
              <Button
                variant="quiet"
                className="grave"
                aria-describedby={`${tool}-${line.id}`}
                onClick={() => open({ kind: "line", tool, remove: line })}
              >
                {t.remove}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
  return (
    <Sheet title={t.ratesAndRules}>
      <p className="muted">{t.linesHint}</p>
      <Read from={calendar}>
        {({ rates, restrictions }) => (
          <>
            {list("set_rate", t.rates, t.newRate, rates)}
            {list("set_restriction", t.restrictions, t.newRestriction, restrictions)}
          </>
        )}
      </Read>
    </Sheet>
  );
}

export function RemoveLine({ tool, line }: { tool: LineTool; line: StoredLine }): ReactElement {
  const { t } = useTexts();
  const words = <LineWords line={line} />;
  return (
    <Write
      title={tool === "set_rate" ? t.removeRate : t.removeRestriction}
      tool={tool}
      input={{ removeId: line.id }}
      outcome={(result) => (
        <>
          {words}
          <RateEffect result={result} />
        </>
      )}
      confirmLabel={t.confirmRemove}
      doneText={t.removed}
    >
      {words}
    </Write>
  );
}
