import { useEffect, useRef, useState, type ReactElement } from "react";
import { dropFromAddress, isPlainPage, useHost, useTool } from "../../host";
import { Button, Notice } from "../../ui";
import type { BookedRoom, DatesInput, DatesResult, SearchInput } from "../../wire.gen";
import { Checkout } from "./booking/Checkout";
import { Lookup } from "./booking/Lookup";
import { Manage } from "./booking/Manage";
import type { Recovered } from "./booking/Recovery";
import { gist, keyOf, newDraft, requestFor } from "./booking/requests";
import { isSame, usePlace } from "./history";
import { NOTHING_OPEN, opening, useView, type Booking, type Found } from "./model";
import { isRequest } from "./opening";
import { useAsked } from "./search/asked";
import { Gone } from "./search/Caveats";
import { writeLink } from "./search/link";
import { awaitedOffer, offersOf, roomName, type AskedRoom } from "./search/offers";
import { Search } from "./search/Search";
import { Stays } from "./search/Stays";
import { useTexts } from "./texts";

interface JourneyProps {
  /** The search to start from, and its result if the model has already made it. */
  firstSearch?: SearchInput;
  found?: Found;
  /** The model's search for dates, which comes before any search for rooms. */
  dates?: { result: DatesResult; input: DatesInput };
  /** The booking or rehearsal to start from. */
  booking?: Booking;
  /** Takes the place of all that. */
  recovered?: Recovered;
  linkToken?: string;
  /** On the booking page, whose header opens the look-up form. */
  lookup?: { open: boolean; setOpen: (open: boolean) => void; paid: boolean };
}

const isUnmade = ({ data }: Booking): boolean =>
  data.status === "rehearsal" && (data.action === "create" || data.action === "schedule");

function searchLike(all: BookedRoom[]): SearchInput | undefined {
  const rooms = all.some(({ cancelled }) => !cancelled) ? all.filter(({ cancelled }) => !cancelled) : all;
  const heads = (key: "numberOfAdults" | "numberOfChildren"): number => rooms.reduce((sum, room) => sum + room[key], 0);
  return (
    rooms[0] && {
      arrival: rooms[0].arrival,
      departure: rooms[0].departure,
      numberOfAdults: heads("numberOfAdults"),
      numberOfChildren: heads("numberOfChildren"),
      childAges: rooms.flatMap((room) => room.childAges ?? []),
      numberOfRooms: rooms.length > 1 ? rooms.length : undefined,
      extras: rooms[0].extras,
      extraCounts: rooms[0].extraCounts,
    }
  );
}

