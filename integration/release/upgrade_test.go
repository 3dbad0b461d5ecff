package release

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// backlogFolder has a hotel whose 1.0.0 server was killed, with bookings in every state and a job of every kind waiting.
const backlogFolder = "testdata/backlog-1.0.0"

// queuedKinds are all the jobs that 1.0.0 queues. Its timed jobs are stored only when their turn has come.
var queuedKinds = []string{
	"check_checkout", "close_checkout", "open_checkout", "push_to_pms", "refund_payment",
	"send_former_address_mail", "send_guest_mail", "send_hotel_mail", "send_hotel_notice", "send_sms",
}

const (
	hotelEmail  = "desk@hotel.example"
	mobilePhone = "+34612345678"
)

func TestTheBacklogOfTheFirstReleaseIsWorkedOff(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		thaw(t, backlogFolder, location)
		db := queries{t, openDatabase(t, location)}
		require.Equal(t, []string{"cancelled", "confirmed", "expired", "pending", "scheduled"}, db.texts(`SELECT DISTINCT status FROM bookings ORDER BY 1`))
		require.Equal(t, queuedKinds, db.texts(`SELECT DISTINCT kind FROM river_job WHERE finalized_at IS NULL ORDER BY 1`))
		lastOldJob := db.text(`SELECT MAX(id) FROM river_job`)
		key := func(name string) args {
			email := name + "@example.com"
			return harness.Key(db.text(`SELECT confirmation_number FROM bookings WHERE email_key = $1`, email), email)
		}

		// While the server was down, one hold ran out, a sale opened, and a guest paid with no webhook to tell of it.
		db.stopTheClock()
		db.change(`UPDATE bookings SET hold_until = 1, due_at = 1 WHERE email_key = 'late@example.com'`)
		db.change(`UPDATE restrictions SET opens_at = 1 WHERE from_date = '2027-12-01'`)
		db.change(`UPDATE bookings SET due_at = 1 WHERE email_key = 'early@example.com'`)
		db.change(`UPDATE river_job SET scheduled_at = '2020-01-01 00:00:00' WHERE finalized_at IS NULL`)
		twilio := fakes.StartTwilio(t)
		r := &recorder{stage: newStage(t, location).restoreOutside(backlogFolder)}
		r.Env = append(r.Env, twilio.Settings()...)
		mail, stripe := r.outside.mail, r.outside.stripe
		stripe.Finish("cs_4")

		// The stored addresses are of servers long gone.
		r.run(map[string]string{"channels.yaml": channelsFile}, "import", "channels.yaml")
		assert.Contains(t, r.Run("check").Stdout, "send_guest_mail", "the job that 1.0.0 gave up")
		r.Must("check", "--retry-jobs")
		r.server()
		db.until("river_job WHERE state <> 'completed' AND id <= "+lastOldJob, 0)

		for _, due := range [][2]string{
			{"queued@example.com", "Your booking is confirmed"},
			{"bounced@example.com", "Your booking is confirmed"},
			{"former@example.com", "Your booking has a new email address"},
			{"refunded@example.com", "Your refund is on its way"},
			{"silent@example.com", "Your booking is confirmed"},
			{"late@example.com", "Your hold has expired"},
			{"early@example.com", "Your booking is confirmed"},
			{hotelEmail, fmt.Sprint("New booking – ", key("queued")["confirmationNumber"])},
			{hotelEmail, "A guest in the chat asks for a person"},
		} {
			mail.Await(due[0], due[1])
		}
		assert.Contains(t, mail.Await("longer@example.com", "Your booking has been changed").Text, "345.00")
		assert.True(t, slices.ContainsFunc(twilio.Sent(), func(sms fakes.SMS) bool {
			return sms.To == mobilePhone && strings.Contains(sms.Body, key("queued")["confirmationNumber"].(string))
		}), "%v", twilio.Sent())
		await(t, "the event that was queued", func() bool { return r.outside.channels.Heard("POST /api/v1/bookings", queuedGuest) })
		assert.Equal(t, "expired", stripe.Session("cs_3").Status, "the page of the hold that was cancelled")

		// The two holds whose first mail was still waiting are completed.
		token := mail.Await("unconfirmed@example.com", "Please confirm your booking").Token(t)
		r.ask(http.StatusOK, "POST /api/booking/confirm", args{"token": token})
		mail.Await("unlinked@example.com", "Please pay")
		page := stripe.Session(r.server().Follow(r.call("/mcp", "get_booking", key("unlinked")).at("paymentUrl").(string)))
		r.pay(page.ID, heldTotal)

		// Old bookings are changed and cancelled, and the freed suite goes to the guest who has waited for it.
		guest := r.client("/mcp")
		assert.Equal(t, 115.0, guest.Confirm("modify_booking", key("silent").With(args{"departure": "2027-10-19"})).Balance)
		r.call("/mcp", "cancel_booking", key("paid").With(confirm)).must("refund", heldTotal/100)
		r.call("/mcp", "cancel_booking", key("moved").With(confirm))
		mail.Await("waiting@example.com", "Your booking is confirmed")
		mail.Await("paid@example.com", "Your refund is on its way")

		for name, want := range map[string]string{
			"paid": "cancelled", "refunded": "cancelled", "closed": "cancelled", "moved": "cancelled", "late": "expired", "expired": "expired",
			"silent": "confirmed", "unlinked": "confirmed", "unconfirmed": "confirmed", "early": "confirmed", "waiting": "confirmed", "queued": "confirmed",
		} {
			assert.Equal(t, want, harness.Must[wire.BookingResult](guest, "get_booking", key(name)).Status, name)
		}
		var refunds []string
		for _, refund := range stripe.AllRefunds() {
			refunds = append(refunds, fmt.Sprint(refund.PaymentIntent, " ", refund.Amount))
		}
		assert.Equal(t, []string{"pi_cs_2 23000", "pi_cs_1 23000"}, refunds)
		assert.Len(t, mail.To(queuedGuest, ""), 1)
		r.Must("check")
	})
}

