import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from "react";
import { isPlainPage } from "../../../host";
import { Button, icons, useHotel } from "../../../ui";
import { useTexts } from "../texts";

let guestHasActed = false;
for (const type of ["click", "keydown"]) addEventListener(type, () => (guestHasActed = true), true);

/** Takes the guest to the heading of a part that has just appeared. A widget that nobody has touched never takes the focus. */
export function useArrival<Part extends HTMLElement>(): RefObject<Part | null> {
  const part = useRef<Part>(null);
  useEffect(() => {
    if (!guestHasActed) return;
    part.current?.querySelector<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    // scrollIntoView would also scroll the chat around the frame.
    const top = part.current?.closest("li") ? part.current.getBoundingClientRect().top + scrollY - 16 : 0;
    scrollTo(0, top);
  }, []);
  return part;
}

/** On the booking page, the browser's Back steps back one screen and does not leave the hotel. */
function useBrowserBack(onBack?: () => void): void {
  useEffect(() => {
    if (!isPlainPage || !onBack) return;
    if (!history.state) history.pushState(true, "");
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, [onBack]);
}

interface ScreenProps {
  title: string;
  /** Called by the back button and by Escape. */
  onBack?: () => void;
  narrow?: boolean;
  children: ReactNode;
}

export function Screen({ title, onBack, narrow, children }: ScreenProps): ReactElement {
  const { t } = useTexts();
  useBrowserBack(onBack);
  return (
    <section
      ref={useArrival()}
      className={`screen stack ${narrow ? "narrow" : ""}`}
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
