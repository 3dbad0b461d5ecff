import { useState } from "react";
import { isPlainPage, useHost, useTool } from "../../../host";

import { useView, type Booking } from "../model";
import { keyOf } from "./requests";

const gist = ({ data: { status, details, paymentUrl } }: Booking): string =>
  JSON.stringify([status, paymentUrl, details.guestName, details.rooms]);

/**
 * A chat hands over the same result each time it shows the widget, however old. This is the booking as it stands:
 * `opened` while that is still true, and nothing if it is known to be outdated and the look-up has not answered.
 */
export function useStanding(opened?: Booking): { standing?: Booking; waiting: boolean } {
  const { toolInput } = useHost();
  const [view] = useView();
  const [written] = useState(view.booked);
  const key = !isPlainPage && opened?.data.confirmationNumber ? keyOf(opened, toolInput) : undefined;
  const { answer, failure } = useTool("get_booking", key);
  if (!opened || !key) return { standing: opened, waiting: false };
  if (written === key.confirmationNumber) return { standing: answer, waiting: !answer && !failure };
  const outdated =
    answer &&
    (opened.data.status === "rehearsal"
      ? ["cancelled", "expired"].includes(answer.data.status)
      : gist(answer) !== gist(opened));
  return { standing: outdated ? answer : opened, waiting: false };
}
