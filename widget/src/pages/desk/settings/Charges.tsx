// Extras and taxes, which the file writes alike.
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../../../i18n";
import extraTexts from "../../../texts/en/extras";
import taxTexts from "../../../texts/en/taxes";
import { useFormTexts } from "../texts";
import {
  Amount,
  Card,
  Conditions,
  CONDITIONS,
  Entries,
  freshId,
  HotelForm,
  More,
  namesOf,
  Per,
  Percent,
  rename,
  Several,
  Text,
  Tick,
  useConditionsText,
  useCurrency,
  useHotelFile,
  useUnitText,
  Way,
  Whole,
  type Spot,
} from "./form";

export const Extras = (): ReactElement => (
  <HotelForm id="extras" sections={["extras"]} worded>
    <ExtraFields />
  </HotelForm>
);

export const Taxes = (): ReactElement => (
  <HotelForm id="taxes" sections={["taxes"]} worded>
    <TaxFields />
  </HotelForm>
);

/** A tax's short keys, each with the unit that it stands for. */
const TAX_UNITS = { perPersonNight: "personNight", perNight: "night", perStay: "stay" };
/** Where these are the money, a hotel's price list has the VAT in it. */
const QUOTED_WITH_VAT = ["EUR", "GBP", "CHF", "DKK", "NOK", "SEK", "PLN", "CZK", "HUF", "AUD", "NZD"];
const UNITS = ["stay", "night", "person", "personNight", "week"] as const;

function useSizeText(): (charge: Spot) => string | undefined {
  const { t, format } = useMessages(extraTexts);
  const { money } = useCurrency();
  const unitText = useUnitText();
  return (charge) => {
    if (charge.has("prices")) return t.varies;
    const percent = charge.at("percent").number;
    if (percent !== undefined) return format.percent(percent);
    const units = Object.entries({ ...TAX_UNITS, price: charge.at("per").text || "stay" });
    const [key, unit] = units.find(([key]) => charge.at(key).number !== undefined) ?? [];
    return key && `${money(charge.at(key).number!)} ${unitText(unit!)}`;
  };
}

function PriceAndUnit({ charge }: { charge: Spot }): ReactElement {
  const form = useFormTexts().t;
  return (
    <>
      <Amount spot={charge.at("price")} label={form.price} required={!charge.has("prices")} />
      <Per spot={charge.at("per")} units={[...UNITS]} usual="stay" />
    </>
  );
}

/** The prices of a charge that differs by season, room type or the like. */
function Variants({ charge }: { charge: Spot }): ReactNode {
  const { t } = useMessages(extraTexts);
  const form = useFormTexts().t;
  const [sizeText, conditionsText] = [useSizeText(), useConditionsText()];
  const { money } = useCurrency();
  return (
    <More label={t.variants} open={charge.has("prices")}>
      <div className="whole">
        <Entries
          list={charge.at("prices")}
          known={[...CONDITIONS, "price", "percent"]}
          ordered
          summary={(line) => [
            line.at("price").number === undefined ? (sizeText(line) ?? "") : money(line.at("price").number!),
            conditionsText(line),
          ]}
          addLabel={t.addVariant}
          fresh={() => ({})}
        >
          {(line) => (
            <>
              {line.has("percent") ? (
                <Percent spot={line.at("percent")} label={t.change} least={-100} most={1000} required />
              ) : (
                <Amount spot={line.at("price")} label={form.price} required />
              )}
              <Conditions line={line} />
            </>
          )}
        </Entries>
      </div>
    </More>
  );
}

