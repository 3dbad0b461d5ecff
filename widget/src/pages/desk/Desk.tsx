import { useEffect, useRef, useState, type ReactElement } from "react";
import { Button, Icon, icons } from "../../ui";
import { SearchResults, Today } from "./Bookings";
import { Chart } from "./chart/Chart";
import { Book } from "./panels/Actions";
import { Block, Unblock } from "./panels/Block";
import { BookingPanel } from "./panels/Booking";
import { Rates } from "./panels/Rates";
import { OtherLanguage, Read, symbols } from "./parts";
import { NeedsAttention, OccupancyAhead } from "./Reports";
import { DeskContext, useDesk, useStaff, type Panel } from "./staff";
import { useTexts } from "./texts";

export function Desk({ onSignOut }: { onSignOut: () => void }): ReactElement {
  const { t, format } = useTexts();
  const info = useStaff("get_hotel_info", {});
  const attention = useStaff("get_attention", {});
  const [panel, open] = useState<Panel>();
  const [query, setQuery] = useState("");
  const hotel = info.data;
  if (!hotel) return <Read from={info}>{() => null}</Read>;

  return (
    <DeskContext value={{ hotel, open, clashes: attention.data?.items.filter(({ kind }) => kind === "clash") ?? [] }}>
      <header className="row spread masthead">
        <div className="brand">
          <span className="emblem info">
            <Icon path={symbols.bell} />
          </span>
          <div>
            <h1>{hotel.name}</h1>
            <p className="muted small">
              {t.title} · {format.date(hotel.today, { dateStyle: "full" })}
            </p>
          </div>
        </div>
        <div className="row tight">
          <OtherLanguage />
          <Button variant="quiet" onClick={onSignOut}>
            {t.signOut}
          </Button>
        </div>
      </header>
      <main className="stack desk">
        <NeedsAttention attention={attention} />
        <div className="row toolbar">
          <div className="search" role="search">
            <Icon path={icons.search} />
            <input
              className="input"
              type="search"
              aria-label={t.search}
              placeholder={t.searchHint}
              maxLength={254}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          </div>
          <Button variant="primary" icon={icons.plus} onClick={() => open({ kind: "book" })}>
            {t.newBooking}
          </Button>
          <Button icon={symbols.block} onClick={() => open({ kind: "block" })}>
            {t.blockRoom}
          </Button>
          <Button icon={symbols.tag} onClick={() => open({ kind: "rates" })}>
            {t.ratesAndRules}
          </Button>
        </div>
        {query.trim() && <SearchResults query={query.trim()} onClear={() => setQuery("")} />}
        <div className="overview">
          <Today />
          <OccupancyAhead />
        </div>
        <Chart />
      </main>
      {panel && <Drawer panel={panel} />}
    </DeskContext>
  );
}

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
