package pricing

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Policy chooses an offer's terms: each clause from the last matching line that has it, else from the hotel's own section.
func Policy(h *hotel.Hotel, offer Offer) hotel.Policy {
	a := newAsk(h, offer)
	policy, _ := a.choosePolicy(h, offer)
	return policy
}

// ClauseLines has the index in the hotel's Terms of the line that each clause came from, or -1.
type ClauseLines struct{ Cancellation, NoShow, Deposit, Instalments, BalanceDue int }

func (a *ask) choosePolicy(h *hotel.Hotel, offer Offer) (hotel.Policy, ClauseLines) {
	policy, from := h.Policy(), ClauseLines{-1, -1, -1, -1, -1}
	for i := range h.Terms {
		line := &h.Terms[i]
		if !a.holds(&line.Scope) || !line.CoversStay(offer.Stay) || !line.CoversKind(offer.Kind.ID) || !line.CoversPackage(offer.Package.ID) {
			continue
		}
		if line.Cancellation != nil {
			policy.Cancellation, from.Cancellation = line.Cancellation, i
		}
		if line.NoShow != nil {
			policy.NoShow, from.NoShow = line.NoShow, i
		}
		if line.Deposit != nil {
			policy.Deposit, from.Deposit = line.Deposit, i
		}
		if line.Instalments != nil {
			policy.Instalments, from.Instalments = line.Instalments, i
		}
		if line.BalanceDue != nil {
			policy.BalanceDue, from.BalanceDue = line.BalanceDue, i
		}
		if line.Guarantee != "" {
			policy.Guarantee = line.Guarantee
		}
	}
	if policy.Guarantee != "" && from.Deposit < 0 {
		policy.Deposit = h.DepositUnder(policy.Guarantee)
	}
	return policy, from
}

// Terms turns a policy into dates and amounts, for an offer that is sold at quote.
func Terms(h *hotel.Hotel, offer Offer, quote hotel.Quote, policy hotel.Policy) hotel.Terms {
	a := newAsk(h, offer)
	taxes := bill{ask: &a}
	taxes.addTaxes(h)
	return terms(h, offer, &quote, policy, taxes)
}

// Terms are those of an offer that the quoter has quoted, under the hotel's policy for it.
func (q *Quoter) Terms(offer Offer, quote *hotel.Quote) hotel.Terms {
	h, charges := q.tariff.hotel, q.bill.charges
	policy, _ := q.choosePolicy(h, offer)
	q.taxes = append(q.taxes[:0], charges[len(charges)-len(h.Taxes):]...)
	return terms(h, offer, quote, policy, bill{&q.ask, q.taxes})
}

func terms(h *hotel.Hotel, offer Offer, quote *hotel.Quote, policy hotel.Policy, taxes bill) hotel.Terms {
	s := sale{h: h, offer: offer, quote: quote, taxes: taxes, payable: quote.Payable()}
	if policy.Deposit != nil {
		s.deposit = s.amount(policy.Deposit)
	}
	terms := hotel.Terms{Refundable: offer.Package.Refundable && !policy.NeverRefunds(), Payments: s.payments(&policy), Policy: policy}
	steps := make([]hotel.Step, 0, 4)
	for _, step := range policy.Steps() {
		steps = append(steps, hotel.Step{After: s.begins(&step, policy.CheckIn), Fee: s.amount(&step.Sum)})
	}
	if !terms.Refundable {
		steps = []hotel.Step{{Fee: s.payable}}
	}
	var noShow hotel.Money
	if policy.NoShow != nil {
		noShow = s.amount(policy.NoShow)
	}
	terms.SetFees(steps, noShow, s.payable)
	return terms
}

type sale struct {
	h                *hotel.Hotel
	offer            Offer
	quote            *hotel.Quote
	taxes            bill
	payable, deposit hotel.Money
}

