import { useCallback, useEffect, useState } from "react";
import { callTool, type Failure } from "../../host";
import { textOf, type Session } from "./offers";

declare module "../../host/tools" {
  interface Tools {
    get_session_results: [{ request_id: string }, Session];
  }
}

// The same pace and patience as the server's own search.
const POLL_MS = 5_000;
const MOST_POLLS = 18;
/** With nothing to show yet, the first look comes sooner. */
const FIRST_POLL_MS = 1_000;

export interface LiveSession {
  session: Session;
  /** The sellers have not all answered yet. */
  searching: boolean;
  /** More prices will be fetched without being asked for. */
  polling: boolean;
  refreshing: boolean;
  refreshed: boolean;
  /** Why the last refresh failed. The session is then the one before it. */
  failure?: Failure;
  /** Undefined for a session that has no id to ask by. */
  refresh?: () => void;
}

/** Follows a price search from the result that opened the widget. With `stale`, newer prices were seen before a reload. */
export function useSession(opening: Session, stale: boolean): LiveSession {
  const id = textOf(opening.request_id);
  const [{ session, failure, fetches }, setOutcome] = useState<{
    session: Session;
    failure?: Failure;
    fetches: number;
  }>({ session: opening, fetches: 0 });
  const [refreshing, setRefreshing] = useState(false);

  const refresh = useCallback(() => {
    setRefreshing(true);
    callTool("get_session_results", { request_id: id })
      .then(
        ({ data }) => setOutcome((last) => ({ session: data, fetches: last.fetches + 1 })),
        (failure) => setOutcome((last) => ({ ...last, failure })),
      )
      .finally(() => setRefreshing(false));
  }, [id]);

  const searching =
    session.status === "NEW" || session.status === "IN_PROGRESS" || (!session.status && !session.results);
  const polling = !!id && searching && !failure && fetches < MOST_POLLS;
  const catchingUp = !!id && stale && !failure && fetches === 0;
  const delay = catchingUp ? 0 : fetches === 0 && !session.results ? FIRST_POLL_MS : POLL_MS;
  useEffect(() => {
    if (refreshing || !(polling || catchingUp)) return;
    const timer = setTimeout(refresh, delay);
    return () => clearTimeout(timer);
  }, [refresh, refreshing, polling, catchingUp, delay]);

  return {
    session,
    searching,
    polling,
    refreshing,
    refreshed: fetches > 0,
    failure,
    refresh: id ? refresh : undefined,
  };
}
