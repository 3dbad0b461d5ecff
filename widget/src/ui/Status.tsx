import type { ReactElement, ReactNode } from "react";
import type { Failure } from "../host";
import { Button } from "./Button";
import { Icon, icons } from "./Icon";
import { useBaseTexts, useFailureText } from "./messages";

export type Tone = "info" | "good" | "warn" | "bad";

const toneIcons = { info: icons.info, good: icons.check, warn: icons.alert, bad: icons.alert };

/** A line of news within a screen. Warnings and errors interrupt a screen reader. */
export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" || tone === "warn" ? "alert" : "status"}>
      <Icon path={toneIcons[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Badge({ tone = "info", children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Loading({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="stack status" role="status">
      <span className="spinner" />
      <p className="muted">{children}</p>
    </div>
  );
}

interface StatusScreenProps {
  title: string;
  tone?: Tone;
  icon?: string;
  children?: ReactNode;
}

/** A whole screen with one thing to say: nothing found, an error, a success. */
export function StatusScreen({
  title,
  tone = "info",
  icon = toneIcons[tone],
  children,
}: StatusScreenProps): ReactElement {
  return (
    <div className="stack status">
      <span className={`emblem ${tone}`}>
        <Icon path={icon} />
      </span>
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </div>
  );
}

interface FailureScreenProps {
  title: string;
  failure: Failure;
  /** Replaces the failure's own words. */
  reason?: string;
  onRetry?: () => void;
  children?: ReactNode;
}

export function FailureScreen({ title, failure, reason, onRetry, children }: FailureScreenProps): ReactElement {
  const { t } = useBaseTexts();
  const describe = useFailureText();
  return (
    <StatusScreen title={title} tone="bad">
      <p className="muted" role="alert">
        {reason ?? describe(failure)}
      </p>
      {onRetry && failure.code !== "ERR_NO_DATA" && (
        <Button variant="primary" onClick={onRetry}>
          {t.retry}
        </Button>
      )}
      {children}
    </StatusScreen>
  );
}
