// Saying that a guest has arrived, has left or has not come, and taking that back.
import type { ReactElement, ReactNode } from "react";
import { Button, Checkbox, icons, Notice, Total } from "../../../ui";
import type { StaffBooking } from "../../../wire.gen";
import { useForm } from "../drafts";
import { useDesk } from "../staff";
import { useTexts } from "../texts";
import type { Mark } from "../trail";
import { Settlement } from "./Account";
import type { ActionProps } from "./Actions";
import { Changes, RoomCard } from "./Summary";
import { Write } from "./Write";

/** For each place where a guest can be, the marks that lead on and the one that leads back. */
const STEPS: Partial<Record<string, { next: ("arrived" | "left" | "noShow")[]; back?: Mark["as"] }>> = {
  expected: { next: ["arrived", "noShow"] },
  arrived: { next: ["left"], back: "expected" },
  left: { next: [], back: "arrived" },
  noShow: { next: [], back: "expected" },
};

export function PresenceButtons({ booking }: { booking: StaffBooking }): ReactNode {
  const { t } = useTexts();
  const { hotel, open } = useDesk();
  const { confirmationNumber: number, status, arrival, departure, presence = "expected" } = booking;
  if (!booking.noShow && (status !== "confirmed" || arrival > hotel.today)) return null;
  const { next = [], back } = STEPS[presence] ?? {};
  // A hotel that marks no arrivals can still mark a departure.
  const marks: typeof next = presence === "expected" && departure <= hotel.today ? ["left", "noShow"] : next;
  const begin = (mark: Mark): void => open({ kind: "booking", number, action: "mark", mark });
  return (
    <div className="row tight">
      {marks
        .filter((as) => as !== "noShow" || !booking.keptElsewhere)
        .map((as) => (
          <Button key={as} icon={as === "noShow" ? icons.close : icons.check} onClick={() => begin({ as })}>
            {t.money.marks[as]}
          </Button>
        ))}
      {back && (
        <Button variant="quiet" onClick={() => begin({ as: back, undoes: presence })}>
          {t.money.undo[presence]}
        </Button>
      )}
    </div>
  );
}

export function MarkStay({ booking, subtitle, mark: { as, undoes } }: ActionProps & { mark: Mark }): ReactElement {
  const { t, format } = useTexts();
  const { today } = useDesk().hotel;
  if (as === "noShow") return <NoShow booking={booking} subtitle={subtitle} />;
  return (
    <Write
      title={(undoes || as === "expected" ? t.money.undo[undoes ?? ""] : t.money.marks[as]) ?? ""}
      subtitle={subtitle}
      tool="mark_stay"
      input={{ confirmationNumber: booking.confirmationNumber, as }}
      outcome={(result) => (
        <>
          {undoes === "noShow" && <p>{t.money.reinstates}</p>}
          <Changes {...result} />
          {as === "left" && booking.departure > today && (
            <Notice tone="warn">{t.money.leavesEarly(format.day(booking.departure))}</Notice>
          )}
          <Settlement {...result} />
        </>
      )}
      confirmLabel={t.money.confirmMark}
    />
  );
}

function NoShow({ booking, subtitle }: ActionProps): ReactElement {
  const { t } = useTexts();
  const { value, field } = useForm({ waiveFee: false });
  const { confirmationNumber, rooms, currency } = booking;
  return (
    <Write
      title={t.money.marks.noShow}
      subtitle={subtitle}
      tool="mark_stay"
      input={{ confirmationNumber, as: "noShow", ...value }}
      expect={({ fee }) => ({ expectedFee: fee })}
      outcome={(result) => (
        <>
          <Changes {...result} />
          <Settlement {...result} />
          <Total label={t.noShowFee} note="" amount={result.fee ?? 0} currency={currency} />
        </>
      )}
      confirmLabel={t.money.confirmNoShow}
    >
      <p>{t.money.noShowHint}</p>
      {rooms.map((room) => !room.cancelled && <RoomCard key={room.room} room={room} currency={currency} />)}
      <Checkbox {...field("waiveFee")}>{t.money.waiveNoShow}</Checkbox>
    </Write>
  );
}
