// Countries, currencies and languages, named by the browser.
import { memoize } from "../../../i18n";
import type { Option } from "../../../ui";

/** Browsers also list currencies that are long gone. */
const CURRENCIES =
  `AED ALL AMD ARS AUD AZN BAM BBD BDT BHD BMD BOB BRL BSD BWP BZD CAD CHF CLP CNY COP CRC CVE CZK DKK DOP
DZD EGP ETB EUR FJD GBP GEL GHS GTQ HKD HNL HUF IDR ILS INR ISK JMD JOD JPY KES KHR KRW KWD KZT LAK LKR MAD MDL MGA MKD MNT
MUR MVR MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PEN PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SCR SEK SGD THB TND TRY TTD TWD
TZS UAH UGX USD UYU UZS VND XAF XCD XOF XPF ZAR ZMW`.split(/\s/);
const EURO = "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA XK".split(" ");
const LANGUAGES = "ca cs da de el en es fi fr hr hu it ja nl no pl pt ro sl sv th tr zh".split(" ");
const NOT_COUNTRIES = "EU EZ QO UN XA XB ZZ".split(" ");

export const currencyOf = (country: string): string | undefined =>
  EURO.includes(country) ? "EUR" : CURRENCIES.find((code) => code.slice(0, 2) === country);

function named(tag: string, type: Intl.DisplayNamesType, ids: string[]): Option[] {
  const names = new Intl.DisplayNames(tag, { type, fallback: "none" });
  const options = ids.map((id) => ({ id, name: names.of(id) ?? "" })).filter(({ name }) => name);
  return options.sort((a, b) => a.name.localeCompare(b.name, tag));
}

export const placesIn = memoize((tag: string): Record<"countries" | "currencies" | "languages" | "zones", Option[]> => {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const regions = letters.flatMap((first) => letters.map((second) => first + second));
  const current = (id: string): boolean => !NOT_COUNTRIES.includes(id) && new Intl.Locale(`und-${id}`).region === id;
  return {
    countries: named(tag, "region", regions.filter(current)),
    currencies: named(tag, "currency", CURRENCIES).map(({ id, name }) => ({ id, name: `${name} (${id})` })),
    languages: named(tag, "language", LANGUAGES),
    zones: Intl.supportedValuesOf("timeZone").map((id) => ({ id, name: id.replaceAll("_", " ") })),
  };
});
