package present

import (
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Summary words a write to a booking for its receipt, as a locale.Kept.
func Summary(e booking.Event, now hotel.Moment) string { return string(summary(e, now).Keep()) }

func summary(e booking.Event, now hotel.Moment) locale.Phrase {
	b, action, money := e.Booking, e.Receipt.Action, e.Booking.Currency.Amount
	switch action {
	case booking.ActionSchedule:
		return locale.NewPhrase("receipt.scheduled", "booked", roomsAndTotal(b), "max", money(b.Schedule.MaxTotal))
	case booking.ActionModify:
		// The desk words a change from the receipt's Changes.
		return locale.Concat(strings.Join(AccountOf(e, booking.AsStaff, now).Lines(), "; "))
	case booking.ActionNote:
		return locale.NewPhrase("receipt.note", "removed", b.Note == "")
	case booking.ActionMark, booking.ActionReinstate:
		return locale.NewPhrase("receipt.marked", "reinstated", action == booking.ActionReinstate, "presence", b.Presence.String())
	case booking.ActionAwaitTransfer:
		return locale.NewPhrase("receipt.heldForTransfer", "until", instant(b.HoldUntil, now))
	case booking.ActionAskForPayment:
		return locale.NewPhrase("receipt.asked", "amount", money(b.Payable(e.UpTo, now)), "day", e.UpTo)
	case booking.ActionCancel, booking.ActionNoShow:
		only := 0
		if b.Status.Live() {
			only = e.Rooms[0].Position
		}
		return locale.NewPhrase("receipt.cancelled", "only", only, "waived", e.FeeWaived, "fee", money(e.Fee()), "refund", ifAny(money(e.Refund)))
	case booking.ActionWaive:
		return locale.NewPhrase("receipt.waived", "fee", money(e.Waived()), "refund", ifAny(money(e.Refund)))
	case booking.ActionSecure:
		return locale.NewPhrase("receipt.secured", "guarantee", string(b.Guarantee), "until", instant(b.HoldUntil, now))
	case booking.ActionAwaitChange:
		return locale.NewPhrase("receipt.changeWaits", "stay", b.PendingChange.Stay, "total", money(b.PendingChange.Total))
	case booking.ActionDropChange:
		if e.Withdrawn() {
			return locale.NewPhrase("receipt.changeWithdrawn")
		}
		return locale.NewPhrase("receipt.changeDropped", "answer", string(e.Answer))
	case booking.ActionWaitAgain:
		return locale.NewPhrase("receipt.waitsAgain")
	case booking.ActionConfirm:
		return confirmation(e)
	case booking.ActionReceive:
		return locale.NewPhrase("receipt.received", "channel", b.Channel, "booked", roomsAndTotal(b))
	case booking.ActionRevise:
		changes := strings.Join(AccountOf(e, booking.AsStaff, now).Lines(), "; ")
		return locale.NewPhrase("receipt.revised", "channel", b.Channel, "booked", Either(changes == "", roomsAndTotal(b), locale.Concat(changes)))
	case booking.ActionWithdraw:
		return locale.NewPhrase("receipt.withdrawn", "channel", b.Channel)
	case booking.ActionSeat:
		return locale.NewPhrase("receipt.seated", "room", e.Rooms[0].Number)
	case booking.ActionExpire:
		return expiry(e)
	case booking.ActionMove, booking.ActionPin:
		return placement(e)
	}
	if moved := movements(e); moved != nil {
		return locale.Join(locale.Semicolon, moved)
	}
	return roomsAndTotal(b)
}

func instant(at time.Time, now hotel.Moment) locale.Phrase {
	return locale.NewPhrase("receipt.instant", "time", at.In(now.Local.Location()))
}

// ifAny is empty for no money, so that an entry can leave it out.
func ifAny(amount hotel.Amount) any { return Either[any](amount.Minor > 0, amount, "") }

func confirmation(e booking.Event) locale.Phrase {
	b, byStaff := e.Booking, e.Receipt.Role == booking.AsStaff
	switch {
	case !b.Guarantee.Waits() && e.Before.Answer != "":
		return locale.NewPhrase("receipt.confirmedAfterWait")
	case byStaff && e.Received() > 0:
		return locale.NewPhrase("receipt.confirmedByMoney", "money", locale.Join(locale.Semicolon, movements(e)))
	}
	return locale.NewPhrase("receipt.confirmed", "without", byStaff, "guarantee", string(b.Guarantee), "amount", ifAny(b.Currency.Amount(e.Received())))
}

func expiry(e booking.Event) locale.Phrase {
	switch b := e.Booking; {
	case b.Yielded:
		return locale.NewPhrase("receipt.yielded")
	case b.Answer == booking.Rejected:
		return locale.NewPhrase("receipt.rejected")
	case b.NotHad():
		return locale.NewPhrase("receipt.notHad", "declined", b.Answer == booking.Declined)
	}
	return locale.NewPhrase("receipt.ranOut", "status", string(e.Before.Status))
}

func placement(e booking.Event) locale.Phrase {
	if e.Move != nil {
		return locale.NewPhrase("receipt.madeWay", "from", e.Move.From, "to", e.Move.To)
	}
	room, moved := e.Rooms[0], e.Receipt.Action == booking.ActionMove
	old := e.Before.Rooms[room.Position-1]
	night := Either[any](moved && room.MovedOn() != 0, room.MovedOn(), "")
	return locale.NewPhrase("receipt.placed", "moved", moved, "from", old.Number, "to", room.Number, "night", night, "pinned", room.Pinned,
		"wasPinned", old.Pinned)
}

// movements lists the money that has changed hands in a write to a booking.
func movements(e booking.Event) (moved []locale.Phrase) {
	if e.Before == nil {
		return nil
	}
	for _, entry := range e.Booking.Entries[len(e.Before.Entries):] {
		if entry.Kind != booking.Charged {
			amount := e.Booking.Currency.Amount(max(entry.Amount, -entry.Amount))
			moved = append(moved, locale.NewPhrase("receipt.money", "amount", amount, "undone", entry.Amount < 0, "kind", string(entry.Kind),
				"method", string(entry.Method)))
		}
	}
	return moved
}

func roomsAndTotal(b *booking.Booking) locale.Phrase {
	var parts []any
	for _, room := range b.Standing() {
		parts = append(parts, room.Sold.KindName+", ", room.Stay, locale.Semicolon)
	}
	return locale.Concat(append(parts, locale.NewPhrase("receipt.total", "total", b.Currency.Amount(b.Total())))...)
}
