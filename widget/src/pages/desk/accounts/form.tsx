// What the forms of sign-in and accounts share.
import { useState, type ReactElement } from "react";
import type { Failure, InputOf, ToolsGiving } from "../../../host";
import { useMessages, type Localized } from "../../../i18n";
import { Checkbox, Notice, TextField, useFailureText, useWork, type Bound, type Errors } from "../../../ui";
import type { DeskAccounts } from "../../../wire.gen";
import { callStaff, useSession } from "../staff";
import accountTexts from "../../../texts/en/accounts";

export const MAX_NAME = 60;
export const MAX_PASSWORD = 200;

export const useAccountTexts = (): Localized<typeof accountTexts> => useMessages(accountTexts);

// Not the tab's storage, which the desk's other drafts use: these hold passwords.
const typed = new Map<string, object>();
export const forgetTyped = (): void => typed.clear();

export interface SmallForm<Values> {
  values: Values;
  field: (name: keyof Values & string) => Bound<string> & { error?: string };
  busy: boolean;
  /** Sends the values if none is empty, and clears the form if that works. `send` may resolve to the news to show. */
  submit: (send: (values: Values) => Promise<string | void>) => void;
  /** The news, or a refusal that belongs to no field. */
  notice?: ReactElement;
}

/** With `keptAs`, what is typed outlives Back and a lapsed sign-in. */
export function useSmallForm<Values extends Record<string, string>>(blank: Values, keptAs = ""): SmallForm<Values> {
  const { t } = useAccountTexts();
  const describe = useFailureText();
  const [values, setValues] = useState((typed.get(keptAs) as Values | undefined) ?? blank);
  const [said, setSaid] = useState<{ errors?: Errors; refusal?: string; news?: string }>({});
  const [busy, run] = useWork((failure: Failure) => {
    const { kind = "", field = "" } = failure.fault;
    const words = t.refusals[kind] ?? describe(failure);
    setSaid(field in blank ? { errors: { [field]: words } } : { refusal: words });
  });

  function change(next: Values): void {
    if (keptAs) typed.set(keptAs, next);
    setValues(next);
  }

  return {
    values,
    busy,
    field: (name) => ({
      value: values[name]!,
      onValue(value) {
        change({ ...values, [name]: value });
        setSaid({ errors: { ...said.errors, [name]: undefined } });
      },
      error: said.errors?.[name],
    }),
    submit(send) {
      // An empty try would count towards the limit on failed ones.
      const empty = Object.keys(values).filter((name) => !values[name]!.trim());
      if (empty.length > 0) return setSaid({ errors: Object.fromEntries(empty.map((name) => [name, t.needed])) });
      run(async () => {
        setSaid({});
        const news = await send(values);
        change(blank);
        setSaid({ news: news ?? undefined });
      });
    },
    notice:
      said.refusal || said.news ? (
        <Notice tone={said.refusal ? "bad" : "good"}>{said.refusal ?? said.news}</Notice>
      ) : undefined,
  };
}

type AccountTool = ToolsGiving<DeskAccounts>;

/** Calls a tool that changes accounts. The screen is read again also after a failure, which may have been a lost answer. */
export function useAccountCall(): <Name extends AccountTool>(
  name: Name,
  input: InputOf<Name>,
) => Promise<DeskAccounts> {
  const { refresh, onLapsed } = useSession();
  return (name, input) => callStaff(name, input, onLapsed).finally(refresh);
}

/** It is typed once, so its owner may look at it. */
export function NewPassword(
  props: Bound<string> & { label: string; error?: string; autoFocus?: boolean },
): ReactElement {
  const { t } = useAccountTexts();
  const [shown, setShown] = useState(false);
  return (
    <div className="stack tight">
      <TextField
        type={shown ? "text" : "password"}
        autoComplete="new-password"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={MAX_PASSWORD}
        hint={t.passwordHint}
        {...props}
      />
      <Checkbox value={shown} onValue={setShown}>
        {t.show}
      </Checkbox>
    </div>
  );
}
