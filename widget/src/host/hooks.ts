import { useEffect, useState, useSyncExternalStore } from "react";
import { callTool, saveViewState } from "./connection";
import type { Answer } from "./connection";
import { asFailure, Failure, failureOf } from "./errors";
import { useOpenAiGlobal } from "./openai";
import { hostState, subscribe } from "./state";
import type { HostState } from "./state";

/** How long a result may lag behind its input before the widget asks for itself. */
const LATE_RESULT_MS = 4_000;
const SILENT_HOST_MS = 12_000;

export function useHost(): HostState {
  return useSyncExternalStore(subscribe, hostState);
}

/** The most pixels that the host gives the widget just now. */
export function useMaxHeight(): number {
  const { maxHeight } = useHost();
  return useOpenAiGlobal("maxHeight") ?? maxHeight ?? Infinity;
}

/** View state that survives a reload, under any host that keeps some. Hosts may show it to the model: no guest details. */
export function useWidgetState<State extends object>(defaults: State): [State, (change: Partial<State>) => void] {
  const { viewState } = useHost();
  return [
    { ...defaults, ...viewState },
    (change) => saveViewState({ ...defaults, ...hostState().viewState, ...change }),
  ];
}

/** With neither an answer nor a failure, it is still loading. */
export interface Loaded<Data, Meta = unknown> {
  answer?: Answer<Data, Meta>;
  failure?: Failure;
  retry: () => void;
}

export interface ToolCall {
  name: string;
  input: object;
}

/** The outcome of a read-only call, made again whenever the call changes. Without a call it stays loading. */
export function useTool<Data, Meta = unknown>(call: ToolCall | undefined): Loaded<Data, Meta> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ key: string; answer?: Answer<Data, Meta>; failure?: Failure }>();
  const key = call && JSON.stringify([call.name, call.input, attempt]);
  useEffect(() => {
    if (!key) return;
    let current = true;
    const [name, input] = JSON.parse(key) as [string, object];
    callTool<Data, Meta>(name, input).then(
      (answer) => current && setOutcome({ key, answer }),
      (thrown) => current && setOutcome({ key, failure: asFailure(thrown) }),
    );
    return () => {
      current = false;
    };
  }, [key]);
  return { ...(outcome?.key === key ? outcome : undefined), retry: () => setAttempt(attempt + 1) };
}

/** True once `running` has held for so long. */
function useElapsed(running: boolean, milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setElapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [running, milliseconds]);
  return running && elapsed;
}

/**
 * The result of the call that opened the widget. Hosts drop structuredContent, _meta or the whole result:
 * `recover` then names a READ-ONLY call that gets it again, if there is one. `complete` says whether an answer has all
 * that the page needs. A host that sends nothing ends in ERR_NO_DATA.
 */
export function useOpeningResult<Data, Meta = unknown>(
  recover: (host: HostState) => ToolCall | undefined,
  complete: (answer: Answer<Data, Meta>) => boolean = () => true,
): Loaded<Data, Meta> {
  const host = useHost();
  const { toolInput, toolResult, toolCancelled } = host;
  const [retried, setRetried] = useState(false);
  const failure = toolResult && failureOf(toolResult);
  const data = failure ? undefined : (toolResult?.structuredContent as Data | undefined);
  const sent = data && { data, meta: toolResult?._meta as Meta | undefined };

  const late = useElapsed(!toolResult && !!toolInput && !toolCancelled, LATE_RESULT_MS);
  const dropped = toolResult ? !failure && !(sent && complete(sent)) : late;
  const call = toolInput && (dropped || retried) ? recover(host) : undefined;
  const fetched = useTool<Data, Meta>(call);
  const silent = useElapsed(!call && !sent && !failure, SILENT_HOST_MS);

  if (call) return sent && !fetched.answer ? { answer: sent, retry: fetched.retry } : fetched;
  return {
    answer: sent || undefined,
    failure: failure ?? (!sent && (silent || toolCancelled) ? new Failure("ERR_NO_DATA") : undefined),
    retry: () => setRetried(true),
  };
}
