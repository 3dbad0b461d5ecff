import type { ReactElement } from "react";
import { addDays, daysBetween, isDate, useFormat } from "../../../i18n";
import { Checkbox, Notice, TextField } from "../../../ui";
import type { BlockInput, CalendarBlock } from "../../../wire.gen";
import { Facts } from "../parts";
import { useDesk } from "../staff";
import type { Spot } from "../staff";
import { useTexts } from "../texts";
import { RoomSelect } from "./Fields";
import { useVacancy, useValues } from "./forms";
import { Sheet } from "./Sheet";
import { Write } from "./Write";

function BlockFacts({ block: { roomNumber, from, to, reason } }: { block: BlockInput }): ReactElement {
  const t = useTexts();
  const format = useFormat();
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
  const t = useTexts();
  const { hotel, open } = useDesk();
  const night = spot?.night ?? hotel.today;
  const [block, update] = useValues({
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
      onLeave={() => open()}
    >
      <RoomSelect
        label={t.roomNumber}
        none={t.chooseRoom}
        vacancy={vacancy}
        value={block.roomNumber}
        onValue={(roomNumber) => update({ roomNumber })}
      />
      <div className="pairs">
        <TextField
          label={t.firstNight}
          type="date"
          value={block.from}
          onValue={(from) => update({ from, to: from > block.to ? from : block.to })}
        />
        <TextField label={t.lastNight} type="date" min={block.from} value={block.to} onValue={(to) => update({ to })} />
      </div>
      <TextField
        label={t.note}
        maxLength={200}
        autoComplete="off"
        value={block.reason}
        onValue={(reason) => update({ reason })}
      />
      <Checkbox checked={block.moveBookings} onChecked={(moveBookings) => update({ moveBookings })}>
        {t.moveBookings}
      </Checkbox>
    </Write>
  );
}

export function Unblock({ block }: { block: CalendarBlock }): ReactElement {
  const t = useTexts();
  const { open } = useDesk();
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
      onLeave={() => open()}
    >
      {facts}
    </Write>
  );
}
