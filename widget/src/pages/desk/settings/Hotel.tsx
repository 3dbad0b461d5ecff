import type { ReactElement } from "react";
import { useMessages } from "../../../i18n";
import { Button, TextField } from "../../../ui";
import { useFormTexts } from "../texts";
import hotelTexts from "../../../texts/en/hotel";
import keyTexts from "../../../texts/en/keys";
import translationTexts from "../../../texts/en/translations";
import {
  Card,
  Choice,
  Fault,
  FileOnly,
  HotelForm,
  More,
  Prose,
  Text,
  Tick,
  useHotelDraft,
  useHotelFile,
  Whole,
  Words,
  type Spot,
} from "./form";
import type { Entry } from "./form/json";
import { Logo } from "./Photos";
import { currencyOf, placesIn } from "./places";

const MAX_LEGAL_TEXT = 60_000;
/** The colour of a hotel that has chosen none. */
const OUR_COLOUR = "#0b5d63";

/** What the browser lets us guess of a hotel that has said nothing yet. */
export function newHotel(): Entry {
  const { language, region: country } = new Intl.Locale(navigator.language);
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const known = /^[A-Z]{2}$/.test(country ?? "");
  const currency = (known && currencyOf(country!)) || "EUR";
  // Without a guarantee, anyone could take every room under a made-up name.
  return { timezone, language, currency, guarantee: "email", ...(known && { country }) };
}

export const Hotel = (): ReactElement => (
  <HotelForm id="hotel" sections={["hotel"]} worded>
    <HotelFields />
  </HotelForm>
);

export function HotelFields({ brief }: { brief?: boolean }): ReactElement {
  const { t, tag } = useMessages(hotelTexts);
  const { keys } = useMessages(keyTexts).t;
  const languages = useMessages(translationTexts).t;
  const form = useFormTexts().t;
  const hotel = useHotelFile().at("hotel");
  const places = placesIn(tag);
  const isNew = !hotel.at("name").stored;
  const setCountry = (country: unknown): void =>
    hotel.update({ country, ...(isNew && { currency: currencyOf(String(country)) ?? hotel.at("currency").value }) });
  return (
    <>
      <Card title={t.details}>
        <div className="fields">
          <Text spot={hotel.at("name")} label={t.name} className="whole" required />
          {!brief && <Prose spot={hotel.at("description")} label={form.description} hint={t.descriptionHint} />}
          <Text spot={hotel.at("address")} label={t.address} className="whole" />
          {!brief && <Text spot={hotel.at("city")} label={t.city} />}
          <Choice
            spot={hotel.at("country")}
            label={t.country}
            options={places.countries}
            none=""
            onValue={setCountry}
          />
          <Text spot={hotel.at("phone")} label={t.phone} type="tel" maxLength={50} />
          <Email spot={hotel.at("email")} />
          <Choice spot={hotel.at("timezone")} label={t.timezone} options={places.zones} none="" required />
          <Choice
            spot={hotel.at("currency")}
            label={t.currency}
            hint={t.currencyHint}
            options={places.currencies}
            none=""
            required
          />
          <Choice
            spot={hotel.at("language")}
            label={t.language}
            hint={languages.ownHint}
            options={places.languages}
            usual="en"
          />
        </div>
      </Card>
      {!brief && (
        <>
          <Card title={t.stay}>
            <div className="fields">
              <Text spot={hotel.at("checkIn")} label={t.checkIn} type="time" />
              <Text spot={hotel.at("checkOut")} label={t.checkOut} type="time" />
              <Words spot={hotel.at("amenities")} label={t.amenities} hint={t.amenitiesHint} />
              <More>
                <Whole spot={hotel.at("maxStayNights")} label={t.maxStay} placeholder="30" least={1} most={365} />
                <Whole
                  spot={hotel.at("bookingHorizonDays")}
                  label={t.horizon}
                  placeholder="730"
                  least={1}
                  most={3660}
                />
                <Tick spot={hotel.at("requirePhone")} label={t.requirePhone} usual />
                <FileOnly spot={hotel} known={Object.keys(keys)} />
              </More>
            </div>
          </Card>
          <Card title={t.look} hint={t.lookHint}>
            <div className="fields">
              <Link spot={hotel.at("website")} label={t.website} />
              <Colour spot={hotel.at("colour")} />
            </div>
            <Logo spot={hotel.at("logo")} />
          </Card>
          <Card title={t.legal} hint={t.legalHint}>
            {(["terms", "privacy", "legal"] as const).map((page) => {
              const [link, text] = [hotel.at(`${page}Url`), hotel.at(`${page}Text`)];
              return (
                <More key={page} label={t.pages[page]} open={!!(link.text || text.text)}>
                  {(!text.text || link.text) && <Link spot={link} label={t.pageLink} className="whole" />}
                  {(!link.text || text.text) && (
                    <Prose spot={text} label={t.pageText} rows={8} maxLength={MAX_LEGAL_TEXT} />
                  )}
                </More>
              );
            })}
            <div className="fields">
              <Whole
                spot={hotel.at("eraseGuestsAfterMonths")}
                label={t.erase}
                hint={t.eraseHint}
                least={1}
                most={360}
              />
            </div>
          </Card>
        </>
      )}
    </>
  );
}

/** The hotel file takes an address without a full domain, so one that is already stored may stay. */
function Email({ spot }: { spot: Spot }): ReactElement {
  const { t } = useMessages(hotelTexts);
  const unfinished =
    !!spot.text && spot.text !== spot.stored && !/@[^\s@.]+(\.[^\s@.]+)*\.[^\s@.,]{2,}\s*$/.test(spot.text);
  return <Text spot={spot} label={t.email} type="email" problem={unfinished && t.emailUnfinished} />;
}

/** Takes an address as people write it, without its https://. */
function Link({ spot, ...field }: { spot: Spot; label: string; className?: string }): ReactElement {
  const { translating } = useHotelDraft();
  function complete(): void {
    const { value, wording } = spot;
    const language = spot.isWorded ? translating : undefined;
    const typed = wording.written(value, language);
    if (/^[^\s:/]+\.[^\s:]+$/.test(typed)) spot.set(wording.with(value, `https://${typed}`, language));
  }
  return <Text spot={spot} type="url" maxLength={2000} placeholder="https://" onBlur={complete} {...field} />;
}

function Colour({ spot }: { spot: Spot }): ReactElement {
  const { t } = useMessages(hotelTexts);
  return (
    <div className="row colour">
      <TextField label={t.colour} type="color" value={spot.text || OUR_COLOUR} onValue={(colour) => spot.set(colour)} />
      {spot.text && (
        <Button variant="quiet" onClick={() => spot.remove()}>
          {t.noColour}
        </Button>
      )}
      <Fault spot={spot} />
    </div>
  );
}
