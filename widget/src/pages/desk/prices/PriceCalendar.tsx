import { useRef, useState, type ReactElement } from "react";
import { addDays, daysBetween, isDate } from "../../../i18n";
import { Button, icons } from "../../../ui";
import type { Prices } from "../../../wire.gen";
import { Read, Section, symbols } from "../parts";
import { useDesk, useStaff } from "../staff";
import { useTexts, usePriceTexts } from "../texts";
import type { Selection } from "./nights";
import { PriceGrid } from "./PriceGrid";
import { Selected } from "./Selected";

const SPANS = [7, 14, 28, 56];
const STAYS = [2, 3, 4, 5, 7, 14];
const PARTIES = [1, 2, 3, 4, 5, 6];
const KINDS_A_PAGE = 25;

/** The calendar as a card of the front desk. */
export function PriceCard({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTexts();
  const close = <Button variant="quiet" icon={icons.close} aria-label={t.close} onClick={onClose} />;
  return (
    <Section title={usePriceTexts().t.title} aside={close}>
      <PriceCalendar />
    </Section>
  );
}

/** The calendar among the settings, which open even when there is no hotel yet. */
export function PriceScreen(): ReactElement | undefined {
  return (
    useDesk() && (
      <div className="card stack section">
        <PriceCalendar />
      </div>
    )
  );
}

function PriceCalendar(): ReactElement {
  const { t } = useTexts();
  const words = usePriceTexts().t;
  const { hotel, open } = useDesk();
  const [picked, setPicked] = useState<string>();
  const [nights, setNights] = useState(() => (matchMedia("(min-width: 1000px)").matches ? 14 : 7));
  const [adults, setAdults] = useState(2);
  const [chosenPackage, setPackage] = useState("");
  const [stayNights, setStayNights] = useState(1);
  const [skip, setSkip] = useState(0);
  const packageId = hotel.packages.find(({ id }) => id === chosenPackage)?.id;
  const from = picked && isDate(picked) && picked > hotel.today ? picked : hotel.today;
  const prices = useStaff("get_prices", { from, to: addDays(from, nights - 1), package: packageId, stayNights, skip });
  const more = prices.data?.moreKinds;
  const largest = Math.max(...hotel.rooms.map(({ capacity }) => capacity), adults);
  const goBack = (): void => setPicked(daysBetween(hotel.today, from) > nights ? addDays(from, -nights) : undefined);

  return (
    <>
      <div className="row spread">
        <div className="row tight chart-controls">
          <select aria-label={words.party} value={adults} onChange={(event) => setAdults(+event.target.value)}>
            {PARTIES.slice(0, largest).map((party) => (
              <option key={party} value={party}>
                {t.party({ numberOfAdults: party })}
              </option>
            ))}
          </select>
          {hotel.packages.length > 1 && (
            <select aria-label={t.package} value={packageId ?? ""} onChange={(event) => setPackage(event.target.value)}>
              <option value="">{words.plainest}</option>
              {hotel.packages.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <select
            aria-label={words.stayLength}
            value={stayNights}
            onChange={(event) => setStayNights(+event.target.value)}
          >
            <option value={1}>{words.shortestStay}</option>
            {STAYS.filter((stay) => stay <= hotel.maxStayNights).map((stay) => (
              <option key={stay} value={stay}>
                {words.stayOf(stay)}
              </option>
            ))}
          </select>
          <select aria-label={t.nightsShown} value={nights} onChange={(event) => setNights(+event.target.value)}>
            {SPANS.map((span) => (
              <option key={span} value={span}>
                {t.nights(span)}
              </option>
            ))}
          </select>
          <div className="row tight">
            <Button icon={icons.back} aria-label={t.earlier} onClick={goBack} />
            <input
              type="date"
              aria-label={words.firstNight}
              min={hotel.today}
              value={picked ?? from}
              onChange={(event) => setPicked(event.target.value)}
            />
            <Button icon={icons.next} aria-label={t.later} onClick={() => setPicked(addDays(from, nights))} />
          </div>
        </div>
        <Button icon={symbols.tag} onClick={() => open({ kind: "rates" })}>
          {t.ratesAndRules}
        </Button>
      </div>
      <Read from={prices}>
        {(data) => (
          <Nights
            // A selection goes by positions, so it ends when those mean other nights or rooms.
            key={[data.from, data.to, ...data.kinds.map(({ id }) => id)].join()}
            prices={data}
            adults={adults}
            packageId={packageId}
            busy={prices.outdated}
          />
        )}
      </Read>
      {(skip > 0 || more) && (
        <div className="row">
          {skip > 0 && <Button onClick={() => setSkip(skip - KINDS_A_PAGE)}>{words.earlierKinds}</Button>}
          {more && (
            <Button busy={prices.outdated} onClick={() => setSkip(skip + KINDS_A_PAGE)}>
              {words.moreKinds(more)}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

interface NightsProps {
  prices: Prices;
  adults: number;
  packageId?: string;
  busy: boolean;
}

function Nights({ prices, adults, packageId, busy }: NightsProps): ReactElement {
  const { t } = usePriceTexts();
  const [selection, setSelection] = useState<Selection>();
  const selected = useRef<HTMLDivElement>(null);
  const nights = Array.from({ length: daysBetween(prices.from, prices.to) + 1 }, (_, at) => addDays(prices.from, at));
  const shown = { prices, nights, adults };
  return (
    <>
      <PriceGrid
        {...shown}
        busy={busy}
        selection={selection}
        onSelect={setSelection}
        onEnter={() => selected.current?.focus()}
      />
      {selection && <Selected {...shown} boxRef={selected} selection={selection} packageId={packageId} />}
      <p id="prices-help" className="small muted">
        {t.help} {t.legend}
      </p>
    </>
  );
}
