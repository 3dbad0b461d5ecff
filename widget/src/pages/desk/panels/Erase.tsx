import type { ReactElement } from "react";
import { Button, Checkbox, Notice } from "../../../ui";
import type { CalendarBlock, Erased, ErasedBooking } from "../../../wire.gen";
import { useForm } from "../drafts";
import { Facts, Read } from "../parts";
import { useDesk, useStaff } from "../staff";
import { useTexts } from "../texts";
import type { ActionProps } from "./Actions";
import { Write } from "./Write";

/** What the clerk has chosen to leave as it is. */
interface Spared {
  except: string[];
  exceptBlocks: number[];
}

const NOTHING_SPARED: Spared = { except: [], exceptBlocks: [] };

export function Erase({ booking: { confirmationNumber }, subtitle }: ActionProps): ReactElement {
  const { t } = useTexts();
  const { value: spared } = useForm(NOTHING_SPARED);
  return (
    <Write
      title={t.erase}
      subtitle={subtitle}
      tool="erase_guest"
      input={{ confirmationNumber, ...spared }}
      outcome={({ erased }) => erased && <Outcome erased={erased} />}
      confirmLabel={t.confirmErase}
      doneText={t.erased}
      danger
    >
      <p>{t.eraseHint}</p>
      <Choice confirmationNumber={confirmationNumber} />
    </Write>
  );
}

function BookingWords({ booking }: { booking: ErasedBooking }): ReactElement {
  const { t, format } = useTexts();
  return (
    <span className="stack tight">
      <bdi>{booking.guestsOwnWords || t.noName}</bdi>
      <span className="muted small">
        {[format.stay(booking), booking.confirmationNumber, t.foundBy[booking.foundBy]].filter(Boolean).join(" · ")}
      </span>
    </span>
  );
}

function NoteWords({ note }: { note: CalendarBlock }): ReactElement {
  const { t } = useTexts();
  return (
    <span className="stack tight">
      <bdi>{note.reason}</bdi>
      <span className="muted small">{t.blockNote(note.roomNumber)}</span>
    </span>
  );
}

/** All that an erasure can reach, which a rehearsal that spares nothing lists. */
function Choice({ confirmationNumber }: { confirmationNumber: string }): ReactElement {
  const { t } = useTexts();
  const reach = useStaff("erase_guest", { confirmationNumber });
  const { value, update } = useForm(NOTHING_SPARED);
  const { except, exceptBlocks } = value;
  const choose = <Id,>(spared: Id[], id: Id, goes: boolean): Id[] =>
    goes ? spared.filter((other) => other !== id) : [...spared, id];
  return (
    <Read from={reach}>
      {({ erased }) => (
        <fieldset className="group stack">
          <legend>{t.whatToErase}</legend>
          {erased?.list?.map((booking) => (
            <Checkbox
              key={booking.confirmationNumber}
              value={!except.includes(booking.confirmationNumber)}
              onValue={(goes) => update({ except: choose(except, booking.confirmationNumber, goes) })}
            >
              <BookingWords booking={booking} />
            </Checkbox>
          ))}
          {erased?.notes?.map((note) => (
            <Checkbox
              key={note.id}
              value={!exceptBlocks.includes(note.id)}
              onValue={(goes) => update({ exceptBlocks: choose(exceptBlocks, note.id, goes) })}
            >
              <NoteWords note={note} />
            </Checkbox>
          ))}
          {erased?.mentions && <Mentions blocks={erased.mentions} />}
        </fieldset>
      )}
    </Read>
  );
}

/** Notes with only the surname, which may be an ordinary word. An erasure leaves them to the clerk. */
function Mentions({ blocks }: { blocks: CalendarBlock[] }): ReactElement {
  const { t } = useTexts();
  const { open } = useDesk();
  return (
    <>
      <p className="muted small">{t.mentions}</p>
      <ul className="lines" aria-label={t.mentions}>
        {blocks.map((block) => (
          <li key={block.id} className="line">
            <NoteWords note={block} />
            <Button onClick={() => open({ kind: "block", block })}>{t.change}</Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Outcome({ erased }: { erased: Erased }): ReactElement {
  const { t } = useTexts();
  return (
    <>
      {erased.list && (
        <ul className="lines" aria-label={t.whatToErase}>
          {erased.list
            ?.filter(({ kept }) => !kept)
            .map((booking) => (
              <li key={booking.confirmationNumber}>
                <BookingWords booking={booking} />
              </li>
            ))}
          {erased.notes
            ?.filter(({ kept }) => !kept)
            .map((note) => (
              <li key={note.id}>
                <NoteWords note={note} />
              </li>
            ))}
        </ul>
      )}
      {erased.mentions && <Mentions blocks={erased.mentions} />}
      <Facts
        rows={[
          [t.bookings, String(erased.bookings)],
          [t.chats, String(erased.conversations)],
          [t.questions.title, erased.questions],
        ]}
      />
      {erased.comingBookings > 0 && <Notice tone="warn">{t.comingStay(erased.comingBookings)}</Notice>}
      {erased.cancelledBookings > 0 && <Notice tone="warn">{t.unconfirmedEnd(erased.cancelledBookings)}</Notice>}
    </>
  );
}
