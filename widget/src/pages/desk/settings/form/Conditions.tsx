// When a line of prices, rules or terms holds.
import type { ReactElement, ReactNode } from "react";
import { isDate } from "../../../../i18n";
import type { Option } from "../../../../ui";
import { useFormTexts } from "../../texts";
import { More } from "./Entries";
import { Several, Text, Whole } from "./fields";
import { useHotelFile } from "./HotelDraft";
import { idsOf, namesOf, seasonName } from "./names";
import { useWeekdays } from "./periods";
import type { Spot } from "./Spot";

export const CONDITIONS = ["season", "from", "to", "days", "rooms", "package", "minNights"];

function useOptions(): Record<"season" | "days" | "rooms" | "package", Option[]> {
  const file = useHotelFile();
  return {
    season: idsOf(file.at("seasons")).map((id) => ({ id, name: seasonName(id) })),
    days: useWeekdays(),
    rooms: namesOf(file.at("rooms")),
    package: namesOf(file.at("packages")),
  };
}

/** A line's conditions in a few words, or "". */
export function useConditionsText(): (line: Spot) => string {
  const { t, format } = useFormTexts();
  const options = useOptions();
  return (line) => {
    const named = Object.entries(options).map(([key, options]) =>
      line
        .at(key)
        .words.map((id) => options.find((option) => option.id === id)?.name ?? id)
        .join(", "),
    );
    const [from, to] = ["from", "to"]
      .map((key) => line.at(key).text)
      .map((day) => isDate(day) && format.date(day, { dateStyle: "medium" }));
    const least = line.at("minNights").number;
    const nights = line.at("nights").text;
    return [
      ...named,
      from && to ? `${from} – ${to}` : from ? t.since(from) : to && t.until(to),
      least && t.nightsOrMore(least),
      nights && t.nightsOf(nights),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}

export function Conditions({
  line,
  open,
  children,
}: {
  line: Spot;
  open?: boolean;
  children?: ReactNode;
}): ReactElement {
  const { t } = useFormTexts();
  const options = useOptions();
  const several = (key: keyof typeof options, least: number): ReactElement | false =>
    (options[key].length >= least || line.has(key)) && (
      <Several spot={line.at(key)} label={t.only[key]} options={options[key]} />
    );
  return (
    <More label={t.conditions} open={open || CONDITIONS.some((key) => line.has(key))}>
      {several("season", 1)}
      <Text spot={line.at("from")} label={t.firstNight} type="date" />
      <Text spot={line.at("to")} label={t.lastNight} type="date" min={line.at("from").text} />
      {several("days", 1)}
      {several("rooms", 2)}
      {several("package", 2)}
      {!line.has("nights") && <Whole spot={line.at("minNights")} label={t.minNights} least={1} most={365} />}
      {children}
    </More>
  );
}
