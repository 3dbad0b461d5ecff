import { useCallback, useEffect, useState, type ReactElement } from "react";
import { fetchJson, type Failure } from "../../host";
import { FailureScreen, Loading, useReturn, useTitle } from "../../ui";
import { Desk } from "./Desk";
import { SignIn } from "./SignIn";
import { SessionContext } from "./staff";
import { useTexts } from "./texts";

const REFRESH_MS = 30_000;

type Standing = "unknown" | "in" | "out" | "lapsed";

/** Shows the desk to whoever is signed in, and keeps it current. */
export function App(): ReactElement {
  const t = useTexts();
  const [standing, setStanding] = useState<Standing>("unknown");
  const [failure, setFailure] = useState<Failure>();
  const [revision, setRevision] = useState(0);
  const refresh = useCallback(() => setRevision((before) => before + 1), []);
  const onLapsed = useCallback(() => setStanding((before) => (before === "in" ? "lapsed" : before)), []);
  useTitle(t.title);

  useEffect(() => {
    fetchJson("GET", "/desk/session").then(
      () => setStanding("in"),
      (thrown: Failure) => (thrown.code === "ERR_UNAUTHORIZED" ? setStanding("out") : setFailure(thrown)),
    );
  }, []);

  useReturn(refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  // Only the server can drop the cookie, so a sign-out that failed must not look like one that worked.
  const signOut = (): void => void fetchJson("DELETE", "/desk/session").then(() => setStanding("out"), setFailure);

  if (failure) {
    const title = standing === "in" ? t.stillSignedIn : t.unreachable;
    return <FailureScreen title={title} failure={failure} onRetry={() => location.reload()} />;
  }
  if (standing === "unknown") return <Loading>{t.loading}</Loading>;
  if (standing !== "in") return <SignIn lapsed={standing === "lapsed"} onSignedIn={() => setStanding("in")} />;
  return (
    <SessionContext value={{ revision, refresh, onLapsed }}>
      <Desk onSignOut={signOut} />
    </SessionContext>
  );
}
