// What the cards of the connections share: one try at a time, and what came of it.
import { useState, type ReactElement, type ReactNode } from "react";
import type { Failure } from "../../../../host";
import { useMessages } from "../../../../i18n";
import { Badge, Button, Form, Notice, useFailureText, useWork } from "../../../../ui";
import type { ConnectionFault, ConnectionInput, Connections } from "../../../../wire.gen";
import { Read } from "../../parts";
import { callStaff, useSession, useStaff } from "../../staff";
import connectionTexts from "../../../../texts/en/connections";
import { Card } from "../form/Card";
import type { Typed } from "./typed";

export const SCREEN = "connections";

export interface Outcome {
  fault?: ConnectionFault;
  failure?: Failure;
  good?: string;
}

export interface Tries extends Outcome {
  /** The name of the try that is under way. */
  busy?: string;
  attempt: (name: string, work: () => Promise<Outcome>) => void;
  /** The words for a fault of this field. */
  error: (field: string) => string | undefined;
}

export function useTries(): Tries {
  const { t } = useMessages(connectionTexts);
  const [outcome, setOutcome] = useState<Outcome>({});
  const [name, setName] = useState<string>();
  const [working, work] = useWork((failure) => setOutcome({ failure }));
  const { fault } = outcome;
  return {
    ...outcome,
    busy: working ? name : undefined,
    attempt: (name, run) =>
      work(async () => {
        setName(name);
        setOutcome({});
        setOutcome(await run());
      }),
    error: (field) =>
      fault?.field === field ? (t.faults[`${field}.${fault.reason}`] ?? t.faults[fault.reason]) : undefined,
  };
}

export function WhatCame({ tries: { fault, failure, good } }: { tries: Tries }): ReactNode {
  const { t } = useMessages(connectionTexts);
  const describe = useFailureText();
  if (failure) return <Notice tone="bad">{describe(failure)}</Notice>;
  if (good) return <Notice tone="good">{good}</Notice>;
  if (!fault || (fault.field && !fault.detail)) return null;
  return (
    <Notice tone="bad">
      {t.faults[fault.reason]}{" "}
      {fault.detail && (
        <span className="small detail">
          {t.detail} {fault.detail}
        </span>
      )}
    </Notice>
  );
}

export interface Known {
  connections: Connections;
  onConnections: (connections: Connections) => void;
  onSaved?: () => void;
}

/** Shows a write's answer at once, and until the next reading. */
export function WithConnections({ children }: { children: (known: Known) => ReactNode }): ReactElement {
  const reading = useStaff("get_connections", {});
  const [answer, setAnswer] = useState<{ after: Connections; now: Connections }>();
  return (
    <Read from={reading}>
      {(read) =>
        children({
          connections: answer?.after === read ? answer.now : read,
          onConnections: (now) => setAnswer({ after: read, now }),
        })
      }
    </Read>
  );
}

/** A button that asks once more. */
export function Disconnect({
  warning,
  busy,
  onSure,
}: {
  warning: string;
  busy: boolean;
  onSure: () => void;
}): ReactElement {
  const { t } = useMessages(connectionTexts);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {t.disconnect}
      </Button>
      {asking && (
        <div className="stack tight asking">
          <Notice tone="warn">{warning}</Notice>
          <Button variant="danger" busy={busy} onClick={onSure}>
            {t.reallyDisconnect}
          </Button>
        </div>
      )}
    </>
  );
}

/** A text to be copied into another site's form. */
export function ToCopy({ text }: { text: string }): ReactElement {
  return <code className="to-copy">{text}</code>;
}

interface ConnectionProps<Values> extends Known {
  what: "mail" | "stripe" | "address";
  typed: Typed<Values>;
  tries: Tries;
  /** Shown whoever has set the connection. */
  summary?: ReactNode;
  children: ReactNode;
}

export function Connection<Values extends Partial<ConnectionInput>>(props: ConnectionProps<Values>): ReactElement {
  const { what, typed, tries, connections, onConnections, onSaved, summary, children } = props;
  const { t } = useMessages(connectionTexts);
  const { onLapsed } = useSession();
  const words = t[what];
  const { setBy } = connections[what];

  const set = (name: string, input: Partial<ConnectionInput>, good?: string): void =>
    tries.attempt(name, async () => {
      const { fault, connections } = await callStaff("set_connection", { ...input, what }, onLapsed);
      onConnections(connections);
      if (fault) return { fault };
      typed.forget();
      if (!input.remove) onSaved?.();
      return { good };
    });
  const save = (): void => set("save", typed.values, words.saved);
  const test = (): void =>
    tries.attempt("test", async () => {
      const { fault } = await callStaff("test_connection", { what }, onLapsed);
      // Without the form there is no field to put a fault beside.
      if (fault) return { fault: setBy === "desk" ? fault : { ...fault, field: undefined } };
      return { good: words.works };
    });

  return (
    <Card title={words.title} hint={words.hint}>
      <Form className="stack connection" onSubmit={save}>
        <div className="row">
          <Badge tone={setBy === "none" ? "warn" : "good"}>
            {setBy === "none" ? t.notYet : what === "address" ? t.isSet : t.connected}
          </Badge>
          {summary}
        </div>
        {setBy === "environment" ? <p className="muted">{t.faults.environment}</p> : children}
        <WhatCame tries={tries} />
        <div className="row">
          {setBy === "none" || (setBy === "desk" && typed.changed) ? (
            <Button variant="primary" busy={tries.busy === "save"} onClick={save}>
              {words.save}
            </Button>
          ) : (
            <Button busy={tries.busy === "test"} onClick={test}>
              {words.test}
            </Button>
          )}
          {setBy === "desk" && (
            <Disconnect
              warning={words.without}
              busy={tries.busy === "remove"}
              onSure={() => set("remove", { remove: true })}
            />
          )}
        </div>
      </Form>
    </Card>
  );
}

/** For a field that a browser must not take for the desk's own sign-in, nor correct. */
export const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false, maxLength: 1000 };
export const HIDDEN = { ...VERBATIM, type: "password", autoComplete: "new-password" };
