import type { ReactElement } from "react";
import { useMessages } from "../../../../i18n";
import { TextField } from "../../../../ui";
import connectionTexts from "../../../../texts/en/connections";
import { Connection, HIDDEN, SCREEN, useTries, VERBATIM, WithConnections, type Known } from "./parts";
import { useTyped } from "./typed";

export const MailCard = ({ onSaved }: { onSaved?: () => void }): ReactElement => (
  <WithConnections>{(known) => <Mail {...known} onSaved={onSaved} />}</WithConnections>
);

export function Mail(known: Known): ReactElement {
  const { t } = useMessages(connectionTexts);
  const { account, hasPassword } = known.connections.mail;
  const { fromEmail = "", host = "", port = "587", user = "" } = account;
  const typed = useTyped(SCREEN, { fromEmail, host, port, user: user === fromEmail ? "" : user, password: "" });
  const tries = useTries();
  const field = (name: keyof typeof typed.values) => ({
    ...typed.field(name),
    label: t.mail[name],
    error: tries.error(name),
  });
  return (
    <Connection {...known} what="mail" typed={typed} tries={tries} summary={<span className="muted">{fromEmail}</span>}>
      <div className="fields">
        <TextField {...VERBATIM} {...field("fromEmail")} type="email" hint={t.mail.fromEmailHint} />
        <TextField {...HIDDEN} {...field("password")} hint={hasPassword ? t.kept : t.mail.passwordHint} />
        <TextField {...VERBATIM} {...field("host")} hint={t.mail.hostHint} />
        <TextField {...VERBATIM} {...field("port")} inputMode="numeric" hint={t.mail.portHint} />
        <TextField {...VERBATIM} {...field("user")} hint={t.mail.userHint} />
      </div>
    </Connection>
  );
}
