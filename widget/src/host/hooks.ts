import { useEffect, useState, useSyncExternalStore } from "react";
import { answerOf, callTool, currentTheme, saveViewState } from "./connection";
import { Failure, failureOf } from "./errors";
import { useOpenAiGlobal } from "./openai";
import { isPlainPage } from "./page";
import { hostState, subscribe, type HostState } from "./state";
import type { Answer, InputOf, ToolCall, ToolName } from "./tools";

/** How long a result may lag behind its input before the widget asks for itself. */
const LATE_RESULT_MS = 4_000;
const SILENT_HOST_MS = 12_000;

export function useHost(): HostState {
  return useSyncExternalStore(subscribe, hostState);
}

export function useTheme(): "light" | "dark" {
  return useSyncExternalStore(subscribe, currentTheme);
}

/** The most pixels that the host gives the widget just now. */
export function useMaxHeight(): number {
  const { maxHeight = Infinity } = useHost();
  return useOpenAiGlobal("maxHeight") ?? maxHeight;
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
export interface Loaded<Name extends ToolName> {
  answer?: Answer<Name>;
  failure?: Failure;
  retry: () => void;
}

/** The outcome of a read-only call, made again whenever the call changes. Without one it stays loading. */
export function useTool<Name extends ToolName>(name: Name | undefined, input: InputOf<Name> | undefined): Loaded<Name> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Partial<Loaded<Name>> & { key: string }>();
  const key = input && JSON.stringify([name, input, attempt]);
  // After a change of language the old answer stays until there is a new one.
  const { locale } = useHost();
  const chosenLocale = isPlainPage && locale;
  useEffect(() => {
    if (!key) return;
    let current = true;
    const [name, input] = JSON.parse(key);
    callTool<Name>(name, input).then(
      (answer) => current && setOutcome({ key, answer }),
      (failure) => current && setOutcome((old) => (old?.key === key && old.answer ? old : { key, failure })),
    );
    return () => {
      current = false;
    };
  }, [key, chosenLocale]);
  return { ...(outcome?.key === key ? outcome : undefined), retry: () => setAttempt(attempt + 1) };
}

/** True once `running` has held for so long. */
export function useElapsed(running: boolean, milliseconds: number): boolean {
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
export function useOpeningResult<Name extends ToolName>(
  recover: (host: HostState) => ToolCall<Name> | undefined,
  complete: (answer: Answer<Name>) => boolean = () => true,
): Loaded<Name> {
  const host = useHost();
  const { toolInput, toolResult, toolCancelled } = host;
  const [retried, setRetried] = useState(false);
  const failure = toolResult && failureOf(toolResult);
  const sent = answerOf<Name>(toolResult);

  const late = useElapsed(!toolResult && !!toolInput && !toolCancelled, LATE_RESULT_MS);
  const dropped = toolResult ? !failure && !(sent && complete(sent)) : late;
  const call = toolInput && (dropped || retried) ? recover(host) : undefined;
  const fetched = useTool<Name>(call?.name, call?.input);
  const silent = useElapsed(!call && !sent && !failure, SILENT_HOST_MS);

  if (call) return sent && !fetched.answer ? { answer: sent, retry: fetched.retry } : fetched;
  return {
    answer: sent,
    failure: failure ?? (!sent && (silent || toolCancelled) ? new Failure("ERR_NO_DATA") : undefined),
    retry: () => setRetried(true),
  };
}

const fetched = new Map<string, Promise<string>>();

function storedPicture(path: string): Promise<string> {
  let url = fetched.get(path);
  if (!url) {
    url = callTool("get_picture", { path }).then(({ data }) => `data:${data.mimeType};base64,${data.data}`);
    url.catch(() => fetched.delete(path));
    fetched.set(path, url);
  }
  return url;
}

/**
 * An address under which the browser can show a picture; undefined while it loads and when there is none.
 * Inside a chat a /media/ path leads nowhere and hosts may block any URL, so stored pictures come as data through a tool.
 */
export function usePicture(source: string | undefined): { url?: string; onError: () => void } {
  const [blocked, setBlocked] = useState<string>();
  const [stored, setStored] = useState<{ path: string; url: string }>();
  const direct = source && source !== blocked && (isPlainPage || !source.startsWith("/"));
  const path = direct ? undefined : source?.match(/\/media\/[^/]+$/)?.[0];
  useEffect(() => {
    if (path) storedPicture(path).then((url) => setStored({ path, url }), console.warn);
  }, [path]);
  return { url: direct ? source : stored?.path === path ? stored?.url : undefined, onError: () => setBlocked(source) };
}
