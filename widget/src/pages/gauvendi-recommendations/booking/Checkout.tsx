import { useEffect, useState, type ReactElement } from "react";
import { isPlainPage, requestDisplayMode } from "../../../host";
import { nightsOf } from "../../../i18n";
import {
  Button,
  CodeField,
  extraArguments,
  ExtraFields,
  extrasOf,
  Form,
  GuestFields,
  Legal,
  Notice,
  partyDraft,
  PartyFields,
  partyOf,
  Total,
  useEffectEvent,
  useHotel,
} from "../../../ui";
import type { BookingRequest, Party } from "../../../wire.gen";
import { useStepForward } from "../history";
import { useView, type Booking } from "../model";
import { checkAges, checkGuest, GUEST_FIELDS, useReason, useSubmission } from "../parts/forms";
import { Screen } from "../parts/Screen";
import { AWAITED, type Offer } from "../search/offers";
import { useTexts } from "../texts";
import { rehearseBooking, useQuote } from "./quote";
import type { Draft } from "./requests";
import { Review, type Rehearsed } from "./Review";
import { roomLabel, Sum } from "./Stay";
import { Summary } from "./Summary";
import { saysNothing } from "./unanswered";

interface CheckoutProps {
  request: BookingRequest;
  /** The model's rehearsal of that request, which the guest only has to confirm. */
  rehearsal?: Booking;
  news?: string;
  /** The card that the request was made from, if it has no rehearsal. */
  offer?: Offer;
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
  news,
  offer,
  roomNames,
  draft,
  onDraft,
  onBooked,
  onTaken,
  onBack,
}: CheckoutProps): ReactElement {
  const { t, tag } = useTexts();
  const hotel = useHotel();
  const reason = useReason();
  // A guest who chose what is sold out waits for it at no more than today's total.
  const ceiling = offer?.key === AWAITED ? offer.totalPrice : undefined;
  // That total is for the search's party, extras and code. With more, the wait would never end.
  const fixed = ceiling !== undefined;
  const chosen: Partial<Draft> = fixed ? {} : draft;
  const tool = fixed || rehearsal?.data.action === "schedule" ? "schedule_booking" : "create_booking";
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
  const [parties, setParties] = useState(single && chosen.party ? [chosen.party] : askedParties.map(partyDraft));
  const firstRoom = rehearsal?.data.details.rooms[0] ?? request;
  const askedExtras = extrasOf(firstRoom);
  const extras = chosen.extras ?? askedExtras;
  const askedCode = request.promoCode ?? "";
  const promoCode = chosen.promoCode ?? askedCode;
  // A code is not tried while it is typed, since every wrong one counts as a guess.
  const pricedCode = promoCode === askedCode ? askedCode : "";
  const edited =
    JSON.stringify([parties, extras, pricedCode]) !==
    JSON.stringify([askedParties.map(partyDraft), askedExtras, askedCode]);
  const otherPackage = offer?.card?.otherPackages.find(
    ({ id }) => id === request.packageId && id !== offer.card?.packageId,
  );
  const [first, ...others] = parties.map(partyOf);
  const stay: BookingRequest = {
    ...request,
    guestDetails: { ...first },
    additionalRooms: request.additionalRooms?.map((room, index) => ({ ...room, ...others[index] })),
    ...extraArguments(extras),
    promoCode: pricedCode || undefined,
  };
  const ageErrors = checkAges(parties, t, hotel);
  // A wait has a ceiling and no price.
  const waits = tool === "schedule_booking";
  const quote = useQuote((edited || otherPackage) && !waits && !ageErrors.age ? stay : undefined, !!otherPackage);
  const { errors, busy, fail, submit } = useSubmission([...GUEST_FIELDS, "promoCode"], ({ code }) => {
    if (code === "ERR_ROOM_BOOKED") onTaken();
    // The guest now learns that the earlier attempt booked, and may go on to book something else.
    if (code === "ERR_IDEMPOTENCY_MISMATCH") setView({ attempt: null });
    return code === "ERR_ROOM_BOOKED";
  });

  const rehearse = (): void =>
    submit({ ...checkGuest(draft.guest, t, hotel), ...ageErrors }, async () => {
      setView({ attempt: idempotencyKey });
      const { input, answer } = await rehearseBooking(
        tool,
        {
          ...stay,
          ...(fixed && { maxTotalPrice: ceiling }),
          guestDetails: { ...draft.guest, ...first },
          promoCode: promoCode.trim() || undefined,
          locale: tag,
          idempotencyKey,
        },
        // The price that the guest chose in another package may have been without the search's code.
        !!otherPackage && promoCode === askedCode,
      );
      if (answer.data.status === "rehearsal") setReview({ tool, input, rehearsal: answer });
      else onBooked(answer);
    });

  useStepForward(rehearse);

  // A booking is made in the language of its review.
  const reviewAnew = useEffectEvent(() => {
    if (!isPlainPage || !review || review.rehearsal === rehearsal) return;
    setReview(undefined);
    rehearse();
  });
  useEffect(() => void queueMicrotask(() => reviewAnew()), [tag]);

  function showForm(): void {
    setReview(undefined);
    requestDisplayMode("fullscreen");
  }

  if (review) {
    return (
      <Review
        {...review}
        news={review.rehearsal === rehearsal ? news : undefined}
        onDone={onBooked}
        onBack={showForm}
        onRefused={(failure) => {
          showForm();
          fail(failure);
        }}
      />
    );
  }

  const priced = (quote.answer ?? (edited ? undefined : rehearsal))?.data.details;
  const currency = offer?.currency ?? rehearsal?.data.details.currency ?? "";
  const asShown = edited || otherPackage ? undefined : offer?.rooms.map((room) => ({ ...room, ...room.details }));
  const unpriced = rehearsal?.data.details.rooms ?? [request, ...(request.additionalRooms ?? [])];
  const labels = roomNames
    .map((roomName, index) => ({ room: index + 1, roomName }))
    .map((room, _, all) => roomLabel(room, all, t));
  const total =
    waits && rehearsal ? (
      <Sum booking={rehearsal} />
    ) : (
      <Total
        label={waits ? t.atMost : undefined}
        amount={ceiling ?? priced?.totalPrice ?? (edited ? undefined : (otherPackage ?? offer)?.totalPrice)}
        currency={currency}
        note={promoCode === pricedCode ? t.totalFor(nightsOf(request)) : t.codeFollows}
      />
    );
  return (
    <Screen isPlace title={waits ? t.joinWaitingList : t.completeBooking} onBack={onBack}>
      <div className="columns checkout">
        <aside className="card padded stack">
          <Summary
            request={request}
            roomNames={roomNames}
            labels={labels}
            image={offer?.image}
            currency={currency}
            rooms={(waits ? undefined : priced?.rooms) ?? asShown ?? unpriced.map(({ packageId }) => ({ packageId }))}
          />
          <div aria-live="polite">{total}</div>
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
            <fieldset key={index} hidden={fixed && !partyDraft(askedParties[index]!).ages.includes(null)}>
              <legend>{single ? t.guests : `${t.guests}${t.colon}${labels[index]}`}</legend>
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
          {!fixed && (
            <>
              <ExtraFields
                room={single ? undefined : labels[0]}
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
            </>
          )}
          {total}
          {errors.form ? (
            <Notice tone="bad">{errors.form}</Notice>
          ) : (
            edited &&
            quote.failure && (
              <Notice tone="warn">{saysNothing(quote.failure) ? t.priceFollows : reason(quote.failure)}</Notice>
            )
          )}
          <div className="stack tight">
            <Button variant="primary" busy={busy} onClick={rehearse}>
              {t.review}
            </Button>
            <p className="small muted centered">{t.nothingYet}</p>
            <Legal />
          </div>
        </Form>
      </div>
    </Screen>
  );
}
