import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import type { InputOf } from "../../../host";
import { Button, firstClick, Form, Notice, useEffectEvent } from "../../../ui";
import type { StaffWrite } from "../../../wire.gen";
import { edit, redraft, usePanel } from "../drafts";
import { Sheet } from "../parts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { Refusal } from "./Refusal";
import { useWrite, type WriteTool } from "./useWrite";

interface WriteProps<Input> {
  title: string;
  subtitle?: ReactNode;
  input: Input;
  /** Why the form cannot be sent as it stands. */
  problem?: string | false;
  /** The amount that confirming must repeat, taken from the rehearsal. */
  expect?: (rehearsal: StaffWrite) => Partial<Input>;
  /** What would happen, and later what did. A review can `amend` an argument that the form has under the same name. */
  outcome: (result: StaffWrite, input: Input, amend?: (change: Partial<Input>) => void) => ReactNode;
  confirmLabel: string;
  /** False where the outcome says for itself whether it worked. */
  doneText?: string | false;
  /** It cannot be undone. */
  danger?: boolean;
  /** The form. A write that asks for nothing begins with its review. */
  children?: ReactNode;
}

export const expectTotal = ({ booking }: StaffWrite): { expectedTotal?: number } => ({
  expectedTotal: booking?.totalPrice,
});

/** Every write of the desk: a form, the rehearsal's outcome to confirm, and the receipt. */
export function Write<Name extends WriteTool>({
  tool,
  input,
  problem,
  expect,
  outcome,
  confirmLabel,
  doneText,
  danger,
  children,
  ...heading
}: WriteProps<InputOf<Name>> & { tool: Name }): ReactElement {
  const { t, format } = useTexts();
  const { back, close } = useDesk();
  const panel = usePanel();
  const { step, shown, busy, failure, resumed, ...write } = useWrite(tool, heading.title);
  const [tried, setTried] = useState(false);
  const skipForm = useEffectEvent(() => void (children || shown || write.rehearse(input)));
  useEffect(() => skipForm(), []);

  const sheet = (key: string, body: ReactNode, notice: ReactNode, buttons: ReactNode): ReactElement => (
    <Sheet
      key={key}
      {...heading}
      footer={
        <>
          {notice}
          <div className="row spread">{buttons}</div>
        </>
      }
    >
      {body}
    </Sheet>
  );

  if (!shown) {
    const rehearse = (): void => {
      setTried(true);
      if (!problem) write.rehearse(input);
    };
    const startAfresh = (): void => {
      setTried(false);
      redraft(panel, () => ({ edits: panel.preset }));
    };
    return sheet(
      "form",
      <Form className="stack loose" onSubmit={rehearse}>
        {resumed && (
          <Notice>
            {t.resumed}{" "}
            <button type="button" className="link" onClick={startAfresh}>
              {t.startAfresh}
            </button>
          </Notice>
        )}
        {children}
      </Form>,
      tried && problem ? <Notice tone="bad">{problem}</Notice> : failure && <Refusal failure={failure} />,
      <>
        <Button onClick={firstClick(back)}>{t.back}</Button>
        <Button variant="primary" busy={busy} onClick={firstClick(rehearse)}>
          {t.review}
        </Button>
      </>,
    );
  }

  const { result } = shown;
  const rehearsal = result.status === "rehearsal";
  const reviewing = step === "review" || step === "missed" || step === "outdated";
  const lost = step === "unanswered" && (!busy || !!failure);
  const leave = (go: () => void): void => {
    redraft(panel);
    go();
  };
  const amend = (change: Partial<InputOf<Name>>): void => {
    edit(panel, change);
    write.rehearse({ ...shown.input, ...change });
  };

  function standing(): ReactNode {
    if (step === "unanswered") return !lost && <Notice>{t.saving}</Notice>;
    if (rehearsal) return step === "review" && <Notice>{t.notSavedYet}</Notice>;
    if (step === "overtaken") return <Notice tone="warn">{t.overtaken}</Notice>;
    // The outcome says why a price that has no effect was not saved.
    if (result.caveat?.kind === "noPriceChanges") return null;
    if (result.status !== "done") return <Notice>{t.unchanged}</Notice>;
    const { roomCheck, holdUntil = "" } = result.booking ?? {};
    if (roomCheck === "waiting") {
      return <Notice tone="warn">{t.heldUntil(format.wallClock(holdUntil), t.awaited[roomCheck])}</Notice>;
    }
    if (doneText === false) return null;
    return (
      <Notice tone="good">
        {doneText ?? t.saved} {step === "recovered" && t.recovered}
      </Notice>
    );
  }

  function warning(): string | undefined {
    if (lost) return t.mayHaveGoneThrough;
    if (!rehearsal) return undefined;
    if (step === "missed") return t.missed;
    if (step !== "outdated") return undefined;
    return `${t.outdated[result.erased ? "erasure" : result.block ? "block" : "booking"]} ${t.reviewAnew}`;
  }

  function buttons(): ReactNode {
    if (lost) {
      return (
        <>
          <Button variant="quiet" className="grave" onClick={firstClick(() => leave(close))}>
            {t.stopFindingOut}
          </Button>
          <Button variant="primary" busy={busy} onClick={write.findOut}>
            {t.findOut}
          </Button>
        </>
      );
    }
    return (
      <>
        {reviewing && <Button onClick={children ? write.backToForm : () => busy || back()}>{t.back}</Button>}
        <Button
          variant={rehearsal && danger ? "danger" : "primary"}
          className="last"
          busy={rehearsal && busy}
          onClick={firstClick(() => (rehearsal ? write.confirm(expect?.(result)) : leave(back)))}
        >
          {rehearsal ? confirmLabel : t.done}
        </Button>
      </>
    );
  }

  return sheet(
    result.status,
    <>
      {standing()}
      {outcome(result, shown.input, reviewing ? amend : undefined)}
      {rehearsal && danger && <Notice tone="warn">{t.cannotBeUndone}</Notice>}
      {result.moves?.map((move) => (
        <Notice key={`${move.confirmationNumber} ${move.from}`} tone="warn">
          {t.makesWay(move)}
        </Notice>
      ))}
      {result.receipt && <p className="muted small">{t.receipt(result.receipt.id)}</p>}
    </>,
    warning() && <Notice tone="warn">{warning()}</Notice>,
    buttons(),
  );
}
