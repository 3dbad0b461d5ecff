package booking

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Sold is the names, prices and terms that a room was sold with, whatever the hotel changes later.
type Sold struct {
	KindName    string `json:"kindName"`
	PackageName string `json:"packageName"`
	// PromisedNumber is the room number that the guest was told, if any.
	PromisedNumber string        `json:"promisedNumber,omitempty"`
	Includes       []string      `json:"includes,omitempty"`
	Extras         []hotel.Extra `json:"extras,omitempty"`
	// Compulsory has the extras that were charged unasked.
	Compulsory []hotel.Extra `json:"compulsory,omitempty"`
	// Code is the promotion code that the guest gave, whether or not it won.
	Code  string      `json:"code,omitempty"`
	Quote hotel.Quote `json:"quote"`
	Terms hotel.Terms `json:"terms"`
	// BookedOn and Prices are what a change prices its nights by. 1.0.0 stored neither, and an agreed total has no Prices.
	BookedOn hotel.Day      `json:"bookedOn,omitzero"`
	Prices   []pricing.List `json:"prices,omitempty"`
	// Agreement is set once an agreed total has been changed.
	Agreement *Agreement `json:"agreement,omitempty"`
	// Words are the names above in the booking's language, and those that it had before a change.
	Words hotel.Glossary `json:"words,omitempty"`
	// RaisedOn is the day on which the guest's change took its deposit beyond what the guarantee had asked for.
	RaisedOn hotel.Day `json:"raisedOn,omitzero"`
}

// sell takes down an offer that has its day of booking, under the hotel's terms.
func sell(h *hotel.Hotel, offer pricing.Offer, quote hotel.Quote) Sold {
	sold := Sold{
		KindName: offer.Kind.Name, PackageName: offer.Package.Name, PromisedNumber: offer.Kind.PromisedNumber(),
		Includes: offer.Package.Includes, Extras: offer.Extras, Code: offer.Code, BookedOn: offer.BookedOn,
		Quote: quote, Terms: pricing.Terms(h, offer, quote, pricing.Policy(h, offer)),
	}
	if !quote.Agreed && len(quote.Nights) > 0 {
		sold.Prices = []pricing.List{pricing.ListOf(h, offer, offer.Stay)}
	}
	for _, extra := range h.Extras {
		if slices.ContainsFunc(quote.Extras, func(line hotel.Line) bool { return line.Compulsory && line.Code == extra.Code }) {
			sold.Compulsory = append(sold.Compulsory, extra)
		}
	}
	return sold
}

// owe makes cancelling cost at least a fee from now on.
func (s *Sold) owe(fee hotel.Money, now hotel.Moment) {
	if s.Terms.FeeAt(now) < fee {
		s.Terms.SetFees(append(s.Terms.Steps(), hotel.Step{Fee: fee}), s.Terms.NoShow, s.Quote.Payable())
	}
}

// deposit is what its terms ask for on the day of booking.
func (s *Sold) deposit() hotel.Money {
	if payments := s.Terms.Payments; len(payments) > 0 && payments[0].On <= s.BookedOn {
		return payments[0].Amount
	}
	return 0
}

// BookedOn is the hotel's date on which a room was sold.
func (b *Booking) BookedOn(room *Room, now hotel.Moment) hotel.Day {
	return cmp.Or(room.Sold.BookedOn, min(hotel.DayOf(b.CreatedAt.In(now.Local.Location())), room.Stay.Arrival))
}

// dueOnBooking is what a guarantee by payment or transfer takes.
func (l *Ledger) dueOnBooking(b *Booking) (due hotel.Money) {
	var payable hotel.Money
	for _, room := range b.Standing() {
		payable += room.Sold.Quote.Payable()
		if payments := room.Sold.Terms.Payments; len(payments) > 0 && payments[0].On <= l.Now.Today {
			due += payments[0].Amount
		}
	}
	if len(l.Hotel.Terms) == 0 {
		// The hotel's one share is of the booking, which can be a cent from that of each room.
		due = l.Hotel.Deposit.Of(payable)
	}
	return b.Currency.Chargeable(due)
}

// PaymentSchedule says when total is due: the standing rooms' payments, and the rest on arrival.
// What a guarantee has asked for stays the first part; what a guest's change has added to the deposit is due on the day of that change.
func (b *Booking) PaymentSchedule(total hotel.Money, now hotel.Moment) (schedule []hotel.Due) {
	rooms := b.Standing()
	bookedOn, arrival := b.BookedOn(rooms[0], now), b.Stay().Arrival
	parts := []hotel.Due{{On: bookedOn}}
	var raisedOn hotel.Day
	for _, room := range rooms {
		raisedOn = max(raisedOn, room.Sold.RaisedOn)
		for _, due := range room.Sold.Terms.Payments {
			parts = hotel.AddDue(parts, hotel.Due{On: max(bookedOn, due.On), Amount: due.Amount})
		}
	}
	if raisedOn > bookedOn && !slices.ContainsFunc(parts, func(part hotel.Due) bool { return part.On == raisedOn }) {
		parts = append(parts, hotel.Due{On: raisedOn})
		slices.SortFunc(parts, func(a, b hotel.Due) int { return cmp.Compare(a.On, b.On) })
	}
	var owed, listed hotel.Money
	for i, part := range parts {
		owed += part.Amount
		if part.Amount = owed - listed; i == 0 && b.Payment.Due > 0 && (raisedOn != bookedOn || owed < b.Payment.Due) {
			part.Amount = b.Payment.Due
		}
		if part.Amount = min(part.Amount, total-listed); part.Amount > 0 {
			schedule, listed = append(schedule, part), listed+part.Amount
		}
	}
	// The rest stands apart even when the guest arrives on the day of booking, since a guarantee does not take it.
	if listed < total || len(schedule) == 0 {
		schedule = append(schedule, hotel.Due{On: max(arrival, bookedOn), Amount: total - listed})
	}
	return schedule
}
