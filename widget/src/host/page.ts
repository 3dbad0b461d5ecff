// The host of a page that the adapter serves straight to a browser.
import type { Fault } from "../wire.gen";
import { Failure, withTimeout } from "./errors";
import { publish, type HostAdapter, type ToolResult, type ViewState } from "./state";

/** The adapter adds this tag to the pages that it serves outside any chat. */
export const isPlainPage = document.querySelector('meta[name="gauvendi-page"]') !== null;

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
  const response = await fetch(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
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
function storedState(): ViewState | null {
  try {
    return JSON.parse(sessionStorage.getItem(STATE_KEY) ?? "null");
  } catch {
    return null;
  }
}

function storeState(state: ViewState): void {
  try {
    sessionStorage.setItem(STATE_KEY, JSON.stringify(state));
  } catch (error) {
    console.warn(error);
  }
}

export function connectPage(toolRoute = "/api/mcp/tools/call"): HostAdapter {
  publish({ locale: new URLSearchParams(location.search).get("lang"), viewState: storedState() });
  return {
    callTool: (name, input) =>
      ROUTES[name] ? exchange("POST", ROUTES[name], input) : exchange("POST", toolRoute, { name, arguments: input }),
    saveViewState: storeState,
    openLink: (url) => void window.open(url, "_blank", "noopener"),
  };
}