// begins is the last instant before a step's fee applies.
func (s *sale) begins(step *hotel.FeeStep, checkIn hotel.TimeOfDay) time.Time {
	zone, arrival := s.h.Zone(), s.offer.Stay.Arrival
	if step.When == nil {
		return time.Time{}
	}
	if step.When.Unit == hotel.Hours {
		// The notice is in elapsed hours, so across a clock change the deadline's wall-clock time differs from the check-in's by one.
		return arrival.At(checkIn, zone).Add(-time.Duration(step.When.Count) * time.Hour)
	}
	day := step.When.Day(s.offer.BookedOn, arrival)
	if step.At != nil {
		return day.At(*step.At, zone)
	}
	if !step.Inclusive {
		day++
	}
	return day.At(0, zone).Add(-time.Nanosecond)
}

// payments lists what is due before the arrival. What would have been due before the booking is due with it.
func (s *sale) payments(policy *hotel.Policy) (dues []hotel.Due) {
	if s.deposit == 0 && policy.Instalments == nil && policy.BalanceDue == nil {
		return nil
	}
	bookedOn, arrival := s.offer.BookedOn, s.offer.Stay.Arrival
	wanted := []hotel.Due{{On: bookedOn, Amount: s.deposit}}
	ask := func(by hotel.Deadline, amount hotel.Money) {
		if day := by.Day(bookedOn, arrival); day < arrival || by.AfterBooking && by.Count == 0 {
			wanted = append(wanted, hotel.Due{On: max(bookedOn, day), Amount: amount})
		}
	}
	for _, part := range policy.Instalments {
		ask(part.Due, s.amount(&part.Sum))
	}
	if policy.BalanceDue != nil {
		ask(*policy.BalanceDue, s.payable)
	}
	slices.SortStableFunc(wanted, func(a, b hotel.Due) int { return int(a.On - b.On) })
	left := s.payable
	for _, due := range wanted {
		due.Amount = min(due.Amount, left)
		left -= due.Amount
		dues = hotel.AddDue(dues, due)
	}
	return dues
}

// amount is never more than the total, without what is paid on site.
func (s *sale) amount(sum *hotel.Sum) hotel.Money {
	amount := sum.Amount
	if sum.PerPerson {
		amount *= hotel.Money(s.taxes.occupancy.Beds())
	}
	amount += sum.Share.Of(s.base(sum.Of))
	if sum.Nights > 0 {
		amount += s.firstNights(sum.Nights, sum.Of)
	}
	if sum.AtLeast != nil {
		amount = max(amount, s.amount(sum.AtLeast))
	}
	if sum.AtMost != nil {
		amount = min(amount, s.amount(sum.AtMost))
	}
	return min(amount, s.payable)
}

func (s *sale) base(names []string) hotel.Money {
	switch {
	case slices.Contains(names, hotel.PartDeposit):
		return s.deposit
	case len(names) == 0 || slices.Contains(names, hotel.PartTotal) || s.quote.Agreed:
		return s.payable
	}
	every := firstOf(len(s.quote.Nights))
	base := sumOf(partsOf(s.quote), &every, partsNamed(names, allParts))
	for i, line := range slices.Concat(s.quote.Extras, s.quote.Taxes) {
		if !line.OnSite && !line.Included && namesLine(names, line.Code, i >= len(s.quote.Extras), false) {
			base += line.Amount
		}
	}
	return base
}

// firstNights is the named parts of the first nights, or all of them with their taxes. An agreed night has no parts.
// A night that an offer has made free is passed over, or it would take the fee with it.
func (s *sale) firstNights(count int, names []string) hotel.Money {
	prices, first := partsOf(s.quote), set{}
	for night, price := range s.quote.Nights {
		if count > 0 && (price > 0 || len(s.quote.Offers) == 0) {
			first.add(night)
			count--
		}
	}
	if s.quote.Agreed {
		return sumOf(prices, &first, allParts)
	}
	sum := sumOf(prices, &first, partsNamed(names, allParts))
	if len(names) == 0 || slices.Contains(names, hotel.PartTaxes) {
		sum += s.taxes.taxesOn(s.offer.Kind, s.offer.Package, prices, first)
	}
	return sum
}
