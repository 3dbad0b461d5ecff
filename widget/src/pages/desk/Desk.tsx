import { useEffect, useRef, useState, type ReactElement } from "react";
import { useMessages } from "../../i18n";
import { Button, HotelContext, Icon, icons, LanguageSwitch, Notice } from "../../ui";
import type { Attention } from "../../wire.gen";
import { useAccountTexts } from "./accounts/form";
import { MyAccount } from "./accounts/Mine";
import { SearchResults, Today, Unpaid } from "./Bookings";
import { Chart } from "./chart/Chart";
import { keyOf, PanelContext, useDrafts } from "./drafts";
import { Book } from "./panels/Book";
import { Block, Unblock } from "./panels/Block";
import { BookingPanel } from "./panels/Booking";
import { NewRate, NewRestriction } from "./panels/NewLine";
import { Rates, RemoveLine } from "./panels/Rates";
import { Read, symbols } from "./parts";
import { PriceCard } from "./prices/PriceCalendar";
import { Questions } from "./Questions";
import { NeedsAttention, OccupancyAhead } from "./Reports";
import { SalesByChannel } from "./Sales";
import { DESK_LINK, settingsLink, useSettingsAddress } from "./settings/address";
import { Invitation } from "./settings/guide/Invitation";
import { Settings } from "./settings/Settings";
import { DeskContext, useDesk, useSession, useStaff, type Reading } from "./staff";
import { useTexts, usePriceTexts } from "./texts";
import settingsTexts from "../../texts/en/settings";
import { useTrail, type Panel } from "./trail";

export function Desk({ onSignOut }: { onSignOut: () => void }): ReactElement {
  const { t, format } = useTexts();
  const settingsTitle = useMessages(settingsTexts).t.title;
  const info = useStaff("get_hotel_info", {});
  const attention = useStaff("get_attention", {});
  const [trail, navigation] = useTrail();
  const panel = trail.at(-1);
  const { name, isOwner } = useSession();
  const { mine } = useAccountTexts().t;
  const address = useSettingsAddress();
  const settings = isOwner ? address : undefined;
  const hotel = info.data;
  // The settings open without a hotel, since they are where one is made.
  if (!hotel && !(settings && info.failure)) return <Read from={info}>{() => null}</Read>;

  const clashes = attention.data?.items.filter(({ kind }) => kind === "clash") ?? [];
  return (
    <DeskContext.Provider value={hotel && { hotel, clashes, ...navigation }}>
      <header className="row spread masthead">
        <div className="brand">
          <span className="emblem info">
            <Icon path={symbols.bell} />
          </span>
          <div>
            <h1>{hotel?.name ?? t.title}</h1>
            <p className="muted small">
              {settings ? settingsTitle : t.title}
              {hotel && ` · ${format.date(hotel.today, { dateStyle: "full" })}`}
            </p>
          </div>
        </div>
        <div className="row tight">
          {isOwner && (
            <a className="button quiet" href={settings ? DESK_LINK : settingsLink()}>
              <Icon path={settings ? icons.back : symbols.sliders} />
              {settings ? t.title : settingsTitle}
            </a>
          )}
          {name && hotel && (
            <Button
              variant="quiet"
              icon={symbols.lock}
              aria-label={`${mine}${t.colon}${name}`}
              onClick={() => navigation.open({ kind: "account" })}
            >
              <bdi className="own-name">{name}</bdi>
            </Button>
          )}
          <LanguageSwitch />
          <Button variant="quiet" onClick={onSignOut}>
            {t.signOut}
          </Button>
        </div>
      </header>
      {settings ? <Settings {...settings} /> : <FrontDesk attention={attention} drawerOpen={!!panel} />}
      {hotel && panel && <Drawer panel={panel} />}
    </DeskContext.Provider>
  );
}

function FrontDesk({ attention, drawerOpen }: { attention: Reading<Attention>; drawerOpen: boolean }): ReactElement {
  const { t } = useTexts();
  const { open } = useDesk();
  const [query, setQuery] = useState("");
  const prices = usePriceTexts().t;
  const [showsPrices, setShowsPrices] = useState(false);
  const [showsUnpaid, setShowsUnpaid] = useState(false);
  const [showsSales, setShowsSales] = useState(false);
  return (
    <main className="stack desk">
      {!drawerOpen && <LostAnswers />}
      <Invitation />
      <NeedsAttention attention={attention} />
      <Questions />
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
        <Button icon={symbols.tag} aria-expanded={showsPrices} onClick={() => setShowsPrices(!showsPrices)}>
          {prices.button}
        </Button>
        <Button icon={symbols.money} aria-expanded={showsUnpaid} onClick={() => setShowsUnpaid(!showsUnpaid)}>
          {t.money.unpaid}
        </Button>
        <Button icon={symbols.bars} aria-expanded={showsSales} onClick={() => setShowsSales(!showsSales)}>
          {t.sales.button}
        </Button>
      </div>
      {query.trim() && <SearchResults query={query.trim()} onClear={() => setQuery("")} />}
      {showsPrices && <PriceCard onClose={() => setShowsPrices(false)} />}
      {showsUnpaid && <Unpaid onClose={() => setShowsUnpaid(false)} />}
      {showsSales && <SalesByChannel onClose={() => setShowsSales(false)} />}
      <div className="overview">
        <Today />
        <OccupancyAhead />
      </div>
      <Chart />
    </main>
  );
}

/** The writes whose drawer was closed before it was known what became of them. */
function LostAnswers(): ReactElement[] {
  const { t } = useTexts();
  const { open } = useDesk();
  return Object.entries(useDrafts()).flatMap(([key, { sent } = {}]) =>
    sent && !sent.missed ? (
      <Notice key={key} tone="warn">
        {t.unanswered(sent.title)}{" "}
        <button type="button" className="link" onClick={() => open(sent.panel)}>
          {t.findOut}
        </button>
      </Notice>
    ) : (
      []
    ),
  );
}

function Screen({ panel }: { panel: Panel }): ReactElement {
  switch (panel.kind) {
    case "booking":
      return <BookingPanel {...panel} />;
    case "account":
      return <MyAccount />;
    case "book":
      return <Book />;
    case "block":
      return <Block block={panel.block} />;
    case "unblock":
      return <Unblock block={panel.block} />;
    case "rates":
      return <Rates />;
    case "line":
      if (panel.remove) return <RemoveLine tool={panel.tool} line={panel.remove} />;
      return panel.tool === "set_rate" ? <NewRate /> : <NewRestriction />;
  }
}

/** A modal dialog, which keeps the focus inside, closes on Escape, and then gives the focus back. */
export function Drawer({ panel }: { panel: Panel }): ReactElement {
  const { hotel, close } = useDesk();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog ref={dialog} className="drawer" aria-labelledby="drawer-title" onClose={close}>
      <HotelContext.Provider value={hotel}>
        <PanelContext.Provider value={panel}>
          <Screen key={keyOf(panel)} panel={panel} />
        </PanelContext.Provider>
      </HotelContext.Provider>
    </dialog>
  );
}
