package lifecycle

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

func TestEachStepOfABookingIsTold(t *testing.T) {
	t.Parallel()
	twilio := fakes.StartTwilio(t)
	in := newInn(t, "", "EUR", "guarantee: none", twilio.Settings()...).serve()
	ana := guest{email: "ana@example.com"}
	ana.BookingResult = in.Confirm("create_booking", stay(suite, 14, "").With(harness.Args{
		"guestDetails":    harness.Guest(ana.email).With(harness.Args{"phone": "612 34 56 78"}),
		"additionalRooms": []harness.Args{{"recommendationId": double, "numberOfAdults": 1}},
	}))

	first := in.mail.Await(ana.email, "is confirmed – "+ana.ConfirmationNumber)
	for _, said := range []string{
		"Emma Thompson", "Garden Suite", "Double", "€660.00", "Monday 15 March 2027", "cancellation until Saturday 13 March 2027, 15:00", publicURL + "/?booking=",
	} {
		assert.Contains(t, first.Text, said)
		assert.Contains(t, first.HTML, said)
	}
	assert.Contains(t, first.Calendar, "UID:"+ana.ConfirmationNumber+"-2@")
	assert.Contains(t, first.Calendar, "DTSTART:20270315T140000Z\r\n")
	notice := in.mail.Await(desk, "New booking")
	assert.Contains(t, notice.Text, "612 34 56 78")
	status, opened := in.link("open", first.Token(t))
	assert.Equal(t, http.StatusOK, status)
	assert.Equal(t, ana.ConfirmationNumber, opened.ConfirmationNumber)

	former := ana.email
	in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(17), "guestDetails": harness.Args{"email": "ana@new.example"}}))
	ana.email = "ana@new.example"
	second := in.mail.Await(ana.email, "has been changed")
	assert.Contains(t, second.Text, "Total with all taxes: €990.00")
	assert.Contains(t, second.Text, "Total: €990.00 (was €660.00)")
	farewell := in.mail.Await(former, "new email address")
	for _, secret := range []string{"booking=", ana.email} {
		assert.NotContains(t, farewell.Text+farewell.HTML+farewell.Calendar, secret)
	}
	status, _ = in.link("open", first.Token(t))
	assert.Equal(t, http.StatusNotFound, status, "the old address's link")
	status, _ = in.link("open", second.Token(t))
	assert.Equal(t, http.StatusOK, status)

	in.Confirm("cancel_booking", ana.key().With(harness.Args{"room": 2}))
	partly := in.mail.Await(ana.email, "One of your rooms")
	assert.Regexp(t, `(?s)STATUS:CONFIRMED.*STATUS:CANCELLED`, partly.Calendar)
	in.Confirm("cancel_booking", ana.key())
	last := in.mail.Await(ana.email, "booking is cancelled")
	assert.Contains(t, last.Text, "free of charge")
	assert.NotContains(t, last.Calendar, "STATUS:CONFIRMED")

	in.quiet()
	assert.Len(t, in.mail.To(desk, ana.ConfirmationNumber), 4)
	assert.Len(t, in.mail.To(former, ""), 2)
	assert.Zero(t, in.count(`booking_news WHERE former_email <> ''`))
	require.Len(t, twilio.Sent(), 4)
	sms := twilio.Sent()[0]
	assert.Equal(t, "+34612345678", sms.To)
	assert.Contains(t, sms.Body, ana.ConfirmationNumber)
	assert.NotContains(t, sms.Body+notice.Text+notice.HTML+first.Calendar, "booking=", "a link reaches only the guest's mailbox")
	assert.NotRegexp(t, `ana@|Thompson|612 ?34 ?56 ?78|booking=`, in.adapter.Log.String())

	in.Confirm("create_booking", stay(suite, 30, "luz@example.com").With(harness.Args{"locale": "es-ES"}))
	assert.Contains(t, in.mail.Await("luz@example.com", "Su reserva está confirmada").Text, "miércoles 31 de marzo de 2027")
}

func TestGuestsTextAddsNoHeaderAndNoMarkup(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	const email, header = "o'neil@example.com", "\r\nBcc: spy@example.com"
	with := func(details harness.Args) harness.Args {
		return stay(suite, 14, "").With(harness.Args{"guestDetails": harness.Guest(email).With(details)})
	}
	_ = in.Refused(fault.InvalidInput, "create_booking", with(harness.Args{"lastName": "Neil" + header}))
	_ = in.Refused(fault.InvalidEmail, "create_booking", with(harness.Args{"email": email + header}))
	in.Confirm("create_booking", with(harness.Args{"lastName": "O'Neil", "specialRequests": "<b>cot</b>" + header + "\r\n.\r\nRCPT TO:<spy@example.com>"}))

	for _, address := range []string{email, desk} {
		mail := in.mail.Await(address, "")
		assert.Equal(t, []string{address}, mail.Recipients)
		assert.Empty(t, mail.Header.Get("Bcc"))
		assert.Contains(t, mail.Text, "<b>cot</b> Bcc: spy@example.com")
		assert.Contains(t, mail.HTML, "&lt;b&gt;cot&lt;/b&gt;")
	}
}

