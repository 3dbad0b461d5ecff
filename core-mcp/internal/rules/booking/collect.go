package booking

import (
	"context"
	"math"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Ways is how a guest can pay before they are at the hotel.
type Ways struct {
	// Online is true if the hotel takes cards on its own address.
	Online bool
	// URL is where this booking can be paid, or its card saved, now.
	URL         string
	BankDetails string
}

// Dues is the balance by its dates. Payments count towards the earliest parts, and fees are due at once.
func (b *Booking) Dues(now hotel.Moment) (dues []hotel.Due) {
	covered, reached := b.Kept(), b.Fees()
	reach := func(on hotel.Day, amount hotel.Money) {
		if amount > covered {
			dues, covered = hotel.AddDue(dues, hotel.Due{On: on, Amount: amount - covered}), amount
		}
	}
	reach(now.Today, reached)
	if !b.Status.holdsNights() {
		return dues
	}
	schedule := b.PaymentSchedule(b.Total(), now)
	for i, part := range schedule {
		// What the guarantee asked for was for the cancelled rooms too, so their fees do not come on top of it.
		if reached += part.Amount; i == 0 && b.Payment.Due > 0 {
			reach(part.On, part.Amount)
		} else {
			reach(part.On, reached)
		}
	}
	reach(max(b.Stay().Arrival, schedule[len(schedule)-1].On), reached)
	return dues
}

// NextDue is what to ask for now: what would confirm a hold, all that is due up to today, or else the next part.
func (b *Booking) NextDue(now hotel.Moment) (next hotel.Money) {
	if b.AwaitsPayment() {
		return b.Payable(Whenever, now)
	}
	for i, due := range b.Dues(now) {
		if i == 0 || due.On <= now.Today {
			next += due.Amount
		}
	}
	return next
}

// Whenever is the day up to which the whole balance is due.
const Whenever hotel.Day = math.MaxInt32

// Payable is what can be paid ahead of all that is due up to a day: for a hold, what its guarantee asks for, and never what is paid on site.
func (b *Booking) Payable(upTo hotel.Day, now hotel.Moment) (payable hotel.Money) {
	if b.AwaitsRoom() {
		return 0
	}
	if b.Status == Pending {
		return max(0, b.Payment.Due-b.Kept())
	}
	if b.MayBePaidElsewhere() {
		return 0
	}
	for _, due := range b.Dues(now) {
		if due.On <= upTo {
			payable += due.Amount
		}
	}
	return max(0, min(payable, b.Balance()-b.OnSite()))
}

// OnSite is the part of the cost that is paid only at the hotel.
func (b *Booking) OnSite() (sum hotel.Money) {
	for _, room := range b.Standing() {
		if b.Status.holdsNights() {
			sum += room.Sold.Quote.Total - room.Sold.Quote.Payable()
		}
	}
	return sum
}

// Overdue is what should have been paid before today, of the parts that are collected.
func (b *Booking) Overdue(now hotel.Moment) (overdue hotel.Money) {
	for _, due := range b.Dues(now) {
		if b.Payment.By != 0 && due.On < min(now.Today, b.Stay().Arrival) {
			overdue += due.Amount
		}
	}
	return overdue
}

// payBy is the date of the first unpaid part before the arrival, or zero if none is to be collected.
func (l *Ledger) payBy(b *Booking) hotel.Day {
	// What an imported guest has paid, or agreed to, the hotel may know from elsewhere.
	if b.Status != Confirmed || b.Source == FromImport {
		return 0
	}
	// The hotel's own deposit is its guarantee's, and nobody asks it of a guest who phones.
	if len(l.Hotel.Terms) == 0 && b.Payment.Due == 0 {
		return 0
	}
	if dues := b.Dues(l.Now); len(dues) > 0 && dues[0].On < b.Stay().Arrival {
		return dues[0].On
	}
	return 0
}

// A part is asked for some days ahead, again on its date, and a last time some days after.
const (
	DaysAhead = 7
	daysAfter = 3
)

// partToAskFor is the latest unpaid part whose turn for a mail has come since the last one, or zero.
func (b *Booking) partToAskFor(now hotel.Moment) (on hotel.Day) {
	since, arrival := max(b.Payment.AskedOn, b.BookedOn(b.Standing()[0], now)), b.Stay().Arrival
	if b.Payment.By == 0 || b.Guest.Email == "" || now.Today >= arrival {
		return 0
	}
	for _, due := range b.Dues(now) {
		for _, turn := range []hotel.Day{due.On - DaysAhead, due.On, due.On + daysAfter} {
			// A fee has today's date every day, and its own mail has asked for it.
			if since < turn && turn <= now.Today && due.On < arrival && b.scheduled(due.On, now) {
				on = due.On
			}
		}
	}
	return on
}

func (b *Booking) scheduled(on hotel.Day, now hotel.Moment) bool {
	for _, part := range b.PaymentSchedule(b.Total(), now) {
		if part.On == on {
			return true
		}
	}
	return false
}

// Collect asks guests for the parts of their schedules that are coming due. It cancels nothing.
func (s *Service) Collect(ctx context.Context) error {
	var ids []int64
	err := s.Store.ReadBookings(ctx, func(r Reader) error {
		now := s.Clock.At(r.Hotel().Zone())
		if workers, err := r.Workers(now.Real); err != nil || !workers.Mail {
			return err
		}
		owing, err := r.Owing(now.Today+DaysAhead, now.Today)
		for _, b := range owing {
			if b.partToAskFor(now) != 0 {
				ids = append(ids, b.ID)
			}
		}
		return err
	})
	for _, id := range ids {
		if err == nil {
			err = s.Run(ctx, Actor{Role: AsSystem}, true, func(l *Ledger) error { return l.askForPayment(id) })
		}
	}
	return err
}

func (l *Ledger) askForPayment(id int64) error {
	b, err := l.Tx.Booking(id)
	if err != nil {
		return err
	}
	event := Event{Booking: b, Before: b.clone(), UpTo: b.partToAskFor(l.Now)}
	if event.UpTo == 0 {
		return nil
	}
	b.Payment.AskedOn = l.Now.Today
	if err = l.Tx.SaveBooking(b); err == nil {
		_, err = l.publish(ActionAskForPayment, event)
	}
	return err
}
