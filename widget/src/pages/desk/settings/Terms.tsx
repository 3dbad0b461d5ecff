import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../../../i18n";
import { Button, icons, Notice, optionsOf, useBaseTexts } from "../../../ui";
import { useFormTexts } from "../texts";
import termsTexts from "../../../texts/en/terms";
import {
  Amount,
  Card,
  Choice,
  Conditions,
  CONDITIONS,
  Entries,
  Fault,
  FileOnly,
  HotelForm,
  More,
  Percent,
  Prose,
  TextLanguage,
  useConditionsText,
  useCurrency,
  useDeadlineText,
  useHotelFile,
  Way,
  Whole,
  type Spot,
} from "./form";

const FREE_DAYS = [0, 1, 2, 3, 4, 5, 7, 10, 14, 21, 28, 30, 45, 60, 90];
const DEADLINES = [
  "1 day",
  "2 days",
  "3 days",
  "5 days",
  "7 days",
  "10 days",
  "14 days",
  "21 days",
  "28 days",
  "30 days",
  "45 days",
  "60 days",
  "90 days",
  "1 month",
  "2 months",
  "3 months",
  "6 months",
];
const CLAUSES = ["guarantee", "deposit", "instalments", "balanceDue", "cancellation", "noShow"];
const SUM_KEYS = ["percent", "nights", "amount"];

export const Terms = (): ReactElement => (
  <HotelForm id="terms" sections={["hotel", "terms"]}>
    <TermsFields />
  </HotelForm>
);

export function TermsFields({ brief }: { brief?: boolean }): ReactElement {
  const { t } = useMessages(termsTexts);
  const file = useHotelFile();
  const hotel = file.at("hotel");
  const lines = file.at("terms").items();
  const guarantee = hotel.at("guarantee").text || "none";
  const takesMoney = guarantee === "payment" || guarantee === "transfer";
  const byTransfer = guarantee === "transfer" || lines.some((line) => line.at("guarantee").text === "transfer");
  const deposit = hotel.at("deposit", "percent");
  const free = hotel.at("freeCancellationHours");
  const hours = [...new Set([...FREE_DAYS.map((days) => days * 24), free.number ?? 48])].sort((a, b) => a - b);
  const overruled = (clause: keyof typeof t.overruled): ReactElement | false =>
    lines.some((line) => line.keys.every((key) => CLAUSES.includes(key)) && line.has(clause)) && (
      <Notice tone="warn">{t.overruled[clause]}</Notice>
    );
  const asksAll = deposit.value === 100 && deposit.stored !== 100;

  return (
    <>
      <Card title={t.cancelling}>
        {overruled("cancellation")}
        <div className="fields">
          <Choice
            spot={free}
            label={t.freeUntil}
            className="whole"
            options={hours.map((count) => ({ id: String(count), name: t.beforeCheckIn(count) }))}
            usual="48"
            onValue={(count) => free.set(Number(count))}
          />
          <Way
            entry={hotel.at("cancellationFee")}
            label={t.afterThat}
            ways={{ nights: t.sums.nights, percent: t.sums.percent }}
            starts={{ nights: { nights: 1 }, percent: { percent: 100 } }}
          >
            {(way) => <SumField sum={hotel.at("cancellationFee")} way={way} usual={!hotel.has("cancellationFee")} />}
          </Way>
        </div>
      </Card>
      <Card title={t.paying}>
        {overruled("guarantee")}
        {overruled("deposit")}
        <div className="fields">
          <Choice
            spot={hotel.at("guarantee")}
            label={t.guarantee}
            hint={t.guaranteeHints[guarantee]}
            className="whole"
            options={optionsOf(t.guarantees)}
            usual="none"
          />
          <Percent
            spot={hotel.at("deposit")}
            // The whole price is what the file says when there is no deposit.
            shown={{
              value: deposit.value === 100 && !takesMoney && deposit.stored === 100 ? undefined : deposit.value,
            }}
            label={t.deposit}
            hint={takesMoney ? t.depositTaken : asksAll ? t.depositWhole : t.depositStated}
            onValue={(percent) => hotel.at("deposit").set(percent === undefined ? undefined : { percent })}
          />
          {(byTransfer ||
            hotel.has("bankDetails") ||
            (!takesMoney && hotel.has("deposit") && (deposit.value !== 100 || asksAll))) && (
            <>
              {!brief && <TextLanguage />}
              <Prose
                spot={hotel.at("bankDetails")}
                label={t.bankDetails}
                hint={t.bankDetailsHint}
                maxLength={500}
                required={byTransfer}
              />
            </>
          )}
          {!brief && guarantee !== "none" && (
            <More>
              <Whole spot={hotel.at("holdMinutes")} label={t.holdMinutes} placeholder="45" least={1} most={1440} />
              {byTransfer && (
                <Whole spot={hotel.at("transferDays")} label={t.transferDays} placeholder="5" least={1} most={30} />
              )}
            </More>
          )}
        </div>
      </Card>
      {(!brief || lines.length > 0) && <SpecialTerms />}
    </>
  );
}

