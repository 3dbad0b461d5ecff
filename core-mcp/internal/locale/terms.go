package locale

import (
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Terms says in dates and amounts what cancelling a room costs from now on, and what not coming does.
func (w Writer) Terms(terms hotel.Terms) string {
	if !terms.Refundable {
		return w.fill("terms.noRefund", "fee", w.Money(terms.Fee))
	}
	text := w.feeSteps(terms) + "."
	if terms.NoShow > 0 {
		text += " " + w.fill("terms.noShow", "fee", w.Money(terms.NoShow))
	}
	return text
}

func (w Writer) feeSteps(terms hotel.Terms) (text string) {
	steps, zone := terms.StepsAt(w.Now), w.Now.Local.Location()
	if len(steps) == 0 {
		return w.fill("terms.free")
	}
	switch first, fee := steps[0], w.Money(steps[0].Fee); {
	case terms.Free(w.Now) && first.ByDay():
		text = w.fill("terms.untilDay", "day", w.Day(hotel.DayOf(first.After.In(zone))), "fee", fee)
	case terms.Free(w.Now):
		text = w.fill("terms.until", "time", w.Instant(first.From()), "fee", fee)
	case terms.FreeUntil.IsZero():
		text = w.fill("terms.neverFree", "fee", fee)
	default:
		text = w.fill("terms.late", "fee", fee)
	}
	for _, step := range steps[1:] {
		from := w.Instant(step.From())
		if step.ByDay() {
			from = w.Day(hotel.DayOf(step.From().In(zone)))
		}
		text += "; " + w.fill("terms.step", "time", from, "fee", w.Money(step.Fee))
	}
	return text
}

// Dues lists payments by their dates: "30.00 EUR on booking, 70.00 EUR by 2027-05-01".
func (w Writer) Dues(schedule []hotel.Due, bookedOn, arrival hotel.Day) string {
	parts := make([]string, len(schedule))
	for i, due := range schedule {
		switch amount := w.Money(due.Amount); {
		case due.On == bookedOn && i == 0:
			parts[i] = w.fill("terms.onBooking", "amount", amount)
		case due.On == arrival:
			parts[i] = w.fill("terms.onArrival", "amount", amount)
		default:
			parts[i] = w.fill("terms.byDay", "amount", amount, "day", w.Day(due.On))
		}
	}
	// Spanish amounts have commas of their own.
	return strings.Join(parts, w.fill("terms.betweenDues"))
}

// Due is Dues as a sentence.
func (w Writer) Due(dues string) string { return w.fill("terms.due", "list", dues) }

// Schedule lists a booking's payments. It is empty if all is due at once, on arrival or to the guarantee.
// direct is true if something is due before the arrival that no guarantee collects.
func (w Writer) Schedule(b *booking.Booking) (dues string, direct bool) {
	schedule, arrival := b.PaymentSchedule(b.Total(), w.Now), b.Stay().Arrival
	uncollected := schedule
	if b.Payment.Due > 0 {
		uncollected = schedule[1:]
	}
	direct = len(uncollected) > 0 && uncollected[0].On < arrival
	if !b.Status.Live() || b.Status == booking.Scheduled || len(schedule) == 1 && !direct {
		return "", false
	}
	return w.Dues(schedule, b.BookedOn(b.Standing()[0], w.Now), arrival), direct
}

// Payments is Schedule in sentences.
func (w Writer) Payments(b *booking.Booking) string {
	switch dues, direct := w.Schedule(b); {
	case dues == "":
		return ""
	case !direct:
		return w.Due(dues)
	case b.Payment.Due > 0:
		return w.Due(dues) + " " + w.Say("terms.restDirect")
	default:
		return w.Due(dues) + " " + w.Say("terms.direct")
	}
}

// PriceNotes says what a total holds besides the nights and the chosen extras, or is empty.
func (w Writer) PriceNotes(quote *hotel.Quote) string {
	var notes []string
	if quote.Agreed {
		notes = append(notes, w.fill("notes.agreed"))
	}
	for _, offer := range quote.Offers {
		if saving := w.Money(offer.Amount); offer.Code == "" {
			notes = append(notes, w.fill("notes.offer", "name", offer.Name, "amount", saving))
		} else {
			notes = append(notes, w.fill("notes.offerByCode", "name", offer.Name, "amount", saving))
		}
	}
	for _, extra := range quote.Extras {
		if extra.Compulsory {
			notes = append(notes, w.fill("notes.compulsory", "name", extra.Name, "amount", w.Money(extra.Amount)))
		}
	}
	if onSite := quote.Total - quote.Payable(); onSite > 0 {
		notes = append(notes, w.fill("notes.onSite", "amount", w.Money(onSite)))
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