// TestWriteTheBacklog writes backlogFolder. GAUVENDI_TEST_BIN must name the programs of 1.0.0.
func TestWriteTheBacklog(t *testing.T) {
	if os.Getenv("GAUVENDI_WRITE_BACKLOG") != "1" {
		t.Skip("GAUVENDI_WRITE_BACKLOG=1 runs this")
	}
	require.Contains(t, harness.NewHotel(t, "").Must("--version"), "1.0.0")
	require.NoError(t, os.MkdirAll(backlogFolder, 0o755))
	postgres := pgtest.Start(t)
	for _, location := range []string{filepath.Join(t.TempDir(), "hotel.db"), postgres.Database(t)} {
		r := &recorder{stage: newStage(t, location)}
		r.Env = append(r.Env, fakes.StartTwilio(t).Settings()...)
		r.leaveABacklog()
		require.NoError(t, os.WriteFile(filepath.Join(backlogFolder, frozenFiles[kindOf(location)]), r.dump(postgres), 0o644))
	}
}

func (r *recorder) leaveABacklog() {
	db := queries{r.t, openDatabase(r.t, r.DB)}
	double := func(day int, name string) args {
		return harness.Stay("bb_double", fmt.Sprint("2027-10-", day), fmt.Sprint("2027-10-", day+2), name+"@example.com")
	}
	suite := func(name string) args {
		return harness.Stay("bb_suite", "2027-10-10", "2027-10-12", name+"@example.com")
	}
	schedule := func(stay args) {
		r.call("/mcp", "schedule_booking", stay.With(args{"confirm": true, "maxTotalPrice": 600})).must("status", "scheduled")
	}

	r.importHotel("payment")
	r.connectChannels(channelsFile)
	held := map[string]args{}
	for i, name := range []string{"paid", "refunded", "closed", "silent", "late"} {
		held[name] = r.book("/mcp", double(10+2*i, name))
		db.until("checkouts", i+1)
	}
	r.pay("cs_1", heldTotal)
	r.pay("cs_2", heldTotal)
	r.importHotel("email")
	r.book("/mcp", double(20, "expired"))
	db.change(`UPDATE bookings SET hold_until = 1, due_at = 1 WHERE email_key = 'expired@example.com'`)
	db.until("bookings WHERE status = 'expired'", 1)
	r.importHotel("none")
	r.outside.mail.Refuse("bounced@example.com", 550)
	r.book("/mcp", double(22, "bounced"))
	longer, former := r.book("/mcp", double(24, "longer")), r.book("/mcp", suite("former"))
	schedule(suite("waiting"))
	tomorrow := time.Now().AddDate(0, 0, 1).Format(time.RFC3339)
	r.call("staff", "set_restriction", args{"from": "2027-12-01", "to": "2027-12-31", "opensAt": tomorrow, "confirm": true})
	schedule(harness.Stay("bb_double", "2027-12-10", "2027-12-12", "early@example.com"))
	db.until("river_job WHERE finalized_at IS NULL AND kind <> 'check_checkout'", 0)
	db.until("pms_outbox", 0)
	r.stop()

	// A killed worker counts as running for a while, so the other processes go on queueing all that it could do.
	worker := r.Core("--toolsets", "service")
	db.until("workers", 1)
	db.until("river_job WHERE finalized_at IS NULL AND kind <> 'check_checkout'", 0)
	worker.Kill()
	db.change(`UPDATE workers SET seen_at = $1`, time.Now().Add(time.Hour).UnixMilli())

	r.book("guest", double(26, "queued").With(args{"guestDetails": harness.Guest(queuedGuest).With(args{"phone": mobilePhone})}))
	r.client("guest").Confirm("modify_booking", longer.With(args{"departure": "2027-10-27"}))
	r.client("guest").Confirm("modify_booking", former.With(args{"guestDetails": args{"email": "moved@example.com"}}))
	r.call("guest", "cancel_booking", held["refunded"].With(confirm))
	r.call("guest", "cancel_booking", held["closed"].With(confirm))
	r.call("service", "chat", args{"message": "I want to speak to a person"})
	r.importHotel("payment")
	r.book("guest", double(28, "unlinked"))
	r.importHotel("email")
	r.book("guest", double(28, "unconfirmed"))
	r.importHotel("none")
	r.stop()
	db.change(`UPDATE workers SET seen_at = 1`)
}
