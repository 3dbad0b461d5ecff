package lifecycle

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func details(g guest, name, value string) harness.Args {
	return g.key().With(harness.Args{"guestDetails": harness.Args{name: value}})
}

func TestAGuestChangesAnAddressThreeTimesADayOnAllServersTogether(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: none").serve()
		other, staff := in.Core(), in.Core("--toolsets", "staff")
		g := in.book(double, 14, numbered(0))
		for n := 1; n <= 3; n++ {
			in.Confirm("modify_booking", details(g, "email", numbered(n)))
			g.email = numbered(n)
			other.Confirm("modify_booking", details(g, "phone", fmt.Sprint("+34 612 345 67", n)))
		}
		assert.Contains(t, other.Refused(fault.RateLimited, "modify_booking", details(g, "email", numbered(4))).Message, "three times a day")
		assert.Positive(t, in.Refused(fault.RateLimited, "modify_booking", details(g, "phone", "+34 612 345 674")).RetryAfterSeconds)
		in.Confirm("modify_booking", g.key().With(harness.Args{"departure": date(17)}))

		_, err := in.db.Exec(`UPDATE allowance_uses SET ends_at = ends_at - 86400000`)
		require.NoError(t, err)
		in.Confirm("modify_booking", details(g, "email", numbered(4)))
		in.mail.Await(numbered(4), g.ConfirmationNumber)

		require.Nil(t, staff.Call("erase_guest", harness.Args{"email": numbered(4), "confirm": true}).Fault)
		assert.Zero(t, in.count(`allowance_uses`))
	})
}

func TestEveryChangeIsMailedUntilTooManyAreRefused(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	g := in.book(double, 14, numbered(0))
	for n := range 10 {
		in.Confirm("modify_booking", details(g, "specialRequests", fmt.Sprint("Wish ", n)))
	}
	assert.Contains(t, in.Refused(fault.RateLimited, "modify_booking", details(g, "specialRequests", "More")).Message, desk)
	in.Confirm("cancel_booking", g.key())
	in.quiet()
	assert.Len(t, in.mail.To(g.email, ""), 12)
}

func TestAStrangerCannotFloodAMailboxAPhoneOrTheHotel(t *testing.T) {
	t.Parallel()
	twilio := fakes.StartTwilio(t)
	in := largeInn(t, "", "guarantee: none", twilio.Settings()...)
	stranger := in.adapter.Visitor("", host)
	request := func(email string) harness.Args {
		return stay(double, 14, email).With(harness.Args{"guestDetails": harness.Guest(email).With(harness.Args{"phone": "+34 612 345 678"})})
	}
	bookAndCancel := func(email string) {
		stranger.Confirm("cancel_booking", guest{email, stranger.Confirm("create_booking", request(email))}.key())
	}
	for n := range 20 {
		bookAndCancel(fmt.Sprintf("victim+%d@example.com", n))
	}
	_ = stranger.Refused(fault.RateLimited, "create_booking", request("Victim@example.com"))
	_ = stranger.Refused(fault.RateLimited, "schedule_booking", waiting(1, 14, "victim@example.com"))
	for n := range 3 {
		bookAndCancel(numbered(n))
	}

	own := in.adapter.Visitor("victim", otherHost).Confirm("create_booking", request("victim@example.com"))
	in.quiet()
	assert.Len(t, in.mail.To("victim@example.com", own.ConfirmationNumber), 1, "the mailbox's owner can still book")
	assert.Len(t, in.mail.To(desk, own.ConfirmationNumber), 1)
	assert.Len(t, in.mail.To(numbered(2), ""), 2, "no guest's mail is left out")
	assert.Len(t, in.mail.To(desk, "BK"), 41)
	assert.Len(t, in.mail.To(desk, "not mailed to you"), 1)
	assert.Len(t, twilio.Sent(), 10)
	assert.Len(t, in.mail.To(desk, "text messages were not sent"), 1)
}

func TestNewChatsCannotFloodTheHotel(t *testing.T) {
	t.Parallel()
	in := largeInn(t, "", "guarantee: none")
	passedOn := func(address string) bool {
		status, body := in.post("/api/chatbot/chat", []byte(`{"message": "I want to speak to a person"}`), http.Header{"X-Forwarded-For": {address}})
		require.Equal(t, http.StatusOK, status, "%s", body)
		answer := harness.Decode[wire.ChatResponse](t, body).Message
		assert.Contains(t, answer, desk, "there is always a way to reach the hotel")
		return strings.Contains(answer, "I am passing")
	}
	promised := 0
	for n := range 30 {
		// One address asks ten times, and then each of twenty others once.
		passed := passedOn(fmt.Sprint("192.0.2.", max(1, n-8)))
		assert.Equal(t, n < 3 || n >= 10 && n < 22, passed, "chat %d", n)
		if passed {
			promised++
		}
	}
	in.quiet()
	assert.Len(t, in.mail.To(desk, "needs a person"), promised)
}
