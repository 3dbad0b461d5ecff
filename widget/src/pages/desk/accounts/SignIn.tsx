import { useState, type ReactElement, type ReactNode } from "react";
import { fetchJson } from "../../../host";
import { Button, Form, Icon, LanguageSwitch, Notice, TextField, useFailureText, useWork } from "../../../ui";
import type { DeskDoor } from "../../../wire.gen";
import { symbols } from "../parts";
import { useTexts } from "../texts";
import { MAX_NAME, MAX_PASSWORD, NewPassword, useAccountTexts, useSmallForm } from "./form";

interface DoorwayProps {
  title?: string;
  hint: string;
  onSubmit?: () => void;
  children: ReactNode;
}

function Doorway({ title, hint, onSubmit = () => {}, children }: DoorwayProps): ReactElement {
  const { t } = useTexts();
  return (
    <main className="sign-in">
      <Form className="card padded stack loose" onSubmit={onSubmit}>
        <span className="emblem info">
          <Icon path={symbols.bell} />
        </span>
        <div className="stack tight">
          <h1>{title ?? t.title}</h1>
          <p className="muted">{hint}</p>
        </div>
        {children}
      </Form>
      <LanguageSwitch />
    </main>
  );
}

interface SignInProps {
  door: DeskDoor;
  /** Why the desk is not shown, if that needs saying. */
  warning?: string;
  onSignedIn: () => Promise<void>;
}

export function SignIn({ door, warning, onSignedIn }: SignInProps): ReactElement {
  const { t } = useAccountTexts();
  const [prefersToken, setPrefersToken] = useState(false);
  if (!door.hasAccounts && !door.hasStaffToken) {
    return (
      <Doorway hint={t.nobodyYet}>
        <p>{t.nobodyYetHelp}</p>
        <code className="command">gauvendi-core owner-link</code>
      </Doorway>
    );
  }
  const byToken = prefersToken || !door.hasAccounts;
  const Way = byToken ? ByToken : ByName;
  return (
    <Way warning={warning && <Notice tone="warn">{warning}</Notice>} onSignedIn={onSignedIn}>
      {door.hasAccounts && door.hasStaffToken && (
        <Button variant="quiet" onClick={() => setPrefersToken(!byToken)}>
          {byToken ? t.useName : t.useToken}
        </Button>
      )}
    </Way>
  );
}

interface WayProps {
  warning: ReactNode;
  onSignedIn: () => Promise<void>;
  children: ReactNode;
}

function ByName({ warning, onSignedIn, children }: WayProps): ReactElement {
  const { t } = useAccountTexts();
  const { field, busy, submit, notice } = useSmallForm({ name: "", password: "" });
  const signIn = (): void => submit((values) => fetchJson("POST", "/desk/session", values).then(onSignedIn));
  return (
    <Doorway hint={t.signInHint} onSubmit={signIn}>
      {notice ?? warning}
      <TextField label={t.name} autoComplete="username" autoFocus maxLength={MAX_NAME} {...field("name")} />
      <TextField
        label={t.password}
        type="password"
        autoComplete="current-password"
        maxLength={MAX_PASSWORD}
        {...field("password")}
      />
      <Button variant="primary" busy={busy} onClick={signIn}>
        {t.signIn}
      </Button>
      <details className="forgotten small">
        <summary>{t.forgotten}</summary>
        <p className="muted">{t.forgottenHelp}</p>
        <code className="command">gauvendi-core reset-password</code>
      </details>
      {children}
    </Doorway>
  );
}

function ByToken({ warning, onSignedIn, children }: WayProps): ReactElement {
  const { t } = useAccountTexts();
  const describe = useFailureText();
  const [token, setToken] = useState("");
  const [error, setError] = useState<string>();
  const [busy, run] = useWork((failure) =>
    setError(failure.code === "ERR_UNAUTHORIZED" ? t.wrongToken : describe(failure)),
  );
  const signIn = (): void =>
    token.trim() ? run(() => fetchJson("POST", "/desk/session", { token }).then(onSignedIn)) : setError(t.tokenNeeded);
  return (
    <Doorway hint={t.tokenHint} onSubmit={signIn}>
      {warning}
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
      {children}
    </Doorway>
  );
}

interface LinkProps {
  token: string;
  onSignedIn: () => Promise<void>;
}

export function FirstRun({ token, onSignedIn }: LinkProps): ReactElement {
  const { t } = useAccountTexts();
  const { field, busy, submit, notice } = useSmallForm({ name: "", password: "" });
  const create = (): void =>
    submit((values) => fetchJson("POST", "/desk/first-run", { token, ...values }).then(onSignedIn));
  return (
    <Doorway title={t.welcome} hint={t.firstRunHint} onSubmit={create}>
      {notice}
      <TextField label={t.yourName} autoComplete="username" autoFocus maxLength={MAX_NAME} {...field("name")} />
      <NewPassword label={t.choosePassword} {...field("password")} />
      <Button variant="primary" busy={busy} onClick={create}>
        {t.createAccount}
      </Button>
      {notice && <ToSignIn />}
    </Doorway>
  );
}

export function PasswordByLink({ token, onSignedIn }: LinkProps): ReactElement {
  const { t } = useAccountTexts();
  const { field, busy, submit, notice } = useSmallForm({ password: "" });
  const save = (): void =>
    submit((values) => fetchJson("POST", "/desk/new-password", { token, ...values }).then(onSignedIn));
  return (
    <Doorway title={t.newPassword} hint={t.newPasswordHint} onSubmit={save}>
      {notice}
      <NewPassword label={t.choosePassword} autoFocus {...field("password")} />
      <Button variant="primary" busy={busy} onClick={save}>
        {t.savePassword}
      </Button>
      {notice && <ToSignIn />}
    </Doorway>
  );
}

/** It loads the page anew: if only an answer was lost, the browser may be signed in by now. */
function ToSignIn(): ReactElement {
  const { t } = useAccountTexts();
  return (
    <a className="button quiet" href={location.pathname + location.search}>
      {t.toSignIn}
    </a>
  );
}
