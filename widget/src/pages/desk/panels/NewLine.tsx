// The forms for a new rate and a new rule.
import type { ReactElement, ReactNode } from "react";
import { Button, Checkbox, Notice, optionsOf, SelectField, TextField } from "../../../ui";
import type { LineCaveat, LineScope } from "../../../wire.gen";
import { useForm } from "../drafts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { Chips, Group, NightFields, useNumbers } from "./forms";
import { limitsStays, LineWords, Samples, useWeekdays } from "./LineWords";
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
  if (caveat.kind !== "minimumHolds") return <Notice tone="warn">{t.noPriceChanges}</Notice>;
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
} as const;

export function NewRate(): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const readNumber = useNumbers();
  const [scope, scopeFields] = useScope();
  const { value: form, field } = useForm({ way: "raise", typed: "", per: "", minNights: "" });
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
  return (
    <Write
      title={t.newRate}
      tool="set_rate"
      input={{ ...scope, [argument]: sign * (value ?? 0), per, minNights: minNights.value }}
      problem={problem ?? minNights.problem ?? (missing && t.problems.noFigure(label))}
      outcome={({ samples, caveat }, line) => (
        <>
          <LineWords line={line} />
          <Caveat caveat={caveat} />
          <Samples samples={samples} />
        </>
      )}
      confirmLabel={t.confirmRate}
    >
      <div className="pairs">
        <SelectField label={t.priceChange} options={optionsOf(t.ways)} {...field("way")} />
        <TextField label={label} inputMode="decimal" maxLength={15} autoComplete="off" {...field("typed")} />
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
        {argument === "price" && !scope.rooms && <p className="muted small whole">{t.basePriceHint}</p>}
      </div>
      {scopeFields}
      <TextField label={t.minNights} inputMode="numeric" maxLength={3} {...field("minNights")} />
    </Write>
  );
}

export function NewRestriction(): ReactElement {
  const { t } = useTexts();
  const readNumber = useNumbers();
  const { value: form, field } = useForm({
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
  });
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
