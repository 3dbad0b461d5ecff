import type { ReactElement } from "react";
import { useMessages } from "../../../i18n";
import childrenTexts from "../../../texts/en/children";
import { useFormTexts } from "../texts";
import {
  Amount,
  Card,
  Conditions,
  CONDITIONS,
  endsOf,
  Entries,
  HotelForm,
  MAX_PARTY,
  Per,
  Percent,
  Range,
  Tick,
  useConditionsText,
  useCurrency,
  useHotelFile,
  useUnitText,
  Way,
  Whole,
  type Spot,
} from "./form";

const OLDEST_CHILD = 17;

export const Children = (): ReactElement => (
  <HotelForm id="children" sections={["hotel", "guests"]}>
    <Bands />
    <GuestLines />
  </HotelForm>
);

function Bands(): ReactElement {
  const { t } = useMessages(childrenTexts);
  const { money } = useCurrency();
  const hotel = useHotelFile().at("hotel");
  const bands = hotel.at("children");
  const oldest = bands.items().at(-1)?.at("maxAge").number;
  return (
    <Card title={t.bands} hint={t.bandsHint}>
      <Entries
        list={bands}
        known={["maxAge", "price", "bed"]}
        ordered
        summary={(band) => [
          t.upTo(band.at("maxAge").number ?? 0),
          band.at("price").number ? money(band.at("price").number!) : t.free,
          band.at("bed").value === false && t.inCot,
        ]}
        addLabel={t.addBand}
        fresh={() =>
          oldest === undefined ? { maxAge: 2, price: 0, bed: false } : { maxAge: oldest < 11 ? 11 : OLDEST_CHILD }
        }
      >
        {(band) => (
          <>
            <Whole spot={band.at("maxAge")} label={t.maxAge} most={OLDEST_CHILD} required />
            <Amount spot={band.at("price")} label={t.aNight} required />
            <Tick spot={band.at("bed")} label={t.bed} usual />
          </>
        )}
      </Entries>
      <div className="fields">
        <Whole
          spot={hotel.at("adultAge")}
          label={t.adultAge}
          placeholder={String((oldest ?? OLDEST_CHILD) + 1)}
          least={1}
          most={OLDEST_CHILD + 1}
        />
      </div>
    </Card>
  );
}

function GuestLines(): ReactElement {
  const { t, format } = useMessages(childrenTexts);
  const form = useFormTexts().t;
  const { money } = useCurrency();
  const [conditionsText, unitText] = [useConditionsText(), useUnitText()];
  const file = useHotelFile();
  const rangeText = (range: Spot): string =>
    [...new Set(endsOf(range.value))]
      .map((end) => (typeof end === "number" ? end : "…"))
      .join("–")
      .replace("–…", "+");
  function pays(line: Spot): string | undefined {
    const [price, percent] = [line.at("price").number, line.at("percent").number];
    if (percent !== undefined) return `${percent > 0 ? "+" : ""}${format.percent(percent)}`;
    return price ? `${money(price)} ${unitText(line.at("per").text || "night")}` : price === 0 ? t.free : undefined;
  }
  return (
    <Card title={t.lines} hint={t.linesHint}>
      <Entries
        list={file.at("guests")}
        known={[...CONDITIONS, "ages", "place", "price", "per", "percent", "bed"]}
        ordered
        summary={(line) => [
          [
            line.has("place") && t.placeSo(rangeText(line.at("place"))),
            line.has("ages") && t.agesSo(rangeText(line.at("ages"))),
          ]
            .filter(Boolean)
            .join(", ") || t.anyGuest,
          pays(line),
          line.at("bed").value === false && t.inCot,
          conditionsText(line),
        ]}
        addLabel={t.addLine}
        fresh={() => ({ place: "3+" })}
      >
        {(line) => (
          <>
            <Range spot={line.at("place")} labels={[t.fromPlace, t.toPlace]} start={1} most={MAX_PARTY} />
            <Range spot={line.at("ages")} labels={[t.fromAge, t.toAge]} most={120} />
            <Way entry={line} label={t.pays} ways={t.ways} dependent={["per", "of"]}>
              {(way) =>
                way === "percent" ? (
                  <Percent spot={line.at("percent")} label={t.change} hint={t.changeHint} least={-100} required />
                ) : (
                  <>
                    <Amount spot={line.at("price")} label={form.price} required />
                    <Per spot={line.at("per")} units={["night", "week", "stay"]} usual="night" />
                  </>
                )
              }
            </Way>
            {(line.has("ages") || line.has("bed")) && <Tick spot={line.at("bed")} label={t.bed} usual />}
            <Conditions line={line} />
          </>
        )}
      </Entries>
    </Card>
  );
}
