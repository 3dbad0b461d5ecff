/** How many of each extra are chosen, by its code. */
export type Extras = Record<string, number>;

interface ExtraArguments {
  extras?: string[];
  extraCounts?: Extras;
}

/** Sorted and without zeros, so that equal choices compare as equal. */
export const withCounts = (extras: Extras, counts?: Extras): Extras =>
  Object.fromEntries(
    Object.entries({ ...extras, ...counts })
      .filter(([, count]) => count > 0)
      .sort(),
  );

export const extrasOf = ({ extras = [], extraCounts }: ExtraArguments): Extras =>
  withCounts(Object.fromEntries(extras.map((code) => [code, 1])), extraCounts);

/** Both arguments, since a list alone would set every count back to one. */
export function extraArguments(extras: Extras): ExtraArguments {
  const several = Object.entries(extras).filter(([, count]) => count > 1);
  return { extras: Object.keys(extras), extraCounts: several.length > 0 ? Object.fromEntries(several) : undefined };
}
