import { Fragment, type ReactElement, type ReactNode } from "react";
import { nightsOf } from "../i18n";
import type { Change, ChangeFacts, Due } from "../wire.gen";
import { useHotel } from "./hotel";
import { Line, times } from "./Price";
import { useStayTexts } from "./stayTexts";
import { TermsLine } from "./Terms";

interface ChangeListProps {
  changes?: Change[];
  currency: string;
  /** The booking has several rooms, so each entry must say which it is about. */
  group?: boolean;
  /** The booking's rooms, to call them by name as well as by position. */
  rooms?: { room: number; roomName: string }[];
}

const OWN_WORDS = ["name", "email", "phone", "specialRequests", "note"];

/** True for an entry whose sides take several lines each. */
export const isLongChange = ({ what }: Change): boolean => what === "terms" || what === "payments";

/** The server's account of a write, as before and after. It compares nothing itself. */
export function ChangeList({ changes = [], currency, group, rooms }: ChangeListProps): ReactNode {
  const { t } = useStayTexts();
  const positions = group ? [...new Set(changes.map(({ room = 0 }) => room))] : [0];
  function heading(position: number): string {
    const name = rooms?.find(({ room }) => room === position)?.roomName;
    return position ? t.nthRoom(position) + (name ? `: ${name}` : "") : t.wholeBooking;
  }
  return (
    changes.length > 0 && (
      <div className="changes" role="group" aria-label={t.whatChanges}>
        {positions.map((position) => (
          <Fragment key={position}>
            {group && <h4>{heading(position)}</h4>}
            <dl>
              {changes
                .filter(({ room = 0 }) => !group || room === position)
                .map((change, index) => (
                  <div key={index}>
                    <dt>{t.aspects[change.what] ?? change.what}</dt>
                    {isLongChange(change) ? (
                      <LongSides change={change} currency={currency} />
                    ) : (
                      <Sides change={change} currency={currency} />
                    )}
                  </div>
                ))}
            </dl>
          </Fragment>
        ))}
      </div>
    )
  );
}

interface SidesProps {
  change: Change;
  currency: string;
}

function Sides({ change: { what, before, after }, currency }: SidesProps): ReactElement {
  const { t, format } = useStayTexts();
  const money = (amount: number): string => format.money(amount, currency);

  function words(facts: ChangeFacts): string {
    const { name, guestsOwnWords, arrival, departure, lines = [], amount, agreed, pinned } = facts;
    if (what === "account") return pinned ? t.listed : t.notListed;
    if (what === "party") return t.partyWithAges(facts);
    if (what === "status" || what === "presence") return t.statusNames[name ?? ""] ?? name ?? t.noValue;
    if (what === "cancelled" && facts === after) return amount ? t.forFee(money(amount)) : t.noFee;
    const parts = [
      name,
      facts.movedOn && t.fromNight(format.day(facts.movedOn)),
      guestsOwnWords,
      arrival && departure && `${format.stay({ arrival, departure })} · ${t.nights(nightsOf({ arrival, departure }))}`,
      ...lines.map((line) => times(line.name, line.count) + (line.amount ? ` (−${money(line.amount)})` : "")),
      amount !== undefined && money(amount),
    ];
    const mark = agreed ? t.agreedMark : pinned && t.pinnedMark;
    return (parts.filter(Boolean).join(", ") || t.noValue) + (mark ? ` (${mark})` : "");
  }

  // A history keeps none of the guest's own words.
  if (OWN_WORDS.includes(what) && !before.guestsOwnWords && !after.guestsOwnWords) return <dd>{t.wasChanged}</dd>;
  return (
    <dd>
      <span className="visually-hidden">
        {t.before}
        {t.colon}
      </span>
      <del>
        <bdi>{words(before)}</bdi>
      </del>
      <span aria-hidden> →&nbsp;</span>
      <span className="visually-hidden">
        {t.after}
        {t.colon}
      </span>
      <ins>
        <bdi>{words(after)}</bdi>
      </ins>
    </dd>
  );
}

function LongSides({ change: { before, after }, currency }: SidesProps): ReactElement {
  const { t, format } = useStayTexts();
  const hotel = useHotel();
  // Only the rest, which is paid on arrival, can share its day with another payment.
  const when = ({ dueOn }: Due, previous?: Due): string =>
    (dueOn === previous?.dueOn ? t.dueOnArrival : dueOn === hotel?.today ? t.dueToday : t.dueBy)(format.day(dueOn));
  const side = (label: string, { terms, payments }: ChangeFacts): ReactElement => (
    <dd className="side">
      <b className="small">{label}</b>
      {terms && <TermsLine terms={terms} currency={currency} />}
      {/* "Non-refundable" alone would read the same on both sides. */}
      {terms?.refundable === false && <p className="dated">{t.cancellingCosts(format.money(terms.fee, currency))}</p>}
      {payments?.map((due, index) => (
        <Line key={index} label={when(due, payments[index - 1])} amount={due.amount} currency={currency} />
      ))}
      {!terms && !payments && <p>{t.allOnArrival}</p>}
    </dd>
  );
  return (
    <>
      {side(t.before, before)}
      {side(t.after, after)}
    </>
  );
}
