import { useEffect, useId, useRef, type ReactElement, type ReactNode } from "react";
import { Badge, Button, icons, Loading, Notice, useFailureText, type Tone } from "../../ui";
import type { StaffBooking } from "../../wire.gen";
import { useDesk, useSession, type Reading } from "./staff";
import { useTexts } from "./texts";

export const symbols = {
  bell: "M3 19h18M5 16a7 7 0 0114 0zM12 9V6M10 6h4",
  block: "M12 3a9 9 0 100 18 9 9 0 000-18zM5.7 5.7l12.6 12.6",
  tag: "M3.5 3.5h8l9 9-8 8-9-9zM8 8v.1",
  pin: "M9 3.5h6M10 3.5v6l-3 4h10l-3-4v-6M12 13.5v7",
  move: "M4 8h15l-4-4M20 16H5l4 4",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  group:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.5 3.5 0 010 6M18 14.5a6.5 6.5 0 013.5 5.5",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  money: "M3 6.5h18v11H3zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM6.5 12h.1M17.5 12h.1",
  bars: "M4 20h16M7 16v-5M12 16V5M17 16V8",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  mail: "M3 6h18v12H3zM3.5 6.5L12 13l8.5-6.5",
  note: "M4 5h16v11H10l-4 4v-4H4z",
};

interface SectionProps {
  title: string;
  /** What goes beside the title. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, aside, className = "", children }: SectionProps): ReactElement {
  const id = useId();
  return (
    <section className={`card stack section ${className}`} aria-labelledby={id}>
      <div className="row spread section-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Shows what has been read, and says so if the last reading failed. */
export function Read<Data>({
  from,
  children,
}: {
  from: Reading<Data>;
  children: (data: Data) => ReactNode;
}): ReactElement {
  const { t } = useTexts();

  const { refresh } = useSession();
  const describe = useFailureText();
  return (
    <>
      {from.failure && (
        <Notice tone="bad">
          {describe(from.failure)} {from.data && t.mayBeOld}{" "}
          <button type="button" className="link" onClick={refresh}>
            {t.retry}
          </button>
        </Notice>
      )}
      {from.data ? children(from.data) : !from.failure && <Loading>{t.loading}</Loading>}
    </>
  );
}

const statusTones: Record<string, Tone> = { confirmed: "good", pending: "warn", cancelled: "bad", expired: "bad" };

/** Where the guest is, once staff have said so, and until then how the booking stands. */
export function Status({ booking: { status, presence = "", noShow } }: { booking: StaffBooking }): ReactElement {
  const { t } = useTexts();
  const marked = status === "confirmed" || noShow ? t.money.presences[presence] : undefined;
  return (
    <Badge tone={marked && !noShow ? "info" : statusTones[status]}>{marked ?? t.statuses[status] ?? status}</Badge>
  );
}

/** A name is isolated, so that one written right to left cannot reorder the text around it. */
export function GuestName({ booking }: { booking: StaffBooking }): ReactElement {
  const { t } = useTexts();
  const { firstName, lastName } = booking.guestsOwnWords;
  return <bdi>{`${firstName} ${lastName}`.trim() || (booking.erased ? t.erasedGuest : t.noName)}</bdi>;
}

/** Text as someone typed it, line breaks and all. */
export const OwnWords = ({ children }: { children: string }): ReactElement => (
  <bdi className="own-words">{children}</bdi>
);

export function OpenBooking({ number, children }: { number: string; children: ReactNode }): ReactElement {
  const { open } = useDesk();
  return <Button onClick={() => open({ kind: "booking", number })}>{children}</Button>;
}

/** Labelled values. A row with nothing in it is left out. */
export function Facts({ rows }: { rows: [label: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="facts">
      {rows.map(
        ([label, value]) =>
          !!value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface SheetProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** The buttons, which stay in view below the rest. */
  footer?: ReactNode;
  children: ReactNode;
}

/** One screen of the drawer. Its title takes the focus, so that a key still held down presses nothing. */
export function Sheet({ title, subtitle, footer, children }: SheetProps): ReactElement {
  const { t } = useTexts();
  const { close } = useDesk();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <div className="sheet">
      <div className="line sheet-head">
        <div className="stack tight">
          <h2 id="drawer-title" ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {subtitle && <div className="row tight muted">{subtitle}</div>}
        </div>
        <Button variant="quiet" icon={icons.close} aria-label={t.close} onClick={close} />
      </div>
      <div className="sheet-body stack loose" tabIndex={0} role="group" aria-labelledby="drawer-title">
        {children}
      </div>
      {footer && <div className="sheet-foot stack">{footer}</div>}
    </div>
  );
}
