import type { ReactElement } from "react";
import { Whole } from "./fields";
import { isEntry } from "./json";
import type { Spot } from "./Spot";

type Ends = [least: unknown, most: unknown];

/** The file writes 2, "1-3" or "4+". While an end cannot be read, the draft holds the two apart. */
export function endsOf(range: unknown): Ends {
  if (isEntry(range)) return [range.least, range.most];
  const [, least, open, most = least] = /^(\d+)(?:(\+)|-(\d+))?$/.exec(String(range)) ?? [];
  return least ? [Number(least), open ? undefined : Number(most)] : [undefined, undefined];
}

interface RangeProps {
  spot: Spot;
  labels: [least: string, most: string];
  /** What an empty first field means. */
  start?: number;
  most: number;
}

export function Range({ spot, labels, start = 0, most: limit }: RangeProps): ReactElement {
  const [least, most] = endsOf(spot.value);
  function set([least, most]: Ends): void {
    if (least === undefined && most === undefined) return spot.remove();
    if (isEntry(least) || isEntry(most)) return spot.set({ least, most });
    spot.set(most === undefined ? `${least}+` : least === most ? least : `${least ?? start}-${most}`);
  }
  const first = typeof least === "number" ? least : start;
  return (
    <>
      <Whole
        spot={spot}
        label={labels[0]}
        // With a last, the start goes without saying, and the field can be emptied.
        shown={{ value: least === start && most !== undefined && most !== start ? undefined : least }}
        placeholder={String(start)}
        least={start}
        most={limit}
        onValue={(least) => set([least, most])}
      />
      <Whole
        spot={spot.at("most")}
        label={labels[1]}
        shown={{ value: most }}
        least={first}
        most={limit}
        onValue={(most) => set([least, most])}
      />
    </>
  );
}