/** With `usual`, the file has said nothing, which means one night. */
function SumField({ sum, way, usual }: { sum: Spot; way: string; usual?: boolean }): ReactElement {
  const { t } = useMessages(termsTexts);
  const field = { spot: sum.at(way), required: true };
  if (way === "percent") return <Percent {...field} label={t.share} />;
  if (way === "amount") return <Amount {...field} label={t.amount} />;
  return <Whole {...field} label={t.nights} least={1} most={365} shown={usual ? { value: 1 } : undefined} />;
}

/** A fee or a payment. `others` are the keys that another field edits. */
function Sum({ sum, label, others = [] }: { sum: Spot; label: string; others?: string[] }): ReactElement {
  const { t } = useMessages(termsTexts);
  return (
    <>
      <Way entry={sum} label={label} ways={t.sums} dependent={["of", "per"]}>
        {(way) => <SumField sum={sum} way={way} />}
      </Way>
      <FileOnly spot={sum} known={[...others, ...SUM_KEYS.filter((key) => sum.has(key)).slice(0, 1)]} />
    </>
  );
}

function Deadline({ spot, ...field }: { spot: Spot; label: string; none: string; className?: string }): ReactElement {
  const deadlineText = useDeadlineText();
  const ids = [...new Set(["0 days", ...DEADLINES, spot.text, String(spot.stored ?? "")])].filter(Boolean);
  return <Choice spot={spot} options={ids.map((id) => ({ id, name: deadlineText(id) }))} {...field} />;
}

function SpecialTerms(): ReactElement {
  const { t, format } = useMessages(termsTexts);
  const { colon } = useBaseTexts().t;
  const form = useFormTexts().t;
  const conditionsText = useConditionsText();
  const { money } = useCurrency();
  const file = useHotelFile();
  const sumText = (sum: Spot): string =>
    sum.has("percent")
      ? format.percent(sum.at("percent").number ?? 0)
      : sum.has("nights")
        ? t.nightsOf(sum.at("nights").number ?? 0)
        : money(sum.at("amount").number ?? 0);

  return (
    <Card title={t.special} hint={t.specialHint}>
      <Entries
        list={file.at("terms")}
        known={[...CONDITIONS, "guarantee", "deposit", "balanceDue", "cancellation", "noShow"]}
        ordered
        summary={(line) => [
          conditionsText(line) || (line.keys.every((key) => CLAUSES.includes(key)) ? t.everyStay : t.someStays),
          line.has("deposit") && `${t.deposit}${colon}${sumText(line.at("deposit"))}`,
          line.has("cancellation") &&
            `${t.cancelling}${colon}${line.at("cancellation").items().map(sumText).join(", ")}`,
        ]}
        addLabel={t.addSpecial}
        fresh={() => ({ cancellation: [{ after: "30 days", percent: 50 }] })}
      >
        {(line) => (
          <>
            <h4 className="whole">{t.cancelling}</h4>
            {line
              .at("cancellation")
              .items()
              .map((step, at) => {
                const key = step.has("from") ? "from" : "after";
                return (
                  <Part key={at} spot={step} removeLabel={t.removeStep}>
                    <Deadline spot={step.at(key)} label={t.steps[key]} none={t.fromBooking} className="whole" />
                    <Sum sum={step} label={t.fee} others={["after", "from"]} />
                  </Part>
                );
              })}
            <AddPart label={t.addStep} onClick={() => line.at("cancellation").add({ after: "7 days", percent: 100 })} />
            {line.has("noShow") ? (
              <Part spot={line.at("noShow")} removeLabel={`${form.remove}${colon}${t.noShow}`}>
                <Sum sum={line.at("noShow")} label={t.noShow} />
              </Part>
            ) : (
              <AddPart label={t.addNoShow} onClick={() => line.update({ noShow: { percent: 100 } })} />
            )}
            <h4 className="whole">{t.paying}</h4>
            {line.has("deposit") ? (
              <Part spot={line.at("deposit")} removeLabel={`${form.remove}${colon}${t.deposit}`}>
                <Sum sum={line.at("deposit")} label={t.deposit} />
              </Part>
            ) : (
              <AddPart label={t.addDeposit} onClick={() => line.update({ deposit: { percent: 30 } })} />
            )}
            <Deadline spot={line.at("balanceDue")} label={t.balanceDue} none={t.asUsual} />
            <Choice
              spot={line.at("guarantee")}
              label={t.guarantee}
              options={optionsOf(t.guarantees)}
              none={t.asUsual}
            />
            <Conditions line={line} />
          </>
        )}
      </Entries>
    </Card>
  );
}

function Part({ spot, removeLabel, children }: { spot: Spot; removeLabel: string; children: ReactNode }): ReactElement {
  return (
    <div className="whole part">
      <div className="fields">
        {children}
        <Fault spot={spot} own />
      </div>
      <Button
        variant="quiet"
        className="grave"
        icon={icons.close}
        aria-label={removeLabel}
        onClick={() => spot.remove()}
      />
    </div>
  );
}

const AddPart = ({ label, onClick }: { label: string; onClick: () => void }): ReactElement => (
  <div className="row whole">
    <Button variant="quiet" icon={icons.plus} onClick={onClick}>
      {label}
    </Button>
  </div>
);
