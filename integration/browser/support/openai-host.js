// Runs in the browser: a host that gives its widget window.openai and does not speak MCP Apps.
import { createFrame } from "./frame.js";

/** Runs inside the frame, before the widget. */
function defineOpenAi(globals, methods) {
  const awaited = [];
  window.openai = globals;
  for (const method of methods) {
    window.openai[method] = (...args) =>
      new Promise((resolve, reject) => {
        parent.postMessage({ openai: method, args, id: awaited.push({ resolve, reject }) - 1 }, "*");
      });
  }
  addEventListener("message", ({ data }) => {
    if (data.globals) {
      Object.assign(window.openai, data.globals);
      dispatchEvent(new CustomEvent("openai:set_globals", { detail: data }));
    } else if (data.error) {
      awaited[data.id].reject(new Error(data.error));
    } else {
      awaited[data.id].resolve(data.value);
    }
  });
}

window.showWidget = ({ html, input, result, theme, locale, fullscreen, viewState }) => {
  const frame = createFrame();
  const post = (message) => frame.element.contentWindow?.postMessage(message, "*");
  window.updateWidget = (globals) => {
    if (globals.displayMode) frame.setMode(globals.displayMode);
    post({ globals });
  };

  const methods = {
    callTool: (name, args) => window.chat("callTool", name, args),
    setWidgetState: (state) => window.chat("saveState", state),
    openExternal: ({ href }) => window.chat("openLink", href),
    sendFollowUpMessage: ({ prompt }) => window.chat("tellModel", prompt),
    notifyIntrinsicHeight: frame.setHeight,
  };
  if (fullscreen) {
    methods.requestDisplayMode = ({ mode }) => {
      window.updateWidget({ displayMode: mode });
      return { mode };
    };
  }
  window.onmessage = async ({ data: { openai, args, id } }) => {
    if (!openai) return;
    try {
      post({ id, value: await methods[openai](...args) });
    } catch (error) {
      post({ id, error: error.message });
    }
  };

  const globals = {
    theme,
    locale,
    displayMode: "inline",
    toolInput: input ?? null,
    toolOutput: result?.structuredContent ?? null,
    toolResponseMetadata: result ? { status: "finished", mcp_tool_result: result } : null,
    widgetState: viewState ?? null,
  };
  const args = JSON.stringify([globals, Object.keys(methods)]).replaceAll("<", "\\u003c");
  frame.element.srcdoc = html.replace("</head>", () => `<script>(${defineOpenAi})(...${args})</script></head>`);
};
