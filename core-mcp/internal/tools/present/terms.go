package present

import (
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// Terms shows them as they stand at this moment. A fee that has applied from the start does so from the day of booking.
func Terms(t hotel.Terms, currency hotel.Currency, bookedOn hotel.Day, now hotel.Moment) wire.Terms {
	steps := []wire.FeeStep{}
	out := wire.Terms{Refundable: t.Refundable, Steps: &steps, NoShowFee: new(currency.Major(t.NoShowFee())), Guarantee: string(t.Policy.Guarantee)}
	for _, step := range t.StepsAt(now) {
		from := step.From()
		if step.After.IsZero() {
			from = bookedOn.At(0, now.Local.Location())
		}
		steps = append(steps, wire.FeeStep{From: Instant(from, now), Fee: currency.Major(step.Fee)})
	}
	if len(steps) > 0 {
		out.Fee = steps[0].Fee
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
	out := wire.Terms{Refundable: t.Refundable, Fee: currency.Major(t.Fee), Guarantee: string(t.Policy.Guarantee)}
	if t.Free(now) {
		out.FreeUntil = Instant(t.FreeUntil, now)
	}
	return out
}

// TermsText puts the terms in a sentence, as they stand at this moment.
func TermsText(t hotel.Terms, currency hotel.Currency, now hotel.Moment) string {
	return locale.ForModels(currency, now).Terms(t)
}

func dues(schedule []hotel.Due, currency hotel.Currency) (out []wire.Due) {
	for _, due := range schedule {
		out = append(out, wire.Due{DueOn: due.On.String(), Amount: currency.Major(due.Amount)})
	}
	return out
}
