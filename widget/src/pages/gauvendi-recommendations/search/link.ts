// The search and the offer that the booking page's address names.
import { addDays, isDate } from "../../../i18n";
import { extraArguments, extrasOf, partyDraft } from "../../../ui";
import type { SearchInput } from "../../../wire.gen";
import { wholeParty, type AskedRoom } from "./offers";

export interface LinkFault {
  /** The parameters that cannot be read. */
  unreadable: string[];
  /** The stay would have begun before today. */
  passed: boolean;
}

export interface Link {
  search: SearchInput;
  asked: AskedRoom[] | null;
  linkFault: LinkFault | null;
}

const AGE = "(\\d|1[0-7])";
const HEADS = "([1-9]|[1-5]\\d|60)";
const matches = (shape: string) => (text: string) => new RegExp(`^${shape}$`).test(text);
const READABLE = {
  arrival: isDate,
  departure: isDate,
  adults: matches(HEADS),
  children: matches(`(0|${HEADS})`),
  childAges: matches(`${AGE}(, ?${AGE}){0,59}`),
  rooms: matches("([1-9]|10)"),
  party: matches(`${HEADS}(, ?(${AGE}|x)){0,59}`),
  room: matches(".{1,100}"),
  package: matches(".{1,100}"),
  extra: matches("[^,]{1,100}(,[1-9]\\d?)?"),
  code: matches(".{1,100}"),
  wish: matches("\\S{1,100}"),
  sort: matches("(match|price)"),
};
type Parameter = keyof typeof READABLE;
const PARAMETERS = Object.keys(READABLE) as Parameter[];

/** What is left out or cannot be used gives way to two adults, for two nights a week from today. */
export function readLink(query: URLSearchParams, today: string): Link {
  const given = (name: Parameter): string[] => query.getAll(name).filter(Boolean);
  const unreadable = PARAMETERS.filter((name) => !given(name).every(READABLE[name]));
  const all = (name: Parameter): string[] => (unreadable.includes(name) ? [] : given(name));
  const one = (name: Parameter): string | undefined => all(name)[0];
  const numbers = (list: string): number[] => list.split(",").map(Number);
  const [adults, children, rooms] = (["adults", "children", "rooms"] as const).map((name) => all(name).map(Number)[0]);

  const [from, to] = [one("arrival"), one("departure")];
  const passed = !!from && from < today;
  const arrival = from && !passed ? from : addDays(today, 7);
  const parties = all("party")
    .map(numbers)
    .map(([numberOfAdults = 0, ...ages]) => ({
      numberOfAdults,
      numberOfChildren: ages.length,
      childAges: ages.filter((age) => !isNaN(age)),
    }));
  const extras = all("extra")
    .map((text) => text.split(","))
    .map(([code, count = 1]) => [code, +count]);
  const asked = (parties.length > 1 ? parties : [{}]).map((party, index) => ({
    ...party,
    roomId: all("room")[index],
    packageId: all("package")[index],
  }));
  const named = asked.every(({ roomId, packageId }) => roomId ?? packageId);
  const faulty = passed || unreadable.length > 0;
  return {
    search: {
      arrival,
      departure: to && arrival === from ? to : addDays(arrival, 2),
      ...(parties.length > 0
        ? { parties, ...wholeParty({ parties }) }
        : {
            numberOfAdults: adults ?? 2,
            numberOfChildren: children,
            childAges: all("childAges").map(numbers)[0],
            numberOfRooms: rooms,
          }),
      ...(extras.length > 0 && extraArguments(Object.fromEntries(extras))),
      promoCode: one("code"),
      featurePriorities: one("wish") ? all("wish") : undefined,
      sort: one("sort"),
      limit: 10,
    },
    // For other dates or guests than were meant, it would not be the offer that was shared.
    asked: named && !faulty ? asked : null,
    linkFault: faulty ? { unreadable, passed } : null,
  };
}

/** The query that `readLink` takes for this search, or for one offer of it. */
export function writeLink(search: SearchInput, offered: AskedRoom[] = []): URLSearchParams {
  const parties = offered.length > 1 ? offered : (search.parties ?? []);
  const { numberOfAdults, numberOfChildren, childAges } = wholeParty(search);
  const values: Partial<Record<Parameter, (string | number | false | undefined)[]>> = {
    arrival: [search.arrival],
    departure: [search.departure],
    ...(parties.length > 1
      ? { party: parties.map(partyDraft).map(({ adults, ages }) => [adults, ...ages.map((age) => age ?? "x")].join()) }
      : {
          adults: [numberOfAdults],
          children: [numberOfChildren > childAges.length && numberOfChildren],
          childAges: [childAges.join()],
          rooms: [search.numberOfRooms],
        }),
    room: offered.map(({ roomId }) => roomId),
    package: offered.map(({ packageId }) => packageId),
    extra: Object.entries(extrasOf(search)).map(([code, count]) => (count > 1 ? `${code},${count}` : code)),
    code: [search.promoCode],
    wish: search.featurePriorities ?? [],
    sort: [search.sort === "price" && search.sort],
  };
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, list]) => list.filter(Boolean).map((value) => [name, String(value)])),
  );
}

/** An address with another search in place of its own. Its other parameters, such as the language, stay. */
export function withLink(address: string, link: URLSearchParams): string {
  const url = new URL(address);
  const others = [...url.searchParams].filter(([name]) => !Object.hasOwn(READABLE, name));
  url.search = String(new URLSearchParams([...link, ...others])).replaceAll("%2C", ",");
  return url.href;
}

/** An offer's `bookingUrl`, for the same rooms in other packages. */
export function inPackages(bookingUrl: string, packageIds: string[], promoCode?: string): string {
  const url = new URL(bookingUrl);
  url.searchParams.delete("package");
  for (const id of packageIds) url.searchParams.append("package", id);
  if (promoCode) url.searchParams.set("code", promoCode);
  return url.href;
}
