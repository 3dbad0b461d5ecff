import { connectBridge } from "./bridge";
import { asFailure, Failure, failureOf } from "./errors";
import { openAiBack, watchOpenAi } from "./openai";
import { connectPage, fetchJson, isPlainPage } from "./page";
import { hostState, publish, subscribe } from "./state";
import type { Back, DisplayMode, ToolResult, ViewState } from "./state";

const CALL_TIMEOUT_MS = 30_000;

/** A successful tool result: its structuredContent and its _meta. */
export interface Answer<Data, Meta = unknown> {
  data: Data;
  meta?: Meta;
}

let connected: Back | undefined;

/** ChatGPT speaks both protocols, and calls the standard one the current one. */
const back = (): Back | undefined => connected ?? openAiBack();

function reportHeight(): void {
  back()?.reportHeight?.(Math.ceil(document.body.getBoundingClientRect().height));
}

function followHostLook(): void {
  const { theme, displayMode, insets, styleVariables } = hostState();
  const { dataset, style } = document.documentElement;
  dataset.theme = theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  dataset.display = isPlainPage ? "page" : displayMode;
  for (const [name, value] of Object.entries(styleVariables ?? {})) style.setProperty(name, value ?? null);
  if (insets) style.setProperty("--insets", `${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px`);
}

/** Finds out which host the page is in, and keeps theme and height in step with it. */
export function connectHost(name: string): void {
  subscribe(followHostLook);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followHostLook);
  followHostLook();
  if (isPlainPage) {
    connected = connectPage();
    return;
  }
  watchOpenAi();
  new ResizeObserver(reportHeight).observe(document.body);
  if (window.parent === window) return;
  connectBridge(name).then((bridge) => {
    connected = bridge;
    reportHeight();
  }, console.warn);
}

/** Rejects with a Failure, and does so at the latest after the time-out. */
export function withTimeout<Value>(work: Promise<Value>, milliseconds = CALL_TIMEOUT_MS): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Failure("ERR_TIMEOUT")), milliseconds);
    work.then(resolve, (thrown) => reject(asFailure(thrown))).finally(() => clearTimeout(timer));
  });
}

function answerOf<Data, Meta>(result: ToolResult): Answer<Data, Meta> {
  const failure = failureOf(result);
  if (failure) throw failure;
  if (!result.structuredContent) throw new Failure("ERR_SERVER_ERROR");
  return { data: result.structuredContent as Data, meta: result._meta as Meta };
}

/** Calls a tool through the host. Whatever goes wrong, it rejects with a Failure. */
export async function callTool<Data, Meta = unknown>(name: string, input: object = {}): Promise<Answer<Data, Meta>> {
  const host = back();
  if (!host) throw new Failure("ERR_NO_DATA");
  return answerOf(await withTimeout(host.callTool(name, input)));
}

/** Like callTool, for a plain page's own route that answers with a whole tool result. */
export async function callRoute<Data, Meta = unknown>(path: string, body: object): Promise<Answer<Data, Meta>> {
  return answerOf(await withTimeout(fetchJson<ToolResult>("POST", path, body)));
}

export function saveViewState(viewState: ViewState): void {
  publish({ viewState });
  connected?.saveViewState(viewState);
  openAiBack()?.saveViewState(viewState);
}

/** Opens a web address outside the page. Chat hosts block ordinary links. */
export function openLink(url: string): void {
  if (/^https?:\/\//i.test(url)) back()?.openLink(url);
}

export function requestDisplayMode(mode: DisplayMode): void {
  const { canFullscreen, displayMode } = hostState();
  if (canFullscreen && displayMode !== mode) back()?.requestDisplayMode?.(mode).catch(console.warn);
}

/** Lets the conversation know what the guest did in the widget. */
export function tellModel(text: string): void {
  back()?.tellModel?.(text).catch(console.warn);
}
