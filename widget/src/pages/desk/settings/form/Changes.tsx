// A change of the hotel in the forms' own words. The server tells it as the file would, and only in English.
import type { ReactElement } from "react";
import { isDate, useMessages } from "../../../../i18n";
import { Badge, useBaseTexts } from "../../../../ui";
import { useFormTexts } from "../../texts";
import keyTexts from "../../../../texts/en/keys";
import termsTexts from "../../../../texts/en/terms";
import translationTexts from "../../../../texts/en/translations";
import { differences, type Difference } from "./differences";
import { useCurrency } from "./fields";
import { useHotelFile } from "./HotelDraft";
import { isEntry, listOf, same, type Entry } from "./json";
import { useLanguageName } from "./Languages";
import type { Sections } from "./memory";
import type { Clash } from "./merge";
import { seasonName } from "./names";
import { useDeadlineText, usePeriodText } from "./periods";
import { useUnitText } from "./Way";
import { isTextKey } from "./wording";

const MAX_ENTRIES = 40;
const MAX_TEXT = 160;

const AMOUNTS =
  /^(rate|baseRate|price|amount|amountOff|surcharge|per(Adult|Child|Person)?Night|perStay|maxEach|maxTotal|topUpTo)$/;
/** The keys that are true unless the file says otherwise. */
const USUALLY_TRUE = ["refundable", "bed", "requirePhone"];
/** The keys that name entries of a section. */
const NAMED_IN: Partial<Record<string, string>> = {
  rooms: "rooms",
  kind: "rooms",
  package: "packages",
  features: "features",
  requires: "features",
};

interface Words {
  label: (key: string) => string;
  value: (key: string, value: unknown) => string;
  /** The entry of a section that has this id. */
  name: (section: string, id: string) => string;
}

function useWords(): Words {
  const { t, tag, format } = useMessages(keyTexts);
  const { colon } = useBaseTexts().t;
  const form = useFormTexts().t;
  const guarantees: Partial<Record<string, string>> = useMessages(termsTexts).t.guarantees;
  const [periodText, deadlineText, unitText] = [usePeriodText(), useDeadlineText(), useUnitText()];
  const { money } = useCurrency();
  const languageName = useLanguageName();
  const file = useHotelFile();
  const label = (key: string): string => t.keys[key] ?? key;

  function name(section: string, id: string): string {
    const entries = [...listOf(file.at(section).value), ...listOf(file.at(section).stored)].filter(isEntry);
    const named = entries.find((entry) => (section === "features" ? entry.code : (entry.id ?? entry.code)) === id);
    return file.wording.shown(named?.name) || id;
  }

  function value(key: string, given: unknown): string {
    if (given === undefined) return USUALLY_TRUE.includes(key) ? t.yes : "–";
    if (typeof given === "boolean") return given ? t.yes : t.no;
    if (key === "images") return t.photos(listOf(given).length);
    if (key === "logo") return t.photos(1);
    if (Array.isArray(given))
      return given.map((item) => value(key, item)).join(given.some(isEntry) && !isTextKey(key) ? "; " : ", ");
    if (isEntry(given) && isTextKey(key)) return value(key, file.wording.shown(given));
    if (isEntry(given)) {
      const part = ([inner, part]: [string, unknown]): string =>
        AMOUNTS.test(key)
          ? `${form.guests(Number(inner))} ${value(key, part)}`
          : /^(percent|amount|after)$/.test(inner)
            ? value(inner, part)
            : `${label(inner)}${colon}${value(inner, part)}`;
      return Object.entries(given).map(part).join(", ");
    }
    const text = String(given);
    if (typeof given === "number" && AMOUNTS.test(key)) return money(given);
    if (typeof given === "number" && key.startsWith("percent")) return format.percent(given);
    if (key === "modifier") return `× ${text}`;
    if (NAMED_IN[key]) return name(NAMED_IN[key], text);
    if (key === "season") return seasonName(text);
    if (key === "dates" || key === "days" || isDate(text)) return periodText(text);
    if (key === "per") return unitText(text);
    if (key === "guarantee") return guarantees[text] ?? text;
    if (/^(after|from|due|balanceDue)$/.test(key)) return deadlineText(text);
    if (text.startsWith("(hidden ")) return t.hiddenLink;
    if (key === "country") return new Intl.DisplayNames(tag, { type: "region" }).of(text) ?? text;
    if (key === "language") return languageName(text);
    return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
  }
  return { label, value, name };
}

