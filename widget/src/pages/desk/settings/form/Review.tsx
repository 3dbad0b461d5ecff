// What the owner reads before a change of the hotel is saved.
import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from "react";
import { Button, Notice, useBaseTexts } from "../../../../ui";
import type { HotelFault, HotelSample, HotelUpdate } from "../../../../wire.gen";
import { Leap } from "../../prices/Leap";
import { useFormTexts } from "../../texts";
import { useHotelDraft, type Draft } from "./HotelDraft";
import { usePlace } from "./place";

/** More would push the changes themselves out of view. */
const FIRST_SAMPLES = 5;

interface OverlayProps {
  title: string;
  busy?: boolean;
  onClose: () => void;
  buttons: ReactNode;
  children: ReactNode;
}

/** A drawer over the form. Its title takes the focus, so that a key still held down confirms nothing. */
export function Overlay({ title, busy, onClose, buttons, children }: OverlayProps): ReactElement {
  const { t } = useFormTexts();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    dialog.current!.querySelector("h2")!.focus();
    return () => void (document.activeElement === document.body && opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={dialog} className="drawer" aria-labelledby={id} onClose={onClose}>
      <div className="sheet">
        <div className="sheet-head">
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
        </div>
        <div className="sheet-body stack loose" tabIndex={0} role="group" aria-labelledby={id}>
          {children}
        </div>
        <div className="sheet-foot row">
          <Button disabled={busy} onClick={onClose}>
            {t.back}
          </Button>
          {buttons}
        </div>
      </div>
    </dialog>
  );
}

export function Faults({ faults }: { faults: HotelFault[] }): ReactNode {
  const { colon } = useBaseTexts().t;
  // A table's import has no draft.
  const placeOf = usePlace((useHotelDraft() as Draft | undefined)?.file);
  if (faults.length === 0) return null;
  return (
    <ul className="stack tight faults" tabIndex={0}>
      {faults.map(({ field, path, message }, at) => (
        <li key={at}>
          {path && (
            <strong>
              {placeOf(field).join(" › ")}
              {colon}
            </strong>
          )}
          {message}
        </li>
      ))}
    </ul>
  );
}

/** What a rehearsal says would change. Where `children` tell that in plainer words, the server's own lines are folded away. */
export function Outcome({ update, children }: { update: HotelUpdate; children?: ReactNode }): ReactElement {
  const { t } = useFormTexts();
  const repriced = update.samples.filter(({ before, after }) => before !== after);
  const lines = update.changes.map(({ section, lines }) => (
    <div key={section} className="stack tight">
      <h3>{t.sections[section] ?? section}</h3>
      <ul className="lines changed-lines">
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
    </div>
  ));
  return (
    <>
      {update.replacesDemo && <Notice tone="warn">{t.replacesDemo(update.trialBookings ?? 0)}</Notice>}
      {update.warnings.length > 0 && (
        <Notice tone="warn">
          {t.warnings}
          <Faults faults={update.warnings} />
        </Notice>
      )}
      {!update.replacesDemo && <Leap totals={repriced} currency={update.currency} />}
      {repriced.length > 0 && <Samples samples={repriced} currency={update.currency} />}
      {children ?? lines}
      {update.notes.map((note) => (
        <p key={note} className="muted small">
          {note}
        </p>
      ))}
      {repriced.length === 0 && update.samples.length > 0 && <p className="muted small">{t.samplesAlike}</p>}
      {children && (
        <details className="more small">
          <summary>{t.asInFile}</summary>
          <div className="stack">{lines}</div>
        </details>
      )}
    </>
  );
}

function Samples({ samples, currency }: { samples: HotelSample[]; currency: string }): ReactElement {
  const { t, format } = useFormTexts();
  const { party } = useBaseTexts().t;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? samples : samples.slice(0, FIRST_SAMPLES);
  const total = (amount?: number): string => (amount === undefined ? t.notSold : format.money(amount, currency));
  return (
    <div className="stack tight">
      <table className="samples">
        <caption>{t.samples}</caption>
        <thead>
          <tr>
            <th>{t.stay}</th>
            <th>{t.before}</th>
            <th>{t.after}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((sample, at) => (
            <tr key={at}>
              <td>
                {[sample.roomName, sample.packageName].filter(Boolean).join(", ")}
                <span className="muted small">
                  {format.stay(sample)} · {party({ numberOfAdults: sample.adults, childAges: sample.childAges })}
                </span>
                {sample.unsold && <span className="muted small">{sample.unsold}</span>}
              </td>
              <td className="muted">{total(sample.before)}</td>
              <td>
                <strong>{total(sample.after)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < samples.length && (
        <Button variant="quiet" onClick={() => setShowsAll(true)}>
          {t.showMore(samples.length - shown.length)}
        </Button>
      )}
    </div>
  );
}
