import type { ReactElement } from "react";
import { useMessages } from "../../../i18n";
import { Button } from "../../../ui";
import calendarTexts from "../../../texts/en/calendars";
import { CalendarLinks } from "./CalendarLinks";
import { Card, Choice, Entries, HotelForm, Text, Tick, useHotelFile, type Spot } from "./form";
import { numbersOf } from "./Rooms";

export const Calendars = (): ReactElement => (
  <HotelForm id="calendars" sections={["feeds"]}>
    <Feeds />
    <CalendarLinks />
  </HotelForm>
);

/** A feed is of one room or of a room type. This names either. */
const targetOf = (feed: Spot): string =>
  feed.has("kind") ? `kind ${feed.at("kind").text}` : feed.has("room") ? `room ${feed.at("room").text}` : "";

function Feeds(): ReactElement {
  const { t } = useMessages(calendarTexts);
  const file = useHotelFile();
  const targets = file
    .at("rooms")
    .items()
    .flatMap((type) => {
      const [name, numbers] = [type.at("name").text, numbersOf(type)];
      const whole = { id: `kind ${type.at("id").text}`, name: t.anyRoom(name) };
      return [whole, ...numbers.map((number) => ({ id: `room ${number}`, name: t.oneRoom(name, number) }))];
    });
  function aim(feed: Spot, target: unknown): void {
    const [, key, id] = /^(\w+) (.*)$/.exec(String(target ?? "")) ?? [];
    feed.update({ room: undefined, kind: undefined, ...(key && { [key]: id }) });
  }
  return (
    <Card title={t.list} hint={t.listHint}>
      <Entries
        list={file.at("feeds")}
        known={["name", "room", "kind", "url", "ignoreUnavailable"]}
        summary={(feed) => [feed.at("name").text || t.calendar, targets.find(({ id }) => id === targetOf(feed))?.name]}
        addLabel={t.add}
        fresh={() => ({})}
      >
        {(feed) => (
          <>
            <Text spot={feed.at("name")} label={t.channel} placeholder="Airbnb" />
            <Choice
              spot={feed.at(feed.has("kind") ? "kind" : "room")}
              label={t.target}
              options={targets}
              none=""
              value={targetOf(feed)}
              required
              onValue={(target) => aim(feed, target)}
            />
            <Address spot={feed.at("url")} />
            <Tick spot={feed.at("ignoreUnavailable")} label={t.ignoreUnavailable} />
          </>
        )}
      </Entries>
    </Card>
  );
}

/** Whoever has a calendar's address can read it, so a saved one comes masked. */
function Address({ spot }: { spot: Spot }): ReactElement {
  const { t } = useMessages(calendarTexts);
  if (spot.text.startsWith("(hidden ")) {
    return (
      <div className="row whole">
        <span className="muted">{t.hidden}</span>
        <Button onClick={() => spot.remove()}>{t.replace}</Button>
      </div>
    );
  }
  return (
    <Text
      spot={spot}
      label={t.address}
      hint={t.addressHint}
      type="url"
      placeholder="https://"
      maxLength={2000}
      className="whole"
      required
    />
  );
}
