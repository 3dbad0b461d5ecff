import type { ReactElement } from "react";
import { Checkbox, optionsOf, SelectField, TextField, useValues } from "../../../ui";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { Chips, Group, NightFields } from "./Fields";
import { numberOf } from "./forms";
import { LineWords, Samples, useWeekdays, type Line } from "./Line";
import { Write } from "./Write";

/** The fields that say what a line covers, and what they say now. */
function useScope(): [Line, ReactElement] {
  const t = useTexts();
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
  const t = useTexts();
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
      problem={!(amount >= 0) && t.badFields[isPrice ? "price" : "percent"]}
      outcome={({ samples }) => (
        <>
          <LineWords line={line} />
          <Samples samples={samples} />
        </>
      )}
      confirmLabel={t.confirmRate}
      doneText={t.saved}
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
  const t = useTexts();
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
      doneText={t.saved}
      onLeave={onLeave}
    >
      <div className="pairs">
        {(["minStay", "maxStay"] as const).map((rule) => (
          <TextField key={rule} label={t[rule]} inputMode="numeric" maxLength={2} {...field(rule)} />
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
