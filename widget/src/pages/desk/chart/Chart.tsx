import {
  memo,
  useCallback,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from "react";
import { addDays, isDate } from "../../../i18n";
import { Button, Icon, icons } from "../../../ui";
import type { Calendar } from "../../../wire.gen";
import { Read, Section, symbols } from "../parts";
import { useDesk, useStaff } from "../staff";
import { earliestArrival } from "../stays";
import { useTexts } from "../texts";
import { cellAt, cellsOf, isWeekend, labelLength, rowsOf, type Cell, type Row } from "./rows";

const SPANS = [7, 14, 28];
const WIDE_SCREEN = "(min-width: 1000px)";

export function Chart(): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  // Until a date is picked, the chart follows the hotel's today over midnight.
  const [picked, setPicked] = useState<string>();
  const [nights, setNights] = useState(() => (matchMedia(WIDE_SCREEN).matches ? 14 : 7));
  const [roomId, setRoomId] = useState("");
  const from = picked && isDate(picked) && picked >= "2000" ? picked : hotel.today;
  const calendar = useStaff("get_calendar", { from, nights, roomId: roomId || undefined, byRoom: true });

  const controls = (
    <div className="row tight chart-controls">
      <select aria-label={t.kind} value={roomId} onChange={(event) => setRoomId(event.target.value)}>
        <option value="">{t.allRooms}</option>
        {hotel.rooms.map((kind) => (
          <option key={kind.id} value={kind.id}>
            {kind.name}
          </option>
        ))}
      </select>
      <select aria-label={t.nightsShown} value={nights} onChange={(event) => setNights(Number(event.target.value))}>
        {SPANS.map((span) => (
          <option key={span} value={span}>
            {t.nights(span)}
          </option>
        ))}
      </select>
      <div className="row tight">
        <Button icon={icons.back} aria-label={t.earlier} onClick={() => setPicked(addDays(from, -7))} />
        <input
          type="date"
          aria-label={t.chartStart}
          value={picked ?? from}
          onChange={(event) => setPicked(event.target.value)}
        />
        <Button icon={icons.next} aria-label={t.later} onClick={() => setPicked(addDays(from, 7))} />
        <Button onClick={() => setPicked(undefined)}>{t.today}</Button>
      </div>
    </div>
  );
  return (
    <Section title={t.chart} className="chart" aside={controls}>
      <Read from={calendar}>{(data) => <Grid calendar={data} busy={calendar.outdated} />}</Read>
      <div className="row spread small muted legend">
        <ul className="row">
          {(["confirmed", "pending", "blocked", "channel", "clash"] as const).map((look) => (
            <li key={look}>
              <span className={`bar ${look}`} /> {t.legend[look]}
            </li>
          ))}
          <li>
            <Icon path={symbols.pin} /> {t.pinned}
          </li>
          <li>
            <Icon path={symbols.move} /> {t.changesRoom}
          </li>
          <li>
            <Icon path={symbols.group} /> {t.group}
          </li>
        </ul>
        <p id="chart-help">{t.chartHelp}</p>
      </div>
    </Section>
  );
}

const ROW_HEIGHT = 40;
const HEAD_HEIGHT = 62;
const ROWS_IN_VIEW = 15;
/** Rows drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 6;

const clamp = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
const cellId = (row: number, cell: Cell): string => `cell-${row}-${cell.start}`;

/**
 * Draws only the rows in view. The focus stays on the grid itself and aria-activedescendant
 * names the current cell, so that scrolling that cell away loses nothing.
 */
