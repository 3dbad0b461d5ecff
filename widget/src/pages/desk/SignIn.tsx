import { useState, type ReactElement } from "react";
import { fetchJson } from "../../host";
import { Button, Form, Icon, Notice, TextField, useFailureText, useWork } from "../../ui";
import { OtherLanguage, symbols } from "./parts";
import { useTexts } from "./texts";

export function SignIn({ lapsed, onSignedIn }: { lapsed: boolean; onSignedIn: () => void }): ReactElement {
  const t = useTexts();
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
