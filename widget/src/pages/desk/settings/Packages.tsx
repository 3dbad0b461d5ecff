import type { ReactElement } from "react";
import { useMessages } from "../../../i18n";
import { useFormTexts } from "../texts";
import packageTexts from "../../../texts/en/packages";
import {
  Amount,
  Card,
  Entries,
  freshId,
  HotelForm,
  More,
  Percent,
  Prose,
  redirect,
  rename,
  Text,
  Tick,
  useCurrency,
  useHotelFile,
  Words,
} from "./form";

const KEYS = [
  "id",
  "code",
  "name",
  "description",
  "includes",
  "words",
  "modifier",
  "perAdultNight",
  "perChildNight",
  "refundable",
];

// The file has a factor, such as 0.9, where a price list says 10% less. Rounding removes what binary fractions add.
const asChange = (factor: unknown): unknown => (typeof factor === "number" ? +((factor - 1) * 100).toFixed(4) : factor);
const asFactor = (change: unknown): unknown => (typeof change === "number" ? +(1 + change / 100).toFixed(6) : change);

export const Packages = (): ReactElement => (
  <HotelForm id="packages" sections={["packages"]} worded>
    <PackageFields />
  </HotelForm>
);

function PackageFields(): ReactElement {
  const { t } = useMessages(packageTexts);
  const form = useFormTexts().t;
  const { money } = useCurrency();
  const file = useHotelFile();
  const packages = file.at("packages");
  return (
    <Card title={t.list} hint={t.listHint}>
      <Entries
        list={packages}
        known={KEYS}
        ordered
        summary={(one) => [
          one.at("name").text,
          one.at("includes").words.join(", "),
          one.has("perAdultNight") && t.perAdultSo(money(one.at("perAdultNight").number ?? 0)),
          one.at("refundable").value === false && t.nonRefundable,
        ]}
        addLabel={t.add}
        fresh={() => ({ id: freshId(packages, "id", "", "package") })}
        onRemoved={(one) => redirect(file, "package", one.at("id").text)}
      >
        {(one) => (
          <>
            <Text
              spot={one.at("name")}
              label={form.name}
              placeholder={t.example}
              className="whole"
              required
              onValue={(name) => rename(packages, one, "id", name, "package")}
            />
            <Words spot={one.at("includes")} label={t.includes} hint={form.onePerLine} />
            <Amount spot={one.at("perAdultNight")} label={t.perAdult} />
            <Amount spot={one.at("perChildNight")} label={t.perChild} />
            <Percent
              spot={one.at("modifier")}
              shown={{ value: asChange(one.at("modifier").value) }}
              label={t.change}
              hint={t.changeHint}
              least={-99}
              most={900}
              onValue={(change) => one.at("modifier").set(asFactor(change))}
            />
            <Tick spot={one.at("refundable")} label={t.refundable} usual />
            <More>
              <Prose spot={one.at("description")} label={form.description} />
              <Words spot={one.at("words")} label={t.words} hint={form.onePerLine} />
            </More>
          </>
        )}
      </Entries>
    </Card>
  );
}
