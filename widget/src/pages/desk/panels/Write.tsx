import { useState, type ReactElement, type ReactNode } from "react";
import type { Failure, InputOf, ToolName, ToolsGiving } from "../../../host";
import { Button, firstClick, Form, Notice, useFailureText, useWork } from "../../../ui";
import type { StaffWrite } from "../../../wire.gen";
import { GuestName, OpenBooking, Sheet } from "../parts";
import { callStaff, useDesk, useSession, useStaff } from "../staff";
import { useTexts } from "../texts";

interface WriteProps<Name extends ToolName> {
  title: string;
  subtitle?: ReactNode;
  tool: Name;
  input: InputOf<Name>;
  /** Why the form cannot be sent as it stands. */
  problem?: string | false;
  /** The amount that confirming must repeat, taken from the rehearsal. */
  expect?: (rehearsal: StaffWrite) => Partial<InputOf<Name>>;
  /** What would happen, and later what did. */
  outcome: (result: StaffWrite) => ReactNode;
  confirmLabel: string;
  doneText?: string;
  /** It cannot be undone. */
  danger?: boolean;
  /** By default it closes the drawer. */
  onLeave?: () => void;
  /** The form. */
  children: ReactNode;
}

export const expectTotal = ({ booking }: StaffWrite): { expectedTotal?: number } => ({
  expectedTotal: booking?.totalPrice,
});

/** Every write of the desk: a form, the rehearsal's outcome to confirm, and the receipt. */
export function Write<Name extends ToolsGiving<StaffWrite>>({
  tool,
  input,
  problem,
  expect,
  outcome,
  confirmLabel,
  doneText,
  danger,
  onLeave,
  children,
  ...heading
}: WriteProps<Name>): ReactElement {
  const { open } = useDesk();
  const leave = firstClick(onLeave ?? open);
  const { t } = useTexts();
  const { refresh, onLapsed } = useSession();
  // What is confirmed is what was rehearsed, whatever a refresh does to the form's defaults meanwhile.
  const [shown, setShown] = useState<{ input: InputOf<Name>; result: StaffWrite }>();
  const [failure, setFailure] = useState<Failure>();
  const [tried, setTried] = useState(false);
  const [busy, run] = useWork((failure) => {
    setFailure(failure);
    if (!failure.unanswered) setShown(undefined);
  });

  const send = (sent: InputOf<Name>, afterwards?: () => void): void =>
    run(async () => {
      setFailure(undefined);
      setShown({ input: sent, result: await callStaff(tool, sent, onLapsed).finally(afterwards) });
    });

  function rehearse(): void {
    setTried(true);
    if (!problem) send(input);
  }

  function backToForm(): void {
    if (busy) return;
    setShown(undefined);
    setFailure(undefined);
  }

  const sheet = (step: string, body: ReactNode, buttons: ReactNode): ReactElement => (
    <Sheet
      key={step}
      {...heading}
      footer={
        <>
          {!shown && tried && problem ? (
            <Notice tone="bad">{problem}</Notice>
          ) : (
            failure && <Refusal failure={failure} tool={tool} confirming={!!shown} />
          )}
          <div className="row spread">{buttons}</div>
        </>
      }
    >
      {body}
    </Sheet>
  );

  if (!shown) {
    return sheet(
      "form",
      <Form className="stack loose" onSubmit={rehearse}>
        {children}
      </Form>,
      <>
        <Button onClick={leave}>{t.back}</Button>
        <Button variant="primary" busy={busy} onClick={firstClick(rehearse)}>
          {t.review}
        </Button>
      </>,
    );
  }
  const { result } = shown;
  const rehearsal = result.status === "rehearsal";
  return sheet(
    result.status,
    <>
      {rehearsal ? (
        <Notice>{t.notSavedYet}</Notice>
      ) : (
        <Notice tone="good">{result.status === "done" ? (doneText ?? t.saved) : t.unchanged}</Notice>
      )}
      {outcome(result)}
      {rehearsal && danger && <Notice tone="warn">{t.cannotBeUndone}</Notice>}
      {result.moves?.map((move) => (
        <Notice key={`${move.confirmationNumber} ${move.from}`} tone="warn">
          {t.makesWay(move)}
        </Notice>
      ))}
      {result.receipt && <p className="muted small">{t.receipt(result.receipt.id)}</p>}
    </>,
    rehearsal ? (
      <>
        <Button onClick={backToForm}>{t.back}</Button>
        <Button
          variant={danger ? "danger" : "primary"}
          busy={busy}
          onClick={firstClick(() => send({ ...shown.input, ...expect?.(result), confirm: true }, refresh))}
        >
          {confirmLabel}
        </Button>
      </>
    ) : (
      <Button variant="primary" className="last" onClick={leave}>
        {t.done}
      </Button>
    ),
  );
}

function InTheWay({ number }: { number: string }): ReactElement {
  const booking = useStaff("find_bookings", { query: number }).data?.bookings[0];
  return (
    <OpenBooking number={number}>
      {booking && <GuestName booking={booking} />} <span className="muted small">{number}</span>
    </OpenBooking>
  );
}

/** The tools word their refusals for a model, so the desk goes by the code and the field. */
function Refusal({ failure, tool, confirming }: { failure: Failure; tool: string; confirming: boolean }): ReactElement {
  const { t } = useTexts();
  const describe = useFailureText();
  const { code, message, fault } = failure;
  const bookings = fault.values?.bookings;
  const inTheWay = code === "ERR_ROOM_BOOKED" && Array.isArray(bookings) ? [...new Set<string>(bookings)] : [];
  const known = t.refusals[`${tool} ${code}`] ?? t.refusals[code] ?? t.badFields[fault.field?.split(".").at(-1) ?? ""];
  return (
    <Notice tone="bad">
      <div className="stack tight">
        <p>
          {inTheWay.length > 0 ? t.inTheWay : (known ?? describe(failure))}{" "}
          {code === "ERR_NO_AVAILABILITY" && <q lang="en">{message}</q>}
          {confirming && t.mayHaveGoneThrough}
        </p>
        {inTheWay.length > 0 && (
          <div className="row tight">
            {inTheWay.map((number) => (
              <InTheWay key={number} number={number} />
            ))}
          </div>
        )}
      </div>
    </Notice>
  );
}
