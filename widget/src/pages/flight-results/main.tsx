import type { ReactElement } from "react";
import { useHost, useOpeningResult } from "../../host";
import { useMessages } from "../../i18n";
import { FailureScreen, Loading, mount, useTitle } from "../../ui";
import { messages } from "./messages";
import { Results } from "./Results";
import { routeOf, textOf } from "./offers";
import type { Session } from "./offers";
import "./page.css";

function App(): ReactElement {
  const t = useMessages(messages);
  const { toolInput } = useHost();
  useTitle(t.title);
  // Only a session can be asked for again: repeating a search would start a second one.
  const id = textOf(toolInput?.request_id);
  const { answer, failure, retry } = useOpeningResult<Session>(() =>
    id ? { name: "get_session_results", input: { request_id: id } } : undefined,
  );
  if (answer) return <Results key={textOf(answer.data.request_id)} opening={answer.data} route={routeOf(toolInput)} />;
  if (failure) return <FailureScreen title={t.failed} failure={failure} onRetry={id ? retry : undefined} />;
  return <Loading>{t.loading}</Loading>;
}

mount(
  "flight-results",
  <main className="flights">
    <App />
  </main>,
);
