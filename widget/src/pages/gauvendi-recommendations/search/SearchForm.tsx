import {
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type Ref,
} from "react";
import type { Failure } from "../../../host";
import { nameOf } from "../../../i18n";
import {
  Button,
  Checkbox,
  Chip,
  CodeField,
  extraArguments,
  ExtraFields,
  extrasOf,
  Form,
  icons,
  Notice,
  partyDraft,
  PartyFields,
  partyOf,
  Stepper,
  toggled,
  useHotel,
  type PartyDraft,
} from "../../../ui";
import type { SearchInput } from "../../../wire.gen";
import { checkAges, checkDates, DateFields, useErrorsOf, useSubmission } from "../parts/forms";
import { useTexts } from "../texts";
import { Calendar } from "./Calendar";
import { wholeParty } from "./offers";

/** Searches for what the form holds, with some more said. */
export type SearchWith = (more?: Partial<SearchInput>) => void;

interface SearchFormProps {
  input: SearchInput;
  /** Why the server would not make this search. */
  refused?: Failure;
  /** The code of `input`, unless the server has refused it. */
  goodCode?: string;
  onSearch: (input: SearchInput) => void;
  /** Told whether the form holds another stay than the one that was searched for. */
  onEdited: (edited: boolean) => void;
  handle?: Ref<SearchWith>;
}

const FIELDS = ["arrival", "departure", "promoCode"];
const MOST_ROOMS = 10;

/** One for each room where the search says who shares which, and otherwise one for all. */
const partiesOf = (search: SearchInput): PartyDraft[] =>
  (search.parties?.length ? search.parties : [search]).map(partyDraft);

/** The arguments that say who is coming. Each of them is set, so that they replace those of an earlier search. */
function whoComes(parties: PartyDraft[], numberOfRooms?: number): Partial<SearchInput> {
  const rooms = parties.map(partyOf);
  const apart = rooms.length > 1;
  return {
    ...wholeParty({ parties: rooms }),
    parties: apart ? rooms : undefined,
    numberOfRooms: apart ? rooms.length : numberOfRooms,
  };
}

/** Deals a party out over rooms, each of which needs an adult. */
const dealtOut = ({ adults, ages }: PartyDraft, rooms: number): PartyDraft[] =>
  Array.from({ length: rooms }, (_, room) => ({
    adults: Math.max(1, Math.ceil((adults - room) / rooms)),
    ages: ages.filter((_, child) => child % rooms === room),
  }));

/** All of a search that goes on into a booking. Wishes only choose among the rooms. */
const stayAsked = (search: SearchInput, parties: PartyDraft[]): string =>
  JSON.stringify([
    search.arrival,
    search.departure,
    parties,
    parties.length > 1 || (search.numberOfRooms ?? 1),
    extrasOf(search),
    search.promoCode?.trim() ?? "",
  ]);

export function SearchForm({ input, refused, goodCode, onSearch, onEdited, handle }: SearchFormProps): ReactElement {
  const { t } = useTexts();
  const hotel = useHotel();
  const [draft, setDraft] = useState(input);
  const [parties, setParties] = useState(partiesOf(input));
  const [picking, setPicking] = useState<"arrival" | "departure" | "button">();
  const toggle = useRef<HTMLButtonElement>(null);
  const [shownInput, setShownInput] = useState(JSON.stringify(input));
  // A search can also start outside the form, as when the guest picks nearby dates.
  if (shownInput !== JSON.stringify(input)) {
    setShownInput(JSON.stringify(input));
    setDraft(input);
    setParties(partiesOf(input));
  }
  const submission = useSubmission(FIELDS);
  const errorsOf = useErrorsOf(FIELDS);
  const errors = { ...submission.errors, ...(refused && errorsOf(refused)) };
  const change = (part: Partial<SearchInput>): void => setDraft({ ...draft, ...part });
  const who = whoComes(parties, draft.numberOfRooms);
  const rooms = who.numberOfRooms ?? 1;
  const apart = parties.length > 1;
  const promoCode = draft.promoCode?.trim() || undefined;
  function setRooms(count: number): void {
    // With no number, the server offers several rooms by itself to a party that needs them.
    change({ numberOfRooms: count > 1 ? count : undefined });
    if (apart) setParties([...parties, partyDraft({})].slice(0, count));
  }
  function setApart(wanted: boolean): void {
    change({ numberOfRooms: rooms });
    setParties(wanted ? dealtOut(partyDraft(who), rooms) : [partyDraft(who)]);
  }
  const submit: SearchWith = (more) =>
    submission.submit(
      { ...checkDates(draft, t, hotel?.today, hotel?.maxStayNights), ...checkAges(parties, t, hotel) },
      async () => {
        setPicking(undefined);
        onSearch({ ...draft, ...who, promoCode, ...more });
      },
    );
  useImperativeHandle(handle, () => submit);
  const edited = stayAsked(draft, parties) !== stayAsked(input, partiesOf(input));
  useLayoutEffect(() => {
    onEdited(edited);
    return () => onEdited(false);
  }, [edited, onEdited]);

  const roomsField = <Stepper label={t.rooms} min={1} max={MOST_ROOMS} value={rooms} onValue={setRooms} />;
  const partyFields = (party: PartyDraft, index: number): ReactElement => (
    <PartyFields
      asksAges={hotel?.childAgesMatter}
      value={party}
      onValue={(changed) => setParties(parties.with(index, changed))}
      errors={errors}
    >
      {!apart && roomsField}
    </PartyFields>
  );
  const { mustHave, avoid, extras, extraCounts } = draft;
  return (
    <Form className="card padded stack search-form" role="search" onSubmit={() => submit()}>
      <div className="fields">
        <DateFields value={draft} onValue={change} errors={errors} onPick={hotel && setPicking} />
        {hotel && picking && (
          <Calendar
            key={picking}
            hotel={hotel}
            value={draft}
            onValue={change}
            // A code is not tried while it is typed, since every wrong one counts as a guess.
            filters={{
              ...who,
              mustHave,
              avoid,
              extras,
              extraCounts,
              promoCode: promoCode === goodCode ? goodCode : undefined,
            }}
            leaving={picking === "departure"}
            takesFocus={picking === "button"}
            onClose={() => {
              setPicking(undefined);
              toggle.current?.focus();
            }}
          />
        )}
        {apart ? roomsField : partyFields(parties[0]!, 0)}
      </div>
      {apart &&
        parties.map((party, index) => (
          <fieldset key={index}>
            <legend>{t.nthRoom(index + 1)}</legend>
            <div className="fields">{partyFields(party, index)}</div>
          </fieldset>
        ))}
      {rooms > 1 && (
        <Checkbox value={apart} onValue={setApart}>
          {t.whoShares}
        </Checkbox>
      )}
      <div className="row tight adders">
        {hotel && (
          <Button
            buttonRef={toggle}
            variant="quiet"
            className="code"
            icon={icons.calendar}
            aria-expanded={!!picking}
            onClick={() => setPicking(picking ? undefined : "button")}
          >
            {t.calendar}
          </Button>
        )}
        <Extras draft={draft} onChange={change} />
        <CodeField
          value={draft.promoCode ?? ""}
          onValue={(promoCode) => change({ promoCode })}
          error={errors.promoCode}
        />
      </div>
      <div className="search-foot">
        <Wishes asked={input} draft={draft} onChange={change} />
        <Button variant="primary" icon={icons.search} onClick={() => submit()}>
          {t.search}
        </Button>
      </div>
      {errors.form && <Notice tone="bad">{errors.form}</Notice>}
    </Form>
  );
}

