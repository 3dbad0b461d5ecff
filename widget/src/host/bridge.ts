// The widget's side of MCP Apps: JSON-RPC over postMessage. The official App class would triple the page's size.
import { Failure } from "./errors";
import {
  hostState,
  publish,
  publishResult,
  type DisplayMode,
  type HostAdapter,
  type HostState,
  type ToolInput,
  type ToolResult,
} from "./state";

interface Message {
  jsonrpc?: string;
  id?: number | string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

interface HostContext extends Pick<HostState, "theme" | "locale" | "viewState"> {
  displayMode?: DisplayMode;
  availableDisplayModes?: DisplayMode[];
  containerDimensions?: { maxHeight?: number };
  safeAreaInsets?: HostState["insets"];
  styles?: { variables?: HostState["styleVariables"] };
  toolInfo?: { tool?: { name?: string } };
}

interface Handshake {
  hostCapabilities?: { viewState?: { readOnly?: boolean } };
  hostContext?: HostContext;
}

const METHOD_NOT_FOUND = -32601;
const REQUEST_TIMEOUT = -32001;
const awaited = new Map<Message["id"], (reply: Message) => void>();
let lastId = 0;

function send(message: Message): void {
  window.parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

function request<Result>(method: string, params: object): Promise<Result> {
  return new Promise((resolve, reject) => {
    awaited.set(++lastId, ({ result, error }) =>
      error
        ? reject(error.code === REQUEST_TIMEOUT ? new Failure("ERR_TIMEOUT") : new Error(error.message))
        : resolve(result as Result),
    );
    // postMessage would keep undefined properties, which a host's schemas may refuse.
    send({ id: lastId, method, params: JSON.parse(JSON.stringify(params)) });
  });
}

function readContext(context: HostContext = {}): void {
  publish({
    theme: context.theme,
    locale: context.locale,
    displayMode: context.displayMode,
    canFullscreen: context.availableDisplayModes?.includes("fullscreen"),
    maxHeight: context.containerDimensions?.maxHeight,
    insets: context.safeAreaInsets,
    styleVariables: context.styles?.variables,
    toolName: context.toolInfo?.tool?.name,
    viewState: hostState().viewState ?? context.viewState,
  });
}

function receive({ source, data }: MessageEvent<Message | null>): void {
  if (source !== window.parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params } = data;
  switch (method) {
    case undefined:
      awaited.get(id)?.(data);
      awaited.delete(id);
      return;
    case "ui/notifications/tool-input":
      return publish({ toolInput: (params as { arguments?: ToolInput }).arguments });
    case "ui/notifications/tool-result":
      return publishResult(params as ToolResult);
    case "ui/notifications/tool-cancelled":
      return publish({ toolCancelled: true });
    case "ui/notifications/host-context-changed":
      return readContext(params as HostContext);
    case "ping":
    case "ui/resource-teardown":
      return send({ id, result: {} });
    default:
      if (id !== undefined) send({ id, error: { code: METHOD_NOT_FOUND, message: "Method not found" } });
  }
}

/** Resolves once a host has answered the handshake, which a host without MCP Apps never does. */
export async function connectBridge(name: string): Promise<HostAdapter> {
  window.addEventListener("message", receive);
  const { hostCapabilities, hostContext } = await request<Handshake>("ui/initialize", {
    appInfo: { name, version: "1" },
    appCapabilities: { availableDisplayModes: ["inline", "fullscreen"] },
    protocolVersion: "2026-01-26",
  });
  readContext(hostContext);
  send({ method: "ui/notifications/initialized", params: {} });

  const keepsState = hostCapabilities?.viewState && !hostCapabilities.viewState.readOnly;
  const ask = (method: string, params: object): void => void request(method, params).catch(console.warn);
  return {
    callTool: (name, input) =>
      request("tools/call", { name, arguments: input, _meta: { "openai/locale": hostState().locale } }),
    saveViewState(state) {
      if (keepsState) ask("ui/set-view-state", { state });
    },
    openLink: (url) => ask("ui/open-link", { url }),
    async requestDisplayMode(mode) {
      publish({ displayMode: (await request<{ mode: DisplayMode }>("ui/request-display-mode", { mode })).mode });
    },
    reportHeight: (height) => send({ method: "ui/notifications/size-changed", params: { height } }),
    tellModel(text) {
      const content = [{ type: "text", text }];
      return request("ui/update-model-context", { content }).catch(() =>
        request("ui/message", { role: "user", content }),
      );
    },
  };
}
