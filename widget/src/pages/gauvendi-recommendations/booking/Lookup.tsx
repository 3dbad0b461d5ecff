import { useState, type ReactElement } from "react";
import { callTool } from "../../../host";
import { Button, Form, Notice, TextField, useValues, verbatimEmail } from "../../../ui";
import type { Booking } from "../model";
import { checkGuest, useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";

interface LookupProps {
  number: string;
  /** Why the guest is asked. */
  news?: string;
  onFound: (booking: Booking) => void;
  onBack: () => void;
}

export function Lookup({ number, news, onFound, onBack }: LookupProps): ReactElement {
  const { t } = useTexts();
  const [typed, field] = useValues({ confirmationNumber: number, email: "" });
  const { errors, busy, submit } = useSubmission(["confirmationNumber", "email"]);
  const [mailed, setMailed] = useState<string>();
  const key = { confirmationNumber: typed.confirmationNumber.trim(), email: typed.email.trim() };
  const mistakes = {
    confirmationNumber: key.confirmationNumber ? undefined : t.invalid.number,
    ...checkGuest(typed, t),
  };
  const find = (): void => submit(mistakes, () => callTool("get_booking", key).then(onFound));
  function resend(): void {
    setMailed(undefined);
    submit(checkGuest(typed, t), () =>
      callTool("resend_confirmation", { email: key.email }).then(() => setMailed(key.email)),
    );
  }
  return (
    <Screen isPlace title={t.findBooking} onBack={onBack} narrow>
      {news && <Notice>{news}</Notice>}
      <Form className="card padded stack loose" onSubmit={find}>
        <TextField
          label={t.confirmationNumber}
          {...field("confirmationNumber")}
          error={errors.confirmationNumber}
          autoCapitalize="characters"
        />
        <TextField label={t.email} {...field("email")} error={errors.email} {...verbatimEmail} />
        {errors.form && <Notice tone="bad">{errors.form}</Notice>}
        <Button variant="primary" busy={busy} onClick={find}>
          {t.viewBooking}
        </Button>
        <Button variant="quiet" aria-disabled={busy} onClick={resend}>
          {t.lostNumber}
        </Button>
        {mailed && <Notice tone="good">{t.resent(mailed)}</Notice>}
      </Form>
    </Screen>
  );
}
