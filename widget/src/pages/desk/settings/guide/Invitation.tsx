import type { ReactNode } from "react";
import { Notice } from "../../../../ui";
import { useStaff } from "../../staff";
import { useGuideTexts } from "../../texts/guide";
import { settingsLink } from "../address";
import { GUIDE, unfinishedStep } from "./progress";

/** On the owner's front desk, the way back into the guide. */
export function Invitation(): ReactNode {
  const { t } = useGuideTexts();
  const state = useStaff("get_hotel", { sections: ["hotel"] }).data?.state;
  const step = unfinishedStep();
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
