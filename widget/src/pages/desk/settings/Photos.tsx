import { useState, type ReactElement, type ReactNode } from "react";
import { asFailure } from "../../../host";
import { useMessages } from "../../../i18n";
import { Badge, Button, icons, Notice, useBaseTexts } from "../../../ui";
import type { AddedPicture } from "../../../wire.gen";
import { DropZone } from "../DropZone";
import { upload, useFileFailure } from "../files";
import { useSession } from "../staff";
import photoTexts from "../../../texts/en/photos";
import { Card, Fault, HotelForm, Text, useHotelDraft, useHotelFile, type Spot } from "./form";
import type { Entry } from "./form/json";

const MAX_PHOTOS = 20;

export const AllPhotos = (): ReactElement => (
  <HotelForm id="photos" sections={["hotel", "rooms"]} worded>
    <Galleries />
  </HotelForm>
);

function Galleries(): ReactElement {
  const { t } = useMessages(photoTexts);
  const file = useHotelFile();
  return (
    <>
      <Card title={t.house} hint={t.houseHint}>
        <Photos spot={file.at("hotel", "images")} />
      </Card>
      {file
        .at("rooms")
        .items()
        .map((room) => (
          <Card key={room.at("id").text} title={room.at("name").text}>
            <Photos spot={room.at("images")} />
          </Card>
        ))}
    </>
  );
}

interface Uploads {
  busy: boolean;
  send: (files: File[], room?: number) => void;
  /** What became of the files that were not taken. */
  refusals: ReactNode;
}

/** Stores pictures one after the other. One that is refused does not stop the rest. */
function useUploads(input: object, onStored: (url: string) => void): Uploads {
  const { t } = useMessages(photoTexts);
  const { colon } = useBaseTexts().t;
  const describe = useFileFailure();
  const { onLapsed } = useSession();
  const { whileUploading } = useHotelDraft();
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<string[]>([]);

  async function store(files: File[], room: number): Promise<void> {
    setRefused(files.length > room ? [t.tooMany(MAX_PHOTOS)] : []);
    setBusy(true);
    for (const file of files.slice(0, room)) {
      try {
        onStored((await upload<AddedPicture>("picture", file, input, onLapsed)).url);
      } catch (thrown) {
        setRefused((before) => [...before, `${file.name}${colon}${describe(asFailure(thrown))}`]);
      }
    }
    setBusy(false);
  }
  return {
    busy,
    send: (files, room = 1) => void whileUploading(store(files, room)),
    refusals: refused.length > 0 && (
      <Notice tone="bad">
        {refused.map((reason, at) => (
          <p key={at}>{reason}</p>
        ))}
      </Notice>
    ),
  };
}

/** A list of pictures, to add to, put in order and describe. */
export function Photos({ spot }: { spot: Spot }): ReactElement {
  const { t } = useMessages(photoTexts);
  const [dragged, setDragged] = useState<number>();
  const photos = spot.items();
  const { busy, send, refusals } = useUploads({}, (url) =>
    spot.changeList((photos) => (photos.some((photo) => (photo as Entry).url === url) ? photos : [...photos, { url }])),
  );
  const urls = photos.map((photo) => photo.at("url").text);
  return (
    <div className="stack whole">
      {photos.length > 0 && (
        <ol className="photos">
          {photos.map((photo, at) => (
            <li
              // The focus stays with a photo that is moved.
              key={urls.indexOf(urls[at]!) === at ? urls[at] : at}
              className="stack tight"
              onDragOver={(event) => dragged !== undefined && event.preventDefault()}
              onDrop={(event) => {
                if (dragged === undefined) return;
                event.preventDefault();
                spot.move(dragged, at);
              }}
            >
              <img
                src={urls[at]}
                alt={t.photo(at + 1)}
                loading="lazy"
                onDragStart={() => setDragged(at)}
                onDragEnd={() => setDragged(undefined)}
              />
              {at === 0 && <Badge>{t.first}</Badge>}
              <Text spot={photo.at("alt")} label={t.shows} placeholder={t.showsExample} />
              <Fault spot={photo.at("url")} />
              <div className="row tight">
                <Button
                  variant="quiet"
                  icon={icons.back}
                  aria-label={t.earlier(at + 1)}
                  aria-disabled={at === 0}
                  onClick={() => at > 0 && spot.move(at, at - 1)}
                />
                <Button
                  variant="quiet"
                  icon={icons.next}
                  aria-label={t.later(at + 1)}
                  aria-disabled={at === photos.length - 1}
                  onClick={() => spot.move(at, at + 1)}
                />
                <Button
                  variant="quiet"
                  icon={icons.close}
                  className="last grave"
                  aria-label={t.remove(at + 1)}
                  onClick={() => photo.remove()}
                />
              </div>
            </li>
          ))}
        </ol>
      )}
      {refusals}
      <DropZone
        kind="picture"
        multiple
        label={t.drop}
        busy={busy}
        onFiles={(files) => send(files, MAX_PHOTOS - photos.length)}
      />
    </div>
  );
}

export function Logo({ spot }: { spot: Spot }): ReactElement {
  const { t } = useMessages(photoTexts);
  const { busy, send, refusals } = useUploads({ logo: true }, (url) => spot.set(url));
  return (
    <>
      {spot.text ? (
        <div className="row">
          <img className="logo" src={spot.text} alt={t.logo} />
          <Button variant="quiet" className="grave" onClick={() => spot.remove()}>
            {t.removeLogo}
          </Button>
        </div>
      ) : (
        <DropZone kind="picture" label={t.dropLogo} busy={busy} onFiles={send} />
      )}
      <Fault spot={spot} />
      {refusals}
    </>
  );
}
