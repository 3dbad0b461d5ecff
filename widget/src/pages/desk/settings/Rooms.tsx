import { useState, type ReactElement } from "react";
import { useMessages } from "../../../i18n";
import { Button, Form, icons, Notice, optionsOf, TextField } from "../../../ui";
import { useFormTexts } from "../texts";
import roomTexts from "../../../texts/en/rooms";
import {
  Amount,
  Card,
  Choice,
  Entries,
  freshId,
  HotelForm,
  More,
  namesOf,
  Price,
  Prose,
  redirect,
  rename,
  Several,
  Text,
  Tick,
  useCurrency,
  useHotelFile,
  usePriceText,
  useTyped,
  Whole,
  type Spot,
} from "./form";
import { listOf, type Entry } from "./form/json";
import { Photos } from "./Photos";
import { looksLikeSeveral, readRoomNumbers } from "./roomNumbers";

const ROOM_KEYS = [
  "id",
  "name",
  "number",
  "numbers",
  "capacity",
  "rate",
  "description",
  "size",
  "floor",
  "features",
  "images",
  "minGuests",
  "maxAdults",
  "maxChildren",
  "maxCots",
];
const FEATURE_KEYS = ["id", "code", "name", "description", "type", "surcharge", "essential", "accessibility", "images"];

export const numbersOf = (room: Spot): string[] => [...room.at("number").words, ...room.at("numbers").words];

export const Rooms = (): ReactElement => (
  <HotelForm id="rooms" sections={["rooms", "features"]} worded>
    <RoomFields />
  </HotelForm>
);

export function RoomFields({ brief }: { brief?: boolean }): ReactElement {
  const { t } = useMessages(roomTexts);
  const priceText = usePriceText();
  const file = useHotelFile();
  const rooms = file.at("rooms");

  function forget(room: Spot): void {
    const id = room.at("id").text;
    redirect(file, "rooms", id);
    redirect(file, "kind", id, undefined, ["feeds"]);
    for (const number of numbersOf(room)) redirect(file, "room", number, undefined, ["feeds"]);
  }
  return (
    <>
      <Card title={t.types} hint={t.typesHint}>
        <Entries
          list={rooms}
          known={ROOM_KEYS}
          unfolded={brief}
          summary={(room) => [
            room.at("name").text,
            t.rooms(numbersOf(room).length),
            t.sleepsSo(room.at("capacity").number ?? 0),
            priceText(room.at("rate").value),
          ]}
          addLabel={t.addType}
          fresh={() => ({ id: freshId(rooms, "id", "", "room"), capacity: 2 })}
          onRemoved={forget}
        >
          {(room) => <Room room={room} brief={brief} />}
        </Entries>
      </Card>
      {!brief && <Features />}
    </>
  );
}

function Room({ room, brief }: { room: Spot; brief?: boolean }): ReactElement {
  const { t } = useMessages(roomTexts);
  const form = useFormTexts().t;
  const file = useHotelFile();
  const features = namesOf(file.at("features"), "code");
  const setName = (name: unknown): void =>
    redirect(file, "rooms", room.at("id").text, rename(file.at("rooms"), room, "id", name, "room"));
  return (
    <>
      <Text spot={room.at("name")} label={form.name} placeholder={t.nameExample} required onValue={setName} />
      <Numbers room={room} />
      <Whole spot={room.at("capacity")} label={t.sleeps} least={1} most={50} required />
      <Price
        spot={room.at("rate")}
        label={t.rate}
        hint={t.rateHint}
        sleeps={room.at("capacity").number}
        brief={brief}
        required={brief && !file.at("rates").items().length && !file.at("hotel").has("baseRate")}
      />
      {brief ? (
        <Photos spot={room.at("images")} />
      ) : (
        <>
          <Prose spot={room.at("description")} label={form.description} />
          {features.length > 0 && <Several spot={room.at("features")} label={t.features} options={features} />}
          <NewFeature room={room} />
          <More label={t.photos(room.at("images").items().length)}>
            <Photos spot={room.at("images")} />
          </More>
          <More>
            <Text spot={room.at("size")} label={t.size} placeholder="28 m²" maxLength={30} />
            <Whole spot={room.at("floor")} label={t.floor} least={-20} most={300} />
            {(["minGuests", "maxAdults", "maxChildren", "maxCots"] as const).map((key) => (
              <Whole key={key} spot={room.at(key)} label={t.limits[key]} />
            ))}
          </More>
        </>
      )}
    </>
  );
}

