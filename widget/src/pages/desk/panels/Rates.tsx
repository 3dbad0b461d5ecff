import { useState, type ReactElement } from "react";
import { addDays } from "../../../i18n";
import { Button, Checkbox, icons, optionsOf, SelectField, TextField, useValues, type Option } from "../../../ui";
import type { PriceSample, RateLine, RestrictionLine } from "../../../wire.gen";
import { Read, Sheet } from "../parts";
import { useDesk, useStaff } from "../staff";
import { useTexts } from "../texts";
import { Chips, Group, NightFields, numberOf } from "./forms";
import { Write } from "./Write";

type Tool = "set_rate" | "set_restriction";
type StoredLine = Line & { id: number };

export function Rates(): ReactElement {
  const { t } = useTexts();
  const calendar = useStaff("get_calendar", { nights: 1 });
  const [step, setStep] = useState<{ tool: Tool; remove?: StoredLine }>();
  const onLeave = (): void => setStep(undefined);

  if (step?.remove) {
    const words = <LineWords line={step.remove} />;
    return (
      <Write
        title={step.tool === "set_rate" ? t.removeRate : t.removeRestriction}
        tool={step.tool}
        input={{ removeId: step.remove.id }}
        outcome={({ samples }) => (
          <>
            {words}
            <Samples samples={samples} />
          </>
        )}
        confirmLabel={t.confirmRemove}
        doneText={t.removed}
        onLeave={onLeave}
      >
        {words}
      </Write>
    );
  }
  if (step) return step.tool === "set_rate" ? <NewRate onLeave={onLeave} /> : <NewRestriction onLeave={onLeave} />;

  const list = (tool: Tool, title: string, add: string, lines: StoredLine[]): ReactElement => (
    <div className="stack">
      <div className="row spread">
        <h3>{title}</h3>
        <Button icon={icons.plus} onClick={() => setStep({ tool })}>
          {add}
        </Button>
      </div>
      {lines.length === 0 && <p className="muted">{t.noLines}</p>}
      <ul className="lines">
        {lines.map((line) => (
          <li key={line.id} className="line">
            <LineWords line={line} id={`${tool}-${line.id}`} />
            <Button
              variant="quiet"
              className="grave"
              aria-describedby={`${tool}-${line.id}`}
              onClick={() => setStep({ tool, remove: line })}
            >
              {t.remove}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
  return (
    <Sheet title={t.ratesAndRules}>
      <p className="muted">{t.linesHint}</p>
      <Read from={calendar}>
        {({ rates, restrictions }) => (
          <>
            {list("set_rate", t.rates, t.newRate, rates)}
            {list("set_restriction", t.restrictions, t.newRestriction, restrictions)}
          </>
        )}
      </Read>
    </Sheet>
  );
}

/** The fields that say what a line covers, and what they say now. */
function useScope(): [Line, ReactElement] {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const weekdays = useWeekdays();
  const [scope, field, update] = useValues({
    from: hotel.today,
    to: hotel.today,
    days: [] as string[],
    rooms: [] as string[],
    package: "",
  });
  const fields = (
    <Group legend={t.appliesTo}>
      <NightFields {...scope} openEnded update={update} />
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
  return [Object.fromEntries(Object.entries(scope).filter(([, value]) => value.length > 0)), fields];
}

export function NewRate({ onLeave }: { onLeave: () => void }): ReactElement {
  const { t } = useTexts();
  const { hotel } = useDesk();
  const [scope, scopeFields] = useScope();
  const [{ way, typed }, field] = useValues({ way: "raise", typed: "" });
  const isPrice = way === "price";
  const amount = numberOf(typed, isPrice ? hotel.currencyDigits : 2) ?? NaN;
  const line = { ...scope, ...(isPrice ? { price: amount } : { percent: way === "lower" ? -amount : amount }) };
  return (
    <Write
      title={t.newRate}
      tool="set_rate"
      input={line}
      problem={!(isPrice ? amount >= 0 : amount > 0) && t.badFields[isPrice ? "price" : "percent"]}
      outcome={({ samples }) => (
        <>
          <LineWords line={line} />
          <Samples samples={samples} />
        </>
      )}
      confirmLabel={t.confirmRate}

      onLeave={onLeave}
    >
      <div className="pairs">
        <SelectField label={t.priceChange} options={optionsOf(t.ways)} {...field("way")} />
        <TextField
          label={isPrice ? t.nightPrice(hotel.currency) : t.percent}
          inputMode="decimal"
          maxLength={15}
          {...field("typed")}
        />
        {isPrice && !scope.rooms && <p className="muted small whole">{t.basePriceHint}</p>}
      </div>
      {scopeFields}
    </Write>
  );
}

export function NewRestriction({ onLeave }: { onLeave: () => void }): ReactElement {
  const { t } = useTexts();
  const [scope, scopeFields] = useScope();
  const [rules, field] = useValues({
    minStay: "",
    maxStay: "",
    closedToArrival: false,
    closedToDeparture: false,
    stopSell: false,
  });
  const line = { ...scope, ...rules, minStay: numberOf(rules.minStay), maxStay: numberOf(rules.maxStay) };
  return (
    <Write
      title={t.newRestriction}
      tool="set_restriction"
      input={line}
      problem={[line.minStay, line.maxStay].some(Number.isNaN) && t.badFields.minStay}
      outcome={() => <LineWords line={line} />}
      confirmLabel={t.confirmRestriction}

      onLeave={onLeave}
    >
      <div className="pairs">
        {(["minStay", "maxStay"] as const).map((rule) => (
          <TextField key={rule} label={t[rule]} inputMode="numeric" maxLength={3} {...field(rule)} />
        ))}
        <div className="whole">
          {(["stopSell", "closedToArrival", "closedToDeparture"] as const).map((rule) => (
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

export type Line = RateLine & RestrictionLine;

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const A_MONDAY = "2024-01-01";

/** The tools' names of the weekdays, each with the reader's. */
export function useWeekdays(): Option[] {
  const { format } = useTexts();
  return WEEKDAYS.map((id, at) => ({ id, name: format.date(addDays(A_MONDAY, at), { weekday: "short" }) }));
}

/** What a rate or a restriction does, and below that what it covers. */
export function LineWords({ line, id }: { line: Line; id?: string }): ReactElement {
  const { t, format, tag } = useTexts();
  const { hotel } = useDesk();
  const weekdays = useWeekdays();
  const { from, to, days, rooms, price, percent } = line;
  const nameIn = (named: Option[], wanted: string): string => named.find((one) => one.id === wanted)?.name ?? wanted;

  const effect = [
    price !== undefined && t.perNight(format.money(price, hotel.currency)),
    percent !== undefined &&
      (percent / 100).toLocaleString(tag, { style: "percent", signDisplay: "always", maximumFractionDigits: 4 }),
    line.minStay && t.atLeast(line.minStay),
    line.maxStay && t.atMost(line.maxStay),
    line.closedToArrival && t.closedToArrival,
    line.closedToDeparture && t.closedToDeparture,
    line.stopSell && t.stopSell,
    line.opensAt && t.opensAt(format.wallClock(line.opensAt)),
  ];
  const scope = [
    from && to
      ? format.dateRange(from, to)
      : from
        ? t.fromOn(format.day(from))
        : to
          ? t.until(format.day(to))
          : t.anyDate,
    days?.length && weekdays.flatMap(({ id, name }) => (days.includes(id) ? name : [])).join(", "),
    rooms?.length ? format.list(rooms.map((room) => nameIn(hotel.rooms, room))) : t.allRooms,
    line.package && nameIn(hotel.packages, line.package),
    line.minNights && t.longStays(line.minNights),
  ];
  return (
    <div id={id}>
      <strong>{effect.filter(Boolean).join(" · ")}</strong>
      <p className="muted small">{scope.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export function Samples({ samples }: { samples?: PriceSample[] }): ReactElement | undefined {
  const { t, format } = useTexts();
  const { hotel } = useDesk();
  const first = samples?.[0];
  const money = (amount?: number): string =>
    amount === undefined ? t.notForSale : format.money(amount, hotel.currency);
  return (
    first && (
      <>
        <table className="samples">
          <caption>{t.samples(format.stay(first))}</caption>
          <thead>
            <tr>
              <th>{t.kind}</th>
              <th>{t.before}</th>
              <th>{t.after}</th>
            </tr>
          </thead>
          <tbody>
            {samples.map((sample, at) => (
              <tr key={at}>
                <td>
                  {sample.roomName} <span className="muted small">{t.party({ numberOfAdults: sample.adults })}</span>
                </td>
                <td className="muted">{money(sample.before)}</td>
                <td>
                  <strong>{money(sample.after)}</strong>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="muted small">{t.bookingsKeepPrice}</p>
      </>
    )
  );
}
