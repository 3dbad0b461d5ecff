import { useEffect, useState } from "react";
import { asFailure, type Failure } from "../../../../host";
import { useEffectEvent, useWork } from "../../../../ui";
import type { TableImport, TableReading } from "../../../../wire.gen";
import { upload } from "../../files";
import { useSession } from "../../staff";
import { amend, drop, type Answers, type Dropped, type Question, type Sort } from "./memory";

/** What the server made of a file with some answers. */
export interface Preview {
  table?: TableReading;
  /** There is none if the table has faults. */
  result?: TableImport;
  failure?: Failure;
}

export interface Importing extends Preview {
  /** The preview is of an earlier file or earlier answers. */
  reading: boolean;
  saving: boolean;
  /** Why the last try to import got nowhere, or no answer. */
  unsaved?: Failure;
  again: () => void;
  confirm: () => void;
}

const isSame = (one: Question, other: Question): boolean => one.asks === other.asks && one.name === other.name;

function withQuestions(asked: Question[], { faults }: TableReading): Question[] {
  const all = [...asked, ...faults.flatMap(({ asks, name, choices }) => (asks ? { asks, name, choices } : []))];
  return all.filter((question, at) => all.findIndex((other) => isSame(question, other)) === at);
}

function refused(failure: Failure): Preview {
  return failure.fault.kind === "tableFaults" ? { table: failure.fault.values?.table as TableReading } : { failure };
}

/** Rehearses the import whenever the file or an answer changes, and confirms only what is on the screen. */
export function useImport(sort: Sort, { file, answers }: Dropped, onDone: (result: TableImport) => void): Importing {
  const { refresh, onLapsed } = useSession();
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<Preview & { file?: File; answers?: Answers; tries?: number }>({});
  const [unsaved, setUnsaved] = useState<Failure>();
  const [sending, setSending] = useState(false);
  const send = (more?: object): Promise<TableImport> =>
    upload("table", file, { as: sort, ...answers, ...more }, onLapsed);
  const again = (): void => setTries(tries + 1);
  const reading = last.file !== file || last.answers !== answers || last.tries !== tries;

  // One at a time, since the server takes few uploads at once and a rehearsal holds its database.
  const rehearse = useEffectEvent(async () => {
    setSending(true);
    const preview = await send().then(
      (result): Preview => ({ result, table: result.table }),
      (thrown) => refused(asFailure(thrown)),
    );
    const { table } = preview;
    if (table) amend(sort, (now) => (now.file === file ? { questions: withQuestions(now.questions, table) } : {}));
    // The columns stay through a failure, so that the choice which led to it can be taken back.
    setLast((before) => ({ table: before.file === file ? before.table : undefined, ...preview, file, answers, tries }));
    setSending(false);
  });
  useEffect(() => void (reading && !sending && queueMicrotask(rehearse)), [reading, sending]);

  const [saving, run] = useWork((failure) => {
    setUnsaved(failure);
    again();
  });

  return {
    ...(last.file === file && last),
    reading,
    saving,
    unsaved,
    again,
    confirm() {
      if (reading || !last.result) return;
      const expectedVersion = last.result.version;
      run(async () => {
        onDone(await send({ expectedVersion, confirm: true }));
        drop(sort);
        refresh();
      });
    },
  };
}
