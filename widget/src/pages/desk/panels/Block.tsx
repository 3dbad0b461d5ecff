import type { ReactElement } from "react";
import { addDays, daysBetween, isDate } from "../../../i18n";
import { Button, Checkbox, Notice, TextField } from "../../../ui";
import type { CalendarBlock } from "../../../wire.gen";
import { useForm } from "../drafts";
import { Facts, Sheet, symbols } from "../parts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { NightFields, RoomSelect, useVacancy } from "./forms";
import { Write } from "./Write";

function BlockFacts({
  block: { roomNumber, from, to, reason },
}: {
  block: Pick<CalendarBlock, "roomNumber" | "from" | "to" | "reason">;
}): ReactElement {
  const { t, format } = useTexts();
  return (
    <Facts
      rows={[
        [t.roomNumber, roomNumber],
        [t.nightsBlocked, `${format.dateRange(from, to)} · ${t.nights(daysBetween(from, to) + 1)}`],
        [t.note, reason && <bdi>{reason}</bdi>],
      ]}
    />
  );
}

/** A new block or, given one that stands, its new nights and note. */
export function Block({ block: standing }: { block?: CalendarBlock }): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const {
    value: block,
    field,
    update,
  } = useForm({
    roomNumber: standing?.roomNumber ?? "",
    from: standing?.from ?? hotel.today,
    to: standing?.to ?? hotel.today,
    reason: standing?.reason ?? "",
    moveBookings: false,
  });
  const dated = isDate(block.from) && isDate(block.to) && block.from <= block.to;
  const vacancy = useVacancy(block.from, dated ? addDays(block.to, 1) : "", standing?.roomNumber);
  return (
    <Write
      title={standing ? t.editBlock : t.blockRoom}
      tool="block_room"
      input={{ ...block, blockId: standing?.id }}
      problem={block.roomNumber ? !dated && t.problems.noNightsBlocked : t.chooseRoom}
      outcome={({ previousBlock, block: after = block }) => (
        <>
          {previousBlock && (
            <>
              <h3>{t.before}</h3>
              <BlockFacts block={previousBlock} />
              <h3>{t.after}</h3>
            </>
          )}
          <BlockFacts block={after} />
        </>
      )}
      confirmLabel={t.confirmBlock}
      doneText={t.blocked}
    >
      <RoomSelect none={t.chooseRoom} vacancy={vacancy} {...field("roomNumber")} />
      <div className="pairs">
        <NightFields from={block.from} to={block.to} update={update} />
      </div>
      <TextField label={t.note} maxLength={200} autoComplete="off" {...field("reason")} />
      <Checkbox {...field("moveBookings")}>{t.moveBookings}</Checkbox>
    </Write>
  );
}

export function Unblock({ block }: { block: CalendarBlock }): ReactElement {
  const { t } = useTexts();
  const { swap } = useDesk();
  const facts = <BlockFacts block={block} />;
  if (!block.byStaff) {
    return (
      <Sheet title={t.legend.channel}>
        {facts}
        <Notice>{t.channelBlock}</Notice>
      </Sheet>
    );
  }
  return (
    <Write
      title={t.unblockRoom}
      tool="unblock_room"
      input={{ blockId: block.id }}
      outcome={() => facts}
      confirmLabel={t.confirmUnblock}
      doneText={t.unblocked}
    >
      {facts}
      <Button icon={symbols.edit} onClick={() => swap({ kind: "block", block })}>
        {t.editBlock}
      </Button>
    </Write>
  );
}
