import { useState, type ReactElement, type ReactNode } from "react";
import { Button, firstClick, Notice, useFailureText } from "../../../../ui";
import { useFormTexts } from "../../texts";
import { Changes, Clashes } from "./Changes";
import { HotelDraft, useHotelDraft, type DraftProps } from "./HotelDraft";
import { TextLanguage } from "./Languages";
import { useEditsOf, type Sections } from "./memory";
import { Faults, Overlay, Outcome } from "./Review";
import { useSave, type SaveOptions } from "./useSave";

/** A screen that edits the hotel. One that is `worded` has texts that guests read. */
export function HotelForm({ worded, children, ...draft }: DraftProps & { worded?: boolean }): ReactElement {
  return (
    <HotelDraft {...draft}>
      <DemoNotice />
      {worded && <TextLanguage />}
      {children}
      <SaveBar />
    </HotelDraft>
  );
}

function DemoNotice(): ReactNode {
  const { t } = useFormTexts();
  return useHotelDraft().isDemo && <Notice>{t.isDemo}</Notice>;
}

interface SaveBarProps extends SaveOptions {
  label?: string;
  /** Other buttons, in place of the one that discards the edits. */
  children?: ReactNode;
}

export function SaveBar({ label, children, ...options }: SaveBarProps): ReactElement {
  const { t } = useFormTexts();
  const describe = useFailureText();
  const { id, edited, uploading, strayFaults } = useHotelDraft();
  const inDoubt = useEditsOf(id)?.sent;
  const { stage, busy, save, confirm, settle, backToForm } = useSave(options);

  function news(): ReactNode {
    if (busy) return null;
    if (inDoubt) return <Notice tone="warn">{t.mayBeSaved}</Notice>;
    if (stage.is === "failed") return <Notice tone="bad">{describe(stage.failure)}</Notice>;
    if (stage.is === "invalid") {
      return (
        <Notice tone="bad">
          {strayFaults.length > 0 ? t.notSaved : t.seeFields}
          <Faults faults={strayFaults} />
        </Notice>
      );
    }
    if (edited || (stage.is !== "saved" && stage.is !== "unchanged")) return null;
    return <Notice tone={stage.is === "saved" ? "good" : "info"}>{t[stage.is]}</Notice>;
  }

  return (
    <div className={`card stack save-bar ${edited || children || stage.is !== "editing" ? "" : "idle"}`}>
      {news()}
      <div className="row">
        {children ?? (edited && !busy && !uploading && <Discard />)}
        <Button variant="primary" className="last" busy={busy || uploading} onClick={firstClick(save)}>
          {label ?? t.save}
        </Button>
      </div>
      {stage.is === "review" && (
        <Overlay
          title={t.review}
          busy={busy}
          onClose={backToForm}
          buttons={
            <Button variant="primary" className="last" busy={busy} onClick={firstClick(confirm)}>
              {t.confirm}
            </Button>
          }
        >
          <Notice tone={stage.again ? "warn" : "info"}>{stage.again ? t.reviewAgain : t.notSavedYet}</Notice>
          <Outcome update={stage.result}>
            <Changes sections={stage.input.sections as Sections} />
          </Outcome>
        </Overlay>
      )}
      {stage.is === "clashing" && (
        <Overlay
          title={t.clash}
          onClose={backToForm}
          buttons={
            <>
              <Button className="last" onClick={firstClick(() => settle("theirs"))}>
                {t.takeTheirs}
              </Button>
              <Button onClick={firstClick(() => settle("mine"))}>{t.keepMine}</Button>
            </>
          }
        >
          <Notice tone="warn">{t.clashHint}</Notice>
          <Clashes clashes={stage.clashes} />
        </Overlay>
      )}
    </div>
  );
}

function Discard(): ReactElement {
  const { t } = useFormTexts();
  const { reset } = useHotelDraft();
  const [asked, setAsked] = useState(false);
  return (
    <Button
      variant={asked ? "danger" : "quiet"}
      onBlur={() => setAsked(false)}
      onClick={firstClick(() => (asked ? reset() : setAsked(true)))}
    >
      {asked ? t.reallyDiscard : t.discard}
    </Button>
  );
}

/** Leads on to a further step of the same draft, once the fields on the screen are in order. */
export function NextBar({
  label,
  onNext,
  children,
}: {
  label: string;
  onNext: () => void;
  children?: ReactNode;
}): ReactElement {
  const { check, uploading } = useHotelDraft();
  return (
    <div className="card row save-bar">
      {children}
      <Button variant="primary" className="last" busy={uploading} onClick={firstClick(() => check() && onNext())}>
        {label}
      </Button>
    </div>
  );
}
