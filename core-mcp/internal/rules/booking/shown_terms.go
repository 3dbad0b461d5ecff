package booking

import (
	"slices"
	"sync"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// TermsVersion stands for all that binds a guest besides the total, as it would be shown now: what cancelling costs and from when,
// what is due when, the guarantee, and the hotel's own terms.
func (b *Booking) TermsVersion(now hotel.Moment) string {
	// A wait's amounts are those of the day on which it is made.
	if b.Status == Scheduled {
		return b.policyVersion()
	}
	facts := b.withAccepted(b.Currency, b.Guarantee, b.Payment.Due)
	for _, room := range b.Standing() {
		terms := room.Sold.Terms
		facts = append(facts, terms.Refundable, terms.NoShowFee())
		for _, step := range terms.StepsAt(now) {
			if facts = append(facts, step.Fee); !now.Local.After(step.After) {
				facts = append(facts, step.After.Unix())
			}
		}
	}
	for _, due := range b.PaymentSchedule(b.Total(), now) {
		// "Now" is the same promise on both sides of midnight.
		if facts = append(facts, due.Amount); due.On > now.Today {
			facts = append(facts, due.On)
		}
	}
	return Version(facts)
}

func (b *Booking) withAccepted(facts ...any) []any {
	if b.Accepted.Version != "" {
		facts = append(facts, b.Accepted.Version)
	}
	return facts
}

// TermsVersion is the booking's, and for a change also stands for what the guest was shown its rooms to be before.
func (e Event) TermsVersion(now hotel.Moment) string {
	ofRooms := slices.DeleteFunc(slices.Clone(e.Receipt.Changes), func(d Difference) bool { return d.Room == 0 || d.What == OfNumber })
	if len(ofRooms) == 0 {
		return e.Booking.TermsVersion(now)
	}
	return Version([]any{e.Booking.TermsVersion(now), ofRooms})
}

// Version stands for some facts. It starts with a letter, so that no client takes it for a number.
func Version(facts []any) string { return "t" + digest(facts...)[:11] }

// policyVersion stands for the terms whatever the price is.
func (b *Booking) policyVersion() string {
	facts := b.withAccepted(b.Guarantee)
	for _, room := range b.Standing() {
		facts = append(facts, room.Sold.Terms.Refundable, room.Sold.Terms.Policy)
	}
	return Version(facts)
}

type shown struct {
	total         hotel.Money
	terms, policy string
}

// shownTerms remembers the terms of this process's latest rehearsals, for callers who confirm with the total alone.
// It is in memory because a rehearsal writes nothing.
type shownTerms struct {
	mutex        sync.Mutex
	latest, past map[string]shown
}

// mostShown is how many rehearsals are remembered at least, and half as many as at most.
const mostShown = 20_000

func (s *shownTerms) remember(request string, terms shown) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.latest == nil || len(s.latest) >= mostShown {
		s.past, s.latest = s.latest, map[string]shown{}
	}
	s.latest[request] = terms
}

func (s *shownTerms) of(request string) (terms shown, known bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if terms, known = s.latest[request]; !known {
		terms, known = s.past[request]
	}
	return terms, known
}

func (s *shownTerms) forget(request string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.latest, request)
	delete(s.past, request)
}

// agreeTerms refuses a confirmed write whose terms are not those that the caller names or, if it names none, that its last
// rehearsal showed.
func (l *Ledger) agreeTerms(event Event, consent Consent) error {
	b, whose := event.Booking, EmailKey(event.Booking.Guest.Email)
	if event.Before != nil {
		whose = b.Number
	}
	// Not the whole request, since callers reword a wish or a phone number between the two calls.
	asked := []any{whose, b.Status == Scheduled}
	for _, room := range b.Standing() {
		asked = append(asked, room.KindID, room.PackageID, room.Stay, room.Party.Guests(), hotel.ExtraCodes(room.Sold.Extras))
	}
	memory, key, now := &l.service.shown, digest(asked...), shown{b.Total(), event.TermsVersion(l.Now), b.policyVersion()}
	if !consent.Confirm {
		memory.remember(key, now)
		return nil
	}
	changed := consent.Terms != "" && consent.Terms != now.terms
	if then, known := memory.of(key); known && consent.Terms == "" {
		// A guest who has agreed to a new total since has agreed to the fees that follow from it.
		changed = then.total == now.total && then.terms != now.terms || then.total != now.total && then.policy != now.policy
	}
	if changed {
		return refusal.PriceChanged.New("termsChanged").In("expectedTerms")
	}
	memory.forget(key)
	return nil
}
