import type { ReactElement } from "react";
import { Checkbox } from "../../../../ui";
import { useFormTexts } from "../../texts";
import { Amount, isUnread, useCurrency, type FieldProps } from "./fields";
import { isEntry, withValue, type Entry } from "./json";

/** One room is booked for no more guests, whatever it sleeps. */
export const MAX_PARTY = 6;

export const isTable = (price: unknown): price is Entry => isEntry(price) && !isUnread(price);

/** A price in a few letters: for a table, its lowest and highest. */
export function usePriceText(): (price: unknown) => string | undefined {
  const { money } = useCurrency();
  return (price) => {
    const amounts = (isTable(price) ? Object.values(price) : [price]).filter((amount) => typeof amount === "number");
    if (amounts.length === 0) return undefined;
    return [...new Set([Math.min(...amounts), Math.max(...amounts)])].map(money).join(" – ");
  };
}

interface PriceProps extends FieldProps {
  /** The most guests that a price can be for. */
  sleeps?: number;
  /** It does not offer a price by guests, but shows one that is there. */
  brief?: boolean;
  /** What is shown, if not the spot's own value. */
  shown?: { value: unknown };
  /** The price that holds while this one is empty. */
  otherwise?: unknown;
}

/** An amount, or one for each number of guests. */
export function Price({ sleeps = MAX_PARTY, brief, shown, otherwise, ...field }: PriceProps): ReactElement {
  const { t } = useFormTexts();
  const priceText = usePriceText();
  const { spot, label, onValue: set = (price) => spot.set(price) } = field;
  const { value: price } = shown ?? spot;
  const most = Math.max(1, Math.min(sleeps, MAX_PARTY));
  const toggle = (isTable(price) || (!brief && most > 1)) && (
    <Checkbox
      value={isTable(price)}
      onValue={() => set(isTable(price) ? Object.values(price).at(-1) : withValue({}, [String(most)], price))}
    >
      {t.byGuests}
    </Checkbox>
  );
  if (!isTable(price)) {
    return (
      <div className="price-field">
        <Amount placeholder={priceText(otherwise)} {...field} shown={{ value: price }} />
        {toggle}
      </div>
    );
  }
  const parties = Object.keys({
    ...Object.fromEntries(Array.from({ length: most }, (_, at) => [at + 1, 0])),
    ...price,
  });
  return (
    <fieldset className="whole price-field">
      <legend>{label}</legend>
      <div className="by-guests">
        {parties.map((guests, at) => (
          <Amount
            key={guests}
            spot={spot.at(guests)}
            shown={{ value: price[guests] }}
            label={t.guests(Number(guests))}
            required={at === parties.length - 1 && Object.keys(price).length === 0}
            placeholder={
              priceText(
                parties
                  .slice(at)
                  .map((more) => price[more])
                  .find((amount) => amount !== undefined),
              ) ?? t.notSold
            }
            onValue={(amount) => set(withValue(price, [guests], amount))}
          />
        ))}
      </div>
      {toggle}
    </fieldset>
  );
}
