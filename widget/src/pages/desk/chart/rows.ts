import { addDays, daysBetween } from "../../../i18n";
import type { Calendar, CalendarBlock, CalendarKind, CalendarStay } from "../../../wire.gen";

/** Nights side by side in one room that are taken by the same thing, or one free night. */
export interface Cell {
  /** The first night, counted from the calendar's. */
  start: number;
  nights: number;
  stay?: CalendarStay;
  block?: CalendarBlock;
  /** It began before the calendar's first night, or goes on after its last. */
  cutStart?: boolean;
  cutEnd?: boolean;
}

/** A room's row or, without a room, the heading of a kind that has several. */
export interface Row {
  kind: CalendarKind;
  room?: string;
  stays: CalendarStay[];
  blocks: CalendarBlock[];
}

/** Friday and Saturday nights. */
export const isWeekend = (night: string): boolean => new Date(`${night}T00:00:00Z`).getUTCDay() >= 5;

export function rowsOf(calendar: Calendar): Row[] {
  const rows = calendar.kinds.flatMap((kind) => {
    const rooms = kind.numbers.length > 1 ? [undefined, ...kind.numbers] : kind.numbers;
    return rooms.map((room): Row => ({ kind, room, stays: [], blocks: [] }));
  });
  const byRoom = new Map(rows.map((row) => [row.room, row]));
  for (const stay of calendar.stays ?? []) byRoom.get(stay.roomNumber)?.stays.push(stay);
  for (const block of calendar.blocks) byRoom.get(block.roomNumber)?.blocks.push(block);
  return rows;
}

/** How many characters wide the rows' labels must be, for every kind's name to fit on two lines. */
export function labelLength(kinds: { name: string; numbers?: string[] }[]): number {
  const onTwoLines = (name: string): number =>
    Math.min(name.length, ...[...name.matchAll(/ /g)].map(({ index }) => Math.max(index, name.length - index - 1)));
  return Math.max(
    ...kinds.map(({ name, numbers = [] }) => onTwoLines(name) + (numbers.length === 1 ? numbers[0]!.length + 1 : 0)),
  );
}

/** A row's cells from left to right. They are worked out only for the rows in view. */
export function cellsOf(row: Row, { from, nights }: Calendar): Cell[] {
  const span = (first: string, after: string): Cell => {
    const [begins, ends] = [daysBetween(from, first), daysBetween(from, after)];
    const start = Math.max(0, begins);
    return { start, nights: Math.min(ends, nights) - start, cutStart: begins < 0, cutEnd: ends > nights };
  };
  const taken = [
    ...row.stays.map((stay) => ({ ...span(stay.arrival, stay.departure), stay })),
    ...row.blocks.map((block) => ({ ...span(block.from, addDays(block.to, 1)), block })),
  ];
  const cells: Cell[] = [];
  for (let start = 0; start < nights; start += cells.at(-1)!.nights) {
    cells.push(taken.find((cell) => cell.start === start) ?? { start, nights: 1 });
  }
  return cells;
}

export const cellAt = (cells: Cell[], night: number): Cell => cells.find((cell) => night < cell.start + cell.nights)!;
