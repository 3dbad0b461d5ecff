import { useEffect, useState, type ReactElement } from "react";
import { isPlainPage, useHost, useOpeningResult, useTool } from "../../host";
import {
  Button,
  FailureScreen,
  HotelContext,
  LanguageSwitch,
  Legal,
  Loading,
  useHotelColour,
  useTitle,
} from "../../ui";
import { Recovery, type Recovered } from "./booking/Recovery";
import { storedPlace } from "./history";
import { Journey } from "./Journey";
import { opening, useView } from "./model";
import {
  isBooking,
  isComplete,
  isDatesSearch,
  isFound,
  isFoundDates,
  isSearch,
  recover,
  type OpeningTool,
} from "./opening";
import { Masthead } from "./parts/Masthead";
import { Contact } from "./parts/Screen";
import { readLink } from "./search/link";
import { useTexts } from "./texts";

/** The server's words about these arguments are instructions to a model. */
const CONSENT_FIELDS = /^(expected|confirmationToken|idempotencyKey)/;

export function App(): ReactElement {
  return isPlainPage ? <BookingPage /> : <Widget />;
}

function Widget(): ReactElement {
  const { t } = useTexts();
  const host = useHost();
  const { toolInput, toolResult } = host;
  const { failure, retry, ...opened } = useOpeningResult<OpeningTool>(recover, isComplete);
  // What is left of a stripped _meta is the host's own, not ours.
  const answer = opened.answer && (isComplete(opened.answer) ? opened.answer : { data: opened.answer.data });
  const info = useTool("get_hotel_info", (toolInput ?? toolResult) && {});
  const hotel = info.answer?.data;
  const aboutBooking = !!(toolInput?.guestDetails ?? toolInput?.confirmationNumber);
  const found = answer && isFound(answer) ? answer : undefined;
  const booking = answer && isBooking(answer) ? answer : undefined;
  const dates = answer && isFoundDates(answer) ? answer : undefined;
  const datesInput = dates?.meta?.datesInput ?? (isDatesSearch(toolInput) ? toolInput : undefined);
  const headed = hotel && host.displayMode === "fullscreen";
  useHotelColour(hotel?.colour);
  useTitle(hotel?.name ?? t.yourStay);
  return (
    <HotelContext.Provider value={hotel}>
      {headed && <Masthead hotel={hotel} />}
      {/* Cards do without the hotel's facts, but the form needs them: any press asks again. */}
      <main onClick={info.failure && info.retry}>
        {!headed && <h1 className="visually-hidden">{hotel?.name ?? t.yourStay}</h1>}
        {answer ? (
          // The complete answer may follow a stripped one.
          <Recovery key={String(isComplete(answer))} opened={booking}>
            {(recovered) => (
              <Journey
                found={found}
                firstSearch={
                  found && (found.meta?.searchContext?.input ?? (isSearch(toolInput) ? toolInput : undefined))
                }
                dates={dates && datesInput && { result: dates.data, input: datesInput }}
                booking={booking}
                recovered={recovered}
              />
            )}
          </Recovery>
        ) : failure ? (
          <FailureScreen
            title={aboutBooking ? t.bookingFailed : t.searchFailed}
            failure={failure}
            reason={CONSENT_FIELDS.test(failure.fault.field ?? "") ? t.nothingWritten : undefined}
            onRetry={recover(host) && retry}
          >
            <Contact />
          </FailureScreen>
        ) : (
          <Loading>{aboutBooking ? t.loading : t.searching}</Loading>
        )}
      </main>
    </HotelContext.Provider>
  );
}

const query = new URLSearchParams(location.search);

function BookingPage(): ReactElement {
  const { t } = useTexts();
  const { answer, failure, retry } = useTool("get_hotel_info", {});
  const hotel = answer?.data;
  const [view, setView] = useView();
  // A link that is followed replaces what this tab was doing. After a reload the guest goes on where they were.
  const [returnedTo] = useState(() => storedPlace(view.booked));
  const placed = view.placedAt === performance.timeOrigin;
  useEffect(() => {
    if (placed || !hotel) return;
    const { asked, ...link } = readLink(query, hotel.today);
    setView({ ...(returnedTo?.view ?? { ...opening(asked), ...link }), placedAt: performance.timeOrigin });
  });
  const token = query.get("booking");
  // Opening the link of a mail changes nothing.
  const link = useTool("open_booking_link", token ? { token } : undefined);
  const backFromPayment = query.has("payment");
  const [lookingUp, setLookingUp] = useState(backFromPayment || !!returnedTo?.lookingUp);
  const [linkDismissed, setLinkDismissed] = useState(false);
  useHotelColour(hotel?.colour);
  useTitle(hotel ? `${hotel.name} · ${t.yourStay}` : t.yourStay);

  const lookUp = (open: boolean): void => {
    setLookingUp(open);
    setLinkDismissed(true);
  };
  function body(recovered?: Recovered): ReactElement {
    if (failure) return <FailureScreen title={t.searchFailed} failure={failure} onRetry={retry} />;
    if (link.failure && !linkDismissed && !recovered) {
      return link.failure.code === "ERR_NOT_FOUND" ? (
        <FailureScreen title={t.linkFailed} failure={link.failure} reason={t.linkInvalid}>
          <Button variant="primary" onClick={() => lookUp(true)}>
            {t.findBooking}
          </Button>
        </FailureScreen>
      ) : (
        <FailureScreen title={t.linkFailed} failure={link.failure} onRetry={() => location.reload()} />
      );
    }
    if (!hotel || !placed || (token && !link.answer && !link.failure)) return <Loading>{t.loading}</Loading>;
    return (
      <Journey
        booking={link.answer}
        recovered={recovered}
        linkToken={token ?? undefined}
        lookup={{ open: lookingUp, setOpen: lookUp, paid: query.get("payment") === "done" }}
      />
    );
  }

  return (
    <HotelContext.Provider value={hotel}>
      {hotel && (
        <Masthead hotel={hotel}>
          <Button disabled={!!view.unanswered} onClick={() => lookUp(true)}>
            {t.myBooking}
          </Button>
          <LanguageSwitch disabled={!!view.unanswered} />
        </Masthead>
      )}
      <main>
        <Recovery>{body}</Recovery>
      </main>
      {hotel && (
        <footer className="small muted">
          {[hotel.name, hotel.address, hotel.phone, hotel.email].filter(Boolean).join(" · ")}
          <Legal />
        </footer>
      )}
    </HotelContext.Provider>
  );
}
