package lifecycle

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

func startTwilio(t *testing.T) (settings []string, sent chan url.Values) {
	sent = make(chan url.Values, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		assert.Equal(t, "POST /2010-04-01/Accounts/AC1/Messages.json AC1:secret", r.Method+" "+r.URL.Path+" "+user+":"+password)
		assert.NoError(t, r.ParseForm())
		sent <- r.PostForm
		w.WriteHeader(http.StatusCreated)
	}))
	t.Cleanup(server.Close)
	return []string{"TWILIO_ACCOUNT_SID=AC1", "TWILIO_AUTH_TOKEN=secret", "TWILIO_FROM=+15550100123", "TWILIO_BASE_URL=" + server.URL}, sent
}

func TestEachStepOfABookingIsTold(t *testing.T) {
	t.Parallel()
	twilio, texts := startTwilio(t)
	in := newInn(t, "", "EUR", "guarantee: none", twilio...).serve()
	ana := guest{email: "ana@example.com"}
	ana.BookingResult = in.Confirm("create_booking", stay(suite, 14, "").With(harness.Args{
		"guestDetails":    harness.Guest(ana.email).With(harness.Args{"phone": "612 34 56 78"}),
		"additionalRooms": []harness.Args{{"recommendationId": double, "numberOfAdults": 1}},
	}))

	first := in.mail.await(ana.email, "is confirmed – "+ana.ConfirmationNumber)
	for _, said := range []string{"Emma Thompson", "Garden Suite", "Double", "€660.00", "Monday 15 March 2027", "Free until Saturday 13 March 2027, 15:00", publicURL + "/?booking="} {
		assert.Contains(t, first.text, said)
		assert.Contains(t, first.html, said)
	}
	assert.Contains(t, first.calendar, "UID:"+ana.ConfirmationNumber+"-2@")
	assert.Contains(t, first.calendar, "DTSTART:20270315T140000Z\r\n")
	notice := in.mail.await(desk, "New booking")
	assert.Contains(t, notice.text, "612 34 56 78")
	status, opened := in.link("open", first.token(t))
	assert.Equal(t, http.StatusOK, status)
	assert.Equal(t, ana.ConfirmationNumber, opened.ConfirmationNumber)

	former := ana.email
	in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(17), "guestDetails": harness.Args{"email": "ana@new.example"}}))
	ana.email = "ana@new.example"
	second := in.mail.await(ana.email, "has been changed")
	assert.Contains(t, second.text, "Total with all taxes: €990.00")
	assert.Contains(t, second.text, "Total before: €660.00")
	farewell := in.mail.await(former, "new email address")
	for _, secret := range []string{"booking=", ana.email} {
		assert.NotContains(t, farewell.text+farewell.html+farewell.calendar, secret)
	}
	status, _ = in.link("open", first.token(t))
	assert.Equal(t, http.StatusNotFound, status, "the old address's link")
	status, _ = in.link("open", second.token(t))
	assert.Equal(t, http.StatusOK, status)

	in.Confirm("cancel_booking", ana.key().With(harness.Args{"room": 2}))
	partly := in.mail.await(ana.email, "One of your rooms")
	assert.Regexp(t, `(?s)STATUS:CONFIRMED.*STATUS:CANCELLED`, partly.calendar)
	in.Confirm("cancel_booking", ana.key())
	last := in.mail.await(ana.email, "booking is cancelled")
	assert.Contains(t, last.text, "free of charge")
	assert.NotContains(t, last.calendar, "STATUS:CONFIRMED")

	in.quiet()
	assert.Len(t, in.mail.to(desk, ana.ConfirmationNumber), 4)
	assert.Len(t, in.mail.to(former, ""), 2)
	assert.Zero(t, in.count(`booking_news WHERE former_email <> ''`))
	require.Len(t, texts, 4)
	sms := <-texts
	assert.Equal(t, "+34612345678", sms.Get("To"))
	assert.Contains(t, sms.Get("Body"), ana.ConfirmationNumber)
	assert.NotContains(t, sms.Get("Body")+notice.text+notice.html+first.calendar, "booking=", "a link reaches only the guest's mailbox")
	assert.NotRegexp(t, `ana@|Thompson|612 ?34 ?56 ?78|booking=`, in.adapter.Log.String())

	in.Confirm("create_booking", stay(suite, 30, "luz@example.com").With(harness.Args{"locale": "es-ES"}))
	assert.Contains(t, in.mail.await("luz@example.com", "Su reserva está confirmada").text, "miércoles 31 de marzo de 2027")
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
		mail := in.mail.await(address, "")
		assert.Equal(t, []string{address}, mail.recipients)
		assert.Empty(t, mail.header.Get("Bcc"))
		assert.Contains(t, mail.text, "<b>cot</b> Bcc: spy@example.com")
		assert.Contains(t, mail.html, "&lt;b&gt;cot&lt;/b&gt;")
	}
}

