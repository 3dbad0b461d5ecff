// What the owner tells the reader of a table: what each column holds, and whatever else it must not guess.
import type { ReactElement, ReactNode } from "react";
import { Notice, optionsOf, SelectField, type Option } from "../../../../ui";
import type { TableColumn, TableReading } from "../../../../wire.gen";
import { useTableTexts } from "../../texts";
import { Card } from "../form";
import { amend, answerTo, isByName, type Dropped, type Question, type Sort } from "./memory";

export interface RoomType extends Option {
  number?: string;
  numbers?: string[];
}

interface Answering {
  sort: Sort;
  dropped: Dropped;
  rooms: RoomType[];
}

/** Only our own export has these columns, and it is read by its headings. */
const OF_OUR_EXPORT = [
  "accepted terms",
  "balance",
  "created utc",
  "earlier rooms",
  "expires utc",
  "max total",
  "not before utc",
  "presence",
];

function answer(sort: Sort, { asks, name = "" }: Question, given: string): void {
  const value = given || undefined;
  amend(sort, ({ answers }) => ({
    answers: {
      ...answers,
      // Another sheet has other columns under the same letters.
      ...(asks === "sheet" && { columns: undefined }),
      [asks]: isByName(asks) ? { ...answers[asks], [name]: value } : value,
    },
  }));
}

export function Questions({ sort, dropped, rooms }: Answering): ReactNode {
  const { t } = useTableTexts();
  const questions = dropped.questions.filter(({ asks }) => t.questions[asks]);

  function options({ asks, choices = [] }: Question): Option[] {
    if (asks !== "rooms")
      return [
        ...optionsOf(t.answers[asks] ?? {}),
        ...(asks === "sheet" ? choices.map((id) => ({ id, name: id })) : []),
      ];
    const numbers = sort === "bookings" ? rooms.flatMap(({ number, numbers }) => numbers ?? number ?? []) : [];
    return [...rooms, ...numbers.map((id) => ({ id, name: t.room(id) }))];
  }

  if (questions.length === 0) return null;
  return (
    <Card title={t.asking} hint={t.askingHint}>
      <div className="fields">
        {questions.map((question) => (
          <SelectField
            key={`${question.asks} ${question.name}`}
            label={t.questions[question.asks]!(question.name ?? "")}
            none={t.choose}
            options={options(question)}
            value={answerTo(dropped.answers, question)}
            onValue={(given) => answer(sort, question, given)}
          />
        ))}
      </div>
    </Card>
  );
}

export function Columns({ table, sort, dropped, rooms }: Answering & { table: TableReading }): ReactNode {
  const { t, tag } = useTableTexts();
  const columns = table.columns.filter(({ heading, examples }) => heading || examples?.length);
  const chosen = ({ letter }: TableColumn): string => answerTo(dropped.answers, { asks: "columns", name: letter });
  const faultOf = (letter: string): string | undefined =>
    table.faults.find((fault) => fault.asks === "columns" && fault.letter === letter)?.message;
  const isOpen = (column: TableColumn): boolean =>
    !!(chosen(column) || faultOf(column.letter)) || ["unknown", "unsettled"].includes(column.basis);
  const open = columns.filter(isOpen);
  const known = columns.filter((column) => !isOpen(column));

  function fieldName(field: string): string {
    const room = sort === "rates" && rooms.find(({ id, name }) => field === id || field === name);
    return t.fields[field] ?? (room ? t.priceOf(room.name) : field);
  }

  function row(column: TableColumn): ReactElement {
    const { letter, heading, field, basis, examples = [], choices = [] } = column;
    const value = chosen(column) || (basis === "unsettled" ? "" : field);
    const isUnused = basis !== "unsettled" && !value;
    const others = [...table.fields, ...(sort === "rates" ? rooms.map(({ id }) => id) : [])]
      .filter((id) => id !== "ignore" && !OF_OUR_EXPORT.includes(id))
      .sort((a, b) => fieldName(a).localeCompare(fieldName(b), tag));
    const offered = [isUnused ? "" : "ignore", ...choices, ...others, value];
    return (
      <li key={letter}>
        <SelectField
          label={t.column(letter, heading)}
          none={basis === "unsettled" ? t.choose : isUnused ? t.notRead : undefined}
          options={[...new Set(offered)].filter(Boolean).map((id) => ({ id, name: fieldName(id) }))}
          value={value}
          error={basis === "unsettled" && !value ? t.mustChoose : faultOf(letter)}
          onValue={(given) => answer(sort, { asks: "columns", name: letter }, given)}
        />
        <p className="muted small">
          {examples.map((example, at) => (
            <bdi key={at}>{example}</bdi>
          ))}
        </p>
      </li>
    );
  }

  if (columns.length === 0) return null;
  return (
    <Card title={t.columns} hint={open.length > 0 ? t.columnsHint : t.allRecognised}>
      {table.faults.map(
        ({ asks, letter, message, choices = [] }, at) =>
          asks === "columns" &&
          !letter && (
            <Notice key={at} tone="warn">
              {choices[0] ? t.lacking(fieldName(choices[0])) : message}
            </Notice>
          ),
      )}
      {open.length > 0 && <ul className="table-columns">{open.map(row)}</ul>}
      {known.length > 0 && (
        <details className="recognised">
          <summary>{t.recognised(known.length)}</summary>
          <ul className="table-columns">{known.map(row)}</ul>
        </details>
      )}
    </Card>
  );
}
