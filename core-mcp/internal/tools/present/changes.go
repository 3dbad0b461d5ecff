package present

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// Account tells what a write changes in a booking, as things stand at a moment.
type Account struct {
	Differences []booking.Difference
	Currency    hotel.Currency
	Now         hotel.Moment
	// Group is true if the booking has several rooms, so that each entry must say which.
	Group bool
}

// AccountOf leaves out for a guest which very room they have, since that may change until they arrive.
func AccountOf(e booking.Event, role booking.Role, now hotel.Moment) Account {
	differences := slices.Clone(e.Receipt.Changes)
	if role == booking.AsGuest {
		differences = slices.DeleteFunc(differences, func(d booking.Difference) bool { return d.What == booking.OfNumber })
	}
	return Account{differences, e.Booking.Currency, now, len(e.Booking.Rooms) > 1}
}

func (a Account) Changes() (changes []wire.Change) {
	for _, d := range a.Differences {
		changes = append(changes, wire.Change{Room: d.Room, What: string(d.What), Before: a.facts(d.Before), After: a.facts(d.After)})
	}
	return changes
}

func (a Account) facts(f booking.Facts) wire.ChangeFacts {
	out := wire.ChangeFacts{
		Name: f.Name, GuestsOwnWords: f.Words, Lines: priceLines(a.Currency, f.Lines), Payments: dues(f.Payments, a.Currency), Agreed: f.Agreed, Pinned: f.Pinned,
	}
	if f.Stay != (hotel.Stay{}) {
		out.Arrival, out.Departure = f.Stay.Arrival.String(), f.Stay.Departure.String()
	}
	if f.MovedOn != 0 {
		out.MovedOn = f.MovedOn.String()
	}
	if f.Party != nil {
		out.Party = wire.Party{NumberOfAdults: &f.Party.Adults, NumberOfChildren: &f.Party.Children, ChildAges: f.Party.ChildAges}
	}
	if f.Terms != nil {
		out.Terms = new(Terms(*f.Terms, a.Currency, a.Now.Today, a.Now))
	}
	if f.Amount != nil {
		out.Amount = new(a.Currency.Major(*f.Amount))
	}
	return out
}

// Lines words each difference, and quotes none of the guest's own words.
func (a Account) Lines() []string {
	return locale.ForModels(a.Currency, a.Now).Changes(a.Differences, a.Group)
}

// Text is the account as a list, with a word on each agreed price that ends; or empty.
func (a Account) Text(e booking.Event) string {
	if len(a.Differences) == 0 {
		return ""
	}
	lines := a.Lines()
	for _, room := range e.Rooms {
		if e.EndsAgreedPrice(room) {
			lines = append(lines, When(a.Group, "room %d: ", room.Position)+
				"the agreed price of "+a.Currency.Text(e.Before.Rooms[room.Position-1].Sold.Quote.Total)+" ends")
		}
	}
	return "What changes:\n- " + strings.Join(lines, "\n- ")
}
