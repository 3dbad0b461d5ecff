package locale

import (
	"cmp"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Changes words the account of a write, a line for each difference; in a group each says which room.
// The guest's own words are named but never quoted, so the lines suit a model and a stored receipt.
func (w Writer) Changes(differences []booking.Difference, group bool) []string {
	return each(differences, func(d booking.Difference) string {
		if group && d.Room > 0 {
			return w.Say("change.inRoom", "room", d.Room, "what", w.change(d))
		}
		return w.change(d)
	})
}

func (w Writer) change(d booking.Difference) string {
	// A stored account may be of a later release, with aspects that this one lacks.
	name, _ := w.word("change.of."+string(d.What), nil)
	name = cmp.Or(name, string(d.What))
	switch d.What {
	case booking.RoomCancelled:
		fee := ""
		if *d.After.Amount > 0 {
			fee = w.side(d.After)
		}
		return name + w.Colon() + w.Say("change.dropped", "name", d.Before.Name, "dates", w.Dates(d.Before.Stay), "fee", fee)
	case booking.OfName, booking.OfEmail, booking.OfPhone, booking.OfRequests, booking.OfNote, booking.OfAccount:
		return name
	}
	return name + w.Colon() + w.Say("change.was", "after", w.side(d.After), "before", w.side(d.Before))
}

// Dates is a stay from its arrival to its departure.
func (w Writer) Dates(stay hotel.Stay) string {
	return w.Say("change.span", "from", w.Day(stay.Arrival), "to", w.Day(stay.Departure))
}

func (w Writer) side(f booking.Facts) string {
	switch {
	case f.Stay != hotel.Stay{}:
		return w.Dates(f.Stay) + ", " + w.Count(f.Stay.Nights(), "night")
	case f.Party != nil:
		return w.Say("change.guests", "party", w.Party(*f.Party), "lacksAges", f.Party.LacksAges())
	case f.Terms != nil:
		return `"` + w.Terms(*f.Terms) + `"`
	case f.Amount != nil:
		return w.Say("change.amount", "amount", w.Money(*f.Amount), "agreed", f.Agreed)
	case f.Payments != nil:
		return w.Dues(f.Payments, 0, 0)
	case f.Lines != nil:
		return strings.Join(each(f.Lines, func(line hotel.Line) string {
			if line.Amount > 0 {
				return w.Say("change.saving", "name", line.Name, "amount", w.Money(line.Amount))
			}
			return Counted(line.Name, line.Count)
		}), ", ")
	}
	return w.Say("change.named", "name", cmp.Or(f.Name, w.Say("change.nothing")), "moved", f.MovedOn != 0, "day", w.Day(f.MovedOn), "pinned", f.Pinned)
}
