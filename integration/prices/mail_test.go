package prices_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

const hotelEmail = "desk@hotel.example"

// mailingHotel serves an example price list with a mail server and more settings.
func mailingHotel(t *testing.T, list, more string, env ...string) (*harness.Hotel, *harness.Client, *fakes.SMTP) {
	t.Parallel()
	file, err := os.ReadFile(harness.Path(t, "examples", "price-lists", list+".yaml"))
	require.NoError(t, err)
	mail := fakes.StartSMTP(t)
	h := harness.NewHotel(t, "", append(mail.Settings(), env...)...)
	h.Import(strings.Replace(string(file), "guarantee: none", "guarantee: none, country: US, email: "+hotelEmail, 1) + more)
	return h, h.Adapter().Client(), mail
}

// assertSays holds the text against each line, with any space as a plain one.
func assertSays(t *testing.T, mail fakes.Mail, lines ...string) {
	t.Helper()
	for _, line := range lines {
		assert.Contains(t, strings.Join(strings.Fields(mail.Text), " "), line)
	}
}

func TestMailHasEachLineOfThePriceAndTheTermsInSteps(t *testing.T) {
	_, client, mail := mailingHotel(t, "01-alpine-half-board", "")
	stay := harness.Stay("half_triple", "2028-01-08", "2028-01-15", email).With(harness.Args{
		"extraCounts": map[string]int{"pet": 2}, "guestDetails": harness.Guest(email).With(harness.Args{"childAges": []int{7}}),
	})
	client.Confirm("create_booking", stay)
	for _, address := range []string{email, hotelEmail} {
		assertSays(t, mail.Await(address, ""), "Guests: 2 adults and 1 child (aged 7)",
			"7 nights: €1,960.00 2 × Pet: €350.00 Local tax (paid on site): €28.00 Price with all taxes: €2,338.00 Of that, paid on site: €28.00",
			"Free cancellation until the end of Friday 8 October 2027; after that it costs €924.00; "+
				"from Thursday 9 December 2027, €1,617.00; from Sunday 2 January 2028, €2,079.00.")
	}

	const luz = "luz@example.com"
	client.Confirm("create_booking", stay.With(harness.Args{"locale": "es-ES", "guestDetails": harness.Guest(luz)}))
	assertSays(t, mail.Await(luz, ""), "Local tax (se paga en el hotel): 28,00 €", "hasta el final del viernes 8 de octubre de 2027; después cuesta 767,20 €")
}

func TestMailHasTheScheduleAndTellsOneCancelledRoomFromAll(t *testing.T) {
	_, client, mail := mailingHotel(t, "10-us-suites-cleaning-fee", "")
	second := harness.Args{"recommendationId": "standard_studio", "numberOfAdults": 2}
	booked := client.Confirm("create_booking", harness.Stay("standard_studio", "2027-06-10", "2027-06-14", email).With(harness.Args{
		"additionalRooms": []harness.Args{second, second},
	}))
	key := harness.Key(booked.ConfirmationNumber, email)
	assertSays(t, mail.Await(email, "confirmed"), "Due: $1,952.25 on booking, $1,952.25 by Sunday 11 April 2027", "Cleaning (compulsory): $100.00",
		"What is due before arrival is paid to the hotel directly, not online.",
		"There is no free cancellation. Cancelling costs $130.15; from Monday 12 April 2027, $1,301.50.")

	client.Confirm("cancel_booking", key.With(harness.Args{"room": 2}))
	for address, subject := range map[string]string{email: "One of your rooms", hotelEmail: "Room cancelled"} {
		assertSays(t, mail.Await(address, subject), "Only room 2 (Studio) is cancelled. The other 2 rooms are still booked.",
			"Room 2: cancelled: Studio, Thursday 10 June 2027 to Monday 14 June 2027, for a fee of $130.15", "Total: $2,603.00 (was $3,904.50)")
	}
	client.Confirm("cancel_booking", key)
	last := mail.Await(email, "booking is cancelled")
	assertSays(t, last, "The cancellation fee is $260.30.", "Fees for all cancelled rooms: $390.45")
	assert.NotRegexp(t, "still booked|Payments|how to pay", last.Text)
}

func TestAChangeOfACountOrACodeIsToldWithBeforeAndAfter(t *testing.T) {
	twilio := fakes.StartTwilio(t)
	h, client, mail := mailingHotel(t, "16-german-flat-early-bird", "  - { code: cot, name: Cot <small>, price: 0, counted: true }\n", twilio.Settings()...)
	booked := client.Confirm("create_booking", harness.Stay("standard_flat", "2027-05-03", "2027-05-07", email).With(harness.Args{
		"extras": []string{"cot"}, "guestDetails": harness.Guest(email).With(harness.Args{"phone": "+34 612 345 678"}),
	}))
	key := harness.Key(booked.ConfirmationNumber, email)
	note := harness.Args{"confirmationNumber": booked.ConfirmationNumber, "note": "Slow payer", "confirm": true}
	require.Empty(t, h.Core("--toolsets", "staff").Call("set_note", note).Code())
	change := func(number int, args harness.Args) fakes.Mail {
		client.Confirm("modify_booking", key.With(args))
		told := func() bool { return len(mail.To(email, "changed")) == number && len(twilio.Sent()) == number+1 }
		require.Eventually(t, told, harness.Patience, 20*time.Millisecond)
		return mail.To(email, "changed")[number-1]
	}

	counted := change(1, harness.Args{"extraCounts": map[string]int{"cot": 2}})
	assertSays(t, counted, "What has changed - Extras: 2 × Cot <small> (was Cot <small>) Booking number")
	assert.Contains(t, counted.HTML, "Extras: 2 × Cot &lt;small&gt; (was Cot &lt;small&gt;)</li>")
	assert.NotEmpty(t, counted.Calendar, "it is not taken for outdated")

	coded := change(2, harness.Args{"promoCode": "return"})
	assertSays(t, coded, "Promotion code: RETURN (was none)", "Offers: Returning guest, saving €16.75 (was none)", "Total: €318.25 (was €335.00)",
		"4 nights: €335.00 Returning guest (offer): −€16.75")
	assert.NotRegexp(t, "(?i)slow payer|private note", counted.Text+coded.Text)
}
