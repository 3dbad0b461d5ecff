// Changing one room with the guest's details, or the dates of a whole group.
import type { ReactElement } from "react";
import { Agreements, changed, Checkbox, extraArguments, reviewAgreements, TextField } from "../../../ui";
import type { Guest, StaffRoom, StaffWrite } from "../../../wire.gen";
import { useForm } from "../drafts";
import { useDesk } from "../staff";
import { agesProblem, datesProblem, knownParty, packageFor, stayOf, type StayValues } from "../stays";
import { useTexts } from "../texts";
import { Settlement } from "./Account";
import type { ActionProps } from "./Actions";
import { Exceptions, Group, GuestGroup, StayFields, useNumbers, useVacancy } from "./forms";
import { Summary } from "./Summary";
import { expectTotal, Write } from "./Write";

/** `newlyAgreed` says that the clerk gave a price. */
function Changed({ result, newlyAgreed }: { result: StaffWrite; newlyAgreed?: boolean }): ReactElement {
  const { t } = useTexts();
  const { booking, status } = result;
  const asGiven = { agreements: [], rooms: booking?.rooms ?? [], changes: result.changes ?? [] };
  const { agreements, rooms, changes } = newlyAgreed ? asGiven : reviewAgreements(asGiven.rooms, asGiven.changes);
  return (
    <>
      {status === "rehearsal" && <Agreements agreements={agreements} group={rooms.length > 1} advice={t.agreeAnew} />}
      {!!booking?.paid && changes.some(({ what }) => what === "total") && <Settlement {...result} />}
      <Summary {...result} booking={booking && { ...booking, rooms }} changes={changes} />
    </>
  );
}

/** Only what is edited is sent, so that a change which the guest makes meanwhile is not undone. */
export function Change({ booking, room, subtitle }: ActionProps & { room: StaffRoom }): ReactElement {
  const { t, format } = useTexts();
  const { hotel } = useDesk();
  const readNumber = useNumbers();
  const { firstName, lastName, email, phone, specialRequests } = booking.guestsOwnWords;
  const before = { stay: stayOf(room), guest: { firstName, lastName, email, phone, specialRequests } };
  const {
    value: form,
    field,
    update,
  } = useForm({ ...before.stay, ...before.guest, waiveFee: false, listPrice: false });
  const stayFields = { value: form, onValue: (stay: StayValues) => update(changed<StayValues>(form, stay)) };
  const vacancy = useVacancy("", "");

  const { arrival, departure, roomId } = form;
  const sameOffer = roomId === room.roomId && form.packageId === room.packageId;
  const packageId = sameOffer
    ? room.packageId
    : packageFor(
        vacancy.kinds.find(({ id }) => id === roomId),
        form.packageId,
      );
  const edits = changed({ ...before.stay, ...before.guest }, { ...form, packageId });
  const party = changed(knownParty(before.stay), knownParty(form));
  const agreed = readNumber(t.agreedPrice, form.agreedTotal);
  const datesEdited = arrival !== room.arrival || departure !== room.departure;

  return (
    <Write
      title={t.changeBooking}
      subtitle={subtitle}
      tool="change_for_guest"
      input={{
        confirmationNumber: booking.confirmationNumber,
        room: room.room,
        arrival: edits.arrival,
        departure: edits.departure,
        roomId: edits.roomId,
        packageId: edits.packageId,
        ...(edits.extras && extraArguments(edits.extras)),
        promoCode: form.promoCode.trim() || undefined,
        guestDetails: {
          firstName: edits.firstName,
          lastName: edits.lastName,
          email: edits.email,
          phone: edits.phone,
          specialRequests: edits.specialRequests,
          ...party,
        },
        agreedTotal: agreed.value,
        listPrice: form.listPrice && agreed.value === undefined,
        ignoreRules: form.ignoreRules,
        waiveFee: form.waiveFee,
      }}
      problem={
        (datesEdited && datesProblem(form, hotel.today, t, room.arrival)) ||
        (edits.ages && agesProblem(form, hotel.childAgesMatter, t)) ||
        agreed.problem
      }
      expect={expectTotal}
      outcome={(result, { agreedTotal }) => <Changed result={result} newlyAgreed={agreedTotal !== undefined} />}
      confirmLabel={t.confirmChange}
    >
      <StayFields {...stayFields} vacancy={vacancy} />
      <GuestGroup value={form} onValue={(guest) => update(changed<Guest>(form, guest))} />
      <Exceptions
        {...stayFields}
        standingPrice={
          room.agreed && !form.listPrice ? t.agreedAt(format.money(room.totalPrice, booking.currency)) : undefined
        }
      >
        <Checkbox {...field("waiveFee")}>{t.waiveFee}</Checkbox>
        {room.agreed && agreed.value === undefined && <Checkbox {...field("listPrice")}>{t.listPrice}</Checkbox>}
      </Exceptions>
    </Write>
  );
}

/** A date that is left empty is not sent, so each room keeps its own. */
export function GroupDates({ booking, subtitle }: ActionProps): ReactElement {
  const { t, format } = useTexts();
  const { hotel } = useDesk();
  const { value: form, field } = useForm({ arrival: "", departure: "", ignoreRules: false, waiveFee: false });
  const rooms = booking.rooms.filter(({ cancelled }) => !cancelled);
  const problems = rooms.flatMap((room) => {
    const dates = { arrival: form.arrival || room.arrival, departure: form.departure || room.departure };
    const problem = datesProblem(dates, hotel.today, t, room.arrival);
    return problem ? `${t.nthRoom(room.room)}${t.colon}${problem}` : [];
  });
  return (
    <Write
      title={t.groupDates}
      subtitle={subtitle}
      tool="change_for_guest"
      input={{
        ...form,
        confirmationNumber: booking.confirmationNumber,
        arrival: form.arrival || undefined,
        departure: form.departure || undefined,
      }}
      problem={form.arrival || form.departure ? problems[0] : t.problems.noDates}
      expect={expectTotal}
      outcome={(result) => <Changed result={result} />}
      confirmLabel={t.confirmChange}
    >
      <ul className="lines">
        {rooms.map((room) => (
          <li key={room.room} className="line">
            <span>
              {t.nthRoom(room.room)}
              {t.colon}
              {room.roomName} {room.assignedRoom}
            </span>
            <span className="muted">{format.stay(room)}</span>
          </li>
        ))}
      </ul>
      <Group legend={t.forEveryRoom}>
        <TextField label={t.arrival} type="date" {...field("arrival")} />
        <TextField label={t.departure} type="date" {...field("departure")} />
        <p className="muted small whole">{t.groupDatesHint}</p>
      </Group>
      <Group legend={t.exceptions}>
        <div className="whole">
          <Checkbox {...field("ignoreRules")}>{t.ignoreRules}</Checkbox>
          <Checkbox {...field("waiveFee")}>{t.waiveFee}</Checkbox>
        </div>
      </Group>
    </Write>
  );
}
