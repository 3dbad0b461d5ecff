package app

import (
	"os"

	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/service"
)

func (a *App) paymentPart() (part, error) {
	stripe, err := payment.NewStripe(os.Getenv)
	if err != nil {
		return part{}, err
	}
	a.Abilities.Payment = stripe != nil
	cashier := &payment.Cashier{Bookings: a.Bookings, Stripe: stripe, PublicURL: a.PublicURL}
	return part{
		Service:   []tools.Tool{service.HandlePaymentEvent(cashier)},
		Jobs:      cashier.Handlers(),
		Followers: []booking.Follower{payment.Follow},
	}, nil
}
