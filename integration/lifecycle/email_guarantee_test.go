package lifecycle

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
)

func TestOnlyTheButtonBehindTheMailsLinkConfirms(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: email").serve()
	ana := in.book(suite, 14, "ana@example.com")
	require.Equal(t, "pending", ana.Status)
	_ = in.Refused(fault.RoomBooked, "create_booking", stay(suite, 14, "ben@example.com"))

	token := in.mail.Await(ana.email, "Please confirm").Token(t)
	mac := token[strings.LastIndex(token, ".")+1:]
	looked := in.Call("get_booking", ana.key())
	assert.NotContains(t, looked.Text+string(looked.Data)+string(looked.Meta), mac)
	assert.NotContains(t, in.ToolNames(), "confirm_booking_link")

	status, shown := in.link("open", token)
	assert.Equal(t, http.StatusOK, status)
	assert.Equal(t, "pending", shown.Status)
	other := in.book(double, 14, ana.email)
	for _, forged := range []string{"", ana.ConfirmationNumber, token + "A", strings.Replace(token, ana.ConfirmationNumber, other.ConfirmationNumber, 1)} {
		status, _ := in.link("confirm", forged)
		assert.Equal(t, http.StatusNotFound, status, forged)
	}
	in.quiet()
	assert.Equal(t, "pending", in.get(ana).Status)
	assert.Empty(t, in.mail.To(desk, ""), "the hotel hears of no hold")

	for range 2 {
		status, shown = in.link("confirm", token)
		assert.Equal(t, http.StatusOK, status)
		assert.True(t, shown.BookingConfirmed)
	}
	in.quiet()
	assert.Len(t, in.mail.To(ana.email, "is confirmed"), 1)
	assert.Len(t, in.mail.To(desk, "New booking"), 1)
	assert.Equal(t, "pending", in.get(other).Status)
}

func TestALinkConfirmsNoHoldThatEndedOrChangedHands(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: email").serve()
	confirm := func(token string) int { status, _ := in.link("confirm", token); return status }
	hold := func(inDays int, email string) (guest, string) {
		return in.book(suite, inDays, email), in.mail.Await(email, "Please confirm").Token(t)
	}

	late, token := hold(10, "late@example.com")
	in.runOut(late)
	in.mail.Await(late.email, "hold has expired")
	assert.Equal(t, http.StatusConflict, confirm(token))
	assert.Equal(t, "pending", in.book(suite, 10, "next@example.com").Status, "the nights are free again")

	gone, token := hold(20, "gone@example.com")
	in.Confirm("cancel_booking", gone.key())
	assert.Equal(t, http.StatusConflict, confirm(token))

	// Nobody vouches for another's address with a link sent to their own.
	moved, token := hold(30, "own@example.com")
	in.Confirm("modify_booking", moved.key().With(harness.Args{"guestDetails": harness.Args{"email": "other@example.com"}}))
	assert.Equal(t, http.StatusNotFound, confirm(token))
	assert.Equal(t, http.StatusOK, confirm(in.mail.Await("other@example.com", "Please confirm").Token(t)))
	in.Must("check")
}
