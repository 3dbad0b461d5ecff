import { useOpeningResult } from "../../host";
import { FailureScreen, Loading, mount } from "../../ui";
import type { SearchResult } from "../../wire.gen";

function App() {
  const { answer, failure } = useOpeningResult<SearchResult>((host) => ({
    name: "find_stay_options",
    input: host.toolInput ?? {},
  }));
  if (failure) return <FailureScreen title="Unable to load recommendations" failure={failure} />;
  if (!answer) return <Loading>Finding the perfect stay for you…</Loading>;
  return (
    <ul>
      {answer.data.recommendations.map(({ id, name }) => (
        <li key={id}>{name}</li>
      ))}
    </ul>
  );
}

mount("gauvendi-recommendations", <App />);