/** Leads the guest between searching, booking and managing a booking, and holds what they typed on the way. */
export function Journey(props: JourneyProps): ReactElement {
  const { firstSearch, found, dates, recovered, linkToken, lookup } = props;
  const opened = recovered ? recovered.booking : props.booking;
  const { t } = useTexts();
  const { toolInput } = useHost();
  const [view, setView] = useView();
  const rehearsal = opened && isUnmade(opened) ? opened : undefined;
  const { standing, waiting, locked } = useStanding(rehearsal ? undefined : opened, !!recovered);
  // Null once the guest has left a booking for the search.
  const [reached, setBooking] = useState<Booking | null>();
  const booking = reached === undefined ? standing : reached;
  const [draft, setDraft] = useState(() => newDraft(rehearsal?.meta?.guest));
  const [taken, setTaken] = useState<string[]>();
  const [managing, setManaging] = useState(false);

  const input = view.search ?? firstSearch ?? searchLike((opened ?? props.booking)?.data.details.rooms ?? []);
  const request = rehearsal?.meta?.request ?? (recovered ? undefined : toolInput);
  const stillHere = reached === undefined;
  const news = stillHere ? recovered?.news : undefined;
  const confirmingRehearsal = rehearsal && isRequest(request) && (recovered ? stillHere : !view.search && !view.booked);
  const lookingUp = managing || lookup?.open || (locked && stillHere);
  const answered = found && !view.search ? found : undefined;
  const wanted = input && !answered && !booking && !waiting && !confirmingRehearsal;
  const searched = useTool("find_stay_options", wanted ? input : undefined);
  const listed = answered ?? searched.answer;
  const free = listed ? offersOf(listed, input).filter(({ key }) => !taken?.includes(key)) : [];
  const { offers, gone, ...asked } = useAsked(free, input, listed);
  const results = { ...searched, answer: asked.waiting ? undefined : listed };
  const chosen = [...offers, listed && awaitedOffer(listed)].find((offer) => offer?.key === view.selectedRoomId);

  // A link vouches for its own booking only. Once the guest has left that, a reload must not lead back to it.
  const linked = !!booking && booking.data.confirmationNumber === props.booking?.data.confirmationNumber;
  const outlived = isPlainPage && !linked && !lookingUp;
  useEffect(() => (outlived ? dropFromAddress("booking", "payment") : undefined), [outlived]);

  function search(next = input, rooms?: AskedRoom[]): void {
    setView({ ...opening(rooms), search: next, linkFault: null, sortBy: next?.sort === "price" ? "price" : "match" });
    setBooking(null);
    setTaken(undefined);
    searched.retry();
  }

  function show(answer: Booking): void {
    setBooking(answer);
    const { action, confirmationNumber } = answer.data;
    // In one step, so that no reload finds a write both answered and unanswered.
    if (action !== "get") setView({ ...NOTHING_OPEN, booked: confirmationNumber, unanswered: null });
  }

  function setLookingUp(open: boolean): void {
    setManaging(open);
    lookup?.setOpen(open);
  }

  /** A new search says who is coming, and with which extras and code. */
  const forgetChoices = (): void => setDraft({ ...draft, party: undefined, extras: undefined, promoCode: undefined });

  const lastShown = useRef(booking);
  useEffect(() => {
    if (booking) lastShown.current = booking;
  });
  const { linkFault, expandedRecommendationId, selectedRoomId, selectedPackageId, comparing } = view;
  const open = { asked: view.asked, expandedRecommendationId, selectedRoomId, selectedPackageId, comparing };
  const offered = (chosen ?? offers.find(({ id }) => id === expandedRecommendationId))?.rooms.map((room) => ({
    ...room,
    packageId: selectedPackageId ?? room.packageId,
  }));
  usePlace(
    {
      view: { search: view.search, linkFault, ...open },
      lookingUp: !!lookingUp,
      booking: booking?.data.confirmationNumber,
    },
    input && !booking ? writeLink(input, offered) : new URLSearchParams(),
    view,
    (place) => {
      if (!isSame(place.view.search, view.search)) {
        forgetChoices();
        setTaken(undefined);
        setView({ compared: [] });
      }
      setView(place.view);
      setLookingUp(!!place.lookingUp);
      const known = lastShown.current;
      setBooking(known && known.data.confirmationNumber === place.booking ? known : null);
    },
  );

  if (lookingUp) {
    return (
      <Lookup
        number={view.booked ?? opened?.data.confirmationNumber ?? ""}
        news={lookup?.paid ? t.afterPayment : undefined}
        onBack={() => (locked && stillHere ? search() : setLookingUp(false))}
        onFound={(answer) => {
          setBooking(answer);
          setLookingUp(false);
        }}
      />
    );
  }
  if (booking) {
    return (
      <Manage
        key={String(standing === opened)}
        booking={booking}
        news={news}
        linkToken={linked ? linkToken : undefined}
        onBooking={show}
        onSearch={() => search()}
      />
    );
  }

  const checkout = {
    draft,
    onDraft: setDraft,
    onBooked(answer: Booking): void {
      show(answer);
      setView({ attempt: null });
      setDraft(newDraft(draft.guest));
    },
    onTaken(): void {
      search();
      setTaken([...(taken ?? []), chosen?.key ?? rehearsal?.data.details.roomId ?? ""]);
    },
  };
  if (confirmingRehearsal) {
    return (
      <Checkout
        {...checkout}
        request={request}
        roomNames={rehearsal.data.details.rooms.map((room) => room.roomName)}
        rehearsal={rehearsal}
        news={news}
        onBack={() => search()}
      />
    );
  }
  if (chosen && input) {
    const packageId = view.selectedPackageId ?? undefined;
    return (
      <Checkout
        key={`${chosen.key} ${packageId}`}
        {...checkout}
        request={requestFor(chosen, packageId, input, results.answer?.data.promoCodeKind)}
        roomNames={chosen.rooms.map(roomName)}
        offer={chosen}
        onBack={() => setView({ selectedRoomId: null, selectedPackageId: null })}
      />
    );
  }
  function searchAnew(next: SearchInput, rooms?: AskedRoom[]): void {
    forgetChoices();
    search(next, rooms);
  }
  if (dates && !input) return <Stays {...dates} onOpen={searchAnew} />;
  return (
    <Search
      input={input}
      results={results}
      offers={offers}
      onSearch={searchAnew}
      onDates={dates && (() => setView({ ...NOTHING_OPEN, search: null }))}
    >
      {linkFault && (
        <Notice tone="warn">
          {linkFault.passed ? t.linkPassed : t.linkUnreadable(linkFault.unreadable.join(", "))}
        </Notice>
      )}
      {gone && <Gone {...gone} />}
      {news && <Notice tone="warn">{news}</Notice>}
      {taken && <Notice tone="warn">{t.roomTaken}</Notice>}
      {view.booked && (
        <div className="row spread">
          <Notice tone="good">{t.youBooked(view.booked)}</Notice>
          <Button variant="quiet" onClick={() => setLookingUp(true)}>
            {t.viewBooking}
          </Button>
        </div>
      )}
    </Search>
  );
}

interface Standing {
  standing?: Booking;
  waiting?: boolean;
  /** The address that the chat knows no longer opens the booking. */
  locked?: boolean;
}

/**
 * A chat hands over the same result each time it shows the widget, however old. This is the booking as it stands:
 * `opened` while that is still true, and nothing if it is known to be outdated and the look-up has not answered.
 */
function useStanding(opened: Booking | undefined, fresh: boolean): Standing {
  const { toolInput } = useHost();
  const [view] = useView();
  const [written] = useState(view.booked);
  const key = !isPlainPage && !fresh && opened?.data.confirmationNumber ? keyOf(opened, toolInput) : undefined;
  const movedOn = written && written !== key?.confirmationNumber;
  const { answer, failure } = useTool("get_booking", movedOn ? undefined : key);
  if (!opened || !key) return { standing: opened };
  if (movedOn) return {};
  if (failure?.code === "ERR_NOT_FOUND") return { locked: true };
  if (written) return { standing: answer, waiting: !answer && !failure };
  const outdated =
    answer &&
    (opened.data.status === "rehearsal"
      ? ["cancelled", "expired"].includes(answer.data.status)
      : gist(answer) !== gist(opened));
  return { standing: outdated ? answer : opened };
}