function Numbers({ room }: { room: Spot }): ReactElement {
  const { t } = useMessages(roomTexts);
  const rooms = useHotelFile().at("rooms");
  const saved = (listOf(rooms.stored) as Entry[]).flatMap(({ number, numbers }) =>
    listOf(numbers ?? number).map(String),
  );
  const numbers = numbersOf(room);
  const typed = useTyped(
    numbers,
    numbers.join(", "),
    (text) => readRoomNumbers(text, saved),
    (value) => {
      const numbers = value as string[];
      room.update({
        number: numbers.length === 1 ? numbers[0] : undefined,
        numbers: numbers.length > 1 ? numbers : undefined,
      });
    },
  );
  const all = rooms
    .items()
    .flatMap(numbersOf)
    .map((number) => number.toLowerCase());
  const twice = numbers.find((number) => all.indexOf(number.toLowerCase()) !== all.lastIndexOf(number.toLowerCase()));
  const doubtful = numbers.find((number) => looksLikeSeveral(number) && !saved.includes(number));
  return (
    <>
      <Text
        spot={room.at(room.has("number") ? "number" : "numbers")}
        label={t.numbers}
        hint={numbers.length > 0 ? t.rooms(numbers.length) : t.numbersHint}
        problem={twice && t.numberTwice(twice)}
        maxLength={100_000}
        required
        value={typed.value}
        onValue={(text) => typed.onValue(String(text ?? ""))}
      />
      {doubtful && (
        <div className="whole">
          <Notice tone="warn">{t.oneRoom(doubtful)}</Notice>
        </div>
      )}
    </>
  );
}

/** Gives the room a feature by its name, which the hotel may not have yet. */
function NewFeature({ room }: { room: Spot }): ReactElement {
  const { t } = useMessages(roomTexts);
  const features = useHotelFile().at("features");
  const [typed, setTyped] = useState("");
  function add(): void {
    const name = typed.trim();
    if (!name) return;
    const known = namesOf(features, "code").find((feature) => feature.name.toLowerCase() === name.toLowerCase());
    const code = known?.id ?? freshId(features, "code", name, "feature");
    if (!known) features.add({ code, name });
    room.at("features").changeList((codes) => [...new Set([...codes, code])]);
    setTyped("");
  }
  return (
    <Form className="whole row adder" onSubmit={add}>
      <TextField
        label={t.newFeature}
        placeholder={t.featureExample}
        maxLength={200}
        value={typed}
        onValue={setTyped}
        onBlur={add}
      />
      <Button icon={icons.plus} onClick={add}>
        {t.add}
      </Button>
    </Form>
  );
}

function Features(): ReactElement {
  const { t } = useMessages(roomTexts);
  const form = useFormTexts().t;
  const { money } = useCurrency();
  const file = useHotelFile();
  const features = file.at("features");

  function repoint(code: string, to?: string): void {
    redirect(file, "features", code, to, ["keywords"]);
    for (const list of file
      .at("rooms")
      .items()
      .map((room) => room.at("features"))) {
      if (list.words.includes(code))
        list.changeList((codes) => codes.flatMap((other) => (other === code ? (to ?? []) : [other])));
    }
  }
  const roomsWith = (feature: Spot): Spot[] =>
    file
      .at("rooms")
      .items()
      .filter((room) => room.at("features").words.includes(feature.at("code").text));

  return (
    <Card title={t.features} hint={t.featuresHint}>
      <Entries
        list={features}
        known={FEATURE_KEYS}
        summary={(feature) => [
          feature.at("name").text,
          t.inTypes(roomsWith(feature).length),
          feature.has("surcharge") && `+ ${money(feature.at("surcharge").number ?? 0)}`,
        ]}
        addLabel={t.addFeature}
        fresh={() => ({ code: freshId(features, "code", "", "feature") })}
        onRemoved={(feature) => repoint(feature.at("code").text)}
      >
        {(feature) => (
          <>
            <Text
              spot={feature.at("name")}
              label={form.name}
              placeholder={t.featureExample}
              required
              onValue={(name) => repoint(feature.at("code").text, rename(features, feature, "code", name, "feature"))}
            />
            <Choice spot={feature.at("type")} label={t.sort} options={optionsOf(t.sorts)} usual="amenity" />
            <Prose spot={feature.at("description")} label={form.description} rows={2} />
            <Amount spot={feature.at("surcharge")} label={t.surcharge} hint={t.surchargeHint} />
            <Tick
              spot={feature.at("accessibility")}
              label={t.accessibility}
              onValue={(accessibility) =>
                feature.update({ accessibility, ...(!!accessibility && { essential: true }) })
              }
            />
            {!feature.has("accessibility") && <Tick spot={feature.at("essential")} label={t.essential} />}
            <More label={t.photos(feature.at("images").items().length)}>
              <Photos spot={feature.at("images")} />
            </More>
          </>
        )}
      </Entries>
    </Card>
  );
}
