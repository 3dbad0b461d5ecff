import { useState, type ReactElement } from "react";
import type { Failure } from "../../../../host";
import { useMessages } from "../../../../i18n";
import { Button, Notice, useWork } from "../../../../ui";
import { download, useFileFailure } from "../../files";
import { useSession } from "../../staff";
import downloadTexts from "../../../../texts/en/downloads";
import { Card } from "../form";
import "./tables.css";

export const DOWNLOAD_ICON = "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 15v5h16v-5";

type FileName = keyof typeof downloadTexts.files;

export function Downloads(): ReactElement {
  const { t } = useMessages(downloadTexts);
  const list = (...names: FileName[]): ReactElement => (
    <ul className="downloads">
      {names.map((name) => (
        <Download key={name} what={name} />
      ))}
    </ul>
  );
  return (
    <>
      <Card title={t.tables} hint={t.tablesHint}>
        {list("bookings", "channels", "rooms", "rates")}
      </Card>
      <Card title={t.copies} hint={t.copiesHint}>
        {list("backup", "hotel")}
      </Card>
    </>
  );
}

function Download({ what }: { what: FileName }): ReactElement {
  const { t } = useMessages(downloadTexts);
  const { onLapsed } = useSession();
  const describe = useFileFailure();
  const [failure, setFailure] = useState<Failure>();
  const [busy, run] = useWork(setFailure);
  const { name, holds } = t.files[what];

  function start(): void {
    setFailure(undefined);
    run(() => download(what, onLapsed));
  }

  return (
    <li className="stack tight">
      <div className="line">
        <div>
          <strong>{name}</strong>
          <p className="muted small">{holds}</p>
        </div>
        <Button icon={DOWNLOAD_ICON} busy={busy} aria-label={`${t.download}: ${name}`} onClick={start}>
          {t.download}
        </Button>
      </div>
      {failure && <Notice tone="warn">{t.refusals[failure.fault.kind ?? ""] ?? describe(failure)}</Notice>}
    </li>
  );
}
