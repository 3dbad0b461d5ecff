import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from "react";
import { asFailure, requestDisplayMode, tellModel, useHost, type Failure } from "../../../host";
import { Button, FailureScreen, Form, GuestFields, Loading, NO_GUEST, Notice, StatusScreen } from "../../../ui";
import type { BookingRequest, Guest } from "../../../wire.gen";
import { NOTHING_OPEN, useCompact, useView, type Booking } from "../model";
import type { BookingWrite } from "../opening";
import { checkGuest, GUEST_FIELDS, useReason, useSubmission } from "../parts/forms";
import { Contact, Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { Lookup } from "./Lookup";
import { keyOf, newsOf } from "./requests";
import {
  findOut,
  newEmailOf,
  openWithAny,
  saysNothing,
  unansweredWrite,
  useNoteUnanswered,
  type Unanswered,
  type Write,
} from "./unanswered";

/** What became of an unanswered write. */
export interface Recovered {
  /** The booking, or the write's rehearsal if it was not made and still can be. */
  booking?: Booking;
  news?: string;
}

interface RecoveryProps {
  /** The result that opened the widget, which may know the guest. */
  opened?: Booking;
  children: (recovered?: Recovered) => ReactNode;
}

function asGuest({ tool, request }: { tool: BookingWrite; request: BookingRequest }, guest: Guest): Write {
  return { tool, input: { ...request, guestDetails: { ...request.guestDetails, ...guest } } };
}

/** After a reload that cut an answer off, finds out what happened before the guest can do anything else. */
export function Recovery({ opened, children }: RecoveryProps): ReactNode {
  const { t } = useTexts();
  const reason = useReason();
  const compact = useCompact();
  const { toolInput } = useHost();
  const [view, setView] = useView();
  const note = useNoteUnanswered();
  const [unanswered] = useState(view.unanswered);
  const [recovered, setRecovered] = useState<Recovered>();
  const [trouble, setTrouble] = useState<Failure>();
  const [needsGuest, setNeedsGuest] = useState(false);

  function finish({ booking, news }: Recovered): void {
    note();
    setView(NOTHING_OPEN);
    if (booking && booking.data.status !== "rehearsal") {
      setView({ booked: booking.data.confirmationNumber, attempt: null });
      tellModel(newsOf(booking.data));
    }
    setRecovered({ booking, news });
  }

  async function asItStands(confirmationNumber: string, emails: unknown[]): Promise<Recovered | undefined> {
    const booking = await openWithAny(confirmationNumber, emails);
    return booking && { booking, news: t.asItStands };
  }

  async function askAbout(write: Write): Promise<Recovered | undefined> {
    try {
      const booking = await findOut(write);
      return { booking, news: booking.data.status === "rehearsal" ? t.notMade : undefined };
    } catch (thrown) {
      const failure = asFailure(thrown);
      const { input } = write;
      if (saysNothing(failure)) throw failure;
      if ("confirmationNumber" in input) return asItStands(input.confirmationNumber, [input.email, newEmailOf(input)]);
      return {
        news: failure.code === "ERR_IDEMPOTENCY_MISMATCH" ? t.alreadyBooked : `${t.notMade} ${reason(failure)}`,
      };
    }
  }

  /** Undefined if that takes something that only the guest knows. */
  async function investigate(noted: Unanswered): Promise<Recovered | undefined> {
    const write = unansweredWrite.read();
    if (write) return askAbout(write);
    const guest = opened?.meta?.guest;
    if ("confirmationNumber" in noted)
      return asItStands(noted.confirmationNumber, [opened && keyOf(opened, toolInput).email, guest?.email]);
    // The guest may have edited what the model had filled in, so only a booking is an answer.
    const found = guest && (await askAbout(asGuest(noted, guest)));
    return found?.booking?.data.replayed ? found : undefined;
  }

  function start(): void {
    if (!unanswered) return;
    investigate(unanswered).then(
      (found) => (found ? finish(found) : setNeedsGuest(true)),
      (thrown) => setTrouble(asFailure(thrown)),
    );
  }
  const startOnce = useEffectEvent(start);
  useEffect(() => startOnce(), []);

  if (!unanswered || recovered) return children(recovered);
  if (trouble) {
    const retry = (): void => {
      setTrouble(undefined);
      start();
    };
    return (
      <FailureScreen title={t.noAnswer} failure={trouble} onRetry={retry}>
        <p className="muted">{t.mayBeDone}</p>
        <Contact />
      </FailureScreen>
    );
  }
  if (!needsGuest) return <Loading>{t.findingOut}</Loading>;
  if (compact) {
    return (
      <StatusScreen title={t.noAnswer} tone="warn">
        <p className="muted">{t.mayBeDone}</p>
        <Button variant="primary" onClick={() => requestDisplayMode("fullscreen")}>
          {t.findOut}
        </Button>
      </StatusScreen>
    );
  }
  if ("confirmationNumber" in unanswered) {
    return (
      <Lookup
        number={unanswered.confirmationNumber}
        news={t.openToSee}
        onFound={(booking) => finish({ booking, news: t.asItStands })}
        onBack={() => finish({})}
      />
    );
  }
  return <WhoBooked known={opened?.meta?.guest} writeOf={(guest) => asGuest(unanswered, guest)} onFinish={finish} />;
}

interface WhoBookedProps {
  known?: Guest;
  writeOf: (guest: Guest) => Write;
  onFinish: (recovered: Recovered) => void;
}

/** A chat keeps none of the guest's details, and the server names the booking only to the request that made it. */
function WhoBooked({ known = NO_GUEST, writeOf, onFinish }: WhoBookedProps): ReactElement {
  const { t } = useTexts();
  const [guest, setGuest] = useState(known);
  const [differs, setDiffers] = useState(false);
  const { errors, busy, submit } = useSubmission(GUEST_FIELDS, ({ code }) => {
    setDiffers(code === "ERR_IDEMPOTENCY_MISMATCH");
    return code === "ERR_IDEMPOTENCY_MISMATCH";
  });
  const ask = (): void =>
    submit(checkGuest(guest, t), async () => {
      const booking = await findOut(writeOf(guest));
      onFinish({ booking, news: booking.data.status === "rehearsal" ? t.noneUnder(guest.email) : undefined });
    });
  return (
    <Screen title={t.noAnswer} narrow>
      <Notice tone="warn">{t.typeAgain}</Notice>
      <Form className="card padded stack loose" onSubmit={ask}>
        <div className="fields wide">
          <GuestFields value={guest} onValue={setGuest} labels={t} errors={errors} />
        </div>
        {(differs || errors.form) && <Notice tone="bad">{errors.form ?? t.bookedOtherwise}</Notice>}
        <Button variant="primary" busy={busy} onClick={ask}>
          {t.review}
        </Button>
      </Form>
      <Button variant="quiet" className="centered" onClick={() => onFinish({ news: t.mayBeDone })}>
        {t.skipCheck}
      </Button>
      <Contact />
    </Screen>
  );
}
