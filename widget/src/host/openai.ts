import { useSyncExternalStore } from "react";
import {
  hostState,
  publish,
  publishResult,
  type DisplayMode,
  type HostAdapter,
  type HostState,
  type ToolInput,
  type ToolResult,
  type ViewState,
} from "./state";

interface OpenAiGlobals {
  theme: "light" | "dark";
  locale: string;
  displayMode: DisplayMode;
  maxHeight: number;
  safeArea: { insets: HostState["insets"] };
  toolInput: ToolInput | null;
  toolOutput: unknown;
  toolResponseMetadata: Envelope | null;
  widgetState: ViewState | null;
}

interface Envelope {
  mcp_tool_result?: ToolResult;
  call_tool_result?: ToolResult;
  _meta?: unknown;
}

interface OpenAi extends Partial<OpenAiGlobals> {
  callTool(name: string, input: object): Promise<ToolResult & { meta?: unknown }>;
  setWidgetState?(state: ViewState): unknown;
  openExternal?(link: { href: string }): unknown;
  requestDisplayMode?(request: { mode: DisplayMode }): Promise<{ mode?: DisplayMode } | undefined>;
  sendFollowUpMessage?(message: { prompt: string }): unknown;
  notifyIntrinsicHeight?(height: number): unknown;
}

declare global {
  interface Window {
    openai?: OpenAi;
  }
}

const SET_GLOBALS = "openai:set_globals";

function onGlobals(listener: (event: Event) => void): () => void {
  window.addEventListener(SET_GLOBALS, listener);
  return () => window.removeEventListener(SET_GLOBALS, listener);
}

/** One of ChatGPT's globals, kept current; undefined under any other host. */
export function useOpenAiGlobal<Key extends keyof OpenAiGlobals>(key: Key): OpenAi[Key] | undefined {
  return useSyncExternalStore(onGlobals, () => window.openai?.[key]);
}

function resultOf({ toolOutput, toolResponseMetadata: envelope }: Partial<OpenAiGlobals>): ToolResult | undefined {
  const whole = envelope?.mcp_tool_result ?? envelope?.call_tool_result;
  const structuredContent = toolOutput ?? whole?.structuredContent;
  if (!structuredContent && !whole) return undefined;
  const _meta = whole?._meta ?? envelope?.call_tool_result?._meta ?? envelope?._meta ?? envelope ?? undefined;
  return { ...whole, structuredContent, _meta };
}

function readGlobals(changed?: Partial<OpenAiGlobals>): void {
  if (!window.openai) return;
  const globals = { ...window.openai, ...changed };
  publish({
    theme: globals.theme,
    locale: globals.locale,
    displayMode: globals.displayMode,
    canFullscreen: window.openai.requestDisplayMode && true,
    insets: globals.safeArea?.insets,
    toolInput: globals.toolInput,

    // The page's own state is the newer one once it has any.
    viewState: hostState().viewState ?? globals.widgetState,
  });
  const result = resultOf(globals);
  if (result) publishResult(result);
}

/** Follows `window.openai`, which a host may also define after the page has started. */
export function watchOpenAi(): void {
  readGlobals();
  onGlobals((event) => readGlobals((event as CustomEvent<{ globals?: OpenAiGlobals } | null>).detail?.globals));
}

export function openAiAdapter(): HostAdapter | undefined {
  const openai = window.openai;
  return (
    openai && {
      async callTool(name, input) {
        const result = await openai.callTool(name, input);
        return { ...result, _meta: result._meta ?? result.meta };
      },
      saveViewState: (state) => void openai.setWidgetState?.(state),
      openLink: (href) => void openai.openExternal?.({ href }),
      async requestDisplayMode(mode) {
        publish({ displayMode: (await openai.requestDisplayMode?.({ mode }))?.mode });
      },
      reportHeight: (height) => void openai.notifyIntrinsicHeight?.(height),
      tellModel: async (prompt) => openai.sendFollowUpMessage?.({ prompt }),
    }
  );
}
