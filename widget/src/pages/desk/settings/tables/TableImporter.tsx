import { useState, type ReactElement, type ReactNode } from "react";
import { Button, Checkbox, firstClick, Loading, Notice } from "../../../../ui";
import type { Lookalike, TableImport, TableReading } from "../../../../wire.gen";
import { DropZone } from "../../DropZone";
import { useFileFailure } from "../../files";
import { useStaff } from "../../staff";
import { useTableTexts } from "../../texts";
import { Card, Outcome } from "../form";
import type { Sections } from "../form/memory";
import { wordingOf } from "../form/wording";
import { Columns, Questions, type RoomType } from "./Answers";
import { answerTo, drop, useDropped, type Answers, type Dropped, type Sort } from "./memory";
import "./tables.css";
import { useImport } from "./useImport";

function roomsOf(sections: Sections = {}): RoomType[] {
  const wording = wordingOf(sections);
  return ((sections.rooms ?? []) as RoomType[]).map((room) => ({ ...room, name: wording.shown(room.name) }));
}

/** Takes one sort of table from a dropped file, through its preview, into the hotel. */
export function TableImporter({ sort }: { sort: Sort }): ReactElement {
  const { t } = useTableTexts();
  const dropped = useDropped(sort);
  const hotel = useStaff("get_hotel", { sections: ["hotel", "rooms"] }).data;
  const [done, setDone] = useState<TableImport>();
  const { title, hint, example } = t.sorts[sort];

  function take([file]: File[]): void {
    setDone(undefined);
    drop(sort, file);
  }

  return (
    <>
      {hotel?.state === "demo" && <Notice tone="warn">{t.isDemo}</Notice>}
      {done && <Notice tone="good">{done.bookings ? t.importedBookings(done.bookings) : t.imported}</Notice>}
      <Card title={title} hint={hint}>
        <DropZone kind="table" label={dropped ? t.dropAnother(dropped.file.name) : t.drop} onFiles={take} />
        {!dropped && <Example rows={example} />}
      </Card>
      {dropped && <Preview sort={sort} dropped={dropped} rooms={roomsOf(hotel?.sections)} onDone={setDone} />}
    </>
  );
}

function Example({ rows: [headings = [], ...rows] }: { rows: string[][] }): ReactElement {
  const { t } = useTableTexts();
  return (
    <div className="table-scroll" tabIndex={0} role="group" aria-label={t.example}>
      <table className="table-example small">
        <caption className="muted">{t.example}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const NAME_FIELDS = ["guest", "first name", "last name", "booked by"];

interface PreviewProps {
  sort: Sort;
  dropped: Dropped;
  rooms: RoomType[];
  onDone: (result: TableImport) => void;
}

function Preview({ sort, dropped, rooms, onDone }: PreviewProps): ReactElement {
  const { t } = useTableTexts();
  const describe = useFileFailure();
  const { table, result, failure, reading, saving, unsaved, again, confirm } = useImport(sort, dropped, onDone);
  const ready = result?.status === "rehearsal";
  const lookalikes = (ready && result.bookings?.lookalikes) || [];
  // The answer holds for one rehearsal: another file or other columns may resemble other bookings.
  const [vouchedFor, setVouchedFor] = useState<TableImport>();
  const doubted = lookalikes.length > 0 && vouchedFor !== result;
  const nameless = sort === "bookings" && ready && !table?.columns.some(({ field }) => NAME_FIELDS.includes(field));

  function news(): ReactNode {
    if (reading) return <p role="status">{t.reading}</p>;
    if (failure) return <Notice tone="bad">{describe(failure)}</Notice>;
    if (!result) return <Notice tone="warn">{t.notReady}</Notice>;
    if (!ready) return <Notice tone="good">{unsaved?.unanswered ? t.imported : t.unchanged}</Notice>;
    if (doubted) return <Notice tone="warn">{t.notReady}</Notice>;
    if (!unsaved) return <p role="status">{result.bookings ? t.readyBookings(result.bookings) : t.ready}</p>;
    return <Notice tone="warn">{unsaved.fault.kind === "hotelChanged" ? t.hotelChanged : describe(unsaved)}</Notice>;
  }

  if (reading && !table && !failure) return <Loading>{t.reading}</Loading>;
  const answering = { sort, dropped, rooms };
  return (
    <fieldset className="stack loose" disabled={saving}>
      <Questions {...answering} />
      {table && !failure && !reading && <RowFaults table={table} answers={dropped.answers} />}
      {table && <Columns table={table} {...answering} />}
      {result && (ready || result.notes.length > 0) && (
        <Card title={t.outcome}>
          <div className="stack table-outcome" tabIndex={0} role="group" aria-label={t.outcome}>
            <Outcome
              update={{
                ...result,
                changes: result.changes.map((one) => ({ ...one, section: t.changes[one.section] ?? one.section })),
              }}
            />
          </div>
        </Card>
      )}
      {lookalikes.length > 0 && (
        <Card title={t.lookalikes} hint={t.lookalikesHint}>
          <Lookalikes lookalikes={lookalikes} />
          <Checkbox value={!doubted} onValue={(ticked) => setVouchedFor(ticked ? result : undefined)}>
            {t.notTheSame}
          </Checkbox>
        </Card>
      )}
      <div className="card padded stack table-verdict">
        {nameless && <Notice tone="warn">{t.nameless}</Notice>}
        {news()}
        <div className="row spread">
          <Button variant="quiet" onClick={() => drop(sort)}>
            {t.forget}
          </Button>
          {failure && !reading && <Button onClick={again}>{t.again}</Button>}
          {ready && !doubted && (
            <Button variant="primary" busy={saving || reading} onClick={firstClick(confirm)}>
              {t.confirm}
            </Button>
          )}
        </div>
      </div>
    </fieldset>
  );
}

function Lookalikes({ lookalikes }: { lookalikes: Lookalike[] }): ReactElement {
  const { t, format } = useTableTexts();
  return (
    <ul className="row-faults" tabIndex={0} aria-label={t.lookalikes}>
      {lookalikes.map((one) => (
        <li key={one.row}>
          <strong>{t.row(one.row)}</strong>
          <span>{t.looksLike([one.guest, format.stay(one), one.confirmationNumber].filter(Boolean).join(", "))}</span>
        </li>
      ))}
    </ul>
  );
}

/** The faults that no question or choice of a column settles, and that must be put right in the file. */
function RowFaults({ table, answers }: { table: TableReading; answers: Answers }): ReactNode {
  const { t } = useTableTexts();
  const faults = table.faults.filter(
    ({ asks, name }) => !asks || (asks !== "columns" && (!t.questions[asks] || answerTo(answers, { asks, name }))),
  );
  const more = table.faultCount - table.faults.length;
  if (faults.length === 0) return null;
  return (
    <Card title={t.faults} hint={t.faultsHint}>
      <ul className="row-faults" tabIndex={0} aria-label={t.faults}>
        {faults.map(({ row, letter, heading, message }, at) => (
          <li key={at}>
            <strong>
              {row > 0 ? t.row(row) : t.wholeFile}
              {letter && <span className="muted small">{t.column(letter, heading)}</span>}
            </strong>
            <span>{message}</span>
          </li>
        ))}
        {more > 0 && <li>{t.moreFaults(more)}</li>}
      </ul>
    </Card>
  );
}
