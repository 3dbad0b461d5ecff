// Runs in the browser: an MCP Apps host made of the official AppBridge.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
import { createFrame } from "./frame.js";

let bridge;

window.showWidget = async ({ html, tool, input, result, theme, locale, fullscreen, viewState }) => {
  await bridge?.close();
  const frame = createFrame();
  let hostContext = {
    theme,
    locale,
    viewState: viewState ?? null,
    displayMode: "inline",
    availableDisplayModes: fullscreen ? ["inline", "fullscreen"] : ["inline"],
    toolInfo: tool && { tool: { name: tool, inputSchema: { type: "object" } } },
  };
  const capabilities = {
    serverTools: {},
    openLinks: {},
    updateModelContext: { text: {} },
    viewState: { maxBytes: 4096 },
  };
  bridge = new AppBridge(null, { name: "test-host", version: "1" }, capabilities, { hostContext });
  window.updateWidget = (change) => {
    if (change.displayMode) frame.setMode(change.displayMode);
    const { maxHeight, ...rest } = change;
    hostContext = { ...hostContext, ...rest, ...(maxHeight && { containerDimensions: { maxHeight } }) };
    bridge.setHostContext(hostContext);
  };

  const acknowledge = (service, value) => window.chat(service, value).then(() => ({}));
  bridge.oncalltool = ({ name, arguments: args }) => window.chat("callTool", name, args);
  bridge.onopenlink = ({ url }) => acknowledge("openLink", url);
  bridge.onsetviewstate = ({ state }) => acknowledge("saveState", state);
  bridge.onupdatemodelcontext = ({ content }) => acknowledge("tellModel", content[0].text);
  bridge.onsizechange = ({ height }) => frame.setHeight(height);
  bridge.onrequestdisplaymode = async ({ mode }) => {
    window.updateWidget({ displayMode: mode });
    return { mode };
  };
  bridge.oninitialized = async () => {
    if (input) await bridge.sendToolInput({ arguments: input });
    if (result) await bridge.sendToolResult(result);
  };

  const widget = frame.element.contentWindow;
  await bridge.connect(new PostMessageTransport(widget, widget));
  frame.element.srcdoc = html;
};
