import type { ReactElement } from "react";
import { useElapsed, useHost, useOpeningResult } from "../../host";
import { FailureScreen, Loading, mount, useTitle } from "../../ui";
import { useTexts } from "./messages";
import { itineraryOf, textOf } from "./offers";
import { Results } from "./Results";
import "./page.css";

/** A search polls the sellers for up to 90 seconds, far longer than a silent host is otherwise waited for. */
const LONGEST_SEARCH_MS = 130_000;

function App(): ReactElement {
  const { t } = useTexts();
  const { toolInput, toolResult, toolCancelled } = useHost();
  const overdue = useElapsed(true, LONGEST_SEARCH_MS);
  useTitle(t.title);
  // Only a session can be asked for again: repeating a search would start a second one.
  const id = textOf(toolInput?.request_id);
  const { answer, failure, retry } = useOpeningResult<"get_session_results">(() =>
    id ? { name: "get_session_results", input: { request_id: id } } : undefined,
  );
  if (answer)
    return <Results key={textOf(answer.data.request_id)} opening={answer.data} itinerary={itineraryOf(toolInput)} />;
  const stillSearching = !id && !toolResult && !toolCancelled && !overdue;
  if (failure && !stillSearching)
    return <FailureScreen title={t.failed} failure={failure} onRetry={id ? retry : undefined} />;
  return <Loading>{t.loading}</Loading>;
}

mount(
  "flight-results",
  <main className="listing">
    <App />
  </main>,
);
