package present

import (
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// Terms shows them as they stand at this moment. A fee that has applied from the start does so from the day of booking.
func Terms(t hotel.Terms, currency hotel.Currency, bookedOn hotel.Day, now hotel.Moment) wire.Terms {
	out := wire.Terms{Refundable: t.Refundable, Steps: []wire.FeeStep{}, NoShowFee: new(currency.Major(t.NoShowFee()))}
	for _, step := range t.StepsAt(now) {
		from := step.From()
		if step.After.IsZero() {
			from = bookedOn.At(0, now.Local.Location())
		}
		out.Steps = append(out.Steps, wire.FeeStep{From: Instant(from, now), Fee: currency.Major(step.Fee)})
	}
	if len(out.Steps) > 0 {
		out.Fee = out.Steps[0].Fee
	}
	if t.Free(now) {
		out.FreeUntil = Instant(t.FreeUntil, now)
	}
	return out
}

// briefTerms leaves out what FreeUntil and Fee say already, since a search has many cards.
func briefTerms(t hotel.Terms, currency hotel.Currency, now hotel.Moment) wire.Terms {
	if len(t.Later) > 0 || t.NoShow > 0 {
		return Terms(t, currency, now.Today, now)
	}
	out := wire.Terms{Refundable: t.Refundable, Fee: currency.Major(t.Fee)}
	if t.Free(now) {
		out.FreeUntil = Instant(t.FreeUntil, now)
	}
	return out
}

// TermsText puts the terms in a sentence, as they stand at this moment.
func TermsText(t hotel.Terms, currency hotel.Currency, now hotel.Moment) string {
	steps := t.StepsAt(now)
	noShow := When(t.NoShow > 0, " Not coming at all costs %s.", currency.Text(t.NoShow))
	if !t.Refundable {
		return "Non-refundable: cancelling costs the full " + currency.Text(t.Fee) + "."
	} else if len(steps) == 0 {
		return "Free cancellation." + noShow
	}
	var text string
	switch first, fee := steps[0], currency.Text(steps[0].Fee); {
	case t.Free(now) && first.ByDay():
		text = "Free cancellation up to and on " + hotel.DayOf(first.After.In(now.Local.Location())).String() + "; after that it costs " + fee
	case t.Free(now):
		text = "Free cancellation until " + stepStart(first, now) + "; after that it costs " + fee
	case t.FreeUntil.IsZero():
		text = "There is no free cancellation. Cancelling costs " + fee
	default:
		text = "The time for free cancellation has passed: cancelling costs " + fee
	}
	for _, step := range steps[1:] {
		text += "; from " + stepStart(step, now) + ", " + currency.Text(step.Fee)
	}
	return text + "." + noShow
}

func stepStart(step hotel.Step, now hotel.Moment) string {
	from := step.From().In(now.Local.Location())
	if step.ByDay() {
		return hotel.DayOf(from).String()
	}
	return from.Format("2006-01-02 15:04") + " hotel time"
}

func dues(schedule []hotel.Due, currency hotel.Currency) (out []wire.Due) {
	for _, due := range schedule {
		out = append(out, wire.Due{DueOn: due.On.String(), Amount: currency.Major(due.Amount)})
	}
	return out
}

// duesText lists payments by their dates: "30.00 EUR on booking, 70.00 EUR by 2027-05-01".
func duesText(schedule []hotel.Due, currency hotel.Currency, bookedOn, arrival hotel.Day) string {
	parts := make([]string, len(schedule))
	for i, due := range schedule {
		when := "by " + due.On.String()
		if due.On == bookedOn && i == 0 {
			when = "on booking"
		} else if due.On == arrival {
			when = "on arrival"
		}
		parts[i] = currency.Text(due.Amount) + " " + when
	}
	return strings.Join(parts, ", ")
}
