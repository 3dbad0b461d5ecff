import { connectBridge } from "./bridge";
import { Failure, failureOf, withTimeout } from "./errors";
import { openAiAdapter, watchOpenAi } from "./openai";
import { connectPage, isPlainPage } from "./page";
import {
  hostState,
  localeAskedFor,
  publish,
  subscribe,
  type DisplayMode,
  type HostAdapter,
  type ToolResult,
  type ViewState,
} from "./state";
import type { Answer, InputOf, ToolName } from "./tools";

let connected: HostAdapter | undefined;

/** ChatGPT speaks both protocols, and calls the standard one the current one. */
const adapter = (): HostAdapter | undefined => connected ?? openAiAdapter();

function reportHeight(): void {
  adapter()?.reportHeight?.(Math.ceil(document.body.getBoundingClientRect().height));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const currentTheme = (): "light" | "dark" => hostState().theme ?? (prefersDark.matches ? "dark" : "light");

function followHostLook(): void {
  const { displayMode, insets, styleVariables } = hostState();
  const { dataset, style } = document.documentElement;
  dataset.theme = currentTheme();
  dataset.display = isPlainPage ? "page" : displayMode;
  for (const [name, value] of Object.entries(styleVariables ?? {})) style.setProperty(name, value ?? null);
  if (insets) style.setProperty("--insets", `${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px`);
}

/** Finds out which host the page is in, and keeps theme and height in step with it. */
export function connectHost(name: string, toolRoute?: string): void {
  subscribe(followHostLook);
  prefersDark.addEventListener("change", () => publish({}));
  followHostLook();
  if (isPlainPage) {
    connected = connectPage(toolRoute);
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

const TAKE_NO_LOCALE: string[] = ["get_picture", "get_session_results"];

/** Calls a tool through the host. Whatever goes wrong, it rejects with a Failure. */
export async function callTool<Name extends ToolName>(name: Name, input: InputOf<Name>): Promise<Answer<Name>> {
  const host = adapter();
  if (!host) throw new Failure("ERR_NO_DATA");
  const locale = TAKE_NO_LOCALE.includes(name) ? undefined : localeAskedFor(hostState());
  const result = await withTimeout(host.callTool(name, locale ? { locale, ...input } : input));
  const answer = answerOf<Name>(result);
  if (!answer) throw failureOf(result) ?? new Failure("ERR_SERVER_ERROR");
  return answer;
}

/** The one place that takes the server's word for the shape of a result. */
export function answerOf<Name extends ToolName>(result?: ToolResult): Answer<Name> | undefined {
  if (!result?.structuredContent || failureOf(result)) return undefined;
  return { data: result.structuredContent, meta: result._meta } as Answer<Name>;
}

export function saveViewState(viewState: ViewState): void {
  publish({ viewState });
  connected?.saveViewState(viewState);
  openAiAdapter()?.saveViewState(viewState);
}

/** Opens a web address outside the page. Chat hosts block ordinary links. */
export function openLink(url: string): void {
  if (/^https?:\/\//i.test(url)) adapter()?.openLink(url);
}

export function requestDisplayMode(mode: DisplayMode): void {
  const { canFullscreen, displayMode } = hostState();
  if (canFullscreen && displayMode !== mode) adapter()?.requestDisplayMode?.(mode).catch(console.warn);
}

/** Lets the conversation know what the guest did in the widget. */
export function tellModel(text: string): void {
  adapter()?.tellModel?.(text).catch(console.warn);
}
