import { useState } from "react";
import { asFailure, type Failure } from "../../../../host";
import { useWork } from "../../../../ui";
import type { HotelFault, HotelFile, HotelUpdate, UpdateHotelInput } from "../../../../wire.gen";
import { callStaff, useSession } from "../../staff";
import { useHotelDraft } from "./HotelDraft";
import { editsOf, keepEdits } from "./memory";
import type { Clash, Side } from "./merge";

/** How often a save starts again because someone else has saved just before it. */
const MAX_TRIES = 3;

export interface SaveOptions {
  /** There is a review only if the rehearsal warns of something. */
  direct?: boolean;
  /** Further arguments of update_hotel. */
  extra?: Partial<UpdateHotelInput>;
  onSaved?: () => void;
}

interface Rehearsal {
  input: UpdateHotelInput;
  result: HotelUpdate;
  /** It takes the place of one that was confirmed too late. */
  again?: boolean;
}

export type Stage =
  | { is: "editing" | "invalid" | "saved" | "unchanged" }
  | { is: "failed"; failure: Failure }
  | { is: "clashing"; clashes: Clash[]; newer: HotelFile }
  | ({ is: "review" } & Rehearsal);

export interface Saving {
  stage: Stage;
  busy: boolean;
  save: () => void;
  confirm: () => void;
  settle: (winner: Side) => void;
  backToForm: () => void;
}

/** Takes the draft through its rehearsal to the database, across other people's saves and lost answers. */
export function useSave({ direct, extra, onSaved }: SaveOptions): Saving {
  const draft = useHotelDraft();
  const { refresh, onLapsed } = useSession();
  const [stage, setStage] = useState<Stage>({ is: "editing" });
  const [busy, start] = useWork((failure) => {
    if (failure.fault.kind !== "hotelFaults") return setStage({ is: "failed", failure });
    setStage({ is: "invalid" });
    // The review must have closed before a field behind it can take the focus.
    setTimeout(() => draft.check((failure.fault.values as { faults: HotelFault[] }).faults));
  });

  const run = (work: () => Promise<void>): void => start(() => draft.whileSaving(work()));
  const read = (): Promise<HotelFile> => callStaff("get_hotel", {}, onLapsed);
  const update = (input: UpdateHotelInput): Promise<HotelUpdate> => callStaff("update_hotel", input, onLapsed);
  const inputAt = (hotel: HotelFile): UpdateHotelInput => ({
    ...extra,
    sections: draft.outgoing(hotel),
    expectedVersion: hotel.version,
  });
  const isOvertaken = (thrown: unknown): boolean => asFailure(thrown).fault.kind === "hotelChanged";

  function markSent(sent: boolean): void {
    const edits = editsOf(draft.id);
    keepEdits(draft.id, edits && { ...edits, sent });
  }

  function finish(is: "saved" | "unchanged", saved?: HotelFile): void {
    draft.reset(saved);
    setStage({ is });
    refresh();
    onSaved?.();
  }

  async function rehearse(tries = 1, again = false): Promise<void> {
    const newer = await read();
    try {
      // Merging edits with their own saved form could add a line twice.
      if (editsOf(draft.id)?.sent && (await update(inputAt(newer))).status === "unchanged")
        return finish("saved", newer);
      const clashes = draft.rebase(newer);
      if (clashes.length > 0) return setStage({ is: "clashing", clashes, newer });
      const input = inputAt(newer);
      const result = await update(input);
      if (result.status === "unchanged") return finish("unchanged", newer);
      if (direct && result.warnings.length === 0) return await send(input);
      setStage({ is: "review", input, result, again });
    } catch (thrown) {
      if (!isOvertaken(thrown) || tries === MAX_TRIES) throw thrown;
      await rehearse(tries + 1, again);
    }
  }

  async function send(input: UpdateHotelInput): Promise<void> {
    markSent(true);
    try {
      await update({ ...input, confirm: true });
    } catch (thrown) {
      markSent(asFailure(thrown).unanswered);
      throw thrown;
    }
    // It is saved even if this reading fails, and the page reads again by itself.
    finish("saved", await read().catch(() => undefined));
  }

  function save(): void {
    if (busy || draft.uploading) return;
    if (draft.check()) run(() => rehearse());
    else setStage({ is: "invalid" });
  }

  return {
    stage,
    busy,
    save,
    confirm() {
      if (stage.is !== "review") return;
      run(() =>
        send(stage.input).catch((thrown) => (isOvertaken(thrown) ? rehearse(1, true) : Promise.reject(thrown))),
      );
    },
    settle(winner) {
      if (stage.is !== "clashing") return;
      draft.rebase(stage.newer, winner);
      setStage({ is: "editing" });
      run(() => rehearse());
    },
    backToForm: () =>
      setStage((stage) => (stage.is === "review" || stage.is === "clashing" ? { is: "editing" } : stage)),
  };
}
