import { useEffect, useRef, type ReactElement } from "react";
import { useDesk, type Panel } from "../staff";
import { Block, Unblock } from "./Block";
import { Book } from "./Book";
import { BookingPanel } from "./Booking";
import { Rates } from "./Rates";

/** A modal dialog, which keeps the focus inside, closes on Escape, and then gives the focus back. */
export function Drawer({ panel }: { panel: Panel }): ReactElement {
  const { open } = useDesk();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog ref={dialog} className="drawer" aria-labelledby="drawer-title" onClose={() => open()}>
      {panel.kind === "booking" && <BookingPanel key={panel.number} number={panel.number} />}
      {panel.kind === "book" && <Book spot={panel.spot} />}
      {panel.kind === "block" && <Block spot={panel.spot} />}
      {panel.kind === "unblock" && <Unblock block={panel.block} />}
      {panel.kind === "rates" && <Rates />}
    </dialog>
  );
}
