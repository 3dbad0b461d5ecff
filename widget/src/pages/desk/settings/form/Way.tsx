import { useState, type ReactElement } from "react";
import { optionsOf } from "../../../../ui";
import { useFormTexts } from "../../texts";
import { Choice } from "./fields";
import type { Entry } from "./json";
import type { Spot } from "./Spot";

interface WayProps {
  entry: Spot;
  label: string;
  /** The keys of which the entry has one, each with its words. */
  ways: Record<string, string>;
  /** The keys that mean nothing once another way is chosen. */
  dependent?: string[];
  /** What a way starts with. */
  starts?: Record<string, Entry>;
  children: (key: string) => ReactElement;
}

/** A choice between ways of saying how much, such as an amount or a percentage, and then the chosen one's fields. */
export function Way({ entry, label, ways, dependent = [], starts, children }: WayProps): ReactElement {
  const keys = Object.keys(ways);
  const [chosen, setChosen] = useState(keys.find((key) => entry.has(key)) ?? keys[0]!);
  const way = keys.find((key) => entry.has(key)) ?? chosen;
  function choose(key: unknown): void {
    setChosen(String(key));
    entry.update({
      ...Object.fromEntries([...keys, ...dependent].map((key) => [key, undefined])),
      ...starts?.[String(key)],
    });
  }
  return (
    <>
      <Choice spot={entry.at("way")} label={label} options={optionsOf(ways)} value={way} onValue={choose} />
      {children(way)}
    </>
  );
}

type Unit = keyof ReturnType<typeof useFormTexts>["t"]["units"];

/** What an amount is for. `usual` is what the file means when it does not say. */
export function Per({ spot, units, usual }: { spot: Spot; units: Unit[]; usual: Unit }): ReactElement {
  const { t } = useFormTexts();
  const all = optionsOf(t.units);
  const options = all.filter(({ id }) => units.includes(id as Unit) || id === spot.text);
  return (
    <Choice
      spot={spot}
      label={t.per}
      options={options}
      usual={usual}
      onValue={(unit) => spot.set(unit === usual && spot.stored === undefined ? undefined : unit)}
    />
  );
}

export function useUnitText(): (unit: string) => string {
  const units: Partial<Record<string, string>> = useFormTexts().t.units;
  return (unit) => units[unit] ?? unit;
}
