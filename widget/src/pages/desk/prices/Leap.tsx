import type { ReactNode } from "react";
import { Notice } from "../../../ui";
import { usePriceTexts } from "../texts";

/** A digit too many or too few changes a night about tenfold, and a stay with other nights in it by less. */
const FACTOR = 3;

interface Totals {
  before?: number;
  after?: number;
}

const leaps = ({ before, after }: Totals): boolean =>
  before !== undefined && after !== undefined && Math.max(before, after) > FACTOR * Math.min(before, after);

/** Warns of a change of price so large that it may be a typo. */
export function Leap({ totals, currency }: { totals: Totals[]; currency: string }): ReactNode {
  const { t, format } = usePriceTexts();
  const leap = totals.find(leaps);
  return (
    leap && (
      <Notice tone="warn">{t.leap(format.money(leap.before!, currency), format.money(leap.after!, currency))}</Notice>
    )
  );
}
