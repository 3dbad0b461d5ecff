package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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

// Lines words each difference. The guest's own words are named but never quoted, so the lines suit a model and a stored receipt.
func (a Account) Lines() (lines []string) {
	for _, d := range a.Differences {
		lines = append(lines, When(a.Group && d.Room > 0, "room %d: ", d.Room)+a.line(d))
	}
	return lines
}

var aspectNames = map[booking.Aspect]string{
	booking.OfKind: "kind of room", booking.OfNumber: "room number", booking.OfCode: "promotion code", booking.OfRequests: "special requests",
	booking.OfNote: "private note", booking.OfPayments: "payments due", booking.OfFees: "cancellation fees in all", booking.OfRefunded: "refunds in all",
}

func (a Account) line(d booking.Difference) string {
	name := cmp.Or(aspectNames[d.What], string(d.What))
	switch d.What {
	case booking.RoomCancelled:
		return fmt.Sprintf("cancelled: %s, %s, %s", d.Before.Name, d.Before.Stay, Either(*d.After.Amount > 0, "for a fee of "+a.text(d.After), "free of charge"))
	case booking.OfName, booking.OfEmail, booking.OfPhone, booking.OfRequests, booking.OfNote:
		return "new " + name
	case booking.OfAccount:
		return "no longer listed to the signed-in user who made it"
	}
	return fmt.Sprintf("%s: %s (was %s)", name, a.text(d.After), a.text(d.Before))
}

func (a Account) text(f booking.Facts) string {
	switch {
	case f.Stay != hotel.Stay{}:
		return f.Stay.String() + ", " + english.Count(f.Stay.Nights(), "night")
	case f.Party != nil:
		return DescribeParty(*f.Party) + When(f.Party.LacksAges(), ", with an age missing")
	case f.Terms != nil:
		return `"` + TermsText(*f.Terms, a.Currency, a.Now) + `"`
	case f.Amount != nil:
		return a.Currency.Text(*f.Amount) + When(f.Agreed, ", agreed")
	case f.Payments != nil:
		return strings.Join(Each(f.Payments, func(due hotel.Due) string { return a.Currency.Text(due.Amount) + " by " + due.On.String() }), ", ")
	case f.Lines != nil:
		return strings.Join(Each(f.Lines, func(line hotel.Line) string {
			return When(line.Count > 1, "%d × ", line.Count) + line.Name + When(line.Amount > 0, ", saving %s", a.Currency.Text(line.Amount))
		}), ", ")
	}
	return cmp.Or(f.Name, "none") + When(f.MovedOn != 0, " from the night of %s", f.MovedOn) + When(f.Pinned, ", pinned")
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
