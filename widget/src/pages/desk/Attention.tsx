import type { ReactElement } from "react";
import { useFormat } from "../../i18n";
import { Badge, Icon, icons } from "../../ui";
import type { Attention, AttentionItem } from "../../wire.gen";
import { OpenBooking, Read, Section } from "./parts";
import type { Reading } from "./staff";
import { useTexts } from "./texts";

/** Takes no room while all is well. */
export function NeedsAttention({ attention }: { attention: Reading<Attention> }): ReactElement | null {
  const t = useTexts();
  const count = attention.data?.items.length ?? 0;
  if (count === 0 && !attention.failure) return null;
  return (
    <Section title={t.attention} className="attention" aside={count > 0 && <Badge tone="bad">{count}</Badge>}>
      <Read from={attention}>
        {({ items }) => (
          <ul tabIndex={0} aria-label={t.attention}>
            {items.map((item, at) => (
              <Item key={at} item={item} />
            ))}
          </ul>
        )}
      </Read>
    </Section>
  );
}

function Item({ item }: { item: AttentionItem }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const dates = item.arrival && item.departure ? format.dateRange(item.arrival, item.departure) : "";
  const [headline, advice] = t.trouble[item.kind]?.(item, dates) ?? [item.kind, ""];
  return (
    <li className={item.kind === "clash" || item.kind === "worker" ? "bad" : "warn"}>
      <Icon path={icons.alert} />
      <div>
        <strong>{headline}</strong>
        <p className="muted small">
          {advice} {item.cause && <q lang="en">{item.cause}</q>}
          {item.since && ` · ${t.since(format.wallClock(item.since))}`}
        </p>
      </div>
      {item.confirmationNumbers?.map((number) => (
        <OpenBooking key={number} number={number}>
          {t.openBooking(number)}
        </OpenBooking>
      ))}
    </li>
  );
}
