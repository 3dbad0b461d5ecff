import type { ComponentPropsWithoutRef, MouseEventHandler, ReactElement, Ref } from "react";
import { isPlainPage, openLink } from "../host";
import { Icon, icons } from "./Icon";

interface ButtonProps extends ComponentPropsWithoutRef<"button"> {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  /** An icon's path. With no children, give the button an aria-label. */
  icon?: string;
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would lose. */
  busy?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
}

export function Button({
  variant = "secondary",
  icon,
  busy,
  buttonRef,
  className = "",
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      ref={buttonRef}
      type="button"
      className={`button ${variant} ${children ? "" : "square"} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? undefined : onClick}
      {...rest}
    >
      {busy ? <span className="spinner" /> : icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

/** The second click of a double click may land on the next screen's button, which nobody has read yet. */
export function firstClick(act: () => void): MouseEventHandler {
  return ({ detail }) => detail < 2 && act();
}

/** With `pressed`, a choice that is on or off. */
export function Chip({
  pressed,
  children,
  onClick,
}: ComponentPropsWithoutRef<"button"> & { pressed?: boolean }): ReactElement {
  return (
    <button type="button" className="chip" aria-pressed={pressed} onClick={onClick}>
      {pressed && <Icon path={icons.check} />}
      {children}
    </button>
  );
}

/** A link to another site, which inside a chat only the host may open. Anything but http(s) leads nowhere. */
export function ExternalLink({ href, ...rest }: ComponentPropsWithoutRef<"a"> & { href: string }): ReactElement {
  return (
    <a
      href={/^https?:\/\//i.test(href) ? href : undefined}
      target="_blank"
      rel="noreferrer"
      onClick={(event) => {
        if (isPlainPage) return;
        event.preventDefault();
        openLink(href);
      }}
      {...rest}
    />
  );
}
