import type { ReactElement } from "react";
import { useMessages } from "../../../../i18n";
import { Button, Notice } from "../../../../ui";
import { Facts } from "../../parts";
import { callStaff, useSession } from "../../staff";
import connectionTexts from "../../../../texts/en/connections";
import { Card } from "../form/Card";
import { Address } from "./AddressCard";
import { Mail } from "./MailCard";
import { useTries, WhatCame, WithConnections, type Known } from "./parts";
import { Stripe } from "./StripeCard";

export const Connections = (): ReactElement => (
  <WithConnections>
    {(known) => (
      <>
        <Mail {...known} />
        <Address {...known} />
        <Stripe {...known} />
        <Backups {...known} />
      </>
    )}
  </WithConnections>
);

function Backups({ connections: { backups }, onConnections }: Known): ReactElement {
  const { t, tag } = useMessages(connectionTexts);
  const { onLapsed } = useSession();
  const tries = useTries();
  const backUp = (): void =>
    tries.attempt("test", async () => {
      const { fault, connections } = await callStaff("test_connection", { what: "backups" }, onLapsed);
      onConnections(connections);
      return fault ? {} : { good: t.backups.made };
    });
  const words = t.backups;
  if (backups.state !== "on")
    return <Card title={words.title}>{<p className="muted">{words.none[backups.state]}</p>}</Card>;
  const latest =
    backups.latest && new Date(backups.latest).toLocaleDateString(tag, { dateStyle: "long", timeZone: "UTC" });
  return (
    <Card title={words.title} hint={words.hint(backups.kept)}>
      <div className="stack connection">
        <Facts
          rows={[
            [words.latest, latest || words.tonight],
            [words.count, backups.count],
            [words.folder, backups.folder],
          ]}
        />
        {backups.failure && (
          <Notice tone="bad">
            {words.failing} <span className="small detail">{backups.failure}</span>
          </Notice>
        )}
        <WhatCame tries={tries} />
        <div className="row">
          <Button busy={!!tries.busy} onClick={backUp}>
            {words.now}
          </Button>
        </div>
      </div>
    </Card>
  );
}
