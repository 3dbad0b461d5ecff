package locale

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// clause says one part of the terms: what holds in general, then each exception. say gives "" for a line that does not set that part.
func (p *PriceList) clause(general string, say func(*hotel.Clauses) string) string {
	var exceptions []string
	for i := range p.Hotel.Terms {
		line := &p.Hotel.Terms[i]
		if text := say(&line.Clauses); text == "" {
			continue
		} else if condition := p.condition(&line.Scope, hotel.ByArrival); condition == "" {
			general, exceptions = text, nil
		} else {
			exceptions = append(exceptions, p.text("exception", "only", general == "" && exceptions == nil, "condition", condition, "text", text))
		}
	}
	return Joined(" ", append([]string{general}, exceptions...)...)
}

// Cancellation says what cancelling costs, and what not coming does.
func (p *PriceList) Cancellation() string {
	h := p.Hotel
	if !slices.ContainsFunc(h.Offered(), p.Refundable) {
		return p.text("neverRefunded")
	}
	var unrefunded []string
	for _, pkg := range h.Packages {
		if !pkg.Refundable {
			unrefunded = append(unrefunded, p.text("quoted", "name", pkg.Name))
		}
	}
	general := p.text("cancelFree")
	if fee := h.CancellationFee; fee.Nights > 0 || fee.Share > 0 || fee.Amount > 0 {
		notice := hotel.Deadline{Count: h.FreeCancellationHours, Unit: hotel.Hours}
		general = p.text("freeUntil", "deadline", p.deadline(notice), "checkIn", h.CheckIn, "fee", p.sum(&fee))
	}
	return Joined(" ",
		p.clause(general, func(c *hotel.Clauses) string { return p.steps(c.Cancellation) }),
		p.clause("", func(c *hotel.Clauses) string {
			if c.NoShow == nil {
				return ""
			}
			return p.Plain("terms.noShow", "fee", p.sum(c.NoShow))
		}),
		p.when(len(unrefunded) > 0, "packageNotRefunded", "named", !p.ByID, "list", p.ShortList(unrefunded)),
		p.when(p.HasOnSite(), "onSiteNoFee"))
}

// Refundable is false of a package that never is, by its own key or by the terms.
func (p *PriceList) Refundable(pkg hotel.Package) bool {
	never, aside := false, PriceList{Writer: p.Writer, Hotel: p.Hotel}
	for _, line := range p.Hotel.Terms {
		if line.Cancellation != nil && line.CoversPackage(pkg.ID) {
			line.Packages = nil
			policy := hotel.Policy{Clauses: line.Clauses}
			never = policy.NeverRefunds() && (never || aside.condition(&line.Scope, hotel.ByArrival) == "")
		}
	}
	return pkg.Refundable && !never
}

// HasOnSite reports whether any extra or tax is paid on arrival.
func (p *PriceList) HasOnSite() bool {
	return slices.ContainsFunc(p.charges(), func(c *hotel.Charge) bool { return c.OnSite })
}

func (p *PriceList) steps(steps []hotel.FeeStep) string {
	if len(steps) == 0 {
		return p.when(steps != nil, "cancelFree")
	}
	fees := each(steps, func(step hotel.FeeStep) string {
		switch fee := p.sum(&step.Sum); {
		case step.When == nil:
			return p.text("feeFromBooking", "fee", fee)
		case step.At != nil:
			return p.text("feeFromTime", "fee", fee, "time", *step.At, "deadline", p.deadline(*step.When))
		case step.Inclusive || step.When.Unit == hotel.Hours:
			return p.text("feeFrom", "fee", fee, "deadline", p.deadline(*step.When))
		default:
			return p.text("feeAfter", "fee", fee, "deadline", p.deadline(*step.When))
		}
	})
	fromBooking := slices.ContainsFunc(steps, func(step hotel.FeeStep) bool { return step.When == nil })
	return p.text("steps", "freeAtFirst", !fromBooking, "list", strings.Join(fees, p.Semicolon()))
}

// notice is in days once nobody would count the hours.
func (p *PriceList) notice(hours int) string {
	const mostCounted, perDay = 72, 24
	switch {
	case hours <= mostCounted:
		return p.Count(hours, "hour")
	case hours%perDay == 0:
		return p.Count(hours/perDay, "day")
	}
	return p.List([]string{p.Count(hours/perDay, "day"), p.Count(hours%perDay, "hour")})
}

func (p *PriceList) deadline(d hotel.Deadline) string {
	switch {
	case d.Unit == hotel.Hours && d.Count == 0:
		return p.text("checkIn")
	case d.Unit == hotel.Hours:
		return p.text("beforeCheckIn", "notice", p.notice(d.Count))
	case d.Count == 0:
		return p.text("dayOf", "booking", d.AfterBooking)
	}
	return p.text("deadline", "notice", p.Count(d.Count, string(d.Unit)), "booking", d.AfterBooking)
}

func (p *PriceList) sum(s *hotel.Sum) string {
	if s == nil {
		return ""
	}
	var share, amount string
	if s.Share > 0 {
		share = p.share(s.Share, p.parts(s.Of, hotel.PartTotal))
	}
	if s.Amount > 0 {
		amount = Joined(" ", p.Money(s.Amount), p.when(s.PerPerson, "perPerson"))
	}
	text := Joined(" "+p.text("plus")+" ", p.when(s.Nights > 0, "nightsFee", "count", s.Nights, "parts", p.parts(s.Of)), share, amount)
	return cmp.Or(text, p.text("nothing")) +
		Bracketed(Joined(", ", p.when(s.AtLeast != nil, "atLeast", "what", p.sum(s.AtLeast)), p.when(s.AtMost != nil, "atMost", "what", p.sum(s.AtMost))))
}

// Payment says what is due when. It is empty where the guarantee says all that there is to say.
func (p *PriceList) Payment() string {
	deposit := func(c *hotel.Clauses) string { return p.when(c.Deposit != nil, "deposit", "sum", p.sum(c.Deposit)) }
	own := p.Hotel.Policy().Clauses
	schedule := Joined(" ", p.clause(deposit(&own), deposit), p.clause("", func(c *hotel.Clauses) string {
		return strings.Join(each(c.Instalments, func(part hotel.Instalment) string {
			return p.text("instalment", "when", p.dueBy(part.Due), "sum", p.sum(&part.Sum))
		}), " ")
	}))
	onArrival := p.text("restOnArrival")
	balance := p.clause(onArrival, func(c *hotel.Clauses) string {
		if c.BalanceDue == nil {
			return ""
		}
		return p.text("balance", "all", schedule == "", "when", p.dueBy(*c.BalanceDue))
	})
	if balance == onArrival && (schedule == "" || p.Hotel.Guarantee.TakesMoney() && schedule == deposit(&own)) {
		return ""
	}
	return Joined(" ", schedule, balance, p.when(p.HasOnSite(), "onSiteOnArrival"))
}

func (p *PriceList) dueBy(d hotel.Deadline) string {
	return cmp.Or(p.when(d.Count == 0, "onTheDay", "day", p.deadline(d)), p.deadline(d))
}
