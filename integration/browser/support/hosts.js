import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The two ways in which a chat shows a widget. */
export const HOSTS = ["openai", "bridge"];

const scripts = new Map();

async function hostScript(kind) {
  if (!scripts.has(kind)) {
    const entryPoints = [fileURLToPath(new URL(`${kind}-host.js`, import.meta.url))];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, minify: true });
    scripts.set(kind, outputFiles[0].text);
  }
  return scripts.get(kind);
}

/** The template that a tool's descriptor names for this kind of host, under the CSP that it declares. */
export async function readTemplate(server, kind, tool) {
  const { tools } = await server.rpc("tools/list");
  const { _meta: descriptor } = tools.find(({ name }) => name === tool);
  const uri = kind === "openai" ? descriptor["openai/outputTemplate"] : descriptor.ui.resourceUri;
  const [{ text, _meta: meta }] = (await server.rpc("resources/read", { uri })).contents;
  const [resources, connections] =
    kind === "openai"
      ? [meta["openai/widgetCSP"]?.resource_domains, meta["openai/widgetCSP"]?.connect_domains]
      : [meta.ui?.csp?.resourceDomains, meta.ui?.csp?.connectDomains];
  const policy = [
    "default-src 'none'",
    "script-src 'unsafe-inline'",
    "style-src 'unsafe-inline'",
    `img-src data: ${(resources ?? []).join(" ")}`,
    `connect-src ${connections?.join(" ") || "'none'"}`,
  ].join("; ");
  return text.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

/**
 * Plays a chat in `page`: calls `tool` as the model would, and shows its widget in a sandboxed frame.
 *
 * - `kind`: "openai" (window.openai) or "bridge" (the AppBridge of @modelcontextprotocol/ext-apps)
 * - `deliver(result)`: what the host passes on of the result; return undefined for nothing
 * - `intercept(name, input, forward)`: stands between the widget's own calls and the server
 * - `silent`: the host sends neither input nor result
 * - `fullscreen: false`: the host offers no full screen
 *
 * The returned object has the widget's `frame`, and records `calls`, `told` (to the model), `links` and `viewState`.
 */
export async function openWidget(page, server, options) {
  const { kind, tool, input, theme = "light", locale = "en-US", fullscreen = true, silent = false } = options;
  const { deliver = (result) => result, intercept = (_name, _input, forward) => forward() } = options;
  const html = await readTemplate(server, kind, tool);
  const result = await server.callTool(tool, input);

  const host = {
    result,
    calls: [],
    told: [],
    links: [],
    viewState: undefined,
    frame: undefined,
    /** Shows the widget afresh, as when the guest comes back to the chat. */
    async reload() {
      const call = silent ? {} : { tool, input, result: deliver(result) };
      const setup = { html, theme, locale, fullscreen, viewState: host.viewState, ...call };
      await page.evaluate((setup) => window.showWidget(setup), setup);
      host.frame = await (await page.waitForSelector("iframe")).contentFrame();
      await host.frame.waitForSelector("#root > *", { state: "attached" });
    },
    /** Changes `theme`, `locale`, `displayMode` or `maxHeight` while the widget is shown. */
    update: (context) => page.evaluate((context) => window.updateWidget(context), context),
    displayMode: () => page.locator("iframe").getAttribute("data-mode"),
  };
  const services = {
    callTool(name, input) {
      host.calls.push({ name, input });
      return intercept(name, input, () => server.callTool(name, input));
    },
    tellModel: (text) => void host.told.push(text),
    openLink: (url) => void host.links.push(url),
    saveState: (state) => void (host.viewState = state),
  };
  await page.exposeFunction("chat", (service, ...args) => services[service](...args));
  await page.setContent(`<!doctype html><html lang="en"><title>Chat</title><body style="margin:0"></body></html>`);
  await page.addScriptTag({ content: await hostScript(kind) });
  await host.reload();
  return host;
}
