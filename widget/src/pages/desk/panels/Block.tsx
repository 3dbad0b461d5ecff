import type { ReactElement } from "react";
import { addDays, daysBetween, isDate } from "../../../i18n";
import { Checkbox, Notice, TextField, useValues } from "../../../ui";
import type { BlockInput, CalendarBlock } from "../../../wire.gen";
import { Facts, Sheet } from "../parts";
import { useDesk, type Spot } from "../staff";
import { useTexts } from "../texts";
import { NightFields, RoomSelect, useVacancy } from "./forms";
import { Write } from "./Write";

function BlockFacts({ block: { roomNumber, from, to, reason } }: { block: BlockInput }): ReactElement {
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

export function Block({ spot }: { spot?: Spot }): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const night = spot?.night ?? hotel.today;
  const [block, field, update] = useValues({
    roomNumber: spot?.room ?? "",
    from: night,
    to: night,
    reason: "",
    moveBookings: false,
  });
  const dated = isDate(block.from) && isDate(block.to) && block.from <= block.to;
  const vacancy = useVacancy(block.from, dated ? addDays(block.to, 1) : "");
  return (
    <Write
      title={t.blockRoom}
      tool="block_room"
      input={block}
      problem={block.roomNumber ? !dated && t.badFields.to : t.chooseRoom}
      outcome={() => <BlockFacts block={block} />}
      confirmLabel={t.confirmBlock}
      doneText={t.blocked}
    >
      <RoomSelect none={t.chooseRoom} vacancy={vacancy} {...field("roomNumber")} />
      <div className="pairs">
        <NightFields {...block} update={update} />
      </div>
      <TextField label={t.note} maxLength={200} autoComplete="off" {...field("reason")} />
      <Checkbox {...field("moveBookings")}>{t.moveBookings}</Checkbox>
    </Write>
  );
}

export function Unblock({ block }: { block: CalendarBlock }): ReactElement {
  const { t } = useTexts();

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
    </Write>
  );
}
