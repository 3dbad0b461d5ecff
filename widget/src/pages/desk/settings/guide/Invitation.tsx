import { useEffect, type ReactNode } from "react";
import { Notice } from "../../../../ui";
import { useSession, useStaff } from "../../staff";
import { useGuideTexts } from "../../texts";
import { settingsLink } from "../address";
import { GUIDE, unfinishedStep } from "./progress";

/** A new owner is taken to the guide once, and may then look around. */
let greeted = false;

/** On the owner's front desk, the way into the guide. */
export const Invitation = (): ReactNode => useSession().isOwner && <OwnersInvitation />;

function OwnersInvitation(): ReactNode {
  const { firstRun } = useSession();
  const { t } = useGuideTexts();
  const state = useStaff("get_hotel", { sections: ["hotel"] }).data?.state;
  const step = unfinishedStep();
  useEffect(() => {
    if (!firstRun || greeted || !state) return;
    greeted = true;
    if (state !== "own" && !location.hash.startsWith(settingsLink())) location.replace(settingsLink(GUIDE));
  }, [firstRun, state]);

  if (!state || (state === "own" && !step)) return null;
  return (
    <Notice>
      {state === "own" ? t.unfinished : t.isDemo}{" "}
      <a className="link" href={settingsLink(GUIDE)}>
        {state === "own" && step ? t.resume(t.steps[step].name) : t.start}
      </a>
    </Notice>
  );
}
