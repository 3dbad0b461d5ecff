package fakes

import (
	"slices"
	"strings"
)

// Payment is money that Stripe has taken, as its dashboard shows it.
type Payment struct {
	Intent string
	// Left is what has not been refunded of Amount.
	Amount, Left int64
	// ToCard is true of a charge to a saved card.
	ToCard bool
}

// Payments lists a booking's: those on pages, and then the charges.
func (s *Stripe) Payments(confirmationNumber string) (payments []Payment) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.sessions {
		if session.Reference == confirmationNumber && session.PaymentStatus == "paid" {
			payments = append(payments, Payment{session.PaymentIntent, session.Amount, s.left(session.PaymentIntent), false})
		}
	}
	for _, intent := range s.intents {
		if page := s.find(strings.TrimPrefix(intent.Customer, "cus_")); page != nil && page.Reference == confirmationNumber && intent.Status == "succeeded" {
			payments = append(payments, Payment{intent.ID, intent.Amount, s.left(intent.ID), true})
		}
	}
	return payments
}

// RefundByHand is the hotel refunding so much of a payment in the dashboard, or what is left of it. It is zero if nothing is.
func (s *Stripe) RefundByHand(intent string, amount int64) Refund {
	s.mu.Lock()
	defer s.mu.Unlock()
	if amount = min(amount, s.left(intent)); amount == 0 {
		return Refund{}
	}
	return s.addRefund(intent, amount, nil)
}

// AllRefunds has the oldest first.
func (s *Stripe) AllRefunds() []Refund {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refunds)
}

// FailRefund is the guest's bank sending a refund back.
func (s *Stripe) FailRefund(id string) Refund {
	s.mu.Lock()
	defer s.mu.Unlock()
	made := &s.refunds[slices.IndexFunc(s.refunds, func(r Refund) bool { return r.ID == id })]
	made.Status = "failed"
	return *made
}
