import type { ReactElement, ReactNode } from "react";
import { isFramed, usePicture } from "../../../host";
import { ExternalLink, useHotel } from "../../../ui";
import type { HotelInfo } from "../../../wire.gen";
import { useTexts } from "../texts";
import { Picture } from "./Picture";

const MOST_PICTURES = 6;

export function Logo(): ReactNode {
  const { url, onError } = usePicture(useHotel()?.logo);
  return url && <img className="logo" src={url} alt="" onError={onError} />;
}

/**
 * Heads the booking page, and a widget in full screen. `children` are further buttons.
 * The hotel's site around a frame has its logo and pictures already.
 */
export function Masthead({ hotel, children }: { hotel: HotelInfo; children?: ReactNode }): ReactElement {
  const { t } = useTexts();
  const { name, description = hotel.address, website, images = [] } = hotel;
  return (
    <header className={`masthead ${isFramed ? "framed" : ""}`}>
      <div className="stack">
        <div className="row spread">
          <div className="line name">
            {!isFramed && <Logo />}
            <h1>{name}</h1>
          </div>
          <div className="row tight">
            {website && !isFramed && (
              <ExternalLink className="button" href={website} target={undefined}>
                {t.website}
              </ExternalLink>
            )}
            {children}
          </div>
        </div>
        {description && !isFramed && <p>{description}</p>}
        {images.length > 0 && !isFramed && (
          <div className="house" role="group" aria-label={t.house} tabIndex={0}>
            {images.slice(0, MOST_PICTURES).map(({ url, alt }) => (
              <Picture key={url} source={url} alt={alt} />
            ))}
          </div>
        )}
      </div>
    </header>
  );
}
