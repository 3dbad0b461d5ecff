import { useState, type ReactElement } from "react";
import { Button, icons } from "../../../ui";

import { Read } from "../parts";
import { useStaff } from "../staff";
import { useTexts } from "../texts";
import { LineWords, Samples, type Line } from "./Line";
import { NewRate, NewRestriction } from "./NewLine";
import { Sheet } from "./Sheet";
import { Write } from "./Write";

type Tool = "set_rate" | "set_restriction";
type StoredLine = Line & { id: number };

/** The rates and restrictions that staff have set. */
export function Rates(): ReactElement {
  const t = useTexts();
  const calendar = useStaff("get_calendar", { nights: 1 });
  const [step, setStep] = useState<{ tool: Tool; remove?: StoredLine }>();
  const onLeave = (): void => setStep(undefined);

  if (step?.remove) {
    const words = <LineWords line={step.remove} />;
    return (
      <Write
        title={step.tool === "set_rate" ? t.removeRate : t.removeRestriction}
        tool={step.tool}
        input={{ removeId: step.remove.id }}
        outcome={({ samples }) => (
          <>
            {words}
            <Samples samples={samples} />
          </>
        )}
        confirmLabel={t.confirmRemove}
        doneText={t.removed}
        onLeave={onLeave}
      >
        {words}
      </Write>
    );
  }
  if (step) return step.tool === "set_rate" ? <NewRate onLeave={onLeave} /> : <NewRestriction onLeave={onLeave} />;

  const list = (tool: Tool, title: string, add: string, lines: StoredLine[]): ReactElement => (
    <div className="stack">
      <div className="row spread">
        <h3>{title}</h3>
        <Button icon={icons.plus} onClick={() => setStep({ tool })}>
          {add}
        </Button>
      </div>
      {lines.length === 0 && <p className="muted">{t.noLines}</p>}
      <ul className="lines">
        {lines.map((line) => (
          <li key={line.id} className="line">
            <LineWords line={line} id={`${tool}-${line.id}`} />
            <Button
              variant="quiet"
              className="grave"
              aria-describedby={`${tool}-${line.id}`}
              onClick={() => setStep({ tool, remove: line })}
            >
              {t.remove}
            </Button>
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
