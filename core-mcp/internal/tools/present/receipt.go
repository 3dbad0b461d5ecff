package present

import (
	"cmp"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Summary words a write to a booking for its receipt, which is stored in English.
func Summary(e booking.Event, now hotel.Moment) string {
	b, before, action, role := e.Booking, e.Before, e.Receipt.Action, e.Receipt.Role
	switch action {
	case booking.ActionSchedule:
		return roomsAndTotal(b) + "; at most " + b.Currency.Text(b.Schedule.MaxTotal)
	case booking.ActionModify:
		return strings.Join(AccountOf(e, booking.AsStaff, now).Lines(), "; ")
	case booking.ActionNote:
		return Either(b.Note == "", "private note removed", "new private note")
	case booking.ActionMark, booking.ActionReinstate:
		return When(action == booking.ActionReinstate, "no-show and its fee undone; ") + "guest " + b.Presence.String()
	case booking.ActionAwaitTransfer:
		return "held for a transfer until " + Instant(b.HoldUntil, now)
	case booking.ActionAskForPayment:
		return fmt.Sprintf("asked for %s, due by %s", b.Currency.Text(b.Payable(e.UpTo, now)), e.UpTo)
	case booking.ActionCancel, booking.ActionNoShow:
		summary := Either(e.FeeWaived, "fee waived", "fee "+b.Currency.Text(e.Fee()))
		return When(b.Status.Live(), "room %d only; ", e.Rooms[0].Position) + summary + When(e.Refund > 0, "; refund %s", b.Currency.Text(e.Refund))
	case booking.ActionWaive:
		return "fee of " + b.Currency.Text(e.Waived()) + " waived" + When(e.Refund > 0, "; refund %s", b.Currency.Text(e.Refund))
	case booking.ActionSecure:
		return "the wait for the channel manager is over; held for the guest's " + string(b.Guarantee) + " until " + Instant(b.HoldUntil, now)
	case booking.ActionAwaitChange:
		return fmt.Sprintf("a change to %s, total %s, waits for the channel manager", b.PendingChange.Stay, b.Currency.Text(b.PendingChange.Total))
	case booking.ActionDropChange:
		return "the pending change was not made: " + string(e.Answer)
	case booking.ActionWaitAgain:
		return "got no room at the channel manager, and waits again"
	case booking.ActionConfirm:
		if !b.Guarantee.Waits() && before.Answer != "" {
			return "confirmed after the wait for the channel manager"
		}
		if role == booking.AsStaff && e.Received() > 0 {
			return movements(e) + ", which confirms the booking"
		}
		return Either(role == booking.AsStaff, "confirmed without the guest's ", "confirmed by ") + string(b.Guarantee) +
			When(e.Received() > 0, " of %s", b.Currency.Text(e.Received()))
	case booking.ActionReceive:
		return "from " + b.Channel + ": " + roomsAndTotal(b)
	case booking.ActionRevise:
		return "at " + b.Channel + ": " + cmp.Or(strings.Join(AccountOf(e, booking.AsStaff, now).Lines(), "; "), roomsAndTotal(b))
	case booking.ActionWithdraw:
		return "cancelled at " + b.Channel
	case booking.ActionSeat:
		return "room " + e.Rooms[0].Number + " has come free for it"
	case booking.ActionExpire:
		if b.Yielded {
			return "gave way while pending to a stay that another channel had sold"
		}
		if b.Answer == booking.Rejected {
			return "not made: the channel manager refused it, though it seems to have the room"
		}
		if b.NotHad() {
			return "not made: the channel manager " + Either(b.Answer == booking.Declined, "has no room for it", "did not answer in time")
		}
		return "ran out while " + string(before.Status)
	case booking.ActionMove, booking.ActionPin:
		if e.Move != nil {
			return fmt.Sprintf("from room %s to room %s, to make room for another stay", e.Move.From, e.Move.To)
		}
		room := e.Rooms[0]
		old := before.Rooms[room.Position-1]
		return When(action == booking.ActionMove, "from room %s to ", old.Number) + "room " + room.Number +
			When(action == booking.ActionMove && room.MovedOn() != 0, " from the night of %s", room.MovedOn()) +
			Either(room.Pinned, ", pinned", When(old.Pinned, ", no longer pinned"))
	}
	return cmp.Or(movements(e), roomsAndTotal(b))
}

// movements lists the money that has changed hands in a write to a booking.
func movements(e booking.Event) string {
	if e.Before == nil {
		return ""
	}
	var moved []string
	for _, entry := range e.Booking.Entries[len(e.Before.Entries):] {
		if entry.Kind != booking.Charged {
			amount := e.Booking.Currency.Text(max(entry.Amount, -entry.Amount))
			moved = append(moved, fmt.Sprintf("%s %s%s (%s)", amount, When(entry.Amount < 0, "not "), entry.Kind, entry.Method))
		}
	}
	return strings.Join(moved, "; ")
}

func roomsAndTotal(b *booking.Booking) (summary string) {
	for _, room := range b.Standing() {
		summary += fmt.Sprintf("%s, %s; ", room.Sold.KindName, room.Stay)
	}
	return summary + "total " + b.Currency.Text(b.Total())
}
