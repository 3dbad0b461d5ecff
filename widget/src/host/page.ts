// The host of a page that the adapter serves straight to a browser.
import type { Fault } from "../wire.gen";
import { Failure, withTimeout } from "./errors";
import { hostState, publish, type HostAdapter, type ToolResult, type ViewState } from "./state";

/** The adapter adds this tag to the pages that it serves outside any chat. */
export const isPlainPage = document.querySelector('meta[name="gauvendi-page"]') !== null;

/** A plain page in a frame on the hotel's own site. */
export const isFramed = isPlainPage && parent !== window;

/** Lets the site around the frame fit it to the page, and scroll to `top` within it. docs/website.md has its listener. */
export function tellFramingSite(top?: number): void {
  if (isFramed) parent.postMessage({ height: Math.ceil(document.body.getBoundingClientRect().height), top }, "*");
}

const STATE_KEY = `gauvendi:${location.pathname}`;

/** The tools that have a route of their own. */
const ROUTES: Record<string, string> = {
  open_booking_link: "/api/booking/open",
  confirm_booking_link: "/api/booking/confirm",
};

/** Sends JSON to one of the adapter's routes and returns the JSON of a successful answer. Otherwise rejects with a Failure. */
export function fetchJson<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return withTimeout(exchange(method, path, body));
}

async function exchange<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const headers = body && { "Content-Type": "application/json" };
  return answerIn(await fetchInLocale(path, { method, headers, body: body && JSON.stringify(body) }));
}

/** Asks the adapter in the page's language, which need not be the browser's. */
export function fetchInLocale(
  path: string,
  init?: RequestInit & { headers?: Record<string, string> },
): Promise<Response> {
  return fetch(path, {
    ...init,
    headers: { ...init?.headers, "Accept-Language": hostState().locale ?? navigator.language },
  });
}

/** Runs a script of the adapter's. The page's policy lets it, if it has the hash of one that was built into the page. */
export async function runScript(path: string): Promise<void> {
  const response = await withTimeout(fetch(path));
  if (!response.ok) return answerIn(response);
  document.head.append(Object.assign(document.createElement("script"), { text: await response.text() }));
}

/** The JSON of a successful response. Otherwise rejects with a Failure. */
export async function answerIn<Answer>(response: Response): Promise<Answer> {
  const text = await response.text();
  const answer: unknown = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : undefined;
  if (response.ok) return answer as Answer;

  // The body is a whole tool result, a bare fault, or whatever a proxy on the way had to say.
  const fault = ((answer as ToolResult | undefined)?.structuredContent ?? answer ?? {}) as Partial<Fault>;
  const retryAfterSeconds = Number(response.headers.get("Retry-After")) || undefined;
  const byStatus = ({ 401: "ERR_UNAUTHORIZED", 429: "ERR_RATE_LIMITED", 504: "ERR_TIMEOUT" } as const)[response.status];
  throw new Failure(fault.code ?? byStatus ?? "ERR_SERVER_ERROR", { retryAfterSeconds, ...fault });
}

// Storage throws where the browser forbids it; the page then works without memory.
function stored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

/** A value that outlasts a reload in this tab and reaches no model. A chat has no such place, and keeps nothing. */
export function tabMemory<Value>(name: string): { read: () => Value | undefined; write: (value?: Value) => void } {
  const key = `${STATE_KEY}:${name}`;
  return {
    read: () => (isPlainPage ? stored(key) : undefined),
    write: (value) => void (isPlainPage && store(key, value)),
  };
}

/** Keeps parameters out of the address, also where Back leads, until the returned function is called. */
export function dropFromAddress(...names: string[]): () => void {
  function drop(): void {
    const address = new URL(location.href);
    for (const name of names) address.searchParams.delete(name);
    history.replaceState(history.state, "", address);
  }
  drop();
  addEventListener("popstate", drop);
  return () => removeEventListener("popstate", drop);
}

/** The assistant whose link opened the page. It outlasts a reload, Back and Forward, whatever becomes of the address, but not a new visit. */
function cameVia(): string | undefined {
  const memory = tabMemory<string>("via");
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const linked = new URLSearchParams(location.search).get("via")?.slice(0, 20);
  const via = linked ?? (arrival?.type === "navigate" ? undefined : memory.read());
  memory.write(via);
  return via;
}

export function connectPage(toolRoute = "/api/mcp/tools/call"): HostAdapter {
  publish({ viewState: stored<ViewState>(STATE_KEY) });
  new ResizeObserver(() => tellFramingSite()).observe(document.body);
  const via = cameVia();
  const _meta = via ? { "gauvendi/via": via } : undefined;
  return {
    callTool: (name, input) =>
      ROUTES[name]
        ? exchange("POST", ROUTES[name], input)
        : exchange("POST", toolRoute, { name, arguments: input, _meta }),
    saveViewState: (state) => store(STATE_KEY, state),
    openLink: (url) => void window.open(url, "_blank", "noopener"),
  };
}