/** What `sections` change of what the draft began with. */
export function Changes({ sections }: { sections: Sections }): ReactElement[] {
  const { t } = useMessages(keyTexts);
  const form = useFormTexts().t;
  const file = useHotelFile();
  return Object.entries(sections).flatMap(([section, value]) => {
    const { entries, reordered } = differences(file.at(section).stored, value);
    if (entries.length === 0 && !reordered) return [];
    return (
      <div key={section} className="stack tight">
        <h3>{form.sections[section] ?? section}</h3>
        <ul className="lines changed-entries">
          {entries.slice(0, MAX_ENTRIES).map((difference, at) => (
            <Change key={at} section={section} {...difference} />
          ))}
          {entries.length > MAX_ENTRIES && <li>{t.andMore(entries.length - MAX_ENTRIES)}</li>}
          {reordered && <li>{t.reordered}</li>}
        </ul>
      </div>
    );
  });
}

function Change({ section, before, after }: Difference & { section: string }): ReactElement {
  const { t } = useMessages(keyTexts);
  const { inLanguage } = useMessages(translationTexts).t;
  const nameOf = useLanguageName();
  const { wording } = useHotelFile();
  const words = useWords();
  const entry: Entry = after ?? before ?? {};
  const naming = ["name", "question"].find((key) => key in entry);
  const titleKeys =
    section === "hotel" ? [] : naming ? [naming] : ["season", "rooms", "package"].filter((key) => key in entry);
  const title =
    section === "seasons"
      ? seasonName(String(entry.id))
      : titleKeys.map((key) => words.value(key, entry[key])).join(" · ");
  const changed = before && after;
  const keys = Object.keys({ ...after, ...before }).filter((key) =>
    changed ? !same(before[key], after[key]) : !["id", "code", ...titleKeys].includes(key),
  );

  /** A text that has changed is told in each language in which it has. */
  function rowsOf(key: string): [label: string, old: unknown, now: unknown][] {
    const [label, old, now] = [words.label(key), before?.[key], entry[key]];
    const languages = changed && isTextKey(key) ? wording.languagesIn([{ [key]: old }, { [key]: now }]) : [];
    if (languages.length === 0) return [[label, old, now]];
    return [undefined, ...languages].flatMap((tag) => {
      const [was, is] = [old, now].map((texts) => listOf(texts).flatMap((text) => wording.written(text, tag) || []));
      const shown = (texts: string[] = []): unknown => (texts.length > 0 ? texts : undefined);
      return same(was, is) ? [] : [[tag ? inLanguage(label, nameOf(tag)) : label, shown(was), shown(is)]];
    });
  }
  return (
    <li className="stack tight">
      {(title || !changed) && (
        <p className="line">
          <strong>{title}</strong>
          {!changed && <Badge tone={after ? "good" : "bad"}>{after ? t.added : t.removed}</Badge>}
        </p>
      )}
      <dl className="facts small">
        {keys.flatMap((key) =>
          rowsOf(key).map(([label, was, is]) => {
            const [old, now] = [words.value(key, was), words.value(key, is)];
            return (
              <div key={`${key} ${label}`}>
                <dt>{label}</dt>
                <dd>{!changed ? now : old === now ? t.edited : `${old} → ${now}`}</dd>
              </div>
            );
          }),
        )}
      </dl>
    </li>
  );
}

export function Clashes({ clashes }: { clashes: Clash[] }): ReactElement[] {
  const { t } = useFormTexts();
  const words = useWords();
  const nameOf = useLanguageName();
  // Two texts may differ in any of their languages.
  const told = (key: string, side: unknown): string =>
    isTextKey(key) && isEntry(side) ? words.value(key, Object.values(side)) : words.value(key, side);
  return clashes.map(({ place: [section = "", ...rest], ...sides }, at) => {
    const [id, ...keys] = section === "hotel" ? [undefined, ...rest] : rest;
    const key = keys.filter((key) => !/^\d+$/.test(key ?? "")).at(-1) ?? "";
    return (
      <div key={at} className="stack tight">
        <h3>
          {[
            t.sections[section] ?? section,
            id && words.name(section, id),
            ...keys.map((key, at) => (isTextKey(keys[at - 1]) ? nameOf(key!) : words.label(key!))),
          ]
            .filter(Boolean)
            .join(" › ")}
        </h3>
        <dl className="facts">
          {(["mine", "theirs"] as const).map((side) => (
            <div key={side}>
              <dt>{t[side]}</dt>
              <dd>{sides[side] === undefined ? t.removed : told(key, sides[side])}</dd>
            </div>
          ))}
        </dl>
      </div>
    );
  });
}
