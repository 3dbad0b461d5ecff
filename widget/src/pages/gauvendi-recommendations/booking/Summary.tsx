import type { ReactElement } from "react";
import { Fact, icons, Savings, TermsLine, useHotel } from "../../../ui";
import type { BookingRequest, Saving, Terms } from "../../../wire.gen";
import { Picture } from "../parts/Picture";
import { useTexts } from "../texts";

interface SummaryProps {
  request: BookingRequest;
  roomNames: string[];
  /** The names, with like rooms told apart. */
  labels: string[];
  image?: string;
  currency: string;
  /** For each room, as far as the server has told of it. */
  rooms: { packageId?: string; packageName?: string; terms?: Terms; offers?: Saving[] }[];
}

/** What is being booked, beside the form. */
export function Summary({ request, roomNames, labels, image, currency, rooms }: SummaryProps): ReactElement {
  const { t, format } = useTexts();
  const hotel = useHotel();
  const packageOf = (wanted?: string) => hotel?.packages.find(({ id }) => id === wanted);
  const packageNames = new Set(rooms.map((room) => room.packageName ?? packageOf(room.packageId)?.name));
  return (
    <>
      <div className="chosen">
        {image && <Picture source={image} />}
        <div>
          <h3>{roomNames.join(" + ")}</h3>
          <p className="small muted">{[...packageNames].join(", ")}</p>
          <p className="small">{format.stay(request)}</p>
        </div>
      </div>
      {rooms.map(({ packageId, terms, offers }, index) => (
        <div key={index} className="stack tight">
          {rooms.length > 1 && <h4>{labels[index]}</h4>}
          <Savings offers={offers} currency={currency} />
          {terms ? (
            <TermsLine terms={terms} currency={currency} brief />
          ) : (
            packageOf(packageId)?.refundable === false && <Fact icon={icons.info}>{t.nonRefundable}</Fact>
          )}
        </div>
      ))}
    </>
  );
}
