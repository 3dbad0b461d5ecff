package hotel

import (
	"slices"
	"time"
)

// Sum is a fee or a payment: the first Nights or a Share, of the parts that Of names, and an Amount.
// With no parts named, nights come with their taxes and a share is of the total.
type Sum struct {
	Nights int      `json:"nights,omitempty"`
	Share  Factor   `json:"share,omitempty"`
	Of     []string `json:"of,omitempty"`
	Amount Money    `json:"amount,omitempty"`
	// PerPerson makes Amount one for each guest with a bed.
	PerPerson bool `json:"perPerson,omitempty"`
	AtLeast   *Sum `json:"atLeast,omitempty"`
	AtMost    *Sum `json:"atMost,omitempty"`
}

// IsAll reports whether the sum is the whole total, whatever that is.
func (s Sum) IsAll() bool {
	return s.Share == One && s.AtMost == nil && (len(s.Of) == 0 || slices.Contains(s.Of, PartTotal))
}

// TimeUnit is what a Deadline counts.
type TimeUnit string

const (
	Hours  TimeUnit = "hour"
	Days   TimeUnit = "day"
	Weeks  TimeUnit = "week"
	Months TimeUnit = "month"
)

// Deadline is a time before the arrival or, with AfterBooking, after the day of booking.
type Deadline struct {
	Count        int      `json:"count"`
	Unit         TimeUnit `json:"unit"`
	AfterBooking bool     `json:"afterBooking,omitempty"`
}

// Day is the deadline's date on the hotel's calendar. A month before the 31st is the last day of a shorter month.
func (d Deadline) Day(bookedOn, arrival Day) Day {
	start, count := arrival, -d.Count
	if d.AfterBooking {
		start, count = bookedOn, d.Count
	}
	switch d.Unit {
	case Months:
		year, month, day := start.Time().Date()
		month += time.Month(count)
		return min(Date(year, month, day), Date(year, month+1, 0))
	case Weeks:
		count *= NightsPerWeek
	}
	return start + Day(count)
}

// FeeStep is what cancelling costs from some time on: from booking if When is nil.
type FeeStep struct {
	When *Deadline `json:"when,omitempty"`
	// The fee begins at the end of the deadline's day, or at its start with Inclusive, or At a time of it.
	Inclusive bool       `json:"inclusive,omitempty"`
	At        *TimeOfDay `json:"at,omitempty"`
	Sum
}

// Instalment is a payment between the deposit and the balance.
type Instalment struct {
	Due Deadline `json:"due"`
	Sum
}

// Clauses are the parts of the terms that a line can set. Each is chosen on its own.
type Clauses struct {
	Cancellation []FeeStep    `json:"cancellation,omitempty"`
	NoShow       *Sum         `json:"noShow,omitempty"`
	Deposit      *Sum         `json:"deposit,omitempty"`
	Instalments  []Instalment `json:"instalments,omitempty"`
	// BalanceDue is the arrival if nil.
	BalanceDue *Deadline `json:"balanceDue,omitempty"`
	// Guarantee is the hotel's own if empty.
	Guarantee Guarantee `json:"guarantee,omitempty"`
}

// TermsLine sets clauses for the stays that it covers, in place of those of earlier lines.
type TermsLine struct {
	Scope
	Clauses
}

// Policy is the terms that were chosen for one room, before they are dates and amounts.
type Policy struct {
	// FreeHours and Fee are the one step of a policy that has no Cancellation.
	FreeHours int       `json:"freeHours"`
	CheckIn   TimeOfDay `json:"checkIn"`
	Fee       Sum       `json:"fee"`
	Clauses
}

// Policy is what the hotel's own section says, which holds where no line of terms does.
func (p *Profile) Policy() Policy {
	policy := Policy{FreeHours: p.FreeCancellationHours, CheckIn: p.CheckIn, Fee: p.CancellationFee}
	policy.Deposit = p.DepositUnder(p.Guarantee)
	return policy
}

// NeverRefunds reports whether cancelling costs everything from the start.
func (p *Policy) NeverRefunds() bool {
	return slices.ContainsFunc(p.Cancellation, func(step FeeStep) bool { return step.When == nil && step.IsAll() })
}

