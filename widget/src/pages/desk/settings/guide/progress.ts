// How far the owner has come. What each step saves is on the server; the browser only remembers where to go on.
export const STEPS = ["hotel", "rooms", "prices", "terms", "bookings", "mail", "trial", "checklist"] as const;
export type Step = (typeof STEPS)[number];

export const GUIDE = "guide";

const KEY = "gauvendi:guide";

// Storage throws where the browser forbids it; the guide then starts at its first step.
export function unfinishedStep(): Step | undefined {
  try {
    return STEPS.find((step) => step === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

/** Without a step, the guide is finished. */
export function remember(step?: Step): void {
  try {
    if (step) localStorage.setItem(KEY, step);
    else localStorage.removeItem(KEY);
  } catch (error) {
    console.warn(error);
  }
}
