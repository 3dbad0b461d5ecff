import { useState, type ReactElement } from "react";
import { Button, Form, Notice, TextField } from "../../../ui";
import type { AccountToken } from "../../../wire.gen";
import { Read, Sheet } from "../parts";
import { useSession, useStaff } from "../staff";
import { MAX_NAME, MAX_PASSWORD, NewPassword, useAccountCall, useAccountTexts, useSmallForm } from "./form";

/** The drawer in which anyone with an account keeps their own password and tokens. */
export function MyAccount(): ReactElement {
  const { t } = useAccountTexts();
  const { name, isOwner } = useSession();
  const accounts = useStaff("list_accounts", {});
  return (
    <Sheet title={t.mine} subtitle={`${name} · ${isOwner ? t.roles.owner : t.roles.desk}`}>
      <OwnPassword />
      <div className="stack">
        <h3>{t.tokens}</h3>
        <p className="muted small">{t.tokensHint}</p>
        <Read from={accounts}>{({ accounts }) => <Tokens tokens={accounts.find(({ isYou }) => isYou)?.tokens} />}</Read>
        <NewToken />
      </div>
    </Sheet>
  );
}

function OwnPassword(): ReactElement {
  const { t } = useAccountTexts();
  const call = useAccountCall();
  const { field, busy, submit, notice } = useSmallForm({ current: "", password: "" });
  const save = (): void => submit((values) => call("change_password", values).then(() => t.changed));
  return (
    <Form className="stack" onSubmit={save}>
      <h3>{t.changePassword}</h3>
      <TextField
        label={t.current}
        type="password"
        autoComplete="current-password"
        maxLength={MAX_PASSWORD}
        {...field("current")}
      />
      <NewPassword label={t.newPassword} {...field("password")} />
      {notice}
      <div className="row">
        <Button busy={busy} onClick={save}>
          {t.savePassword}
        </Button>
      </div>
    </Form>
  );
}

function NewToken(): ReactElement {
  const { t } = useAccountTexts();
  const call = useAccountCall();
  const [token, setToken] = useState<string>();
  const { field, busy, submit, notice } = useSmallForm({ label: "" }, "token");
  const make = (): void => submit((values) => call("add_token", values).then(({ newToken }) => setToken(newToken)));
  const toCopy = (label: string, value: string, hint?: string): ReactElement => (
    <TextField {...{ label, value, hint }} readOnly onValue={() => {}} onFocus={({ target }) => target.select()} />
  );
  if (token) {
    return (
      <div className="stack">
        <Notice tone="good">{t.copyNow}</Notice>
        {toCopy(t.address, `${location.origin}/staff/mcp`)}
        {toCopy(t.newToken, token, t.tokenUse)}
      </div>
    );
  }
  return (
    <Form className="stack" onSubmit={make}>
      <TextField label={t.tokenLabel} placeholder={t.tokenExample} maxLength={MAX_NAME} {...field("label")} />
      {notice}
      <div className="row">
        <Button busy={busy} onClick={make}>
          {t.makeToken}
        </Button>
      </div>
    </Form>
  );
}

export function Tokens({ tokens = [] }: { tokens?: AccountToken[] }): ReactElement {
  const { t, format } = useAccountTexts();
  const call = useAccountCall();
  const { submit, notice } = useSmallForm({});
  return (
    <>
      {tokens.map(({ id, label, madeAt }) => (
        <div key={id} className="line token">
          <span id={`token-${id}`} className="small">
            {t.tokenOf(label, format.date(madeAt.slice(0, 10), { dateStyle: "medium" }))}
          </span>
          <Button
            variant="quiet"
            className="grave"
            aria-describedby={`token-${id}`}
            onClick={() => submit(async () => void (await call("remove_token", { id })))}
          >
            {t.endToken}
          </Button>
        </div>
      ))}
      {notice}
    </>
  );
}
