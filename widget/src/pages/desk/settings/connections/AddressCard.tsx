import type { ReactElement } from "react";
import { useMessages } from "../../../../i18n";
import { TextField } from "../../../../ui";
import connectionTexts from "../../../../texts/en/connections";
import { Connection, SCREEN, useTries, VERBATIM, type Known } from "./parts";
import { useTyped } from "./typed";

export function Address(known: Known): ReactElement {
  const { t } = useMessages(connectionTexts);
  const { url = "" } = known.connections.address;
  const typed = useTyped(SCREEN, { url });
  const tries = useTries();
  return (
    <Connection {...known} what="address" typed={typed} tries={tries} summary={<span className="muted">{url}</span>}>
      <TextField
        {...VERBATIM}
        {...typed.field("url")}
        inputMode="url"
        label={t.address.url}
        hint={t.address.urlHint}
        error={tries.error("url")}
      />
    </Connection>
  );
}
