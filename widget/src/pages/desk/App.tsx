import { useCallback, useEffect, useState, type ReactElement } from "react";
import { fetchJson, type Failure } from "../../host";
import {
  Button,
  FailureScreen,
  Form,
  Icon,
  Loading,
  Notice,
  TextField,
  useFailureText,
  useReturn,
  useTitle,
  useWork,
} from "../../ui";
import { Desk } from "./Desk";
import { forgetDrafts } from "./drafts";
import { OtherLanguage, symbols } from "./parts";
import { SessionContext } from "./staff";
import { useTexts } from "./texts";

const REFRESH_MS = 30_000;

type Standing = "unknown" | "in" | "out" | "lapsed";

/** Shows the desk to whoever is signed in, and keeps it current. */
export function App(): ReactElement {
  const { t } = useTexts();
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

  // The next person at this screen must not find a guest's half-typed details.
  function signedOut(): void {
    forgetDrafts();
    setStanding("out");
  }
  // Only the server can drop the cookie, so a sign-out that failed must not look like one that worked.
  const signOut = (): void => void fetchJson("DELETE", "/desk/session").then(signedOut, setFailure);

  if (failure) {
    const title = standing === "in" ? t.stillSignedIn : t.unreachable;
    return <FailureScreen title={title} failure={failure} onRetry={() => location.reload()} />;
  }
  if (standing === "unknown") return <Loading>{t.loading}</Loading>;
  if (standing !== "in") return <SignIn lapsed={standing === "lapsed"} onSignedIn={() => setStanding("in")} />;
  return (
    <SessionContext value={{ name: "", isOwner: true, firstRun: false, revision, refresh, onLapsed }}>
      <Desk onSignOut={signOut} />
    </SessionContext>
  );
}

export function SignIn({ lapsed, onSignedIn }: { lapsed: boolean; onSignedIn: () => void }): ReactElement {
  const { t } = useTexts();
  const describe = useFailureText();
  const [token, setToken] = useState("");

  const [error, setError] = useState<string>();

  const [busy, run] = useWork((failure) => {
    const refused = failure.fault.kind === "deskOff" ? t.deskOff : t.wrongToken;
    setError(failure.code === "ERR_UNAUTHORIZED" ? refused : describe(failure));
  });

  // An empty try would count towards the limit on failed ones.
  const signIn = (): void =>
    token.trim() ? run(() => fetchJson("POST", "/desk/session", { token }).then(onSignedIn)) : setError(t.required);

  return (
    <main className="sign-in">
      <Form className="card padded stack loose" onSubmit={signIn}>
        <span className="emblem info">
          <Icon path={symbols.bell} />
        </span>
        <div className="stack tight">
          <h1>{t.title}</h1>
          <p className="muted">{t.signInHint}</p>
        </div>
        {lapsed && <Notice tone="warn">{t.lapsed}</Notice>}
        <TextField
          label={t.token}
          type="password"
          autoComplete="current-password"
          autoFocus
          maxLength={1000}
          value={token}
          onValue={setToken}
          error={error}
        />
        <Button variant="primary" busy={busy} onClick={signIn}>
          {t.signIn}
        </Button>
      </Form>
      <OtherLanguage />
    </main>
  );
}
