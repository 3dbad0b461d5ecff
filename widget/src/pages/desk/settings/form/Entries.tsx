import { useState, type ReactElement, type ReactNode } from "react";
import { Badge, Button, firstClick, Icon, icons } from "../../../../ui";
import { useFormTexts } from "../../texts";
import { Fault } from "./fields";
import { useHotelDraft } from "./HotelDraft";
import { canonical, listOf, written, type Entry } from "./json";
import type { Spot } from "./Spot";

/** How many entries are listed at a time. A price list may have thousands. */
const PAGE = 50;

export const arrows = { up: "M12 19V5M6 11l6-6 6 6", down: "M12 5v14M6 13l6 6 6-6" };

interface EntriesProps {
  list: Spot;
  /** Picks the entries that belong here. */
  only?: (entry: Spot) => boolean;
  /** The name and the details of a closed entry. */
  summary: (entry: Spot) => [name: string, ...details: (string | false | undefined)[]];
  /** The keys that the fields edit. Any others are shown as what only the file can say. */
  known: string[] | ((entry: Spot) => string[]);
  addLabel: string;
  fresh: () => Entry;
  /** Their order matters, so they can be moved. */
  ordered?: boolean;
  /** Every entry starts open. */
  unfolded?: boolean;
  /** Tidies up what refers to an entry that has been removed. */
  onRemoved?: (entry: Spot) => void;
  children: (entry: Spot) => ReactNode;
}

/** A list whose entries open to their fields. */
export function Entries({
  list,
  only,
  summary,
  known,
  addLabel,
  fresh,
  ordered,
  unfolded,
  onRemoved,
  children,
}: EntriesProps): ReactElement {
  const { t } = useFormTexts();
  const { uploading } = useHotelDraft();
  const [opened, setOpened] = useState<Partial<Record<number, boolean>>>({});
  const [added, setAdded] = useState<number>();
  const [limit, setLimit] = useState(PAGE);
  const all = list.items();
  const entries = all.map((entry, at) => ({ entry, at })).filter(({ entry }) => only?.(entry) ?? true);
  const saved = new Set(listOf(list.stored).map(canonical));

  function add(): void {
    const entry = fresh();
    list.changeList((items) => {
      setOpened({ ...opened, [items.length]: true });
      setAdded(items.length);
      return [...items, entry];
    });
  }
  function move(from: number, to: number): void {
    list.move(from, to);
    setOpened({ [from]: false, [to]: true });
  }
  function remove(entry: Spot): void {
    entry.remove();
    onRemoved?.(entry);
    setOpened({});
    setAdded(undefined);
  }

  return (
    <div className="stack entries">
      {entries.map(({ entry, at }, place) => {
        const edited = !saved.has(canonical(entry.value));
        const open = opened[at] ?? (!!unfolded || edited);
        // The fields of an edited entry are there even while it is closed, to be checked.
        const needed = open || edited || !!entry.fault;
        if (place >= limit && !edited && !entry.fault && !opened[at]) return null;
        const [name, ...details] = summary(entry);
        const keys = typeof known === "function" ? known(entry) : known;
        const mover = (step: number, way: "up" | "down"): ReactNode => {
          const to = entries[place + step]?.at;
          return (
            ordered &&
            to !== undefined && (
              <Button
                variant="quiet"
                icon={arrows[way]}
                aria-label={t[way]}
                disabled={uploading}
                onClick={() => move(at, to)}
              />
            )
          );
        };
        return (
          <details
            key={at}
            className="entry"
            open={open}
            onToggle={({ target, currentTarget: { open: now }, currentTarget }) =>
              target === currentTarget && setOpened((opened) => ({ ...opened, [at]: now }))
            }
          >
            <summary>
              <span>
                <strong>{name || t.unnamed}</strong>
                <span className="muted small">{details.filter(Boolean).join(" · ")}</span>
              </span>
              {entry.fault && <Badge tone="bad">{t.hasFault}</Badge>}
              <Icon path={icons.next} />
            </summary>
            {needed && (
              <div
                className="stack"
                role="group"
                aria-label={name || t.unnamed}
                ref={at === added ? focusFirstField : undefined}
              >
                <div className="fields">{children(entry)}</div>
                <Fault spot={entry} own />
                <FileOnly spot={entry} known={keys} />
                <div className="row tight">
                  {mover(-1, "up")}
                  {mover(1, "down")}
                  <Button
                    variant="quiet"
                    className="last grave"
                    disabled={uploading}
                    onClick={firstClick(() => remove(entry))}
                  >
                    {t.remove}
                  </Button>
                </div>
              </div>
            )}
          </details>
        );
      })}
      <div className="row">
        <Button icon={icons.plus} onClick={firstClick(add)}>
          {addLabel}
        </Button>
        {entries.length > limit && (
          <Button variant="quiet" onClick={() => setLimit(limit + PAGE)}>
            {t.showMore(entries.length - limit)}
          </Button>
        )}
      </div>
    </div>
  );
}

function focusFirstField(entry: HTMLElement | null): void {
  const field = entry?.querySelector<HTMLElement>("input, select, textarea");
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/** The keys of an entry that no field edits. They are saved as they are. */
export function FileOnly({ spot, known }: { spot: Spot; known: string[] }): ReactNode {
  const { t } = useFormTexts();
  const others = spot.keys.filter((key) => !known.includes(key));
  return (
    others.length > 0 && (
      <p className="whole small file-only">
        {t.fileOnly} <code>{others.map((key) => `${key}: ${written(spot.at(key).value)}`).join(", ")}</code>
      </p>
    )
  );
}

/** Fields that most hotels can leave alone. */
export function More({ label, open, children }: { label?: string; open?: boolean; children: ReactNode }): ReactElement {
  const { t } = useFormTexts();
  const [startsOpen] = useState(open);
  return (
    <details className="whole more" open={startsOpen}>
      <summary>{label ?? t.more}</summary>
      <div className="fields">{children}</div>
    </details>
  );
}
