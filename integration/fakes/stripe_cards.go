package fakes

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// Intent is a charge to a saved card. The card of page cs_1 is pm_cs_1, of customer cus_cs_1.
type Intent struct {
	ID       string `json:"id"`
	Status   string `json:"status"`
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
	Customer string `json:"customer"`
	Failure  object `json:"last_payment_error,omitempty"`
}

var noSuchThing = codedRefusal(http.StatusNotFound, "resource_missing", "No such object.")

func (s *Stripe) answerOfCards(r *http.Request) http.HandlerFunc {
	resource, rest, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/v1/"), "/")
	id, verb, _ := strings.Cut(rest, "/")
	switch intent := s.intent(id); {
	case resource == "setup_intents":
		return s.setupIntent(id)
	case resource == "customers" && id == "":
		id = fmt.Sprint("cus_", len(s.answered))
		s.customers[id] = true
		return stripeReply(object{"id": id})
	case resource == "customers" && r.Method == http.MethodDelete && s.customers[id]:
		delete(s.customers, id)
		return stripeReply(object{"id": id, "deleted": true})
	case resource == "payment_intents" && id == "":
		return s.createIntent(r)
	case intent == nil:
		return noSuchThing
	case verb == "":
		return stripeReply(intent)
	case verb == "cancel" && intent.Status != "succeeded" && intent.Status != "canceled":
		intent.Status = "canceled"
		return stripeReply(intent)
	case verb == "confirm" && intent.Status == "requires_confirmation":
		return s.confirm(r, intent)
	default:
		return codedRefusal(http.StatusBadRequest, "payment_intent_unexpected_state", "The PaymentIntent has the status "+intent.Status+".")
	}
}

func (s *Stripe) setupIntent(id string) http.HandlerFunc {
	switch session := s.find(strings.TrimPrefix(id, "seti_")); {
	case session == nil:
		return noSuchThing
	case session.Status == "complete":
		return stripeReply(object{"id": id, "status": "succeeded", "payment_method": "pm_" + session.ID})
	default:
		return stripeReply(object{"id": id, "status": "requires_payment_method"})
	}
}

func (s *Stripe) intent(id string) *Intent {
	if at := slices.IndexFunc(s.intents, func(i *Intent) bool { return i.ID == id }); at >= 0 {
		return s.intents[at]
	}
	return nil
}

func (s *Stripe) createIntent(r *http.Request) http.HandlerFunc {
	intent := &Intent{
		ID: fmt.Sprint("pi_", len(s.intents)+1), Status: "requires_confirmation",
		Amount: formNumber(r, "amount"), Currency: r.FormValue("currency"), Customer: r.FormValue("customer"),
	}
	switch card := r.FormValue("payment_method"); {
	case !s.customers[intent.Customer]:
		return codedRefusal(http.StatusBadRequest, "resource_missing", "No such customer.")
	case intent.Amount < leastAmount:
		return tooSmall
	case card == "":
		intent.Status = "requires_payment_method"
	case card != "pm_"+strings.TrimPrefix(intent.Customer, "cus_"):
		return stripeRefusal(http.StatusBadRequest, "The payment method is not this customer's.")
	}
	s.intents = append(s.intents, intent)
	return stripeReply(intent)
}

func (s *Stripe) confirm(r *http.Request, intent *Intent) http.HandlerFunc {
	switch {
	case !s.customers[intent.Customer]:
		return stripeRefusal(http.StatusBadRequest, "The customer is deleted.")
	case r.FormValue("off_session") != "true":
		intent.Status = "requires_action"
	case s.bank == "":
		intent.Status = "succeeded"
	default:
		intent.Status, intent.Failure = "requires_payment_method", object{"type": "card_error", "code": "card_declined", "decline_code": s.bank}
		return Replies(http.StatusPaymentRequired, encode(object{"error": intent.Failure}))
	}
	return stripeReply(intent)
}

// BankSays has charges declined with a code, such as insufficient_funds or authentication_required. With none they are paid.
func (s *Stripe) BankSays(declineCode string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bank = declineCode
}

// Cards counts the customers, each of whom has one card.
func (s *Stripe) Cards() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.customers)
}
