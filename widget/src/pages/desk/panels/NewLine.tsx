// The forms for a new rate and a new rule.
import type { ReactElement, ReactNode } from "react";
import { Button, Checkbox, Notice, optionsOf, SelectField, TextField } from "../../../ui";
import type { LineCaveat, LineScope } from "../../../wire.gen";
import { useForm } from "../drafts";
import { RateEffect } from "../prices/RateEffect";
import { useDesk } from "../staff";
import { useTexts, usePriceTexts } from "../texts";
import { Chips, Group, NightFields, useNumbers } from "./forms";
import { limitsStays, LineWords, useWeekdays } from "./LineWords";
import { Write } from "./Write";

/** What a line covers, and the fields that say so. `lead` goes before the dates. */
function useScope(dateLabels?: { from: string; to: string }, lead?: ReactNode): [LineScope, ReactElement] {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const weekdays = useWeekdays();
  const { value, field, update } = useForm({
    from: hotel.today,
    to: hotel.today,
    days: [] as string[],
    rooms: [] as string[],
    package: "",
  });
  const { from, to, days, rooms } = value;
  const fields = (
    <Group legend={t.appliesTo}>
      {lead}
      <NightFields from={from} to={to} labels={dateLabels} openEnded update={update} />
      <Chips label={t.onlyDays} options={weekdays} {...field("days")} />
      <Chips label={t.onlyKinds} options={hotel.rooms} {...field("rooms")} />
      {hotel.packages.length > 1 && (
        <SelectField
          label={t.package}
          className="whole"
          none={t.allPackages}
          options={hotel.packages}
          {...field("package")}
        />
      )}
    </Group>
  );
  const parts = Object.entries({ from, to, days, rooms, package: value.package });
  return [Object.fromEntries(parts.filter(([, part]) => part.length > 0)), fields];
}

function Caveat({ caveat, onReplace }: { caveat?: LineCaveat; onReplace?: () => void }): ReactNode {
  const { t, format } = useTexts();
  if (!caveat) return null;
  return (
    <>
      <Notice tone="warn">{t.minimumHolds(caveat, caveat.arrival ? format.day(caveat.arrival) : "")}</Notice>
      {onReplace && <Button onClick={onReplace}>{t.replaceMinimum}</Button>}
    </>
  );
}

/** Which argument each way of changing prices sets, and with which sign. */
const WAYS = {
  raise: ["percent", 1],
  lower: ["percent", -1],
  add: ["amount", 1],
  takeOff: ["amount", -1],
  price: ["price", 1],
  byParty: ["price", 1],
} as const;

const PARTIES = [1, 2, 3, 4, 5, 6];

export function NewRate(): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const readNumber = useNumbers();
  const [scope, scopeFields] = useScope();
  const words = usePriceTexts().t;
  const {
    value: form,
    field,
    update,
  } = useForm({
    way: "raise",
    typed: "",
    byParty: {} as Record<number, string>,
    per: "",
    minNights: "",
    replaces: true,
  });
  const [argument, sign] = WAYS[form.way as keyof typeof WAYS];
  const label = argument === "percent" ? t.percent : `${argument === "price" ? t.price : t.amount} (${hotel.currency})`;
  const { value, problem } = readNumber(
    label,
    form.typed,
    argument === "percent" ? { decimals: 2, percent: true } : undefined,
  );
  const minNights = readNumber(t.minNights, form.minNights, {});
  const units =
    argument === "percent" ? [] : optionsOf(t.units).filter(({ id }) => argument === "price" || id === "personNight");
  const per = units.find(({ id }) => id === form.per)?.id;
  const missing = argument === "price" ? value === undefined : !value;
  const largest = Math.max(
    ...hotel.rooms.map(({ id, capacity }) => ((scope.rooms?.includes(id) ?? true) ? capacity : 1)),
  );
  const parties = PARTIES.slice(0, largest).map((guests) => {
    const name = `${words.priceFor(guests)} (${hotel.currency})`;
    return { guests, name, ...readNumber(name, form.byParty[guests] ?? "") };
  });
  const priced = parties.filter((party) => party.value !== undefined);
  const byParty = form.way === "byParty";
  const size = byParty
    ? { prices: Object.fromEntries(priced.map((party) => [party.guests, party.value!])) }
    : { [argument]: sign * (value ?? 0) };
  const sizeProblem = byParty
    ? (parties.find((party) => party.problem)?.problem ?? (priced.length === 0 && words.noPartyPrice))
    : (problem ?? (missing && t.problems.noFigure(label)));
  const replaces = (argument === "price" && form.replaces) || undefined;
  return (
    <Write
      title={t.newRate}
      tool="set_rate"
      input={{ ...scope, ...size, per, replaces, minNights: minNights.value }}
      problem={sizeProblem || minNights.problem}
      outcome={(result, line) => (
        <>
          <LineWords line={line} />
          <RateEffect result={result} />
        </>
      )}
      confirmLabel={t.confirmRate}
    >
      <div className="pairs">
        <SelectField
          label={t.priceChange}
          className={byParty ? "whole" : ""}
          options={optionsOf(t.ways)}
          {...field("way")}
        />
        {byParty ? (
          parties.map(({ guests, name }) => (
            <TextField
              key={guests}
              label={name}
              inputMode="decimal"
              maxLength={15}
              autoComplete="off"
              value={form.byParty[guests] ?? ""}
              onValue={(typed) => update({ byParty: { ...form.byParty, [guests]: typed } })}
            />
          ))
        ) : (
          <TextField label={label} inputMode="decimal" maxLength={15} autoComplete="off" {...field("typed")} />
        )}
        {byParty && <p className="muted small whole">{words.byPartyHint}</p>}
        {units.length > 0 && (
          <SelectField
            label={t.unit}
            className="whole"
            none={t.eachNight}
            options={units}
            {...field("per")}
            value={per ?? ""}
          />
        )}
        {argument === "price" && (
          <div className="whole">
            <Checkbox {...field("replaces")}>{words.replaces}</Checkbox>
          </div>
        )}
        {argument === "price" && !scope.rooms && <p className="muted small whole">{t.basePriceHint}</p>}
      </div>
      {scopeFields}
      <TextField label={t.minNights} inputMode="numeric" maxLength={3} {...field("minNights")} />
    </Write>
  );
}