/** Folded away until one is wanted, so that the rooms stay in sight. */
function Extras({ draft, onChange }: Omit<WishesProps, "asked">): ReactNode {
  const { t } = useTexts();
  const hotel = useHotel();
  const [opened, setOpened] = useState(false);
  if (!hotel?.extras.length) return null;
  // A model may name an extra in any letter case, or by its name.
  const codeOf = (asked: string): string =>
    hotel.extras.find(({ code, name }) => [code, name].some((word) => word.toLowerCase() === asked.toLowerCase()))
      ?.code ?? asked;
  const chosen = Object.entries(extrasOf(draft)).map(([asked, count]) => [codeOf(asked), count]);
  if (chosen.length > 0 && !opened) setOpened(true);
  return opened ? (
    <ExtraFields value={Object.fromEntries(chosen)} onValue={(extras) => onChange(extraArguments(extras))} />
  ) : (
    <Button variant="quiet" className="code" icon={icons.plus} onClick={() => setOpened(true)}>
      {t.addExtras}
    </Button>
  );
}

interface WishesProps {
  asked: SearchInput;
  draft: SearchInput;
  onChange: (part: Partial<SearchInput>) => void;
}

/** The hotel's features, after whatever else the model asked for, which the guest can switch off here. */
function Wishes({ asked, draft, onChange }: WishesProps): ReactElement {
  const { t, format } = useTexts();
  const hotel = useHotel();
  const [showAll, setShowAll] = useState(false);
  const features = hotel?.features ?? [];

  const chip = (list: "featurePriorities" | "mustHave" | "avoid", wish: string, label: string): ReactElement => (
    <Chip
      key={list + wish}
      pressed={!!draft[list]?.includes(wish)}
      onClick={() => onChange({ [list]: toggled(draft[list] ?? [], wish) })}
    >
      {label}
    </Chip>
  );
  const codes = features.map(({ code }) => code);
  const wishes = [...new Set([...(asked.featurePriorities ?? []).filter((wish) => !codes.includes(wish)), ...codes])];
  const fewest = innerWidth < 640 ? 3 : 5;
  const shown = wishes.filter((wish, index) => showAll || index < fewest || draft.featurePriorities?.includes(wish));
  const budget = asked.maxTotalPrice;
  return (
    <div className="row tight" role="group" aria-label={t.wishes}>
      {budget !== undefined && hotel && (
        <Chip
          pressed={!!draft.maxTotalPrice}
          onClick={() => onChange({ maxTotalPrice: draft.maxTotalPrice ? undefined : budget })}
        >
          {t.upTo(format.money(budget, hotel.currency))}
        </Chip>
      )}
      {asked.mustHave?.map((wish) => chip("mustHave", wish, t.mustHave(nameOf(wish, features))))}
      {asked.avoid?.map((wish) => chip("avoid", wish, t.without(nameOf(wish, features))))}
      {shown.map((wish) => chip("featurePriorities", wish, nameOf(wish, features)))}
      {wishes.length > fewest && (
        <Button variant="quiet" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
          {showAll ? t.fewerWishes : t.moreWishes}
        </Button>
      )}
    </div>
  );
}