func (p *Policy) Steps() []FeeStep {
	if p.Cancellation == nil {
		return []FeeStep{{When: &Deadline{Count: p.FreeHours, Unit: Hours}, Sum: p.Fee}}
	}
	return p.Cancellation
}

// Terms say what cancelling a room costs and when it is paid for. A booking stores the Terms that it was sold with.
type Terms struct {
	Refundable bool `json:"refundable"`
	// FreeUntil and Fee are the first step. FreeUntil is zero if cancelling was never free.
	FreeUntil time.Time `json:"freeUntil,omitzero"`
	Fee       Money     `json:"fee"`
	// Later has the further steps, each later and more expensive than the last.
	Later []Step `json:"later,omitempty"`
	// NoShow is set if not coming costs more than the last step.
	NoShow Money `json:"noShow,omitempty"`
	// Payments are those due before the arrival. The rest of the total is due on it.
	Payments []Due `json:"payments,omitempty"`
	// Policy is what all these came from, and come from again when the stay changes.
	Policy Policy `json:"policy"`
}

// Step is the Fee for cancelling After an instant, which is zero for "from booking".
type Step struct {
	After time.Time `json:"after"`
	Fee   Money     `json:"fee"`
}

// From is the first instant of the fee. A deadline in days ends a nanosecond before midnight.
func (s Step) From() time.Time { return s.After.Add(time.Nanosecond).Truncate(time.Second) }

// ByDay reports whether the fee begins with a day, so that a date says all of it.
func (s Step) ByDay() bool { return s.After.Nanosecond() != 0 }

// Due is a part of a payment schedule.
type Due struct {
	On     Day   `json:"on"`
	Amount Money `json:"amount"`
}

// AddDue adds a payment to a schedule that is in the order of its dates, one a day.
func AddDue(schedule []Due, due Due) []Due {
	at, sameDay := slices.BinarySearchFunc(schedule, due.On, func(d Due, on Day) int { return int(d.On - on) })
	switch {
	case due.Amount == 0:
	case sameDay:
		schedule[at].Amount += due.Amount
	default:
		schedule = slices.Insert(schedule, at, due)
	}
	return schedule
}

// Steps lists all that cost anything.
func (t Terms) Steps() []Step {
	if t.Fee == 0 {
		return nil
	}
	return append([]Step{{t.FreeUntil, t.Fee}}, t.Later...)
}

// StepsAt leaves out the steps that a later one has replaced by now.
func (t Terms) StepsAt(now Moment) []Step {
	steps := t.Steps()
	for len(steps) > 1 && now.Local.After(steps[1].After) {
		steps = steps[1:]
	}
	return steps
}

// Free reports whether the time for free cancellation is still running.
func (t Terms) Free(now Moment) bool { return t.Refundable && !now.Local.After(t.FreeUntil) }

// CancelsFree reports whether cancelling now would cost nothing. Unlike Free, it is true of terms that never have a fee.
func (t Terms) CancelsFree(now Moment) bool { return t.Refundable && t.FeeAt(now) == 0 }

func (t Terms) FeeAt(now Moment) Money {
	if steps := t.StepsAt(now); len(steps) > 0 && !t.Free(now) {
		return steps[0].Fee
	}
	return 0
}

// LastFee is what cancelling costs at the last moment.
func (t Terms) LastFee() Money {
	if len(t.Later) > 0 {
		return t.Later[len(t.Later)-1].Fee
	}
	return t.Fee
}

func (t Terms) NoShowFee() Money { return max(t.NoShow, t.LastFee()) }

// SetFees takes steps in any order, and keeps those that raise the fee, up to most.
func (t *Terms) SetFees(steps []Step, noShow, most Money) {
	t.Fee, t.Later, t.NoShow = 0, nil, 0
	slices.SortStableFunc(steps, func(a, b Step) int {
		if order := a.After.Compare(b.After); order != 0 {
			return order
		}
		return int(b.Fee - a.Fee)
	})
	for _, step := range steps {
		switch step.Fee = min(step.Fee, most); {
		case t.Fee == 0:
			t.FreeUntil, t.Fee = step.After, step.Fee
		case step.Fee > t.LastFee():
			t.Later = append(t.Later, step)
		}
	}
	if noShow = min(noShow, most); noShow > t.LastFee() {
		t.NoShow = noShow
	}
}
