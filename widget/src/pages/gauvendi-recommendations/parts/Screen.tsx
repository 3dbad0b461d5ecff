import { useEffect, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode, type Ref } from "react";
import { isPlainPage, tellFramingSite } from "../../../host";
import { Button, icons, useHotel } from "../../../ui";
import { useStep } from "../history";
import { useCompact, useHeightLimit } from "../model";
import { useTexts } from "../texts";

let guestHasActed = false;
for (const type of ["click", "keydown"]) addEventListener(type, () => (guestHasActed = true), true);

/** Takes the guest to the heading of a part that has just appeared. A widget that nobody has touched never takes the focus. */
export function useArrival<Part extends HTMLElement>(): Ref<Part> {
  const part = useRef<Part>(null);
  useEffect(() => {
    const inList = part.current?.closest("li");
    // The booking page has nobody to disturb, and the offer of a link lies below its form.
    if (!guestHasActed && !(isPlainPage && inList)) return;
    part.current?.querySelector<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    // scrollIntoView would also scroll the chat around the frame.
    const top = inList ? inList.getBoundingClientRect().top + scrollY - 16 : 0;
    scrollTo(0, top);
    if (guestHasActed) tellFramingSite(top);
  }, []);
  return part;
}

const cameWithDates = isPlainPage && !!new URLSearchParams(location.search).get("arrival");
/** In pixels, what a heading and the start of a room need. */
const GLIMPSE = 200;

/** Scrolls a guest who chose their dates elsewhere past the form, once `ready`, if their screen would show no room. */
export function useLanding(ready: boolean): Ref<HTMLDivElement> {
  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!ready || !cameWithDates || guestHasActed || scrollY) return;
    const top = heading.current?.getBoundingClientRect().top ?? 0;
    if (top + GLIMPSE > innerHeight) scrollTo(0, top - 16);
  }, [ready]);
  return heading;
}

/** In pixels, what a chat gives a widget inline. */
export const INLINE_HEIGHT = 500;

/**
 * For the element of class `yields`, which inline gives up whatever height its screen lacks.
 * At any one width `cut` stays true once it has, or a shorter button in its wake could make it fit again, and so on.
 */
export function useCut(): [ref: Ref<HTMLDivElement>, cut: boolean] {
  const part = useRef<HTMLDivElement>(null);
  const compact = useCompact();
  const [cutAt, setCutAt] = useState<number>();
  useLayoutEffect(() => {
    const element = part.current;
    if (!compact || !element) return;
    const measure = (): void => {
      const { scrollHeight, clientHeight, clientWidth } = element;
      setCutAt((width) => (scrollHeight > clientHeight + 1 || width === clientWidth ? clientWidth : undefined));
    };
    const observer = new ResizeObserver(measure);
    for (const watched of [element, ...element.children]) observer.observe(watched);
    measure();
    return () => observer.disconnect();
  });
  return [part, compact && cutAt !== undefined];
}

interface ScreenProps {
  title: string;
  /** Called by the back button and by Escape. */
  onBack?: () => void;
  /** The browser's history knows it as a place, and needs no help to leave it. */
  isPlace?: boolean;
  narrow?: boolean;
  children: ReactNode;
}

export function Screen({ title, onBack, isPlace, narrow, children }: ScreenProps): ReactElement {
  const { t } = useTexts();
  useStep(isPlace ? undefined : onBack);
  return (
    <section
      ref={useArrival()}
      className={`screen stack ${narrow ? "narrow" : ""}`}
      style={useHeightLimit(INLINE_HEIGHT)}
      onKeyDown={(event) => event.key === "Escape" && onBack?.()}
    >
      <div className="line titlebar">
        {onBack && <Button icon={icons.back} aria-label={t.back} onClick={onBack} />}
        <h2 tabIndex={-1}>{title}</h2>
      </div>
      {children}
    </section>
  );
}

export function Contact(): ReactNode {
  const { t } = useTexts();
  const hotel = useHotel();
  const contact = hotel?.phone ?? hotel?.email;
  return contact && <p className="small muted centered">{t.needHelp(contact)}</p>;
}
