import { useState, type ReactElement } from "react";
import { useMessages } from "../../../../i18n";
import { Badge, Button, Checkbox, firstClick, Form, Notice, SelectField, TextField } from "../../../../ui";
import type { ManagerInput, ManagerRehearsal, ManagerResult } from "../../../../wire.gen";
import { Facts } from "../../parts";
import { callStaff, useSession } from "../../staff";
import channelManagerTexts from "../../../../texts/en/channelManager";
import connectionTexts from "../../../../texts/en/connections";
import { Card } from "../form/Card";
import { Disconnect, HIDDEN, ToCopy, useTries, WhatCame, WithConnections, type Known } from "./parts";
import { useTyped } from "./typed";

const SCREEN = "channel-manager";
const MANAGER = "Beds24";

export const ChannelManager = (): ReactElement => <WithConnections>{(known) => <Beds24 {...known} />}</WithConnections>;

function Beds24({ connections: { channelManager: manager } }: Known): ReactElement {
  const { t } = useMessages(channelManagerTexts);
  const common = useMessages(connectionTexts).t;
  const { onLapsed, refresh } = useSession();
  const typed = useTyped(SCREEN, { inviteCode: "" });
  const tries = useTries();
  const [proposal, setProposal] = useState<ManagerResult>();
  if (manager.demo) return <Notice>{t.demo}</Notice>;

  const propose = (input: ManagerInput): void =>
    tries.attempt("propose", async () => {
      const { fault, ...result } = await callStaff("connect_channel_manager", input, onLapsed);
      const answered = result.property ?? result.properties;
      if (answered) {
        typed.forget();
        setProposal(result);
      }
      refresh();
      // That no room type is paired shows in the pairs themselves.
      return answered && fault?.reason === "missing" ? {} : { fault };
    });
  const start = (): void =>
    typed.changed || manager.hasKey
      ? propose(typed.values)
      : tries.attempt("propose", async () => ({ fault: { field: "inviteCode", reason: "missing" } }));
  const test = (): void =>
    tries.attempt("test", async () => {
      const { fault } = await callStaff("test_connection", { what: "channelManager" }, onLapsed);
      return fault ? { fault } : { good: t.works };
    });
  const disconnect = (): void =>
    tries.attempt("remove", async () => {
      const { fault } = await callStaff("connect_channel_manager", { disconnect: true, confirm: true }, onLapsed);
      setProposal(undefined);
      refresh();
      return { fault };
    });

  return (
    <>
      <Card title={MANAGER} hint={t.hint}>
        <Form className="stack connection" onSubmit={start}>
          <div className="row">
            <Badge tone={manager.connected ? "good" : "warn"}>
              {manager.connected ? common.connected : common.notYet}
            </Badge>
          </div>
          <p>
            {t.makeCode} <ToCopy text={manager.scopes.join(", ")} />
          </p>
          <TextField
            {...HIDDEN}
            {...typed.field("inviteCode")}
            label={t.inviteCode}
            hint={manager.hasKey ? t.hasKey : undefined}
            error={tries.error("inviteCode")}
          />
          {proposal?.properties && (
            <SelectField
              label={t.property}
              none={t.choose}
              options={proposal.properties}
              value=""
              onValue={(propertyId) => propose({ propertyId })}
            />
          )}
          <WhatCame tries={tries} />
          <div className="row">
            <Button
              variant={proposal?.property ? "secondary" : "primary"}
              busy={tries.busy === "propose"}
              onClick={start}
            >
              {t.showRooms}
            </Button>
            {manager.connected && (
              <>
                <Button busy={tries.busy === "test"} onClick={test}>
                  {t.test}
                </Button>
                <Disconnect warning={t.without} busy={tries.busy === "remove"} onSure={disconnect} />
              </>
            )}
          </div>
        </Form>
      </Card>
      {proposal?.property && <Pairs proposal={proposal} onProposal={setProposal} />}
    </>
  );
}

function Pairs({
  proposal,
  onProposal,
}: {
  proposal: ManagerResult;
  onProposal: (next: ManagerResult) => void;
}): ReactElement {
  const { t } = useMessages(channelManagerTexts);
  const { onLapsed, refresh } = useSession();
  const tries = useTries();
  const { property, kinds = [], roomTypes = [], pairs = [], theirPrices, rehearsal, webhookUrl } = proposal;

  // Any change must be rehearsed again before it can be confirmed.
  const change = (part: Partial<ManagerResult>): void => onProposal({ ...proposal, ...part, rehearsal: undefined });
  const pair = (kindId: string, roomTypeId: string): void =>
    change({
      pairs: pairs.map((old) =>
        old.kindId === kindId ? { kindId, roomTypeId } : old.roomTypeId === roomTypeId ? { kindId: old.kindId } : old,
      ),
    });
  const send = (confirm: boolean): void =>
    tries.attempt("send", async () => {
      const input = { propertyId: property?.id, pairs, theirPrices, confirm };
      const { fault, ...result } = await callStaff("connect_channel_manager", input, onLapsed);
      if (fault) return { fault: { ...fault, field: undefined } };
      onProposal(result);
      if (confirm) refresh();
      return { good: confirm ? t.done : undefined };
    });

  return (
    <Card title={t.pairs(property?.name ?? "")} hint={t.pairsHint}>
      <fieldset className="stack connection" disabled={!!tries.busy}>
        <div className="fields">
          {kinds.map(({ id, name, rooms = 0 }) => (
            <SelectField
              key={id}
              label={t.withRooms(name, rooms)}
              none={t.notSold}
              options={roomTypes.map((type) => ({ id: type.id, name: t.withRooms(type.name, type.rooms ?? 0) }))}
              value={pairs.find(({ kindId }) => kindId === id)?.roomTypeId ?? ""}
              onValue={(roomTypeId) => pair(id, roomTypeId)}
            />
          ))}
        </div>
        <Checkbox value={theirPrices} onValue={(theirPrices) => change({ theirPrices })}>
          {t.theirPrices}
        </Checkbox>
      </fieldset>
      <div className="stack connection">
        {rehearsal && <Rehearsed {...rehearsal} />}
        <WhatCame tries={tries} />
        {webhookUrl && (
          <p>
            {t.webhook} <ToCopy text={webhookUrl} />
          </p>
        )}
        {!pairs.some(({ roomTypeId }) => roomTypeId) ? (
          <Notice tone="warn">{t.pairOne}</Notice>
        ) : (
          <div className="row">
            <Button
              variant={rehearsal ? "primary" : "secondary"}
              busy={!!tries.busy}
              onClick={firstClick(() => send(!!rehearsal))}
            >
              {rehearsal ? t.connect : t.review}
            </Button>
          </div>
        )}
      </div>
    </Card>
  );
}

function Rehearsed({
  comeIn,
  matched,
  goOut,
  closedNights,
  overbooked,
  hasFeeds,
  warnings,
}: ManagerRehearsal): ReactElement {
  const { t } = useMessages(channelManagerTexts);
  return (
    <div className="stack" role="status">
      <h4>{t.wouldHappen}</h4>
      <Facts
        rows={[
          [t.comeIn, String(comeIn)],
          [t.goOut, String(goOut)],
          [t.matched, String(matched)],
          [t.closedNights, closedNights],
        ]}
      />
      {overbooked > 0 && <Notice tone="warn">{t.overbooked(overbooked)}</Notice>}
      {hasFeeds && <Notice tone="warn">{t.hasFeeds}</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
    </div>
  );
}
