package present

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// MoneyOf is what guests and staff both see of a booking's money.
func MoneyOf(b *booking.Booking, now hotel.Moment) wire.Account {
	major := b.Currency.Major
	return wire.Account{
		AmountPaid: major(b.Kept() + b.CancellationRefunds()), AmountRefunded: major(b.CancellationRefunds()), Balance: major(b.Balance()),
		StillDue: dues(b.Dues(now), b.Currency), CardSaved: b.Payment.CardSaved, NoShow: b.Presence == booking.NoShow,
	}
}

// addWaysToPay completes a result with what the guest can do about the balance.
func addWaysToPay(result *wire.BookingResult, o booking.Outcome) {
	b := o.Booking
	payable := b.Payable(booking.Whenever, o.Now)
	result.PaymentURL = o.Ways.URL
	if o.Ways.Online && b.Status != booking.Pending {
		result.PayableOnline = b.Currency.Major(b.Currency.Chargeable(payable))
	}
	if result.RoomCheck = RoomCheck(b); b.AwaitsRoom() {
		result.HoldUntil = Instant(b.HoldUntil, o.Now)
	} else if b.Status == booking.Pending {
		result.Guarantee, result.HoldUntil, result.NoPaymentLink = string(b.Guarantee), Instant(b.HoldUntil, o.Now), b.Payment.NoLink
		if b.AwaitsPayment() {
			result.AmountDue = new(b.Currency.Major(payable))
		}
		if b.Guarantee == hotel.GuaranteeTransfer && !b.Payment.TransferAwaited {
			result.TransferDays = new(int(o.Hotel.LastDayForTransfer(o.Now.Today, b.Stay().Arrival) - o.Now.Today))
		}
	}
	if takesTransfer(o) {
		result.BankTransfer = &wire.BankTransfer{Details: o.Ways.BankDetails, Reference: b.Number}
	}
}

// RoomCheck is how the channel manager's check stands, for a booking that waits for it or has ended by it.
func RoomCheck(b *booking.Booking) string {
	if b.AwaitsRoom() {
		return "waiting"
	}
	return When(b.NotHad(), "%s", Either(b.Answer == booking.Asked, "unanswered", string(b.Answer)))
}

// takesTransfer is false for a rehearsal, which has no reference yet, and for a hold that no transfer would reach in time.
func takesTransfer(o booking.Outcome) bool {
	b := o.Booking
	ahead := !b.Status.Live() || slices.ContainsFunc(b.Dues(o.Now), func(due hotel.Due) bool { return due.On < b.Stay().Arrival })
	return o.Ways.BankDetails != "" && !o.Rehearsal && !b.AwaitsRoom() && b.Balance() > 0 && !b.MayBePaidElsewhere() &&
		(b.Status == booking.Pending && b.Guarantee == hotel.GuaranteeTransfer || b.Status != booking.Pending && ahead)
}

// moneyText says what was paid, what is due when, and how. The message of a cancellation has settled it already.
func moneyText(action Action, o booking.Outcome, words locale.Writer) string {
	b := o.Booking
	text := words.Payments(b, o.Ways)
	if action == Cancel && !b.Status.Live() {
		text = words.HowToPay(b, o.Ways)
	}
	return locale.Joined("\n", text,
		When(o.Ways.URL != "" && b.Status != booking.Pending, "To pay %s online: %s", b.Currency.Text(b.Currency.Chargeable(b.Payable(booking.Whenever, o.Now))),
			o.Ways.URL),
		When(takesTransfer(o), "Bank details: %s\nReference for the transfer: %s", o.Ways.BankDetails, b.Number))
}

// stepLeft is what the guest must still do, or would have to, for a hold to become final.
func stepLeft(o booking.Outcome) string {
	b := o.Booking
	due := b.Currency.Text(b.Payable(booking.Whenever, o.Now))
	switch {
	case b.Guarantee == hotel.GuaranteeEmail:
		return Either(o.Rehearsal, "follow a link in an email", "open the link in the email from the hotel and press the button there")
	case b.Guarantee == hotel.GuaranteeCard:
		return "save a card" + When(o.Rehearsal, " online") + " (nothing is charged now; a fee that falls due may be)"
	case b.Guarantee == hotel.GuaranteePayment:
		return "pay " + due + When(o.Rehearsal, " online")
	case b.Payment.TransferAwaited:
		return "pay " + due + " by bank transfer, which the hotel must have by then"
	}
	return "press the button behind a link in an email, which holds the room until the end of " +
		o.Hotel.LastDayForTransfer(o.Now.Today, b.Stay().Arrival).String() + ", and pay " + due + " by bank transfer by then"
}
