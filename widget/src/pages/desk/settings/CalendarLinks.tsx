import { useState, type ReactElement } from "react";
import type { Failure } from "../../../host";
import { useMessages } from "../../../i18n";
import { Button, Notice, SelectField, TextField, useFailureText, useWork } from "../../../ui";
import type { CalendarLink } from "../../../wire.gen";
import { callStaff, useSession } from "../staff";
import calendarTexts from "../../../texts/en/calendars";
import { Card, useHotelFile } from "./form";
import { numbersOf } from "./Rooms";

/** The calendars that other channels read from us. They are fetched on request, since they are secrets. */
export function CalendarLinks(): ReactElement {
  const { t } = useMessages(calendarTexts);
  const describe = useFailureText();
  const { onLapsed } = useSession();
  const types = useHotelFile().at("rooms").items();
  const [{ links, failure }, setLast] = useState<{ links?: CalendarLink[]; failure?: Failure }>({});
  const [chosen, setChosen] = useState("");
  const [busy, run] = useWork((failure) => setLast({ failure }));
  const show = (): void => run(async () => setLast(await callStaff("get_calendar_links", {}, onLapsed)));

  function nameOf({ roomId, roomNumber = "" }: CalendarLink): string {
    const type = types.find((type) => type.at("id").text === roomId || numbersOf(type).includes(roomNumber));
    const name = type?.at("name").text ?? "";
    return roomId ? t.anyRoom(name) : t.oneRoom(name, roomNumber);
  }

  const url = chosen || links?.[0]?.url;
  return (
    <Card title={t.ours} hint={t.oursHint}>
      {failure && <Notice tone="bad">{describe(failure)}</Notice>}
      {url?.startsWith("/") && <Notice tone="warn">{t.needsAddress}</Notice>}
      {url && !url.startsWith("/") ? (
        <div className="fields">
          <SelectField
            label={t.ourCalendar}
            options={links?.map((link) => ({ id: link.url, name: nameOf(link) }))}
            value={url}
            onValue={setChosen}
          />
          <TextField
            label={t.ourLink}
            readOnly
            value={url}
            onValue={() => {}}
            onFocus={({ target }) => target.select()}
          />
        </div>
      ) : (
        <div className="row">
          <Button busy={busy} onClick={show}>
            {t.showLinks}
          </Button>
        </div>
      )}
    </Card>
  );
}
