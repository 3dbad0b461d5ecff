import type { ReactElement } from "react";
import { Icon, icons } from "../../ui";
import type { Texts } from "./texts";

export function Progress({ step, t }: { step: string; t: Texts }): ReactElement {
  const steps = Object.entries(t.steps);
  const reached = step === "completed" ? steps.length : steps.findIndex(([name]) => name === step);
  return (
    <ol className="chat-progress" aria-label={t.progress}>
      {steps.map(([name, label], at) => (
        <li key={name} data-reached={at <= reached} aria-current={at === reached ? "step" : undefined}>
          {at < reached && <Icon path={icons.check} />}
          {label}
          {at < reached && <span className="visually-hidden"> ({t.done})</span>}
        </li>
      ))}
    </ol>
  );
}
