import { useState, type ReactElement, type ReactNode } from "react";
import { asFailure, callTool, requestDisplayMode } from "../../../host";
import {
  Button,
  CodeField,
  extraArguments,
  ExtraFields,
  extrasOf,
  Form,
  GuestFields,
  Notice,
  partyDraft,
  PartyFields,
  partyOf,
  useHotel,
} from "../../../ui";
import type { BookingRequest, Party } from "../../../wire.gen";
import { useView, type Booking } from "../model";
import { checkAges, checkGuest, GUEST_FIELDS, useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { useTexts } from "../texts";
import type { Draft } from "./requests";
import { Review, type Rehearsed } from "./Review";
import { Stay } from "./Stay";

interface CheckoutProps {
  request: BookingRequest;
  /** The model's rehearsal of that request, which the guest only has to confirm. */
  rehearsal?: Booking;
  summary?: ReactNode;
  roomNames: string[];
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onBooked: (booking: Booking) => void;
  onTaken: () => void;
  onBack: () => void;
}

export function Checkout({
  request,
  rehearsal,
  summary,
  roomNames,
  draft,
  onDraft,
  onBooked,
  onTaken,
  onBack,
}: CheckoutProps): ReactElement {
  const { t, language } = useTexts();
  const hotel = useHotel();
  const tool = rehearsal?.data.action === "schedule" ? "schedule_booking" : "create_booking";
  const [view, setView] = useView();
  const idempotencyKey = request.idempotencyKey ?? view.attempt ?? draft.idempotencyKey;
  const [review, setReview] = useState<Rehearsed | undefined>(
    rehearsal && { tool, input: { ...request, idempotencyKey }, rehearsal },
  );
  const askedParties: Party[] = rehearsal?.data.details.rooms ?? [
    request.guestDetails ?? {},
    ...(request.additionalRooms ?? []),
  ];
  const single = askedParties.length === 1;
  const [parties, setParties] = useState(single && draft.party ? [draft.party] : askedParties.map(partyDraft));
  const firstRoom = rehearsal?.data.details.rooms[0] ?? request;
  const askedExtras = extrasOf(firstRoom);
  const extras = draft.extras ?? askedExtras;
  const askedCode = request.promoCode ?? "";
  const promoCode = draft.promoCode ?? askedCode;
  const edited =
    JSON.stringify([parties, extras, promoCode]) !==
    JSON.stringify([askedParties.map(partyDraft), askedExtras, askedCode]);
  const { errors, busy, fail, submit } = useSubmission([...GUEST_FIELDS, "promoCode"], ({ code }) => {
    if (code === "ERR_ROOM_BOOKED") onTaken();
    // The guest now learns that the earlier attempt booked, and may go on to book something else.
    if (code === "ERR_IDEMPOTENCY_MISMATCH") setView({ attempt: null });
    return code === "ERR_ROOM_BOOKED";
  });

  const rehearse = (): void =>
    submit({ ...checkGuest(draft.guest, t), ...checkAges(parties, t, hotel) }, async () => {
      const [first, ...others] = parties.map(partyOf);
      const input: BookingRequest = {
        ...request,
        guestDetails: { ...draft.guest, ...first },
        additionalRooms: request.additionalRooms?.map((room, index) => ({ ...room, ...others[index] })),
        ...extraArguments(extras),
        promoCode: promoCode.trim() || undefined,
        locale: language,
        idempotencyKey,
      };
      setView({ attempt: idempotencyKey });
      const answer = await callTool(tool, input).catch((thrown) => {
        // The search's code is not for this package, so the price that the guest chose was without it.
        if (edited || rehearsal || asFailure(thrown).fault.kind !== "codeNotForStay") throw thrown;
        input.promoCode = undefined;
        return callTool(tool, input);
      });
      if (answer.data.status === "rehearsal") setReview({ tool, input, rehearsal: answer });
      else onBooked(answer);
    });

  function showForm(): void {
    setReview(undefined);
    requestDisplayMode("fullscreen");
  }

  if (review) {
    return (
      <Review
        {...review}
        onDone={onBooked}
        onBack={showForm}
        onRefused={(failure) => {
          showForm();
          fail(failure);
        }}
      />
    );
  }

  return (
    <Screen title={t.completeBooking} onBack={onBack}>
      <div className="columns checkout">
        <aside className="card padded stack">
          {summary ?? (rehearsal && <Stay booking={rehearsal} />)}
          {edited && <Notice>{t.priceFollows}</Notice>}
        </aside>
        <Form className="card padded stack loose" onSubmit={rehearse}>
          <div className="fields wide">
            <GuestFields
              value={draft.guest}
              onValue={(guest) => onDraft({ ...draft, guest })}
              labels={t}
              errors={errors}
            />
          </div>
          {parties.map((party, index) => (
            <fieldset key={index}>
              <legend>{single ? t.guests : `${t.guests}: ${roomNames[index]}`}</legend>
              <div className="fields">
                <PartyFields
                  asksAges={hotel?.childAgesMatter}
                  value={party}
                  onValue={(changed) => {
                    setParties(parties.with(index, changed));
                    if (single) onDraft({ ...draft, party: changed });
                  }}
                  errors={errors}
                />
              </div>
            </fieldset>
          ))}
          <ExtraFields
            room={single ? undefined : roomNames[0]}
            roomId={firstRoom.roomId}
            packageId={firstRoom.packageId}
            value={extras}
            onValue={(extras) => onDraft({ ...draft, extras })}
          />
          <CodeField
            value={promoCode}
            onValue={(promoCode) => onDraft({ ...draft, promoCode })}
            error={errors.promoCode}
          />
          {errors.form && <Notice tone="bad">{errors.form}</Notice>}
          <div className="stack tight">
            <Button variant="primary" busy={busy} onClick={rehearse}>
              {t.review}
            </Button>
            <p className="small muted centered">{t.nothingYet}</p>
          </div>
        </Form>
      </div>
    </Screen>
  );
}
