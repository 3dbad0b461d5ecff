package concierge_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

func TestABookingThatWaitsForItsLinkIsNotCalledConfirmed(t *testing.T) {
	t.Parallel()
	mail := fakes.StartSMTP(t)
	adapter := harness.NewHotel(t, "", mail.Settings()...).Import(lima(t, "guarantee: email")).Adapter()

	g := newGuest(t, adapter)
	assert.Contains(t, g.reachesSummary("April 1").Message, "open a link")
	answer := g.says("yes")
	assert.Equal(t, "pending", answer.ReservationInProgress.Status)
	assert.NotContains(t, strings.ToLower(answer.Message+g.says("yes").Message), "confirmed")
	mail.Await("ana@example.com", "")
}