func TestAMailServerThatIsDownDelaysOnlyMail(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none")
	in.mail.down.Store(true)
	in.serve()
	ana, erased := in.book(suite, 14, "ana@example.com"), in.book(double, 14, "erased@example.com")
	require.Equal(t, "confirmed", ana.Status)
	in.Confirm("cancel_booking", ana.key())
	eventually(t, "a try at sending", func() bool { return in.mail.turnedAway.Load() > 0 })

	in.adapter.Stop()
	_, err := in.db.Exec(`UPDATE bookings SET erased = TRUE WHERE confirmation_number = $1`, erased.ConfirmationNumber)
	require.NoError(t, err)
	in.mail.down.Store(false)
	in.serve().quiet()

	assert.Len(t, in.mail.to(ana.email, ""), 2)
	late := in.mail.await(ana.email, "is confirmed")
	assert.Contains(t, late.text, "has changed since")
	assert.Empty(t, late.calendar, "it would put the cancelled stay back")
	assert.Empty(t, in.mail.to(erased.email, ""))
	assert.Empty(t, in.mail.to(desk, erased.ConfirmationNumber))
}

func TestCheckShowsARefusedMailAndSendsOnlyThatAgain(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	in.mail.unknown.Store("ana@example.com")
	ana := in.book(suite, 14, "ana@example.com")
	in.quiet()

	report := in.Must("check")
	assert.Regexp(t, `send_guest_mail.*`+ana.ConfirmationNumber+`.*refused the mail.*550`, report)
	assert.NotContains(t, report+in.adapter.Log.String(), ana.email)

	in.mail.unknown.Store("")
	in.Must("check", "--retry-jobs")
	in.mail.await(ana.email, "is confirmed")
	in.quiet()
	assert.Len(t, in.mail.to(desk, ""), 1)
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
			assert.Len(t, in.mail.to(fmt.Sprintf("guest%d@example.com", n), ""), 1, "guest %d", n)
		}
		assert.Len(t, in.mail.to(desk, ""), bookings)
	})
}

func TestTheJobsOfAKilledWorkerAreRescued(t *testing.T) {
	if !harness.Long() {
		t.Skip("takes minutes; run make test-long")
	}
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newInn(t, location, "EUR", "guarantee: none")
		in.mail.stalled.Store(true)
		doomed := in.Core("--jobs")
		in.Client = doomed.Client
		ana := in.book(suite, 14, "ana@example.com")
		eventually(t, "both mails to be under way", func() bool { return in.mail.turnedAway.Load() >= 2 })
		doomed.Kill()
		in.mail.stalled.Store(false)

		in.Core("--jobs")
		require.Eventually(t, func() bool { return len(in.mail.to(ana.email, "")) > 0 }, 5*time.Minute, time.Second)
		in.quiet()
		assert.Len(t, in.mail.to(ana.email, ""), 1)
		assert.Len(t, in.mail.to(desk, ""), 1)
	})
}

func TestImportedBookingsAreNotMailed(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	in.Must("import", "--as", "bookings", in.File("bookings.csv", "room,arrival,departure,name,email\n1,2027-03-15,2027-03-17,Ana Ruiz,ana@example.com\n"))
	_ = in.Refused(fault.RoomBooked, "create_booking", stay(suite, 14, "ben@example.com"))
	in.quiet()
	assert.Empty(t, in.mail.to("ana@example.com", ""))
	assert.Empty(t, in.mail.to(desk, ""))
}

func TestAHalfGivenSettingStopsTheStart(t *testing.T) {
	t.Parallel()
	for given, missing := range map[string]string{
		"SMTP_HOST=127.0.0.1":                "SMTP_FROM_EMAIL",
		"STRIPE_BASE_URL=http://127.0.0.1:1": "STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET",
		"TWILIO_BASE_URL=http://127.0.0.1:1": "TWILIO_ACCOUNT_SID",
	} {
		output := harness.NewHotel(t, "", given).Run()
		assert.NotZero(t, output.ExitCode)
		assert.Contains(t, output.Stderr, missing)
	}
}
