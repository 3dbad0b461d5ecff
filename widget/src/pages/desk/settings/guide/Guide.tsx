import { useEffect, useRef, useState, type ReactElement } from "react";
import { Icon, icons } from "../../../../ui";
import { Read } from "../../parts";
import { useStaff } from "../../staff";
import { useGuideTexts } from "../../texts";
import { DESK_LINK, settingsLink, useHash, useSettingsAddress } from "../address";
import { useEditsOf } from "../form/memory";
import "./guide.css";
import { GUIDE, remember, STEPS, unfinishedStep, type Step } from "./progress";
import { StepBody } from "./Steps";

/** Leads from the demo to a hotel that takes bookings, a step at a time. */
export function Guide(): ReactElement {
  const reading = useStaff("get_hotel", { sections: ["hotel"] });
  // The next step opens before the reading has caught up with the save.
  const [saved, setSaved] = useState(false);
  return (
    <Read from={reading}>
      {({ state }) => <Steps isOwn={saved || state === "own"} onSaved={() => setSaved(true)} />}
    </Read>
  );
}

function Steps({ isOwn, onSaved }: { isOwn: boolean; onSaved: () => void }): ReactElement {
  const { t } = useGuideTexts();
  const hash = useHash();
  const asked = useSettingsAddress()?.step;
  const hasDetails = !!useEditsOf(GUIDE)?.mine.hotel;
  // A hotel is first saved with its rooms, and the later steps would change the demo.
  const isOpen = (step: Step): boolean => isOwn || step === "hotel" || (step === "rooms" && hasDetails);
  const wanted = STEPS.find((step) => step === asked) ?? unfinishedStep() ?? "hotel";
  const step = isOpen(wanted) ? wanted : "hotel";
  const place = STEPS.indexOf(step);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    remember(step);
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [step]);
  // An address without a step would lead Back to wherever the owner has got to since.
  // The effect runs after the paint, when the owner may have gone on already.
  useEffect(() => {
    if (!asked && location.hash === hash) location.replace(settingsLink(GUIDE, step));
  }, [asked, hash, step]);

  return (
    <div className={`desk guide ${isOwn ? "" : "over-demo"}`}>
      <nav className="stack" aria-label={t.title}>
        <ol>
          {STEPS.map((one, at) => (
            <li key={one} className={at < place ? "passed" : ""}>
              <a
                href={isOpen(one) ? settingsLink(GUIDE, one) : undefined}
                aria-current={one === step ? "step" : undefined}
              >
                <span className="mark" aria-hidden="true">
                  {at + 1}
                </span>
                <span className="name">{t.steps[one].name}</span>
              </a>
            </li>
          ))}
        </ol>
        <a className="button quiet" href={DESK_LINK}>
          <Icon path={icons.clock} />
          {t.later}
        </a>
      </nav>
      <main className="stack loose">
        <div className="stack tight">
          <p className="eyebrow">{t.stepOf(place + 1, STEPS.length)}</p>
          <h2 ref={heading} tabIndex={-1}>
            {t.steps[step].title}
          </h2>
          <p className="muted">{t.steps[step].intro}</p>
        </div>
        <StepBody key={step} step={step} isOwn={isOwn} onSaved={onSaved} />
      </main>
    </div>
  );
}
