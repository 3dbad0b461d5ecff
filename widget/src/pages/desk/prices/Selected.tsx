// What is under the calendar once some nights are selected: the ways to change them, and why one costs what it does.
import type { ReactElement, Ref } from "react";
import { Button } from "../../../ui";
import type { PartyPrice, PriceSource, Prices } from "../../../wire.gen";
import { NO_RULES } from "../panels/NewLine";
import { useAmountText } from "../panels/forms";
import { useDesk, useSession } from "../staff";
import { useTexts, usePriceTexts } from "../texts";
import type { LineTool } from "../trail";
import { adultsShown, partyOf, periodOn, priceFor, rangeOf, type Selection } from "./nights";
import { Sources } from "./Sources";

interface SelectedProps {
  prices: Prices;
  nights: string[];
  adults: number;
  packageId?: string;
  selection: Selection;
  boxRef: Ref<HTMLDivElement>;
}

/** A line that a new price takes the place of, or that does not change a night's price. */
function givesWay({ section, rate, conditional, maxNights, guests, daysAhead }: PriceSource): boolean {
  if (["offers", "extras", "taxes"].includes(section)) return true;
  const narrowed = conditional || maxNights || guests || daysAhead || rate?.package || rate?.minNights;
  return section !== "packages" && !!rate && !rate.per && !narrowed;
}

export function Selected({ prices, nights, adults, packageId, selection, boxRef }: SelectedProps): ReactElement {
  const { t, format } = useTexts();
  const words = usePriceTexts().t;
  const { hotel, open } = useDesk();
  const { isOwner } = useSession();
  const amountText = useAmountText();
  const [firstRow, lastRow] = rangeOf(selection, "row");
  const [first, last] = rangeOf(selection, "night");
  const kinds = prices.kinds.slice(firstRow, lastRow + 1);
  const [from, to] = [nights[first]!, nights[last]!];
  const kind = prices.kinds[selection.cursor.row]!;
  const night = nights[selection.cursor.night]!;
  const period = periodOn(kind, night);
  const price = priceFor(period, adultsShown(kind, adults));
  const linesAt = (positions: number[] = []): PriceSource[] => positions.map((at) => prices.lines[at]!);
  const money = (amount: number): string => format.money(amount, prices.currency);

  const scope = { from, to, days: [], rooms: kinds.map(({ id }) => id), package: packageId ?? "", minNights: "" };
  const change = (tool: LineTool, preset: object): void =>
    open({ kind: "line", tool, preset: { ...scope, ...preset } });

  /** The form starts in the unit that the list has, and by party where the list is, so that setting one price flattens no other. */
  function newPrice(): object {
    const listed = linesAt(price?.lines)[0]?.rate;
    const parties = period?.prices ?? [];
    const plain = (party: PartyPrice): boolean => !party.childAges && linesAt(party.lines).every(givesWay);
    const start = kinds.length === 1 && parties.every(plain) ? parties : [];
    return {
      way: listed?.prices ? "byParty" : "price",
      typed: "",
      byParty: Object.fromEntries(start.map((party) => [party.adults, amountText(party.price)])),
      per: listed?.per ?? "",
      replaces: true,
    };
  }

  return (
    <div ref={boxRef} className="stack selected-nights" role="group" aria-label={words.selection} tabIndex={-1}>
      <div className="row spread">
        <h3 aria-live="polite">
          {kinds.length > 2 ? words.kinds(kinds.length) : format.list(kinds.map(({ name }) => name))}{" "}
          <span className="muted">
            · {format.dateRange(from, to)} · {t.nights(last - first + 1)}
          </span>
        </h3>
        {isOwner && (
          <div className="row tight">
            <Button variant="primary" onClick={() => change("set_rate", newPrice())}>
              {words.setPrice}
            </Button>
            <Button onClick={() => change("set_rate", { way: "raise", typed: "", per: "" })}>
              {words.raiseOrLower}
            </Button>
            <Button onClick={() => change("set_restriction", { ...NO_RULES, replaces: !period?.wholeWeeks })}>
              {words.minimumStay}
            </Button>
            <Button onClick={() => change("set_restriction", { ...NO_RULES, stopSell: true })}>{words.close}</Button>
          </div>
        )}
      </div>
      <div className="night-details">
        <div className="stack tight">
          <table className="samples">
            <caption>
              {[kind.name, format.date(night), hotel.packages.length > 1 && kind.packageName]
                .filter(Boolean)
                .join(" · ")}
            </caption>
            <thead>
              <tr>
                <th>{words.guests}</th>
                <th>{words.night}</th>
                <th>{words.total}</th>
              </tr>
            </thead>
            <tbody>
              {period?.prices.map((party) => (
                <tr key={party.adults} aria-current={party === price}>
                  <td>{t.party(partyOf(party))}</td>
                  <td>{money(party.price)}</td>
                  <td>{money(party.total)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {price?.stayNights && <p className="muted small">{words.inStayOf(price.stayNights)}</p>}
        </div>
        <div className="stack tight">
          <h4>{words.why}</h4>
          {price ? (
            <Sources lines={linesAt(price.lines)} removable={isOwner} />
          ) : (
            <p className="muted">{period ? words.unpriced : words.notInPackage}</p>
          )}
          {!!period?.rules?.length && (
            <>
              <h4>{words.rules}</h4>
              <Sources lines={linesAt(period.rules)} removable={isOwner} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}
