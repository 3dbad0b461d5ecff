import type { ReactElement } from "react";
import { useMessages } from "../../../../i18n";
import { Badge, Notice, TextField } from "../../../../ui";
import connectionTexts from "../../../../texts/en/connections";
import { Connection, HIDDEN, SCREEN, ToCopy, useTries, type Known } from "./parts";
import { useTyped } from "./typed";

export function Stripe(known: Known): ReactElement {
  const { t } = useMessages(connectionTexts);
  const { setBy, testMode, webhookUrl, events } = known.connections.stripe;
  const typed = useTyped(SCREEN, { secretKey: "", webhookSecret: "" });
  const tries = useTries();
  const field = (name: keyof typeof typed.values, hint: string) => ({
    ...typed.field(name),
    label: t.stripe[name],
    error: tries.error(name),
    hint: setBy === "desk" ? t.kept : hint,
  });
  const summary = testMode && <Badge tone="warn">{t.stripe.testMode}</Badge>;
  return (
    <Connection {...known} what="stripe" typed={typed} tries={tries} summary={summary}>
      {webhookUrl ? (
        <details>
          <summary>{t.stripe.how}</summary>
          <ol className="how-to">
            <li>{t.stripe.findKey}</li>
            <li>
              {t.stripe.addWebhook} <ToCopy text={webhookUrl} />
            </li>
            <li>
              {t.stripe.chooseEvents} <ToCopy text={events.join(", ")} />
            </li>
            <li>{t.stripe.findSecret}</li>
          </ol>
        </details>
      ) : (
        <Notice>{t.stripe.needsAddress}</Notice>
      )}
      <div className="fields">
        <TextField {...HIDDEN} {...field("secretKey", t.stripe.secretKeyHint)} />
        <TextField {...HIDDEN} {...field("webhookSecret", t.stripe.webhookSecretHint)} />
      </div>
    </Connection>
  );
}
