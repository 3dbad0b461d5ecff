import type { ReactElement, ReactNode } from "react";
import { Badge, Notice } from "../../../ui";
import type { PartyTotals, StaffWrite } from "../../../wire.gen";
import { useDesk } from "../staff";
import { useTexts, usePriceTexts } from "../texts";
import { Leap } from "./Leap";
import { partyOf } from "./nights";
import { Sources } from "./Sources";

/** What adding or removing a rate does: any surprise first, and then every party and package that it touches. */
export function RateEffect({ result }: { result: StaffWrite }): ReactElement {
  const { t, format } = useTexts();
  const words = usePriceTexts().t;
  const { hotel } = useDesk();
  const { caveat, onTop, touched, moreTouched, status } = result;
  const money = (amount?: number): string =>
    amount === undefined ? t.notForSale : format.money(amount, hotel.currency);
  const warnings: Record<string, string> = {
    noPriceChanges: status === "unchanged" ? `${words.noEffect} ${words.noEffectWhy}` : t.noPriceChanges,
    bothWays: words.bothWays,
    stopsSelling: words.stopsSelling,
  };

  function difference({ before, after }: PartyTotals): ReactNode {
    if (before === undefined || after === undefined || before === after) return null;
    return <Badge tone={after < before ? "warn" : "good"}>{after < before ? words.falls : words.rises}</Badge>;
  }

  return (
    <>
      {touched && status === "rehearsal" && (
        <Leap totals={touched.flatMap(({ parties }) => parties)} currency={hotel.currency} />
      )}
      {caveat && <Notice tone="warn">{warnings[caveat.kind]}</Notice>}
      {onTop && (
        <div className="stack tight">
          <Notice tone="warn">{words.onTop}</Notice>
          <Sources lines={onTop} />
        </div>
      )}
      {touched && (
        <>
          <table className="samples touched">
            <caption>{words.touched}</caption>
            <thead>
              <tr>
                <th>{words.guests}</th>
                <th>{t.before}</th>
                <th>{t.after}</th>
              </tr>
            </thead>
            {touched.map((stay, at) => (
              <tbody key={at}>
                <tr>
                  <th colSpan={3} scope="rowgroup">
                    <strong>{[stay.roomName, stay.packageName].filter(Boolean).join(" · ")}</strong> {format.stay(stay)}
                  </th>
                </tr>
                {stay.parties.map((party, at) => (
                  <tr key={at}>
                    <td>{t.party(partyOf(party))}</td>
                    <td className="muted">{money(party.before)}</td>
                    <td>
                      {difference(party)} <strong>{money(party.after)}</strong>
                    </td>
                  </tr>
                ))}
              </tbody>
            ))}
          </table>
          {moreTouched && <p className="muted">{words.moreTouched(moreTouched)}</p>}
          <p className="muted small">{t.bookingsKeepPrice}</p>
        </>
      )}
    </>
  );
}
