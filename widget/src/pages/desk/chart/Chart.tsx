import { useState, type ReactElement } from "react";
import { addDays, isDate } from "../../../i18n";
import { Button, Icon, icons } from "../../../ui";

import { Read, Section, symbols } from "../parts";
import { useDesk, useStaff } from "../staff";
import { useTexts } from "../texts";
import { Grid } from "./Grid";

const SPANS = [7, 14, 28];
const WIDE_SCREEN = "(min-width: 1000px)";

/** The room-by-night chart and its controls. */
export function Chart(): ReactElement {
  const t = useTexts();
  const { hotel } = useDesk();
  // Until a date is picked, the chart follows the hotel's today over midnight.
  const [picked, setPicked] = useState<string>();
  const [nights, setNights] = useState(() => (matchMedia(WIDE_SCREEN).matches ? 14 : 7));
  const [roomId, setRoomId] = useState("");
  const from = picked && isDate(picked) && picked >= "2000" ? picked : hotel.today;
  const calendar = useStaff("get_calendar", { from, nights, roomId: roomId || undefined, byRoom: true });

  const controls = (
    <div className="row tight chart-controls">
      <select aria-label={t.kind} value={roomId} onChange={(event) => setRoomId(event.target.value)}>
        <option value="">{t.allRooms}</option>
        {hotel.rooms.map((kind) => (
          <option key={kind.id} value={kind.id}>
            {kind.name}
          </option>
        ))}
      </select>
      <select aria-label={t.nightsShown} value={nights} onChange={(event) => setNights(Number(event.target.value))}>
        {SPANS.map((span) => (
          <option key={span} value={span}>
            {t.nights(span)}
          </option>
        ))}
      </select>
      <Button icon={icons.back} aria-label={t.earlier} onClick={() => setPicked(addDays(from, -7))} />
      <input
        type="date"
        aria-label={t.chartStart}
        value={picked ?? from}
        onChange={(event) => setPicked(event.target.value)}
      />
      <Button icon={icons.next} aria-label={t.later} onClick={() => setPicked(addDays(from, 7))} />
      <Button onClick={() => setPicked(undefined)}>{t.today}</Button>
    </div>
  );
  return (
    <Section title={t.chart} className="chart" aside={controls}>
      <Read from={calendar}>{(data) => <Grid calendar={data} busy={calendar.outdated} />}</Read>
      <div className="row spread small muted legend">
        <ul className="row">
          {(["confirmed", "pending", "blocked", "channel", "clash"] as const).map((look) => (
            <li key={look}>
              <span className={`bar ${look}`} /> {t.legend[look]}
            </li>
          ))}
          <li>
            <Icon path={symbols.pin} /> {t.pinned}
          </li>
          <li>
            <Icon path={symbols.group} /> {t.group}
          </li>
        </ul>
        <p id="chart-help">{t.chartHelp}</p>
      </div>
    </Section>
  );
}
