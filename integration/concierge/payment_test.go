package concierge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

func TestTheChatPromisesNoLinkThatStripeRefused(t *testing.T) {
	t.Parallel()
	stripe := fakes.StartStripe(t)
	stripe.Will(fakes.StripeError(400, "invalid_request_error", "This account cannot take payments."))
	g := newGuest(t, harness.NewHotel(t, "", stripe.Settings()...).Import(lima(t, "guarantee: payment")).Adapter())
	g.reachesSummary("April 1")
	// On a slow machine the answer may not wait for Stripe.
	assert.Regexp(t, "there is no payment link. To keep the room, contact the hotel|contact the hotel if there is none", g.says("yes").Message)
}
