package locale

import (
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Dues lists payments by their dates: "30.00 EUR on booking, 70.00 EUR by 2027-05-01".
func (w Writer) Dues(schedule []hotel.Due, bookedOn, arrival hotel.Day) string {
	parts := make([]string, len(schedule))
	for i, due := range schedule {
		switch amount := w.Money(due.Amount); {
		case due.On == bookedOn && i == 0:
			parts[i] = w.Plain("terms.onBooking", "amount", amount)
		case due.On == arrival:
			parts[i] = w.Plain("terms.onArrival", "amount", amount)
		default:
			parts[i] = w.Plain("terms.byDay", "amount", amount, "day", w.Day(due.On))
		}
	}
	// Spanish amounts have commas of their own.
	return strings.Join(parts, w.Plain("terms.betweenDues"))
}

// Due is Dues as a sentence.
func (w Writer) Due(dues string) string { return w.Plain("terms.due", "list", dues) }

// StillDue lists what is left to pay of a booking that is made or held, or is empty.
func (w Writer) StillDue(b *booking.Booking) string {
	if b.Status != booking.Confirmed && b.Status != booking.Pending {
		return ""
	}
	dues, bookedOn, arrival := b.Dues(w.Now), b.BookedOn(b.Standing()[0], w.Now), b.Stay().Arrival
	if b.AwaitsPayment() && len(dues) == 1 && b.Payable(booking.Whenever, w.Now) < dues[0].Amount {
		// For a guest who arrives today, the deposit and the rest have one date.
		deposit := b.Payable(booking.Whenever, w.Now)
		dues = []hotel.Due{{On: bookedOn, Amount: deposit}, {On: arrival, Amount: dues[0].Amount - deposit}}
	} else if !b.AwaitsPayment() && (b.Kept() > 0 || b.Fees() > 0 || bookedOn >= arrival) {
		// The booking is behind the guest, or they are on their way already.
		bookedOn = 0
	}
	return w.Dues(dues, bookedOn, arrival)
}

// Payments says what was paid, what is due when, and how; or how a booking that has ended is settled.
func (w Writer) Payments(b *booking.Booking, ways booking.Ways) string {
	paid := ""
	if b.Kept() > 0 {
		paid = w.Say("pay.paid", "amount", w.Money(b.Kept()))
	}
	switch dues := w.StillDue(b); {
	case b.MayBePaidElsewhere(), b.AwaitsRoom(), b.Status == booking.Scheduled || b.Status == booking.Expired && b.Balance() == 0:
		return ""
	case dues == "":
		return Joined(" ", paid, w.Settlement(b, 0), w.HowToPay(b, ways))
	default:
		return Joined(" ", paid, w.Due(dues), w.HowToPay(b, ways))
	}
}

// Settlement says in one sentence what the guest owes or gets back. refund is what is just going back to their card.
// It is empty if that is not known.
func (w Writer) Settlement(b *booking.Booking, refund hotel.Money) string {
	if b.MayBePaidElsewhere() {
		return ""
	}
	amount := func(m hotel.Money) string {
		if m <= 0 {
			return ""
		}
		return w.Money(m)
	}
	return w.Say("pay.settlement", "group", len(b.Rooms) > 1, "live", b.Status.Live(),
		"owed", amount(b.Balance()), "toCard", amount(refund), "byHotel", amount(-b.Balance()))
}

// HowToPay is about what a hold's own guarantee does not take. It is empty if there is nothing else.
func (w Writer) HowToPay(b *booking.Booking, ways booking.Ways) string {
	var ahead, all hotel.Money
	for _, due := range b.Dues(w.Now) {
		if all += due.Amount; due.On < b.Stay().Arrival || !b.Status.Live() {
			ahead += due.Amount
		}
	}
	if b.AwaitsPayment() {
		ahead, all = ahead-b.Payable(booking.Whenever, w.Now), all-b.Payable(booking.Whenever, w.Now)
	}
	bank := ways.BankDetails != ""
	switch {
	case all <= 0 || b.MayBePaidElsewhere():
		return ""
	case b.Payment.CardSaved && b.FeeDue() > 0:
		return w.Say("pay.feeToCard")
	case ahead <= 0:
		return w.Say("pay.atHotel", "online", ways.Online && all > b.OnSite(), "rest", b.AwaitsPayment())
	}
	return w.Say("pay.ahead", "online", ways.Online, "bank", bank, "live", b.Status.Live(), "rest", b.AwaitsPayment())
}

// WaysToPay is HowToPay for a hotel, before any booking.
func (w Writer) WaysToPay(h *hotel.Hotel) string {
	return w.Say("pay.ahead", "online", h.Asks(hotel.Guarantee.Online), "bank", h.BankDetails != "", "live", true, "rest", h.Guarantee.TakesMoney())
}

// Guarantees says where the guarantee differs from the hotel's own, or is empty.
func (p *PriceList) Guarantees() string {
	return p.clause("", func(c *hotel.Clauses) string {
		if c.Guarantee == "" {
			return ""
		}
		return p.Say("pay.guarantee." + string(c.Guarantee))
	})
}
