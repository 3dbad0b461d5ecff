import type { ReactElement } from "react";
import { useOpeningResult } from "../../host";
import { FailureScreen, Loading, mount, useTitle } from "../../ui";
import { useTexts } from "./messages";
import { Places } from "./Places";
import "./page.css";

function App(): ReactElement {
  const { t } = useTexts();
  useTitle(t.title);
  const { answer, failure, retry } = useOpeningResult<"search_businesses">(({ toolInput }) => ({
    name: "search_businesses",
    input: toolInput ?? {},
  }));
  if (answer) return <Places {...answer} />;
  if (failure) return <FailureScreen title={t.failed} failure={failure} onRetry={retry} />;
  return <Loading>{t.loading}</Loading>;
}

mount(
  "gauvendi-places",
  <main className="listing">
    <App />
  </main>,
);
