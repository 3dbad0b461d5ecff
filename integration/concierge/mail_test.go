package concierge_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

func TestMailReachesTheHotelAndTheGuest(t *testing.T) {
	t.Parallel()
	const desk = "reservas@miramar.example"
	mail := fakes.StartSMTP(t)
	adapter := harness.NewHotel(t, "", mail.Settings()...).Import(lima(t, "guarantee: email")).Adapter()

	for i, complaint := range []string{"Tengo una queja sobre mi última estadía", "I have a complaint about my last stay"} {
		g := newGuest(t, adapter)
		assert.True(t, g.says(complaint).RequiresHuman)
		require.Eventually(t, func() bool { return len(mail.To(desk, "")) > i }, harness.Patience, 20*time.Millisecond)
		sent := mail.To(desk, "")[i]
		notice := sent.Text + sent.HTML
		assert.Contains(t, notice, g.id)
		assert.NotRegexp(t, "estadía|last stay", notice)
		assert.True(t, g.says("quiero hablar con una persona").RequiresHuman)
	}

	g := newGuest(t, adapter)
	assert.Contains(t, g.reachesSummary("April 1").Message, "open a link")
	answer := g.says("yes")
	assert.Equal(t, "pending", answer.ReservationInProgress.Status)
	assert.NotContains(t, strings.ToLower(answer.Message+g.says("yes").Message), "confirmed")
	mail.Await("ana@example.com", "")
	assert.Len(t, mail.To(desk, ""), 2, "asking twice must not have written to the hotel twice")
}
