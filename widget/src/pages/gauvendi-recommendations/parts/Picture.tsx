import { useState, type ReactElement } from "react";
import { usePicture } from "../../../host";
import { Icon } from "../../../ui";
import { useTexts } from "../texts";

export const BED = "M3 19v-7a2 2 0 012-2h14a2 2 0 012 2v7M3 16h18M5 10V6h14v4M12 10V6";

/** Keeps its place and looks intended while the picture loads, or when there is none. */
export function Picture({
  source,
  alt = "",
  icon = BED,
}: {
  source?: string;
  alt?: string;
  icon?: string;
}): ReactElement {
  const { url, onError } = usePicture(source);
  return (
    <span className={source ? "picture" : "picture symbol"}>
      {url ? <img src={url} alt={alt} onError={onError} /> : <Icon path={icon} />}
    </span>
  );
}

export function Gallery({ images, name }: { images: string[]; name: string }): ReactElement {
  const { t } = useTexts();
  const [shown, setShown] = useState(0);
  const label = (index: number): string => t.picture(index + 1, images.length);
  return (
    <div className="gallery stack tight">
      <Picture source={images[shown]} alt={`${name}, ${label(shown)}`} />
      {images.length > 1 && (
        <div className="row tight">
          {images.map((source, index) => (
            <button
              key={index}
              type="button"
              aria-label={label(index)}
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
            >
              <Picture source={source} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