function ExtraFields(): ReactElement {
  const { t } = useMessages(extraTexts);
  const form = useFormTexts().t;
  const [sizeText, conditionsText] = [useSizeText(), useConditionsText()];
  const file = useHotelFile();
  const extras = file.at("extras");
  const features = namesOf(file.at("features"), "code");
  const known = [
    ...CONDITIONS,
    "code",
    "name",
    "price",
    "prices",
    "per",
    "percent",
    "compulsory",
    "counted",
    "maxCount",
    "onSite",
    "requires",
  ];
  return (
    <Card title={t.list} hint={t.listHint}>
      <Entries
        list={extras}
        known={known}
        summary={(extra) => [
          extra.at("name").text,
          sizeText(extra),
          extra.has("compulsory") && t.alwaysCharged,
          conditionsText(extra),
        ]}
        addLabel={t.add}
        fresh={() => ({ code: freshId(extras, "code", "", "extra") })}
      >
        {(extra) => (
          <>
            <Text
              spot={extra.at("name")}
              label={form.name}
              placeholder={t.example}
              required
              onValue={(name) => rename(extras, extra, "code", name, "extra")}
            />
            {extra.has("prices") ? (
              <PriceAndUnit charge={extra} />
            ) : (
              !extra.has("topUpTo") && (
                <Way entry={extra} label={t.way} ways={t.ways} dependent={["per", "of"]}>
                  {(way) =>
                    way === "percent" ? (
                      <Percent spot={extra.at("percent")} label={t.share} required />
                    ) : (
                      <PriceAndUnit charge={extra} />
                    )
                  }
                </Way>
              )
            )}
            <Tick
              spot={extra.at("compulsory")}
              label={t.compulsory}
              onValue={(compulsory) =>
                extra.update({ compulsory, counted: undefined, maxCount: undefined, requires: undefined })
              }
            />
            {!extra.has("compulsory") && (
              <Tick
                spot={extra.at("counted")}
                label={t.counted}
                usual={extra.has("maxCount")}
                onValue={(counted) => extra.update({ counted: counted || undefined, maxCount: undefined })}
              />
            )}
            {(extra.has("counted") || extra.has("maxCount")) && (
              <Whole
                spot={extra.at("maxCount")}
                label={t.maxCount}
                least={1}
                most={999}
                onValue={(maxCount) => extra.update({ maxCount, counted: maxCount === undefined || undefined })}
              />
            )}
            <Tick spot={extra.at("onSite")} label={t.onSite} />
            {!extra.has("percent") && !extra.has("topUpTo") && <Variants charge={extra} />}
            <Conditions line={extra}>
              {features.length > 0 && !extra.has("compulsory") && (
                <Several spot={extra.at("requires")} label={t.requires} options={features} />
              )}
            </Conditions>
          </>
        )}
      </Entries>
    </Card>
  );
}

export function TaxFields(): ReactElement {
  const { t } = useMessages(taxTexts);
  const extra = useMessages(extraTexts).t;
  const form = useFormTexts().t;
  const [sizeText, conditionsText] = [useSizeText(), useConditionsText()];
  const file = useHotelFile();
  const known = [
    ...CONDITIONS,
    ...Object.keys(TAX_UNITS),
    "name",
    "code",
    "percent",
    "price",
    "prices",
    "included",
    "onSite",
    "exemptUnderAge",
    "maxNights",
  ];
  return (
    <Card title={t.list} hint={t.listHint}>
      <Entries
        list={file.at("taxes")}
        known={(tax) => (tax.has("percent") ? known : [...known, "per"])}
        summary={(tax) => [
          tax.at("name").text,
          sizeText(tax),
          tax.has("included") && t.isIncluded,
          conditionsText(tax),
        ]}
        addLabel={t.add}
        fresh={() => (QUOTED_WITH_VAT.includes(file.at("hotel", "currency").text) ? { included: true } : {})}
      >
        {(tax) => {
          const longForm = tax.has("prices") || (!tax.has("percent") && (tax.has("price") || tax.has("per")));
          const unit = tax.at("per").text || Object.entries(TAX_UNITS).find(([key]) => tax.has(key))?.[1] || "";
          return (
            <>
              <Text spot={tax.at("name")} label={form.name} placeholder={t.example} className="whole" required />
              {longForm ? (
                <PriceAndUnit charge={tax} />
              ) : (
                <Way
                  entry={tax}
                  label={extra.way}
                  ways={t.ways}
                  dependent={["per", "of", "maxEach", "exemptUnderAge", "maxNights", "included"]}
                >
                  {(way) =>
                    way === "percent" ? (
                      <Percent spot={tax.at(way)} label={t.rate} required />
                    ) : (
                      <Amount spot={tax.at(way)} label={t.amount} required />
                    )
                  }
                </Way>
              )}
              {((unit.startsWith("person") && !tax.has("ages")) || tax.has("exemptUnderAge")) && (
                <Whole spot={tax.at("exemptUnderAge")} label={t.exempt} least={1} />
              )}
              {((/night$/i.test(unit) && !tax.has("nightOfStay")) || tax.has("maxNights")) && (
                <Whole spot={tax.at("maxNights")} label={t.maxNights} least={1} most={365} />
              )}
              {!tax.has("onSite") && <Tick spot={tax.at("included")} label={t.included} />}
              {!tax.has("included") && <Tick spot={tax.at("onSite")} label={extra.onSite} />}
              {longForm && <Variants charge={tax} />}
              <Conditions line={tax} />
            </>
          );
        }}
      </Entries>
    </Card>
  );
}
