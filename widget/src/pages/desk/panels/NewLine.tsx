import type { ReactElement } from "react";
import { Checkbox, SelectField, TextField } from "../../../ui";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import { Chips, Group } from "./Fields";
import { numberOf, useValues } from "./forms";
import { LineWords, Samples, useWeekdays } from "./Line";
import type { Line } from "./Line";
import { Write } from "./Write";

/** The fields that say what a line covers, and what they say now. */
function useScope(): [Line, ReactElement] {
  const t = useTexts();
  const { hotel } = useDesk();
  const weekdays = useWeekdays();
  const [scope, update] = useValues({
    from: hotel.today,
    to: hotel.today,
    days: [] as string[],
    rooms: [] as string[],
    package: "",
  });
  const fields = (
    <Group legend={t.appliesTo}>
      <TextField
        label={t.firstNight}
        type="date"
        value={scope.from}
        onValue={(from) => update({ from, to: scope.to && from > scope.to ? from : scope.to })}
      />
      <TextField label={t.lastNight} type="date" min={scope.from} value={scope.to} onValue={(to) => update({ to })} />
      <Chips label={t.onlyDays} options={weekdays} chosen={scope.days} onChosen={(days) => update({ days })} />
      <Chips
        label={t.onlyKinds}
        options={hotel.rooms.map(({ id, name }) => [id, name])}
        chosen={scope.rooms}
        onChosen={(rooms) => update({ rooms })}
      />
      {hotel.packages.length > 1 && (
        <SelectField
          label={t.package}
          className="wide"
          value={scope.package}
          onValue={(chosen) => update({ package: chosen })}
        >
          <option value="">{t.allPackages}</option>
          {hotel.packages.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </Group>
  );
  return [Object.fromEntries(Object.entries(scope).filter(([, value]) => value.length > 0)), fields];
}

export function NewRate({ onLeave }: { onLeave: () => void }): ReactElement {
  const t = useTexts();
  const { hotel } = useDesk();
  const [scope, scopeFields] = useScope();
  const [{ way, typed }, update] = useValues({ way: "raise", typed: "" });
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
        <SelectField label={t.priceChange} value={way} onValue={(chosen) => update({ way: chosen })}>
          <option value="raise">{t.raise}</option>
          <option value="lower">{t.lower}</option>
          <option value="price">{t.setPrice}</option>
        </SelectField>
        <TextField
          label={isPrice ? t.nightPrice(hotel.currency) : t.percent}
          inputMode="decimal"
          maxLength={15}
          value={typed}
          onValue={(text) => update({ typed: text })}
        />
        {isPrice && !scope.rooms && <p className="muted small wide">{t.basePriceHint}</p>}
      </div>
      {scopeFields}
    </Write>
  );
}

export function NewRestriction({ onLeave }: { onLeave: () => void }): ReactElement {
  const t = useTexts();
  const [scope, scopeFields] = useScope();
  const [rules, update] = useValues({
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
          <TextField
            key={rule}
            label={t[rule]}
            inputMode="numeric"
            maxLength={2}
            value={rules[rule]}
            onValue={(text) => update({ [rule]: text })}
          />
        ))}
        <div className="wide">
          {(["stopSell", "closedToArrival", "closedToDeparture"] as const).map((rule) => (
            <Checkbox key={rule} checked={rules[rule]} onChecked={(checked) => update({ [rule]: checked })}>
              {t[rule]}
            </Checkbox>
          ))}
        </div>
      </div>
      {scopeFields}
    </Write>
  );
}
