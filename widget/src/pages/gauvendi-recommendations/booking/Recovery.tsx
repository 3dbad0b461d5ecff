import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import { asFailure, requestDisplayMode, tellModel, useHost, type Failure } from "../../../host";
import {
  Button,
  FailureScreen,
  Form,
  Loading,
  Notice,
  StatusScreen,
  TextField,
  useEffectEvent,
  verbatimEmail,
} from "../../../ui";
import type { Guest } from "../../../wire.gen";
import { NOTHING_OPEN, useCompact, useView, type Booking } from "../model";
import { checkGuest, useReason, useSubmission } from "../parts/forms";
import { Contact, Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import { Lookup } from "./Lookup";
import { ANYONE } from "./quote";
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

type NewBooking = Exclude<Unanswered, { confirmationNumber: string }>;

function asGuest({ tool, request }: NewBooking, guest: Guest): Write {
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
  const guest = opened?.meta?.guest;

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

  async function askAbout(write: Write, notMade = t.notMade): Promise<Recovered | undefined> {
    try {
      const booking = await findOut(write);
      return { booking, news: booking.data.status === "rehearsal" ? notMade : undefined };
    } catch (thrown) {
      const failure = asFailure(thrown);
      const { input } = write;
      if (saysNothing(failure) || failure.code === "ERR_INVALID_EMAIL") throw failure;
      if ("confirmationNumber" in input) return asItStands(input.confirmationNumber, [input.email, newEmailOf(input)]);
      const madeEarlier = failure.fault.kind === "keyReused" && failure.fault.values?.confirmationNumber;
      if (typeof madeEarlier === "string") return asItStands(madeEarlier, [input.guestDetails?.email]);
      return {
        news: failure.code === "ERR_IDEMPOTENCY_MISMATCH" ? t.alreadyBooked : `${notMade} ${reason(failure)}`,
      };
    }
  }

  /** Undefined if that takes something that only the guest knows. */
  async function investigate(noted: Unanswered): Promise<Recovered | undefined> {
    const write = unansweredWrite.read();
    if (write) return askAbout(write);
    if ("confirmationNumber" in noted)
      return asItStands(noted.confirmationNumber, [opened && keyOf(opened, toolInput).email, guest?.email]);
    // The guest may have edited what the model had filled in, so only a booking is an answer.
    const found = guest && (await askAbout(asGuest(noted, guest)));
    return found?.booking && found.booking.data.status !== "rehearsal" ? found : undefined;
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

  async function askAs(asked: NewBooking, email: string): Promise<void> {
    const found = await askAbout(asGuest(asked, { ...(guest ?? ANYONE), email }), t.noneUnder(email));
    // Nobody may confirm a rehearsal in a stand-in's name.
    finish(!guest && found?.booking?.data.status === "rehearsal" ? { news: found.news } : { ...found });
  }
  return (
    <WhoBooked
      known={guest?.email}
      ask={(email) => askAs(unanswered, email)}
      onSkip={() => finish({ news: t.mayBeDone })}
    />
  );
}

interface WhoBookedProps {
  known?: string;
  ask: (email: string) => Promise<void>;
  onSkip: () => void;
}

/** A chat keeps none of the guest's details, and the server names a key's booking only to its email. */
function WhoBooked({ known = "", ask, onSkip }: WhoBookedProps): ReactElement {
  const { t } = useTexts();
  const [email, setEmail] = useState(known);
  const { errors, busy, submit } = useSubmission(["email"]);
  const find = (): void => submit(checkGuest({ email }, t), () => ask(email.trim()));
  return (
    <Screen title={t.noAnswer} narrow>
      <Notice tone="warn">{t.typeAgain}</Notice>
      <Form className="card padded stack loose" onSubmit={find}>
        <TextField label={t.email} value={email} onValue={setEmail} error={errors.email} {...verbatimEmail} />
        {errors.form && <Notice tone="bad">{errors.form}</Notice>}
        <Button variant="primary" busy={busy} onClick={find}>
          {t.viewBooking}
        </Button>
      </Form>
      <Button variant="quiet" className="centered" onClick={onSkip}>
        {t.skipCheck}
      </Button>
      <Contact />
    </Screen>
  );
}
