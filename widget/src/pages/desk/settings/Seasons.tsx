import { useRef, useState, type ReactElement } from "react";
import { useMessages } from "../../../i18n";
import { Notice } from "../../../ui";
import { useFormTexts } from "../texts";
import seasonTexts from "../../../texts/en/seasons";
import {
  Amount,
  Card,
  Conditions,
  CONDITIONS,
  Entries,
  HotelForm,
  idsOf,
  isTable,
  Per,
  Percent,
  Price,
  redirect,
  seasonName,
  squeezed,
  Text,
  Tick,
  useConditionsText,
  useHotelFile,
  usePeriodText,
  usePriceText,
  useUnitText,
  Way,
  Whole,
  type Spot,
} from "./form";
import { listOf, type Entry } from "./form/json";
import { NO_DATES, SeasonDates } from "./SeasonDates";
import { isSeasonPrice, seasonPriceAt, withSeasonPrice } from "./seasonPrices";

export const Seasons = (): ReactElement => (
  <HotelForm id="seasons" sections={["seasons", "rates", "rooms", "restrictions"]}>
    <SeasonFields />
  </HotelForm>
);

export function SeasonFields({ brief }: { brief?: boolean }): ReactElement {
  const { t } = useMessages(seasonTexts);
  const periodText = usePeriodText();
  const file = useHotelFile();
  const seasons = file.at("seasons");
  const rooms = file.at("rooms").items();
  const hasOtherPrices = file
    .at("rates")
    .items()
    .some((line) => line.has("price") && !isSeasonPrice(line.value as Entry));

  function fresh(): Entry {
    const taken = idsOf(seasons).map(squeezed);
    let count = taken.length + 1;
    while (taken.includes(squeezed(t.numbered(count)))) count++;
    return { id: seasonId(t.numbered(count)), dates: [NO_DATES] };
  }
  return (
    <>
      {hasOtherPrices && !brief && <Notice>{t.hasOtherPrices}</Notice>}
      <Card title={t.standard} hint={t.standardHint}>
        <div className="fields">
          {(file.at("hotel", "baseRate").stored !== undefined || file.at("hotel").has("baseRate")) && (
            <Price
              spot={file.at("hotel", "baseRate")}
              label={t.baseRate}
              hint={t.baseRateHint}
              className="whole"
              brief
            />
          )}
          {rooms.map((room) => (
            <Price
              key={room.at("id").text}
              spot={room.at("rate")}
              label={room.at("name").text}
              sleeps={room.at("capacity").number}
              brief={brief}
            />
          ))}
        </div>
      </Card>
      <Card title={t.seasons} hint={t.seasonsHint}>
        <Entries
          list={seasons}
          known={["id", "dates"]}
          unfolded={brief}
          summary={(season) => [seasonName(season.at("id").text), ...season.at("dates").words.map(periodText)]}
          addLabel={t.addSeason}
          fresh={fresh}
          onRemoved={(season) => redirect(file, "season", season.at("id").text)}
        >
          {(season) => (
            <>
              <SeasonName season={season} />
              <SeasonDates dates={season.at("dates")} brief={brief} />
              <h4 className="whole">{t.pricesInSeason}</h4>
              {rooms.map((room) => (
                <SeasonPrice key={room.at("id").text} season={season.at("id").text} room={room} brief={brief} />
              ))}
            </>
          )}
        </Entries>
      </Card>
      {!brief && (
        <>
          <OtherPrices />
          <Rules />
        </>
      )}
    </>
  );
}

const seasonId = (name: string): string => name.trim().replace(/\s+/g, "_");

/** Other lines name a season by this, so they follow it. A name that cannot be used yet changes nothing. */
function SeasonName({ season }: { season: Spot }): ReactElement {
  const { t } = useMessages(seasonTexts);
  const file = useHotelFile();
  const id = season.at("id").text;
  const [typed, setTyped] = useState<{ text: string; id: string }>();
  const text = typed?.id === id ? typed.text : seasonName(id);
  function problem(to: string): string | false {
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u.test(to)) return t.plainName;
    return (
      idsOf(file.at("seasons")).some((other) => other !== id && other.toLowerCase() === to.toLowerCase()) && t.nameTaken
    );
  }
  function rename(value: unknown): void {
    const text = String(value ?? "");
    const to = problem(seasonId(text)) ? id : seasonId(text);
    setTyped({ text, id: to });
    season.at("id").set(to);
    redirect(file, "season", id, to);
  }
  return (
    <Text
      spot={season.at("id")}
      label={t.seasonName}
      className="whole"
      maxLength={50}
      value={text}
      problem={problem(seasonId(text))}
      onValue={rename}
    />
  );
}