func TestAMailServerThatIsDownDelaysOnlyMail(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none")
	in.mail.Down.Store(true)
	in.serve()
	ana, erased := in.book(suite, 14, "ana@example.com"), in.book(double, 14, "erased@example.com")
	require.Equal(t, "confirmed", ana.Status)
	in.Confirm("cancel_booking", ana.key())
	eventually(t, "a try at sending", func() bool { return in.mail.TurnedAway.Load() > 0 })

	in.adapter.Stop()
	_, err := in.db.Exec(`UPDATE bookings SET erased = TRUE WHERE confirmation_number = $1`, erased.ConfirmationNumber)
	require.NoError(t, err)
	in.mail.Down.Store(false)
	in.serve().quiet()

	assert.Len(t, in.mail.To(ana.email, ""), 2)
	late := in.mail.Await(ana.email, "is confirmed")
	assert.Contains(t, late.Text, "has changed since")
	assert.Empty(t, late.Calendar, "it would put the cancelled stay back")
	assert.Empty(t, in.mail.To(erased.email, ""))
	assert.Empty(t, in.mail.To(desk, erased.ConfirmationNumber))
}

func TestCheckShowsARefusedMailAndSendsOnlyThatAgain(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	in.mail.Refuse("ana@example.com", 550)
	ana := in.book(suite, 14, "ana@example.com")
	in.quiet()

	report := in.Must("check")
	assert.Regexp(t, `send_guest_mail.*`+ana.ConfirmationNumber+`.*refused the mail.*550`, report)
	assert.NotContains(t, report+in.adapter.Log.String(), ana.email)

	in.mail.Refuse(ana.email, 0)
	in.Must("check", "--retry-jobs")
	in.mail.Await(ana.email, "is confirmed")
	in.quiet()
	assert.Len(t, in.mail.To(desk, ""), 1)
	assert.NotContains(t, in.Must("check"), "gave up")
}

func TestSeveralWorkersSendEachMailOnce(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: none")
		// The first half is booked while no worker runs, and waits for all three to start.
		in.Client = in.Core().Client
		const bookings = 20
		for n := range bookings {
			if n == bookings/2 {
				for range 3 {
					in.Core("--jobs")
				}
			}
			in.book(double, 10+n, fmt.Sprintf("guest%d@example.com", n))
		}
		in.quiet()
		for n := range bookings {
			assert.Len(t, in.mail.To(fmt.Sprintf("guest%d@example.com", n), ""), 1, "guest %d", n)
		}
		assert.Len(t, in.mail.To(desk, ""), bookings)
	})
}

func TestTheJobsOfAKilledWorkerAreRescued(t *testing.T) {
	if !harness.Long() {
		t.Skip("takes minutes; run make test-long")
	}
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: none")
		in.mail.Stalled.Store(true)
		doomed := in.Core("--jobs")
		in.Client = doomed.Client
		ana := in.book(suite, 14, "ana@example.com")
		eventually(t, "both mails to be under way", func() bool { return in.mail.TurnedAway.Load() >= 2 })
		doomed.Kill()
		in.mail.Stalled.Store(false)

		in.Core("--jobs")
		require.Eventually(t, func() bool { return len(in.mail.To(ana.email, "")) > 0 }, 5*time.Minute, time.Second)
		in.quiet()
		assert.Len(t, in.mail.To(ana.email, ""), 1)
		assert.Len(t, in.mail.To(desk, ""), 1)
	})
}

func TestImportedBookingsAreNotMailed(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	in.Must("import", "--as", "bookings", in.File("bookings.csv", "room,arrival,departure,name,email\n1,2027-03-15,2027-03-17,Ana Ruiz,ana@example.com\n"))
	_ = in.Refused(fault.RoomBooked, "create_booking", stay(suite, 14, "ben@example.com"))
	in.quiet()
	assert.Empty(t, in.mail.To("ana@example.com", ""))
	assert.Empty(t, in.mail.To(desk, ""))
}

func TestAHalfGivenSettingStopsTheStart(t *testing.T) {
	t.Parallel()
	for given, missing := range map[string]string{
		"SMTP_HOST=127.0.0.1":                "SMTP_FROM_EMAIL",
		"STRIPE_WEBHOOK_SECRET=whsec_1":      "STRIPE_SECRET_KEY",
		"TWILIO_BASE_URL=http://127.0.0.1:1": "TWILIO_ACCOUNT_SID",
	} {
		output := harness.NewHotel(t, "", given).Run()
		assert.NotZero(t, output.ExitCode)
		assert.Contains(t, output.Stderr, missing)
	}
}
