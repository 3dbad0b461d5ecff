package present

import (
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
	case booking.ActionCancel:
		summary := Either(e.FeeWaived, "fee waived", "fee "+b.Currency.Text(e.Fee()))
		return When(b.Status.Live(), "room %d only; ", e.Rooms[0].Position) + summary + When(e.Refund > 0, "; refund %s", b.Currency.Text(e.Refund))
	case booking.ActionConfirm:
		paid := b.Payment.Paid - before.Payment.Paid
		return Either(role == booking.AsStaff, "confirmed without the guest's ", "confirmed by ") + string(b.Guarantee) +
			When(paid > 0, " of %s", b.Currency.Text(paid))
	case booking.ActionExpire:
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
	return roomsAndTotal(b)
}

func roomsAndTotal(b *booking.Booking) (summary string) {
	for _, room := range b.Standing() {
		summary += fmt.Sprintf("%s, %s; ", room.Sold.KindName, room.Stay)
	}
	return summary + "total " + b.Currency.Text(b.Total())
}