export function Grid({ calendar, busy }: { calendar: Calendar; busy: boolean }): ReactElement {
  const { t, format } = useTexts();
  const { open } = useDesk();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf(calendar), [calendar]);
  const [topRow, setTopRow] = useState(0);
  const [cursor, setCursor] = useState({ row: 0, night: 0 });
  // The pointer on one room of a group lights up all of them.
  const [litGroup, setLitGroup] = useState<string>();
  const nights = useMemo(
    () => Array.from({ length: calendar.nights }, (_, at) => addDays(calendar.from, at)),
    [calendar],
  );
  const current = { row: clamp(cursor.row, rows.length), night: clamp(cursor.night, nights.length) };
  const currentCell = cellAt(cellsOf(rows[current.row]!, calendar), current.night);

  const choose = useCallback(
    (row: number, cell: Cell): void => {
      const { room, kind } = rows[row]!;
      const night = nights[cell.start]!;
      setCursor({ row, night: cell.start });
      if (cell.stay) open({ kind: "booking", number: cell.stay.confirmationNumber });
      else if (cell.block) open({ kind: "unblock", block: cell.block });
      else if (room && night >= earliestArrival(calendar.today)) {
        open({
          kind: "book",
          preset: { roomId: kind.id, roomNumber: room, arrival: night, departure: addDays(night, 1) },
        });
      }
    },
    [rows, nights, calendar, open],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const { row, night } = current;
    const toEnds = event.ctrlKey || event.metaKey;
    const target = {
      ArrowUp: { row: row - 1, night },
      ArrowDown: { row: row + 1, night },
      ArrowLeft: { row, night: currentCell.start - 1 },
      ArrowRight: { row, night: currentCell.start + currentCell.nights },
      PageUp: { row: row - ROWS_IN_VIEW, night },
      PageDown: { row: row + ROWS_IN_VIEW, night },
      Home: { row: toEnds ? 0 : row, night: 0 },
      End: { row: toEnds ? rows.length : row, night: nights.length },
    }[event.key];
    if (target) moveTo(clamp(target.row, rows.length), clamp(target.night, nights.length));
    else if (event.key === "Enter" || event.key === " ") choose(row, currentCell);
    else return;
    event.preventDefault();
  }

  function moveTo(row: number, night: number): void {
    setCursor({ row, night });
    requestAnimationFrame(() =>
      scroller.current?.querySelector(".current")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  const first = Math.max(0, clamp(topRow, rows.length) - SPARE_ROWS);
  const drawn = new Set([current.row]);
  for (let at = first; at < Math.min(rows.length, first + ROWS_IN_VIEW + 2 * SPARE_ROWS); at++) drawn.add(at);
  const sizes = {
    "--label-length": labelLength(calendar.kinds),
    "--nights": nights.length,
    "--row": `${ROW_HEIGHT}px`,
    "--head": `${HEAD_HEIGHT}px`,
    "--rows-in-view": ROWS_IN_VIEW,
  };

  return (
    <div
      ref={scroller}
      className="grid"
      style={sizes as CSSProperties}
      role="grid"
      tabIndex={0}
      aria-label={t.chart}
      aria-describedby="chart-help"
      aria-busy={busy}
      aria-rowcount={rows.length + 1}
      aria-colcount={nights.length + 1}
      aria-activedescendant={cellId(current.row, currentCell)}
      onKeyDown={onKeyDown}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <div className="grid-row grid-head" role="row" aria-rowindex={1}>
        <div role="columnheader">{format.date(calendar.from, { month: "long", year: "numeric" })}</div>
        {nights.map((night, at) => (
          <div
            key={night}
            role="columnheader"
            className={night === calendar.today ? "today" : isWeekend(night) ? "weekend" : ""}
          >
            <span>{format.date(night, { weekday: "short" })}</span>
            <strong>
              {format.date(
                night,
                night.endsWith("-01") && at > 0 ? { day: "numeric", month: "short" } : { day: "numeric" },
              )}
            </strong>
            <span>{t.free(calendar.kinds.reduce((sum, kind) => sum + kind.free[at]!, 0))}</span>
          </div>
        ))}
      </div>
      <div className="grid-body" role="rowgroup" style={{ height: rows.length * ROW_HEIGHT }}>
        {[...drawn]
          .sort((a, b) => a - b)
          .map((at) => (
            <GridRow
              key={at}
              at={at}
              row={rows[at]!}
              calendar={calendar}
              nights={nights}
              currentNight={at === current.row ? currentCell.start : undefined}
              litGroup={litGroup}
              onPoint={setLitGroup}
              onChoose={choose}
            />
          ))}
      </div>
    </div>
  );
}

interface GridRowProps {
  at: number;
  row: Row;
  calendar: Calendar;
  nights: string[];
  currentNight?: number;
  litGroup?: string;
  onPoint: (group?: string) => void;
  onChoose: (row: number, cell: Cell) => void;
}

/** Memoized, so that scrolling draws only the rows that come into view. */
const GridRow = memo(function GridRow({
  at,
  row,
  calendar,
  nights,
  currentNight,
  litGroup,
  onPoint,
  onChoose,
}: GridRowProps): ReactElement {
  const { t, format } = useTexts();
  const { clashes } = useDesk();
  const { kind, room } = row;

  function contents({ stay, block, start }: Cell): { words: string; look?: string; text?: string } {
    const night = format.date(nights[start]!);
    if (!room)
      return { words: `${kind.name}, ${night}${t.colon}${t.free(kind.free[start]!)}`, text: String(kind.free[start]) };
    if (stay) {
      const soldTwice = clashes.some(
        (clash) => clash.roomNumber === room && clash.confirmationNumbers?.includes(stay.confirmationNumber),
      );
      const look = soldTwice ? "clash" : stay.pending ? "pending" : "confirmed";
      const text = stay.guestsOwnWords || t.noName;
      const notes = [
        format.stay(stay),
        t.legend[look],
        (stay.movedIn || stay.movedOut) && t.changesRoom,
        stay.pinned && t.pinned,
        stay.groupRooms && t.groupOf(stay.groupRooms),
      ];
      return { words: `${t.room(room)}${t.colon}${text}, ${notes.filter(Boolean).join(", ")}`, look, text };
    }
    if (!block) return { words: `${t.room(room)}, ${night}${t.colon}${t.vacant}` };
    const look = block.byStaff ? "blocked" : "channel";
    const text = block.reason || t.legend[look];
    return {
      words: `${t.room(room)}${t.colon}${t.legend[look]}, ${format.dateRange(block.from, block.to)}${block.reason ? `, ${text}` : ""}`,
      look,
      text,
    };
  }

  return (
    <div
      className={room ? "grid-row" : "grid-row kind"}
      role="row"
      aria-rowindex={at + 2}
      style={{ top: at * ROW_HEIGHT }}
    >
      <div role="rowheader" title={kind.name}>
        <strong className={room && "number"}>{room ?? kind.name}</strong>{" "}
        {kind.numbers.length === 1 && <span className="muted">{kind.name}</span>}
      </div>
      {cellsOf(row, calendar).map((cell) => {
        const { words, look, text } = contents(cell);
        const night = nights[cell.start]!;
        const group = cell.stay?.groupRooms ? cell.stay.confirmationNumber : undefined;
        const shading = look ? "" : night < calendar.today ? "past" : `vacant ${isWeekend(night) ? "weekend" : ""}`;
        return (
          <div
            key={cell.start}
            id={cellId(at, cell)}
            role="gridcell"
            className={`${shading} ${cell.start === currentNight ? "current" : ""}`}
            style={{ gridColumn: `span ${cell.nights}` }}
            aria-colindex={cell.start + 2}
            aria-colspan={cell.nights}
            aria-label={words}
            title={words}
            onClick={() => onChoose(at, cell)}
          >
            {look ? (
              <span
                className={`bar ${look} ${cell.cutStart ? "cut-start" : ""} ${cell.cutEnd ? "cut-end" : ""} ${group && group === litGroup ? "lit" : ""}`}
                onPointerEnter={() => onPoint(group)}
                onPointerLeave={() => onPoint()}
              >
                {group && <Icon path={symbols.group} />}
                {(cell.stay?.movedIn || cell.stay?.movedOut) && <Icon path={symbols.move} />}
                {cell.stay?.pinned && <Icon path={symbols.pin} />}
                <bdi>{text}</bdi>
              </span>
            ) : (
              text
            )}
          </div>
        );
      })}
    </div>
  );
});
