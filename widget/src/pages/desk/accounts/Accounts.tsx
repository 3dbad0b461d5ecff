import { useState, type ReactElement, type ReactNode } from "react";
import { Badge, Button, firstClick, Form, icons, Notice, optionsOf, SelectField, TextField } from "../../../ui";
import type { DeskAccount } from "../../../wire.gen";
import { Read } from "../parts";
import { Card } from "../settings/form/Card";
import { useDesk, useStaff } from "../staff";
import { MAX_NAME, MAX_PASSWORD, useAccountCall, useAccountTexts, useSmallForm, type SmallForm } from "./form";
import { Tokens } from "./Mine";

// The owner passes it on, so it is shown, and no browser should save it as their own.
const givenPassword = { autoComplete: "off", autoCapitalize: "none", spellCheck: false, maxLength: MAX_PASSWORD };

/** The owner's screen of who may sign in. */
export function Accounts(): ReactElement {
  const { t } = useAccountTexts();
  const listed = useStaff("list_accounts", {});
  const [news, setNews] = useState<string>();
  return (
    <>
      <Card title={t.people}>
        {news && <Notice tone="good">{news}</Notice>}
        <Read from={listed}>
          {({ accounts }) =>
            accounts.length === 0 ? (
              <p className="muted">{t.nobody}</p>
            ) : (
              <ul className="lines">
                {accounts.map((account) => (
                  <Person key={account.id} account={account} onNews={setNews} />
                ))}
              </ul>
            )
          }
        </Read>
      </Card>
      <NewPerson />
    </>
  );
}

interface StepProps {
  account: DeskAccount;
  /** Closes the step. */
  onEnd: (news?: string) => void;
}

function Person({ account, onNews }: { account: DeskAccount; onNews: (news?: string) => void }): ReactElement {
  const { t } = useAccountTexts();
  const desk = useDesk();
  const [step, setStep] = useState<keyof typeof steps>();
  const { name, role, isYou, tokens } = account;
  const Step = step && steps[step];
  const go = (next: typeof step, news?: string): void => {
    setStep(next);
    onNews(news);
  };
  return (
    <li className="stack tight" aria-label={name}>
      <div className="row spread">
        <div className="row tight">
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <Badge tone={role === "owner" ? "good" : "info"}>{role === "owner" ? t.roles.owner : t.roles.desk}</Badge>
          {isYou && <span className="muted small">{t.you}</span>}
        </div>
        {isYou ? (
          <Button variant="quiet" onClick={() => desk.open({ kind: "account" })}>
            {t.mine}
          </Button>
        ) : (
          <div className="row tight">
            <Button variant="quiet" aria-expanded={step === "password"} onClick={() => go("password")}>
              {t.newPassword}
            </Button>
            <Button variant="quiet" aria-expanded={step === "role"} onClick={() => go("role")}>
              {role === "owner" ? t.makeDesk : t.makeOwner}
            </Button>
            <Button variant="quiet" className="grave" aria-expanded={step === "remove"} onClick={() => go("remove")}>
              {t.remove}
            </Button>
          </div>
        )}
      </div>
      {Step && <Step account={account} onEnd={(news) => go(undefined, news)} />}
      <Tokens tokens={tokens} />
    </li>
  );
}

interface AskProps<Values> {
  form: SmallForm<Values>;
  label: string;
  grave?: boolean;
  /** Resolves to the news. */
  send: (values: Values) => Promise<string>;
  onEnd: StepProps["onEnd"];
  children: ReactNode;
}

function Ask<Values>({ form, label, grave, send, onEnd, children }: AskProps<Values>): ReactElement {
  const { t } = useAccountTexts();
  const submit = (): void => form.submit((values) => send(values).then(onEnd));
  return (
    <Form className="stack account-step" onSubmit={submit}>
      {children}
      {form.notice}
      <div className="row tight">
        <Button variant={grave ? "danger" : "primary"} busy={form.busy} onClick={firstClick(submit)}>
          {label}
        </Button>
        <Button variant="quiet" onClick={() => onEnd()}>
          {t.cancel}
        </Button>
      </div>
    </Form>
  );
}

function ResetPassword({ account: { id, name }, onEnd }: StepProps): ReactElement {
  const { t } = useAccountTexts();
  const call = useAccountCall();
  const form = useSmallForm({ password: "" }, `password of ${id}`);
  return (
    <Ask
      {...{ form, onEnd }}
      label={t.savePassword}
      send={({ password }) => call("reset_password", { id, password }).then(() => t.passwordSaved)}
    >
      <TextField
        label={t.newPassword}
        hint={t.resetHint(name)}
        autoFocus
        {...givenPassword}
        {...form.field("password")}
      />
    </Ask>
  );
}

function ChangeRole({ account: { id, name, role }, onEnd }: StepProps): ReactElement {
  const { t } = useAccountTexts();
  const call = useAccountCall();
  const form = useSmallForm({});
  // The role that was asked about, whatever someone else makes of the account meanwhile.
  const [rises] = useState(role !== "owner");
  return (
    <Ask
      {...{ form, onEnd }}
      label={rises ? t.makeOwner : t.makeDesk}
      send={() => call("set_role", { id, role: rises ? "owner" : "desk" }).then(() => t.roleChanged)}
    >
      <p>{rises ? t.askOwner(name) : t.askDesk(name)}</p>
    </Ask>
  );
}

function Remove({ account: { id, name }, onEnd }: StepProps): ReactElement {
  const { t } = useAccountTexts();
  const call = useAccountCall();
  const form = useSmallForm({});
  return (
    <Ask
      {...{ form, onEnd }}
      grave
      label={t.removeAccount}
      send={() => call("remove_account", { id }).then(() => t.removed(name))}
    >
      <p>{t.askRemove(name)}</p>
    </Ask>
  );
}

const steps = { password: ResetPassword, role: ChangeRole, remove: Remove };

function NewPerson(): ReactElement {
  const { t } = useAccountTexts();
  const call = useAccountCall();
  const { values, field, busy, submit, notice } = useSmallForm({ name: "", password: "", role: "desk" }, "person");
  const add = (): void => submit((person) => call("add_account", person).then(() => t.added(person.name)));
  return (
    <Card title={t.addPerson} hint={t.addHint}>
      <Form className="stack" onSubmit={add}>
        <div className="fields">
          <TextField label={t.name} autoComplete="off" maxLength={MAX_NAME} {...field("name")} />
          <TextField label={t.firstPassword} hint={t.passwordHint} {...givenPassword} {...field("password")} />
          <SelectField
            className="whole"
            label={t.role}
            hint={t.roleHints[values.role]}
            options={optionsOf(t.roles)}
            {...field("role")}
          />
        </div>
        {notice}
        <div className="row">
          <Button variant="primary" icon={icons.plus} busy={busy} onClick={add}>
            {t.add}
          </Button>
        </div>
      </Form>
    </Card>
  );
}
