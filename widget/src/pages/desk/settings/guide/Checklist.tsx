import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import type { Failure } from "../../../../host";
import { useMessages } from "../../../../i18n";
import { Button, Icon, icons, Loading, Notice, useEffectEvent, useFailureText, useWork } from "../../../../ui";
import type { Checklist as Findings, ChecklistItem } from "../../../../wire.gen";
import { callStaff, useSession } from "../../staff";
import checklistTexts from "../../../../texts/en/checklist";
import { settingsLink } from "../address";
import { Card } from "../form";
import "./guide.css";

/** The screen that puts a finding right, by its kind or else its topic. */
const SCREENS: Partial<Record<string, string>> = {
  demo: "guide",
  noEmail: "hotel",
  unsold: "seasons",
  noGuarantee: "terms",
  Guarantee: "connections",
  Mail: "connections",
  Stripe: "connections",
  "Public address": "connections",
  Privacy: "hotel",
  "Channel manager": "channel-manager",
};

/** What the command doctor would say. It tries outside services, so it is asked once and not at every refresh. */
export function Checklist(): ReactElement {
  const { t } = useMessages(checklistTexts);
  const describe = useFailureText();
  const { onLapsed } = useSession();
  const [{ findings, failure }, setLast] = useState<{ findings?: Findings; failure?: Failure }>({});
  const [busy, run] = useWork((failure) => setLast({ failure }));
  const check = (): void => run(async () => setLast({ findings: await callStaff("get_checklist", {}, onLapsed) }));
  const start = useEffectEvent(check);
  useEffect(() => start(), []);

  if (!findings && !failure) return <Loading>{t.checking}</Loading>;
  const at = (...levels: string[]): ChecklistItem[] =>
    findings?.items.filter(({ level }) => levels.includes(level)) ?? [];
  // An address on this machine answers, and is still none for guests.
  const lacking = findings?.items.find(({ kind }) => kind === "noAddress")?.topic;

  return (
    <>
      {failure && <Notice tone="bad">{describe(failure)}</Notice>}
      {findings && (
        <Notice tone={findings.problems > 0 ? "bad" : findings.warnings > 0 ? "info" : "good"}>
          {findings.problems > 0 ? t.notReady : findings.warnings > 0 ? t.nearly : t.ready}
        </Notice>
      )}
      <Group title={t.toDo} items={[...at("Problem"), ...at("Warning")]} />
      <Group title={t.inOrder} items={at("OK").filter(({ topic }) => topic !== lacking)} />
      <Group title={t.optional} items={at("Off")} />
      <div className="row">
        <Button busy={busy} onClick={check}>
          {t.again}
        </Button>
      </div>
    </>
  );
}

const LOOKS: Partial<Record<string, [tone: string, icon: string]>> = {
  Problem: ["bad", icons.alert],
  Warning: ["warn", icons.alert],
  OK: ["good", icons.check],
};

function Group({ title, items }: { title: string; items: ChecklistItem[] }): ReactNode {
  const { t } = useMessages(checklistTexts);
  const wordsFor = ({ kind = "", topic, level }: ChecklistItem): string | undefined =>
    t.kinds[`${topic} ${kind}`] ?? t.kinds[kind] ?? t.levels[`${topic} ${level}`];
  // Findings that the page words alike are one line, with the server's own words folded under it.
  const lines = new Map<string, ChecklistItem[]>();
  for (const item of items) {
    const key = `${item.topic} ${wordsFor(item) ?? item.text}`;
    lines.set(key, [...(lines.get(key) ?? []), item]);
  }

  if (items.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="findings">
        {[...lines].map(([key, alike]) => {
          const item = alike[0]!;
          const [tone, icon] = LOOKS[item.level] ?? ["info", icons.minus];
          const words = wordsFor(item);
          const topic = t.topics[item.topic] ?? item.topic;
          const screen = item.level !== "OK" && (SCREENS[item.kind ?? ""] ?? SCREENS[item.topic]);
          return (
            <li key={key} className={tone}>
              <Icon path={icon} />
              <div>
                <strong>{topic}</strong> <span>{words ?? item.text}</span>
                {words && item.level !== "OK" && (
                  <details className="muted small">
                    <summary>{t.details}</summary>
                    {alike.map(({ text }) => (
                      <p key={text} lang={item.kind ? "en" : undefined}>
                        {text}
                      </p>
                    ))}
                  </details>
                )}
              </div>
              {screen && (
                <a className="button" href={settingsLink(screen)} aria-label={`${t.open}: ${topic}`}>
                  {t.open}
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