function SeasonPrice({ season, room, brief }: { season: string; room: Spot; brief?: boolean }): ReactElement {
  const file = useHotelFile();
  const rates = file.at("rates");
  const id = room.at("id").text;
  const at = seasonPriceAt(listOf(rates.value) as Entry[], season, id);
  // A field is empty for a moment when its price is typed anew, and the line must come back where it was.
  const emptied = useRef<{ season: string; place: number; lines: number }>(undefined);
  function set(price: unknown): void {
    rates.changeList((lines) => {
      const was = emptied.current;
      const place = was?.season === season && was.lines === lines.length ? was.place : undefined;
      const next = withSeasonPrice(lines as Entry[], idsOf(file.at("seasons")), season, id, price, place);
      emptied.current = price === undefined && at >= 0 ? { season, place: at, lines: next.length } : undefined;
      return next;
    });
  }
  return (
    <Price
      spot={rates.at(at)}
      shown={{ value: rates.at(at, "price").value }}
      label={room.at("name").text}
      sleeps={room.at("capacity").number}
      otherwise={room.at("rate").value}
      brief={brief && !isTable(room.at("rate").value)}
      onValue={set}
    />
  );
}

const signed = (number: number, text: string): string => `${number < 0 ? "−" : "+"}${text}`;

function OtherPrices(): ReactElement {
  const { t, format } = useMessages(seasonTexts);
  const form = useFormTexts().t;
  const [priceText, conditionsText, unitText] = [usePriceText(), useConditionsText(), useUnitText()];
  const rates = useHotelFile().at("rates");
  function size(line: Spot): string {
    const [percent, amount] = [line.at("percent").number, line.at("amount").number];
    if (percent !== undefined) return signed(percent, format.percent(Math.abs(percent)));
    const sum = amount === undefined ? priceText(line.at("price").value) : signed(amount, priceText(Math.abs(amount))!);
    return sum ? `${sum} ${unitText(line.at("per").text || "night")}` : "";
  }
  return (
    <Card title={t.others} hint={t.othersHint}>
      <Entries
        list={rates}
        only={(line) => !isSeasonPrice(line.value as Entry)}
        known={[...CONDITIONS, "price", "amount", "percent", "per"]}
        ordered
        summary={(line) => [size(line), conditionsText(line)]}
        addLabel={t.addLine}
        fresh={() => ({})}
      >
        {(line) => (
          <>
            <Way
              entry={line}
              label={t.way}
              ways={t.ways}
              dependent={["per", "of", "part", "proRata"]}
              starts={{ price: { per: "night" } }}
            >
              {(way) =>
                way === "percent" ? (
                  <Percent
                    spot={line.at("percent")}
                    label={t.change}
                    hint={t.changeHint}
                    least={-100}
                    most={1000}
                    required
                  />
                ) : way === "amount" ? (
                  <>
                    <Amount spot={line.at("amount")} label={t.change} hint={t.changeHint} least={-Infinity} required />
                    <Per spot={line.at("per")} units={["night", "personNight"]} usual="night" />
                  </>
                ) : (
                  <>
                    <Price spot={line.at("price")} label={form.price} required />
                    <Per
                      spot={line.at("per")}
                      units={["night", "personNight", "week", "personWeek", "stay"]}
                      usual="night"
                    />
                  </>
                )
              }
            </Way>
            <Conditions line={line} />
          </>
        )}
      </Entries>
    </Card>
  );
}

const BANS = ["stopSell", "closedToArrival", "closedToDeparture", "wholeWeeks"] as const;

function Rules(): ReactElement {
  const { t } = useMessages(seasonTexts);
  const conditionsText = useConditionsText();
  const file = useHotelFile();
  function asks(rule: Spot): string {
    const [least, most] = [rule.at("minStay").number, rule.at("maxStay").number];
    const bans = BANS.filter((key) => rule.at(key).value).map((key) => t.bans[key]);
    return [least && t.atLeast(least), most && t.atMost(most), ...bans].filter(Boolean).join(", ") || t.rule;
  }
  return (
    <Card title={t.rules} hint={t.rulesHint}>
      <Entries
        list={file.at("restrictions")}
        known={[...CONDITIONS, ...BANS, "minStay", "maxStay"]}
        summary={(rule) => [asks(rule), conditionsText(rule)]}
        addLabel={t.addRule}
        fresh={() => ({ minStay: 2 })}
      >
        {(rule) => (
          <>
            <Whole spot={rule.at("minStay")} label={t.minStay} least={1} most={365} />
            <Whole spot={rule.at("maxStay")} label={t.maxStay} least={1} most={365} />
            {BANS.map((key) => (
              <Tick key={key} spot={rule.at(key)} label={t.bans[key]} />
            ))}
            <Conditions line={rule} />
          </>
        )}
      </Entries>
    </Card>
  );
}
