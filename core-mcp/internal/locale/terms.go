package locale

import (
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Terms says in dates and amounts what cancelling a room costs from now on, and what not coming does.
func (w Writer) Terms(terms hotel.Terms) string {
	if !terms.Refundable {
		return w.Plain("terms.noRefund", "fee", w.Money(terms.Fee))
	}
	text := w.feeSteps(terms) + "."
	if terms.NoShow > 0 {
		text += " " + w.Plain("terms.noShow", "fee", w.Money(terms.NoShow))
	}
	return text
}

func (w Writer) feeSteps(terms hotel.Terms) (text string) {
	steps, zone := terms.StepsAt(w.Now), w.Now.Local.Location()
	if len(steps) == 0 {
		return w.Plain("terms.free")
	}
	switch first, fee := steps[0], w.Money(steps[0].Fee); {
	case terms.Free(w.Now) && first.ByDay():
		text = w.Plain("terms.untilDay", "day", w.Day(hotel.DayOf(first.After.In(zone))), "fee", fee)
	case terms.Free(w.Now):
		text = w.Plain("terms.until", "time", w.Instant(first.From()), "fee", fee)
	case terms.FreeUntil.IsZero():
		text = w.Plain("terms.neverFree", "fee", fee)
	default:
		text = w.Plain("terms.late", "fee", fee)
	}
	for _, step := range steps[1:] {
		from := w.Instant(step.From())
		if step.ByDay() {
			from = w.Day(hotel.DayOf(step.From().In(zone)))
		}
		text += w.Semicolon() + w.Plain("terms.step", "time", from, "fee", w.Money(step.Fee))
	}
	return text
}

// PriceNotes says what a total holds besides the nights and the chosen extras, or is empty.
func (w Writer) PriceNotes(quote *hotel.Quote) string {
	var notes []string
	if quote.Agreed {
		notes = append(notes, w.Plain("notes.agreed"))
	}
	for _, offer := range quote.Offers {
		if saving := w.Money(offer.Amount); offer.Code == "" {
			notes = append(notes, w.Plain("notes.offer", "name", offer.Name, "amount", saving))
		} else {
			notes = append(notes, w.Plain("notes.offerByCode", "name", offer.Name, "amount", saving))
		}
	}
	for _, extra := range quote.Extras {
		if extra.Compulsory {
			notes = append(notes, w.Plain("notes.compulsory", "name", extra.Name, "amount", w.Money(extra.Amount)))
		}
	}
	if onSite := quote.Total - quote.Payable(); onSite > 0 {
		notes = append(notes, w.Plain("notes.onSite", "amount", w.Money(onSite)))
	}
	return strings.Join(notes, " ")
}

// Counted is "Dog", or "2 × Dog".
func Counted(name string, count int) string {
	if count > 1 {
		return fmt.Sprint(count, " × ", name)
	}
	return name
}
