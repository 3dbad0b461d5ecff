package lifecycle

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMailOutlastsTheSendersDailyCap(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	in.mail.Answer("DATA", 550, "5.4.5 Daily user sending limit exceeded")
	ana := in.book(suite, 14, "ana@example.com")
	eventually(t, "both mails to be refused", func() bool { return in.mail.TurnedAway.Load() >= 2 })

	in.mail.Answer("DATA", 0, "")
	in.quiet()
	assert.Len(t, in.mail.To(ana.email, "is confirmed"), 1)
	assert.Len(t, in.mail.To(desk, "New booking"), 1)
}
