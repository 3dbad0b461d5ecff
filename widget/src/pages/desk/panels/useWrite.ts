import { useEffect, useState } from "react";
import type { Failure, InputOf, ToolsGiving } from "../../../host";
import { useEffectEvent, useWork } from "../../../ui";
import type { StaffWrite } from "../../../wire.gen";
import { redraft, useDraft, usePanel, type Draft, type Exchange } from "../drafts";
import { callStaff, useSession } from "../staff";
import { findOutcome } from "./lostAnswer";

export type WriteTool = ToolsGiving<StaffWrite>;

export interface Writing<Input> {
  /**
   * A write is `unanswered` from its confirmation until its outcome is known. `missed` is a review again, after that.
   * `outdated` is a new review, in place of a confirmed one that no longer held.
   */
  step: "form" | "review" | "unanswered" | "missed" | "outdated" | "saved" | "recovered" | "overtaken";
  /** What every step but the form shows. */
  shown?: Exchange<Input>;
  busy: boolean;
  failure?: Failure;
  /** The form holds what was typed before it was opened. */
  resumed?: boolean;
  rehearse: (input: Input) => void;
  /** `expected` is the amount that was shown. */
  confirm: (expected?: Partial<Input>) => void;
  findOut: () => void;
  backToForm: () => void;
}

/** Takes the open form from its rehearsal to a known outcome, across lost answers and reloads. */
export function useWrite<Name extends WriteTool>(tool: Name, title: string): Writing<InputOf<Name>> {
  const { revision, refresh, onLapsed } = useSession();
  const panel = usePanel();
  const { sent, saved, resumed } = useDraft();
  // What is confirmed is what was rehearsed, whatever a refresh does to the form's defaults meanwhile.
  const [review, setReview] = useState<Exchange & { again?: "missed" | "outdated" }>();
  const [failure, setFailure] = useState<Failure>();
  const [busy, run] = useWork((failure) => {
    setFailure(failure);
    setReview(undefined);
  });
  const unanswered = sent && !sent.missed;

  const call = (input: object): Promise<StaffWrite> => callStaff(tool, input as InputOf<Name>, onLapsed);
  const setSent = (sent: Draft["sent"]): void => redraft(panel, (draft) => ({ ...draft, sent }));
  function save(saved: Draft["saved"]): void {
    redraft(panel, () => ({ saved }));
    refresh();
  }

  async function tookEffect(lost: NonNullable<Draft["sent"]>): Promise<boolean> {
    const result = await findOutcome(tool, lost, call);
    if (result) save({ input: lost.input, result, how: lost.missed ? "overtaken" : "recovered" });
    return !!result;
  }

  async function settle(lost: NonNullable<Draft["sent"]>): Promise<void> {
    const found = await tookEffect(lost);
    setFailure(undefined);
    if (found) return;
    try {
      const result = await call(lost.input);
      const same = result.reviewVersion === lost.result.reviewVersion;
      setReview({ input: lost.input, result, again: same ? "missed" : "outdated" });
    } finally {
      setSent({ ...lost, missed: true });
    }
  }

  // A request that was missed may only have been slow, so it is looked for again before each further step.
  const proceed = (work: () => Promise<void>): void =>
    run(async () => {
      setFailure(undefined);
      if (!sent || !(await tookEffect(sent))) await work();
    });

  async function send({ input, result }: Exchange, expected?: object): Promise<void> {
    const sending = { input, result, title, panel };
    setSent(sending);
    try {
      const consent = { ...expected, expectedReview: result.reviewVersion, confirm: true };
      save({ input, result: await call({ ...input, ...consent }) });
    } catch (thrown) {
      if ((thrown as Failure).unanswered) return settle(sending);
      setSent(sent);
      refresh();
      if ((thrown as Failure).code !== "ERR_PRICE_CHANGED") throw thrown;
      setReview({ input, result: await call(input), again: "outdated" });
    }
  }

  const findOut = (): void => void (unanswered && run(() => settle(sent)));
  const findOutUnasked = useEffectEvent(findOut);
  useEffect(() => findOutUnasked(), [revision]);

  function step(): Writing<object>["step"] {
    if (saved) return saved.how ?? "saved";
    if (unanswered) return "unanswered";
    if (!review) return "form";
    return review.again ?? "review";
  }

  return {
    step: step(),
    shown: (saved ?? (unanswered ? sent : review)) as Exchange<InputOf<Name>> | undefined,
    busy,
    failure,
    resumed,
    rehearse: (input) => proceed(async () => setReview({ input, result: await call(input) })),
    confirm: (expected) => proceed(() => send(review!, expected)),
    findOut,
    backToForm: () => void (busy || setReview(undefined)),
  };
}
