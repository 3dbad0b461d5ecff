export interface ToolResult {
  content?: { type: string; text?: string }[];
  structuredContent?: unknown;
  _meta?: unknown;
  isError?: boolean;
}

export type ToolInput = Record<string, unknown>;
export type ViewState = Record<string, unknown>;
export type DisplayMode = "inline" | "fullscreen" | "pip";

/** What the host has said so far, whichever kind of host it is. */
export interface HostState {
  theme?: "light" | "dark";
  locale?: string;
  displayMode: DisplayMode;
  canFullscreen?: boolean;
  maxHeight?: number;
  insets?: { top: number; right: number; bottom: number; left: number };
  styleVariables?: Record<string, string | undefined>;
  /** The call that this widget was opened for. Not every host names the tool. */
  toolName?: string;
  toolInput?: ToolInput;
  toolResult?: ToolResult;
  toolCancelled?: boolean;
  viewState?: ViewState;
}

/** What one kind of host can do for a page. */
export interface HostAdapter {
  callTool(name: string, input: object): Promise<ToolResult>;
  saveViewState(state: ViewState): void;
  openLink(url: string): void;
  requestDisplayMode?(mode: DisplayMode): Promise<void>;
  reportHeight?(height: number): void;
  tellModel?(text: string): Promise<unknown>;
}

let state: HostState = { displayMode: "inline" };
const listeners = new Set<() => void>();

export function hostState(): HostState {
  return state;
}

/** The language that the model has asked for. The result is in it, so the widget's words and calls are too. */
export function localeAskedFor({ toolInput }: HostState): string | undefined {
  return typeof toolInput?.locale === "string" && toolInput.locale ? toolInput.locale : undefined;
}

/** Merges news from a host. A host may speak on two channels, so silence on one never erases the other's word. */
export function publish(news: { [Key in keyof HostState]?: HostState[Key] | null }): void {
  state = { ...state, ...Object.fromEntries(Object.entries(news).filter(([, value]) => value != null)) };
  listeners.forEach((listener) => listener());
}

/** Merges a tool result into what has arrived of it, since one channel may carry parts that the other drops. */
export function publishResult({ structuredContent, _meta, ...rest }: ToolResult): void {
  const known = state.toolResult;
  const meta = _meta ?? known?._meta;
  publish({
    toolResult: {
      ...known,
      ...rest,
      structuredContent: structuredContent ?? known?.structuredContent,
      _meta: meta ? { ...(known?._meta as object), ...meta } : undefined,
    },
  });
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
