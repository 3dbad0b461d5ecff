// What a guest may add to a stay: extras, and a promotion code.
import { useState, type ReactElement, type ReactNode } from "react";
import { Button } from "./Button";
import { Checkbox, Stepper, TextField } from "./Field";
import type { Bound } from "./hooks";
import type { ExtraInfo } from "../wire.gen";
import { withCounts, type Extras } from "./extras";
import { useHotel } from "./hotel";
import { useStayTexts } from "./stayTexts";

/** The limit of an extra for which the hotel has set none. */
const ANY_NUMBER = 999;

interface ExtraFieldsProps extends Bound<Extras> {
  roomId?: string;
  packageId?: string;
  /** In a group, the name of the room that gets the extras which are not priced by the person. */
  room?: string;
}

export function ExtraFields({ value, onValue, roomId = "", packageId = "", room }: ExtraFieldsProps): ReactNode {
  const { t, format } = useStayTexts();
  const hotel = useHotel();
  const features = hotel?.rooms.find(({ id }) => id === roomId)?.features;
  const suits = ({ rooms, packages, requires = [] }: ExtraInfo): boolean =>
    !features ||
    ((rooms?.includes(roomId) ?? true) &&
      (packages?.includes(packageId) ?? true) &&
      requires.every((code) => features.includes(code)));
  // One that is chosen stays, so that the guest can take it off.
  const offered = hotel?.extras.filter((extra) => value[extra.code] || suits(extra));
  if (!hotel || !offered?.length) return null;

  function field({ code, name, price, per, priceVaries, maxCount }: ExtraInfo, currency: string): ReactElement {
    const byPerson = per.startsWith("person");
    const unit = maxCount && per === "stay" ? t.each : (t.per[per] ?? t.perNights(+per.replace(/\D/g, ""), byPerson));
    const note = [
      priceVaries ? t.priceInReview : `${format.money(price, currency)} ${unit}`,
      maxCount && maxCount < ANY_NUMBER && t.atMostCount(maxCount),
      !byPerson && room,
    ]
      .filter(Boolean)
      .join(" · ");
    const choose = (count: number): void => onValue(withCounts(value, { [code]: count }));
    return maxCount ? (
      <div key={code} className="counted">
        <Stepper
          label={name}
          min={0}
          max={Math.max(maxCount, value[code] ?? 0)}
          value={value[code] ?? 0}
          onValue={choose}
        />
        <p className="small muted">{note}</p>
      </div>
    ) : (
      <Checkbox key={code} value={!!value[code]} onValue={(chosen) => choose(+chosen)}>
        {name} <span className="small muted">{note}</span>
      </Checkbox>
    );
  }
  return (
    <fieldset>
      <legend>{t.extras}</legend>
      {offered.map((extra) => field(extra, hotel.currency))}
    </fieldset>
  );
}

/** Folded away until it is wanted: an empty field would send guests off to look for a code. */
export function CodeField({ error, ...code }: Bound<string> & { error?: string }): ReactNode {
  const { t } = useStayTexts();
  const hotel = useHotel();
  const [opened, setOpened] = useState<"byGuest" | "byCode">();
  if (code.value && !opened) setOpened("byCode");
  if (opened) {
    return (
      <TextField
        className="code"
        label={t.promoCode}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        autoFocus={opened === "byGuest"}
        error={error}
        {...code}
      />
    );
  }
  return (
    hotel?.hasPromoCodes && (
      <Button variant="quiet" className="code" onClick={() => setOpened("byGuest")}>
        {t.haveCode}
      </Button>
    )
  );
}
