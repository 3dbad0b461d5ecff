import type { ReactElement } from "react";
import { useMessages } from "../../../i18n";
import { useFormTexts } from "../texts";
import offerTexts from "../../../texts/en/offers";
import {
  Amount,
  Card,
  Conditions,
  CONDITIONS,
  Entries,
  HotelForm,
  Per,
  Percent,
  Price,
  Range,
  Text,
  useConditionsText,
  useHotelFile,
  usePriceText,
  Way,
  Whole,
  type Spot,
} from "./form";

const KEYS = [
  ...CONDITIONS,
  "name",
  "promoCode",
  "uses",
  "percentOff",
  "amountOff",
  "price",
  "per",
  "stay",
  "pay",
  "daysAhead",
  "bookedFrom",
  "bookedBy",
];

export const Offers = (): ReactElement => (
  <HotelForm id="offers" sections={["offers"]} worded>
    <OfferList coded />
    <OfferList />
  </HotelForm>
);

/** The offers that need a code, or those that do not. */
function OfferList({ coded = false }: { coded?: boolean }): ReactElement {
  const { t, format } = useMessages(offerTexts);
  const [priceText, conditionsText] = [usePriceText(), useConditionsText()];
  const file = useHotelFile();
  const words = coded ? t.codes : t.offers;
  function gives(offer: Spot): string | undefined {
    if (offer.has("stay")) return t.stayPay(offer.at("stay").text, offer.at("pay").text);
    const percent = offer.at("percentOff").number;
    const off = percent === undefined ? priceText(offer.at("amountOff").value) : format.percent(percent);
    return off ? t.off(off) : priceText(offer.at("price").value);
  }
  return (
    <Card title={words.title} hint={words.hint}>
      <Entries
        list={file.at("offers")}
        only={(offer) => offer.has("promoCode") === coded}
        known={KEYS}
        summary={(offer) => [offer.at("name").text, offer.at("promoCode").text, gives(offer), conditionsText(offer)]}
        addLabel={words.add}
        fresh={() => (coded ? { promoCode: "" } : {})}
      >
        {(offer) => <Offer offer={offer} coded={coded} />}
      </Entries>
    </Card>
  );
}

function Offer({ offer, coded }: { offer: Spot; coded: boolean }): ReactElement {
  const { t } = useMessages(offerTexts);
  const form = useFormTexts().t;
  function fields(way: string): ReactElement {
    const spot = offer.at(way);
    if (way === "percentOff") return <Percent spot={spot} label={t.discount} required />;
    if (way === "stay") {
      return (
        <>
          <Whole spot={spot} label={t.stay} least={2} most={365} required />
          <Whole spot={offer.at("pay")} label={t.pay} least={1} most={(spot.number ?? 366) - 1} required />
        </>
      );
    }
    return (
      <>
        {way === "price" ? (
          <Price spot={spot} label={form.price} brief required />
        ) : (
          <Amount spot={spot} label={t.discount} required />
        )}
        <Per
          spot={offer.at("per")}
          units={way === "price" ? ["night", "week"] : ["stay", "night"]}
          usual={way === "price" ? "night" : "stay"}
        />
      </>
    );
  }
  return (
    <>
      <Text spot={offer.at("name")} label={form.name} hint={t.nameHint} className={coded ? "" : "whole"} required />
      {coded && (
        // An empty code keeps its key, or the offer would be everybody's.
        <Text
          spot={offer.at("promoCode")}
          label={t.code}
          placeholder="SPRING"
          maxLength={50}
          required
          onValue={(code) => offer.at("promoCode").set(code ?? "")}
        />
      )}
      <Way
        entry={offer}
        label={t.gives}
        ways={t.ways}
        dependent={["per", "pay", "freeNight"]}
        starts={{ stay: { stay: 4, pay: 3 } }}
      >
        {fields}
      </Way>
      <Conditions line={offer} open={["daysAhead", "bookedFrom", "bookedBy", "uses"].some((key) => offer.has(key))}>
        <Range spot={offer.at("daysAhead")} labels={[t.leastAhead, t.mostAhead]} most={3660} />
        <Text spot={offer.at("bookedFrom")} label={t.bookedFrom} type="date" />
        <Text spot={offer.at("bookedBy")} label={t.bookedBy} type="date" />
        {(coded || offer.has("uses")) && <Whole spot={offer.at("uses")} label={t.uses} least={1} />}
      </Conditions>
    </>
  );
}
