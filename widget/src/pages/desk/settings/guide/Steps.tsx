import { useState, type ReactElement, type ReactNode } from "react";
import type { Failure } from "../../../../host";
import { Notice, useFailureText, useWork } from "../../../../ui";
import type { HotelFault } from "../../../../wire.gen";
import { callStaff, useSession, useStaff } from "../../staff";
import { useGuideTexts } from "../../texts";
import { DESK_LINK, settingsLink } from "../address";
import { TaxFields } from "../Charges";
import { Address } from "../connections/AddressCard";
import { Mail } from "../connections/MailCard";
import { SCREEN, WithConnections } from "../connections/parts";
import { Stripe } from "../connections/StripeCard";
import { Faults, HotelDraft, NextBar, SaveBar, useHotelDraft } from "../form";
import { useEditsOf } from "../form/memory";
import { HotelFields, newHotel } from "../Hotel";
import { RoomFields } from "../Rooms";
import { SeasonFields } from "../Seasons";
import { useDropped } from "../tables/memory";
import { TableImporter } from "../tables/TableImporter";
import { TermsFields } from "../Terms";
import { Checklist } from "./Checklist";
import { GUIDE, remember, STEPS, type Step } from "./progress";
import { Trial } from "./Trial";

export function StepBody({ step, isOwn, onSaved }: { step: Step; isOwn: boolean; onSaved: () => void }): ReactElement {
  const { t } = useGuideTexts();
  const [blank] = useState(() => ({ hotel: newHotel(), rooms: [{ id: "room", capacity: 2 }] }));
  const unimported = useDropped("bookings");
  const unconnected = useEditsOf(SCREEN);
  const [before, after] = [-1, 1].map((by) => STEPS[STEPS.indexOf(step) + by]);
  const nextLink = settingsLink(GUIDE, after);
  const onward = (): void => location.assign(nextLink);
  const back = (
    <a className="button quiet" href={before ? settingsLink(GUIDE, before) : DESK_LINK}>
      {before ? t.back : t.lookAround}
    </a>
  );

  const form = (sections: string[], fields: ReactNode): ReactElement => (
    <HotelDraft id={GUIDE} sections={sections} blank={blank}>
      {fields}
      {step === "hotel" && !isOwn ? (
        <CheckDetails onNext={onward}>{back}</CheckDetails>
      ) : (
        // Prices are the one step whose review shows something new: what guests would pay.
        <SaveBar
          label={t.saveAndGoOn}
          direct={step !== "prices"}
          extra={isOwn ? {} : { replaceDemo: true }}
          onSaved={() => {
            onSaved();
            onward();
          }}
        >
          {back}
        </SaveBar>
      )}
    </HotelDraft>
  );
  const page = (body: ReactNode, label = t.goOn, variant = "primary"): ReactElement => (
    <>
      {body}
      <div className="row spread">
        {back}
        <a className={`button ${variant}`} href={after ? nextLink : DESK_LINK} onClick={() => after || remember()}>
          {label}
        </a>
      </div>
    </>
  );

  switch (step) {
    case "hotel":
      return form(["hotel"], <HotelFields brief />);
    case "rooms":
      return form(["hotel", "rooms"], <RoomFields brief />);
    case "prices":
      return form(
        ["seasons", "rates", "rooms", "taxes"],
        <>
          <SeasonFields brief />
          <TaxFields />
        </>,
      );
    case "terms":
      return form(["hotel", "terms"], <TermsFields brief />);
    case "bookings":
      return page(<TableImporter sort="bookings" />, ...(unimported ? [t.goOnWithout, "secondary"] : []));
    case "mail":
      return page(
        <>
          <NeededConnections />
          {unconnected && <Notice tone="warn">{t.notSavedYet}</Notice>}
        </>,
        ...(unconnected ? [t.goOnUnsaved, "secondary"] : []),
      );
    case "trial":
      return page(<Trial />);
    case "checklist":
      return page(<Checklist />, t.finish);
  }
}

/** No hotel can be saved without a room. A rehearsal with a made-up one finds the details' faults while they are still on the screen. */
function CheckDetails({ onNext, children }: { onNext: () => void; children: ReactNode }): ReactElement {
  const { t } = useGuideTexts();
  const describe = useFailureText();
  const { onLapsed } = useSession();
  const { file, check, strayFaults } = useHotelDraft();
  const [failure, setFailure] = useState<Failure>();
  const [, run] = useWork((failure) => {
    if (failure.fault.kind === "hotelFaults") check(failure.fault.values?.faults as HotelFault[]);
    else setFailure(failure);
  });

  async function rehearse(): Promise<void> {
    setFailure(undefined);
    const rooms = [{ id: "room", name: "Room", number: "1", capacity: 2, rate: 100 }];
    await callStaff(
      "update_hotel",
      { sections: { hotel: file.at("hotel").value, rooms }, replaceDemo: true },
      onLapsed,
    );
    onNext();
  }

  return (
    <>
      {(failure || strayFaults.length > 0) && (
        <Notice tone="bad">{failure ? describe(failure) : <Faults faults={strayFaults} />}</Notice>
      )}
      <NextBar label={t.goOn} onNext={() => run(rehearse)}>
        {children}
      </NextBar>
    </>
  );
}

/** Mail, and Stripe too if the terms ask guests for a card. */
function NeededConnections(): ReactElement {
  const { t } = useGuideTexts();
  const guarantee = useStaff("get_hotel_info", {}).data?.guarantee;
  return (
    <WithConnections>
      {(known) => (
        <>
          <Mail {...known} />
          {(guarantee === "card" || guarantee === "payment") && (
            <>
              <Notice>{t.needsStripe}</Notice>
              <Address {...known} />
              <Stripe {...known} />
            </>
          )}
        </>
      )}
    </WithConnections>
  );
}