/** The blank form, which also clears the rules that a draft has left in it. */
export const NO_RULES = {
  minStay: "",
  maxStay: "",
  noticeDays: "",
  lastHour: "",
  goesBy: "arrival",
  replaces: false,
  wholeWeeks: false,
  closedToArrival: false,
  closedToDeparture: false,
  stopSell: false,
};

export function NewRestriction(): ReactElement {
  const { t } = useTexts();
  const readNumber = useNumbers();
  const { value: form, field } = useForm(NO_RULES);
  const [minStay, maxStay, noticeDays] = [
    readNumber(t.minStay, form.minStay, {}),
    readNumber(t.maxStay, form.maxStay, {}),
    readNumber(t.noticeDays, form.noticeDays, {}),
  ];
  const { wholeWeeks, closedToArrival, closedToDeparture, stopSell } = form;
  const rules = {
    minStay: minStay.value,
    maxStay: maxStay.value,
    noticeDays: noticeDays.value,
    lastHour: form.lastHour || undefined,
    replaces: form.replaces && !!minStay.value,
    wholeWeeks,
    closedToArrival,
    closedToDeparture,
    stopSell,
  };
  const limits = limitsStays(rules);
  const [scope, scopeFields] = useScope(
    { from: t.firstDate, to: t.lastDate },
    limits && (
      <SelectField label={t.goesBy} className="whole" options={optionsOf(t.goesByChoices)} {...field("goesBy")} />
    ),
  );
  const count = (rule: "minStay" | "maxStay" | "noticeDays"): ReactElement => (
    <TextField label={t[rule]} inputMode="numeric" maxLength={3} {...field(rule)} />
  );
  return (
    <Write
      title={t.newRestriction}
      tool="set_restriction"
      input={{ ...scope, ...rules, goesBy: limits && form.goesBy !== "arrival" ? form.goesBy : undefined }}
      problem={minStay.problem ?? maxStay.problem ?? noticeDays.problem}
      outcome={({ caveat }, line, amend) => (
        <>
          <LineWords line={line} />
          <Caveat caveat={caveat} onReplace={amend && !line.replaces ? () => amend({ replaces: true }) : undefined} />
        </>
      )}
      confirmLabel={t.confirmRestriction}
    >
      <div className="pairs">
        {count("minStay")}
        {count("maxStay")}
        {count("noticeDays")}
        <TextField label={t.lastHour} type="time" {...field("lastHour")} />
        <div className="whole">
          {!!minStay.value && <Checkbox {...field("replaces")}>{t.replaces}</Checkbox>}
          {(["wholeWeeks", "stopSell", "closedToArrival", "closedToDeparture"] as const).map((rule) => (
            <Checkbox key={rule} {...field(rule)}>
              {t[rule]}
            </Checkbox>
          ))}
        </div>
      </div>
      {scopeFields}
    </Write>
  );
}
