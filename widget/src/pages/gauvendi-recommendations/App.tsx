import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { asFailure, callRoute, isPlainPage, useHost, useOpeningResult, useTool } from "../../host";
import type { Failure } from "../../host";
import { addDays } from "../../i18n";
import { Button, FailureScreen, Loading, useTitle } from "../../ui";
import type { HotelInfo, SearchInput } from "../../wire.gen";
import { Journey } from "./Journey";
import { HotelContext } from "./model";
import type { Booking } from "./model";
import { isBooking, isComplete, isFound, recover } from "./opening";
import type { Opening } from "./opening";
import { Contact } from "./parts/Contact";
import { useTexts } from "./texts";

export function App(): ReactElement {
  return isPlainPage ? <BookingPage /> : <Widget />;
}

function Widget(): ReactElement {
  const t = useTexts();
  const { toolInput, toolResult } = useHost();
  const { answer, failure, retry } = useOpeningResult<Opening["data"], Opening["meta"] & object>(recover, isComplete);
  const hotel = useTool<HotelInfo>((toolInput ?? toolResult) && { name: "get_hotel_info", input: {} }).answer?.data;
  const aboutBooking = !!(toolInput?.guestDetails ?? toolInput?.confirmationNumber);
  const found = answer && isFound(answer) ? answer : undefined;
  useTitle(hotel?.name ?? t.yourStay);
  return (
    <HotelContext value={hotel}>
      <main>
        <h1 className="visually-hidden">{hotel?.name ?? t.yourStay}</h1>
        {answer ? (
          <Journey
            // The complete answer may follow a stripped one.
            key={String(isComplete(answer))}
            found={found}
            firstSearch={found && (found.meta?.searchContext?.input ?? (toolInput as SearchInput | undefined))}
            booking={isBooking(answer) ? answer : undefined}
          />
        ) : failure ? (
          <FailureScreen title={aboutBooking ? t.bookingFailed : t.searchFailed} failure={failure} onRetry={retry}>
            <Contact />
          </FailureScreen>
        ) : (
          <Loading>{aboutBooking ? t.loading : t.searching}</Loading>
        )}
      </main>
    </HotelContext>
  );
}

const query = new URLSearchParams(location.search);

/** The booking that a link in a mail leads to. Opening it changes nothing. */
function useMailLink(token: string | null): { booking?: Booking; failure?: Failure } {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    if (!token) return;
    callRoute("/api/booking/open", { token }).then(
      (booking) => setOutcome({ booking }),
      (thrown) => setOutcome({ failure: asFailure(thrown) }),
    );
  }, [token]);
  return outcome;
}

function BookingPage(): ReactElement {
  const t = useTexts();
  const { answer, failure, retry } = useTool<HotelInfo>({ name: "get_hotel_info", input: {} });
  const hotel = answer?.data;
  const token = query.get("booking");
  const link = useMailLink(token);
  const backFromPayment = query.has("payment");
  const [lookingUp, setLookingUp] = useState(backFromPayment);
  const [linkDismissed, setLinkDismissed] = useState(false);
  useTitle(hotel ? `${hotel.name} · ${t.yourStay}` : t.yourStay);

  const lookUp = (open: boolean): void => {
    setLookingUp(open);
    setLinkDismissed(true);
  };
  function body(): ReactElement {
    if (failure) return <FailureScreen title={t.searchFailed} failure={failure} onRetry={retry} />;
    if (link.failure && !linkDismissed) {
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
    if (!hotel || (token && !link.booking && !link.failure)) return <Loading>{t.loading}</Loading>;
    return (
      <Journey
        firstSearch={{
          arrival: addDays(hotel.today, 1),
          departure: addDays(hotel.today, 3),
          numberOfAdults: 2,
          limit: 10,
        }}
        booking={link.booking}
        linkToken={token ?? undefined}
        lookup={{ open: lookingUp, setOpen: lookUp, paid: query.get("payment") === "done" }}
      />
    );
  }

  return (
    <HotelContext value={hotel}>
      {hotel && (
        <header className="masthead">
          <div className="row spread">
            <div>
              <h1>{hotel.name}</h1>
              <p>{hotel.description ?? hotel.address}</p>
            </div>
            <Button onClick={() => lookUp(true)}>{t.myBooking}</Button>
          </div>
        </header>
      )}
      <main>{body()}</main>
      {hotel && (
        <footer className="small muted">
          {[hotel.name, hotel.address, hotel.phone, hotel.email].filter(Boolean).join(" · ")}
        </footer>
      )}
    </HotelContext>
  );
}
