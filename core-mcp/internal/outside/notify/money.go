package notify

import (
	"cmp"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// upTo is the day up to which the mail asks for money. Later parts are not asked for before their turn.
func (d draft) upTo() hotel.Day {
	if d.current.Status == booking.Confirmed {
		return cmp.Or(d.Facts.UpTo, min(d.now.Today, d.current.Stay().Arrival-1))
	}
	return cmp.Or(d.Facts.UpTo, booking.Whenever)
}

// asked is what the mail asks for, as things stand when it is sent.
func (d draft) asked() hotel.Money { return d.current.Payable(d.upTo(), d.now) }

// pressing reports whether the guest should pay something, or save a card, on reading this.
func (d draft) pressing() bool {
	switch b := d.current; {
	case d.Facts.Topic == refunded || d.Facts.Topic == cannotPay || b.Status != d.booking.Status:
		return false
	case b.Status == booking.Pending:
		return b.Guarantee != hotel.GuaranteeEmail
	case b.Status.Live():
		return d.Facts.Topic == paymentDue || d.Facts.Topic == approveFee || b.Payable(min(d.now.Today, b.Stay().Arrival-1), d.now) > 0
	default:
		return d.asked() > 0
	}
}

// payLink is none unless there is something to do on that page now. Later parts get a mail of their own.
func (d draft) payLink() []row {
	switch b := d.current; {
	case d.ways.URL == "" || !d.pressing():
		return nil
	case b.Status == booking.Pending && b.Guarantee == hotel.GuaranteeCard:
		return []row{{d.say("saveCard"), d.ways.URL}}
	default:
		return []row{{d.say("pay", "amount", d.money(b.Currency.Chargeable(d.asked()))), d.ways.URL}}
	}
}

// bank has the details for a transfer, wherever the guest is told that they can make one.
func (d draft) bank() []section {
	b := d.current
	ahead := b.Status != booking.Pending && b.Payable(b.Stay().Arrival-1, d.now) > 0 && d.Facts.Topic != refunded
	if d.ways.BankDetails == "" || !ahead && (!d.pressing() || b.AwaitsCheckout()) {
		return nil
	}
	s := section{Title: d.say("bank")}
	s.add(d.row("account", strings.Join(strings.FieldsFunc(d.ways.BankDetails, func(r rune) bool { return r == '\n' }), " · ")), d.row("reference", b.Number))
	if d.pressing() {
		s.add(d.amountRow("amount", d.asked()))
	}
	return []section{s}
}

// due is a sentence, or empty.
func (d draft) due() string {
	if dues := d.writer().StillDue(d.booking); dues != "" {
		return d.writer().Due(dues)
	}
	return ""
}

// moneyRows say what was paid and what is left.
func (d draft) moneyRows() []row {
	b := d.booking
	if b.Status != booking.Confirmed && b.Kept() == 0 || b.MayBePaidElsewhere() {
		return nil
	}
	return []row{d.row("paid", d.money(b.Kept())), d.amountRow("balance", b.Balance())}
}
