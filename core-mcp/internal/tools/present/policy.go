package present

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// clause says one part of the terms: what holds in general, then each exception. say gives "" for a line that does not set that part.
func (p *priceList) clause(general string, say func(*hotel.Clauses) string) string {
	var exceptions []string
	for i := range p.Terms {
		line := &p.Terms[i]
		if text := say(&line.Clauses); text == "" {
			continue
		} else if condition := p.condition(&line.Scope, hotel.ByArrival); condition == "" {
			general, exceptions = text, nil
		} else {
			exceptions = append(exceptions, Either(general == "" && exceptions == nil, "Only ", "But ")+condition+": "+text)
		}
	}
	return joinFilled(" ", append([]string{general}, exceptions...)...)
}

func (p *priceList) cancellation() string {
	if !slices.ContainsFunc(p.Offered(), p.refundable) {
		return "Bookings are non-refundable: cancelling costs the full total."
	}
	general := "Cancelling is free."
	if fee := p.CancellationFee; fee.Nights > 0 || fee.Share > 0 || fee.Amount > 0 {
		general = "Free cancellation until " + When(p.FreeCancellationHours > 0, "%s before ", notice(p.FreeCancellationHours)) +
			"check-in (" + p.CheckIn.String() + " hotel time on the day of arrival); after that it costs " + p.sum(&fee) + "."
	}
	return joinFilled(" ",
		p.clause(general, func(c *hotel.Clauses) string { return p.steps(c.Cancellation) }),
		p.clause("", func(c *hotel.Clauses) string {
			return When(c.NoShow != nil, "Not coming at all costs %s.", p.sum(c.NoShow))
		}),
		When(slices.ContainsFunc(p.Packages, func(k hotel.Package) bool { return !k.Refundable }), "Cancelling a non-refundable package costs the full total."),
		When(p.hasOnSite(), "What is paid on site is no part of any fee."),
		When(len(p.Terms) > 0, "A search gives a stay's exact dates and amounts."))
}

// refundable is false of a package that never is, by its own key or by the terms.
func (p *priceList) refundable(pkg hotel.Package) bool {
	never := false
	for _, line := range p.Terms {
		if line.Cancellation != nil && line.CoversPackage(pkg.ID) {
			line.Packages = nil
			policy := hotel.Policy{Clauses: line.Clauses}
			never = policy.NeverRefunds() && (never || new(priceList).condition(&line.Scope, hotel.ByArrival) == "")
		}
	}
	return pkg.Refundable && !never
}

func (p *priceList) hasOnSite() bool {
	return slices.ContainsFunc(slices.Concat(hotel.ChargesOf(p.Extras), hotel.ChargesOf(p.Taxes)), func(c *hotel.Charge) bool { return c.OnSite })
}

func (p *priceList) steps(steps []hotel.FeeStep) string {
	if len(steps) == 0 {
		return When(steps != nil, "Cancelling is free.")
	}
	fromBooking := slices.ContainsFunc(steps, func(step hotel.FeeStep) bool { return step.When == nil })
	return Either(fromBooking, "Cancelling costs ", "Cancelling is free at first, and costs ") + strings.Join(Each(steps, func(step hotel.FeeStep) string {
		switch fee := p.sum(&step.Sum); {
		case step.When == nil:
			return fee + " from the moment of booking"
		case step.At != nil:
			return fee + " from " + step.At.String() + " hotel time, " + deadline(*step.When)
		default:
			return fee + Either(step.Inclusive || step.When.Unit == hotel.Hours, " from ", " if later than ") + deadline(*step.When)
		}
	}), "; ") + "."
}

// notice is in days once nobody would count the hours.
func notice(hours int) string {
	if hours > 72 && hours%24 == 0 {
		return fmt.Sprint(hours/24, " days")
	}
	return fmt.Sprint(hours, " hours")
}

func deadline(d hotel.Deadline) string {
	switch {
	case d.Unit == hotel.Hours:
		return When(d.Count > 0, "%s before ", notice(d.Count)) + "check-in"
	case d.Count == 0:
		return "the day of " + Either(d.AfterBooking, "booking", "arrival")
	}
	return fmt.Sprint(d.Count, " ", d.Unit, When(d.Count > 1, "s"), Either(d.AfterBooking, " after booking", " before arrival"))
}

func (p *priceList) sum(s *hotel.Sum) string {
	if s == nil {
		return ""
	}
	nights := Either(s.Nights == 1, "the first night", fmt.Sprintf("the first %d nights", s.Nights))
	if len(s.Of) > 0 {
		nights = p.parts(s.Of, "") + " of " + nights
	} else {
		nights += Either(s.Nights == 1, " with its taxes", " with their taxes")
	}
	text := joinFilled(" plus ", When(s.Nights > 0, "%s", nights), When(s.Share > 0, "%s%% of %s", s.Share.Percent(), p.parts(s.Of, "the total")),
		When(s.Amount > 0, "%s", p.Currency.Text(s.Amount)))
	return Either(text == "", "nothing", text) +
		ifAny(joinFilled(", ", When(s.AtLeast != nil, "at least %s", p.sum(s.AtLeast)), When(s.AtMost != nil, "at most %s", p.sum(s.AtMost))))
}

// payment is empty where the guarantee says all that there is to say.
func (p *priceList) payment() string {
	deposit := func(c *hotel.Clauses) string { return When(c.Deposit != nil, "Due on booking: %s.", p.sum(c.Deposit)) }
	own := p.Policy().Clauses
	schedule := joinFilled(" ", p.clause(deposit(&own), deposit), p.clause("", func(c *hotel.Clauses) string {
		return strings.Join(Each(c.Instalments, func(part hotel.Instalment) string { return "Due " + dueBy(part.Due) + ": " + p.sum(&part.Sum) + "." }), " ")
	}))
	const onArrival = "The rest is due on arrival."
	balance := p.clause(onArrival, func(c *hotel.Clauses) string {
		if c.BalanceDue == nil {
			return ""
		}
		return Either(schedule == "", "The total", "The rest") + " is due " + dueBy(*c.BalanceDue) + ", or on booking if that is later."
	})
	if balance == onArrival && (schedule == "" || p.Guarantee == hotel.GuaranteePayment && schedule == deposit(&own)) {
		return ""
	}
	return joinFilled(" ", schedule, balance, When(p.hasOnSite(), "What is paid on site is due on arrival, and is no part of these."))
}

func dueBy(d hotel.Deadline) string { return When(d.Count == 0, "on ") + deadline(d) }

func (p *priceList) guarantee() string {
	scheduled := p.payment() != ""
	switch p.Guarantee {
	case hotel.GuaranteeEmail:
		return fmt.Sprintf("the room is held for %d minutes, until the guest confirms on a page that an email links to.", p.HoldMinutes)
	case hotel.GuaranteePayment:
		return fmt.Sprintf("the room is held for %d minutes, until the guest pays %s online.", p.HoldMinutes,
			Either(scheduled, "what is due on booking", p.Deposit.Percent()+"% of the total"))
	default:
		return Either(scheduled, "none; a booking is final at once. "+paidToTheHotel, "none; nothing is paid when booking.")
	}
}

// paidToTheHotel keeps a model from promising a payment link, or that nothing is owed.
const paidToTheHotel = "No payment is taken here: what is due before arrival is paid to the hotel directly."
