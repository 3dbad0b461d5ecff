package lifecycle

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

func (in *inn) schedule(inDays int, email string, more harness.Args) guest {
	in.t.Helper()
	g := guest{email, in.Confirm("schedule_booking", stay(suite, inDays, email).With(harness.Args{"maxTotalPrice": 500}).With(more))}
	require.Equal(in.t, "scheduled", g.Status)
	return g
}

func TestTheFirstOfTwoWaitingGuestsGetsTheRoomAcrossARestart(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: none").serve()
		holder := in.book(suite, 14, "holder@example.com")
		first, second := in.schedule(14, "first@example.com", nil), in.schedule(14, "second@example.com", nil)
		assert.Contains(t, in.mail.Await(first.email, "is scheduled").Text, "at most €500.00")

		in.adapter.Stop()
		in.serve().Confirm("cancel_booking", holder.key())
		_ = in.Refused(fault.RoomBooked, "create_booking", stay(suite, 14, "passerby@example.com"))
		made := in.mail.Await(first.email, "is confirmed")
		assert.Contains(t, made.Text, "the stay that you scheduled")
		assert.Contains(t, made.Text, "€440.00")

		in.adapter.Stop()
		in.serve().quiet()
		assert.Equal(t, []string{"confirmed", "scheduled"}, []string{in.get(first).Status, in.get(second).Status})
		assert.Len(t, in.mail.To(first.email, "is confirmed"), 1)
		assert.Empty(t, in.mail.To(second.email, "is confirmed"))
		in.Must("check")
	})
}

func TestWhatFellDueWhileTheServerWasDownIsDoneAtTheStart(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	later := time.Now().Add(time.Hour).Format(time.RFC3339)
	timed := in.schedule(14, "timed@example.com", harness.Args{"notBefore": later})
	thrifty := in.schedule(20, "thrifty@example.com", harness.Args{"maxTotalPrice": 439.99, "expiresAt": later})
	in.quiet()
	assert.Equal(t, []string{"scheduled", "scheduled"}, []string{in.get(timed).Status, in.get(thrifty).Status})
	in.adapter.Stop()

	// The hour passes.
	_, err := in.db.Exec(`UPDATE bookings SET wait = REPLACE(wait, $1, $2)`, later, time.Now().Add(-time.Second).Format(time.RFC3339))
	require.NoError(t, err)
	in.serve()
	in.mail.Await(timed.email, "is confirmed")
	in.mail.Await(thrifty.email, "scheduled booking has expired")
	assert.Equal(t, []string{"confirmed", "expired"}, []string{in.get(timed).Status, in.get(thrifty).Status})
}

func TestAScheduledBookingIsMadeUnderTheGuarantee(t *testing.T) {
	t.Parallel()
	byMail := newInn(t, "", "EUR", "guarantee: email").serve()
	ana := byMail.schedule(14, "ana@example.com", nil)
	request := byMail.mail.Await(ana.email, "Please confirm")
	assert.Contains(t, request.Text, "the stay that you scheduled")
	status, shown := byMail.link("confirm", request.Token(t))
	assert.Equal(t, []any{http.StatusOK, "confirmed"}, []any{status, shown.Status})

	byCard := newInn(t, "", "JPY", "guarantee: payment").serve()
	ben := byCard.schedule(14, "ben@example.com", nil)
	assert.Contains(t, byCard.mail.Await(ben.email, "Please pay").Text, "the stay that you scheduled")
	ben.PaymentURL = byCard.get(ben).PaymentURL
	assert.EqualValues(t, 440, byCard.stripe.Session(byCard.page(ben.PaymentURL)).Amount)
	byCard.pay(ben)
	assert.Equal(t, "confirmed", byCard.get(ben).Status)
}
