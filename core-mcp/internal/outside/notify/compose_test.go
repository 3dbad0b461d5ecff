package notify

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func sampleDraft(t *testing.T, topic Topic, status booking.Status, tag string) draft {
	h := &hotel.Hotel{Profile: hotel.DefaultProfile()}
	h.Name, h.Timezone, h.Address, h.Phone = "Posada del Puerto", "Europe/Madrid", "Muelle 1; Vigo\r\nATTENDEE:mailto:spy@example.com", "+34 986 00 00 00"
	require.NoError(t, h.Prepare())
	now := time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)
	room := booking.Room{
		Position: 1, Party: hotel.Party{Adults: 2, Children: 1},
		// The clocks go forward during this stay.
		Stay: hotel.Stay{Arrival: hotel.Date(2027, 3, 27), Departure: hotel.Date(2027, 3, 29)},
		Sold: booking.Sold{
			KindName: "Suite familiar", PackageName: "Media pensión", Includes: []string{"Desayuno", "Cena"},
			Quote: hotel.Quote{
				Nights: []hotel.Money{25000, 25000}, Total: 53400, Extras: []hotel.Line{{Name: "Perro", Amount: 2400}},
				Taxes: []hotel.Line{{Name: "IVA", Amount: 4764, Included: true}, {Name: "Tasa turística", Amount: 1000}},
			},
			Terms: hotel.Terms{Refundable: true, FreeUntil: now.AddDate(0, 0, 23), Fee: 25500},
		},
	}
	b := &booking.Booking{
		Number: "BK7Q2M4XW9TD", Status: status, Currency: hotel.Currency{Code: "EUR", Digits: 2}, CreatedAt: now, HoldUntil: now.Add(time.Hour),
		Guest:    booking.Guest{FirstName: "Ana", LastName: "Ruiz", SpecialRequests: "A cot, please"},
		Schedule: &booking.Schedule{MaxTotal: 60000, ExpiresAt: now.AddDate(0, 0, 7)},
		Payment:  booking.Payment{Due: 16020, URL: "https://pay.example/page"}, Rooms: []*booking.Room{&room},
	}
	news := newsOf(topic, booking.Event{Booking: b, Receipt: booking.Receipt{At: now}})
	clock := hotel.Clock{Real: func() time.Time { return now }}
	return draft{News: news, hotel: h, now: clock.At(h.Zone()), current: b, booking: news.Facts.atEvent(b), link: "https://book.example/?booking=TOKEN", tag: tag}
}

var statuses = map[Topic]booking.Status{
	confirmed: booking.Confirmed, changed: booking.Confirmed, roomCancelled: booking.Confirmed,
	askToConfirm: booking.Pending, askToPay: booking.Pending, askToPayAgain: booking.Pending, scheduled: booking.Scheduled,
	cannotPay: booking.Pending, cancelled: booking.Cancelled, refunded: booking.Expired, holdExpired: booking.Expired, scheduleExpired: booking.Expired,
	askToSaveCard: booking.Pending, askToTransfer: booking.Pending, transferAwaited: booking.Pending,
	paymentDue: booking.Confirmed, paid: booking.Confirmed, reinstated: booking.Confirmed, noShow: booking.Cancelled,
	feeTaken: booking.Cancelled, feeWaived: booking.Cancelled, repaid: booking.Confirmed,
}

func TestEveryTopicReadsWhole(t *testing.T) {
	for topic, status := range statuses {
		for locale, date := range map[string]string{"en-GB": "Saturday 27 March 2027", "es_PE": "sábado 27 de marzo de 2027", "fi": "Saturday 27 March 2027"} {
			text, html, err := sampleDraft(t, topic, status, locale).toGuest().render()
			require.NoError(t, err)
			for _, body := range []string{text, html} {
				assert.Contains(t, body, date, topic)
				assert.Contains(t, body, "?booking=TOKEN", topic)
				assert.Equal(t, status == booking.Confirmed, strings.Contains(body, "A cot"), "%s: only a confirmed address gets the guest's own text", topic)
			}
			if status != booking.Confirmed {
				assert.NotRegexp(t, "confirmed|confirmada", text, topic)
			}
		}
	}
}

func TestTheHotelsMailHasAHeadingOfItsOwnAndNoLink(t *testing.T) {
	for topic, heading := range map[Topic]string{
		confirmed: "New booking", changed: "Booking changed", cancelled: "Booking cancelled", roomCancelled: "Room cancelled",
	} {
		l := sampleDraft(t, topic, booking.Confirmed, "en").toHotel()
		assert.Equal(t, heading, l.Heading)
		assert.Empty(t, l.Links)
	}
}

func TestAmountsFollowTheRegionOnlyInALanguageThatWeHave(t *testing.T) {
	for tag, want := range map[string]string{"en": "€534.00", "es": "534,00\u00a0€", "es-MX": "€534.00", "fi": "€534.00"} {
		assert.Equal(t, want, sampleDraft(t, confirmed, booking.Confirmed, tag).money(53400), tag)
	}
}

func TestTheCalendarKeepsHotelTimeAndTakesNoPropertyFromText(t *testing.T) {
	calendar, err := ics.ParseCalendar(strings.NewReader(sampleDraft(t, confirmed, booking.Confirmed, "en").calendar()))
	require.NoError(t, err)
	event := calendar.Events()[0]
	assert.Equal(t, "20270327T140000Z", event.GetProperty(ics.ComponentPropertyDtStart).Value)
	assert.Equal(t, "20270329T090000Z", event.GetProperty(ics.ComponentPropertyDtEnd).Value)
	assert.Equal(t, "Muelle 1; Vigo ATTENDEE:mailto:spy@example.com", event.GetProperty(ics.ComponentPropertyLocation).Value)
	assert.Empty(t, event.Attendees())
}

func TestSomeEventsAreNoNews(t *testing.T) {
	told := func(action booking.Action, role booking.Role, b booking.Booking) bool {
		b.Status = booking.Confirmed
		_, worthTelling := topicOf(booking.Event{Receipt: booking.Receipt{Action: action, Role: role}, Booking: &b}, time.UTC)
		return worthTelling
	}
	imported := booking.Booking{Source: booking.FromImport}
	assert.False(t, told(booking.ActionMove, booking.AsStaff, booking.Booking{}))
	assert.False(t, told(booking.ActionPin, booking.AsStaff, booking.Booking{}))
	assert.False(t, told(booking.ActionModify, booking.AsStaff, booking.Booking{Erased: true}))
	assert.False(t, told(booking.ActionImport, booking.AsStaff, imported))
	assert.False(t, told(booking.ActionModify, booking.AsSystem, imported), "a second import")
	assert.True(t, told(booking.ActionModify, booking.AsGuest, imported))
}

func TestAChangeThatTheFirstReleaseLeftQueuedStillSaysWhatWas(t *testing.T) {
	d := sampleDraft(t, changed, booking.Confirmed, "es")
	require.NoError(t, json.Unmarshal([]byte(`{"formerStay": {"arrival": "2027-03-27", "departure": "2027-03-28"}, "formerTotal": 26700}`), &d.Facts))
	assert.Equal(t, []string{
		"Fechas: del sábado 27 de marzo de 2027 al lunes 29 de marzo de 2027, 2 noches " +
			"(antes: del sábado 27 de marzo de 2027 al domingo 28 de marzo de 2027, 1 noche)",
		"Total: 534,00\u00a0€ (antes: 267,00\u00a0€)",
	}, d.toGuest().Changes.Items)
}

func TestAMailIsOutdatedByNewTermsButNotByAMoveOrANote(t *testing.T) {
	d := sampleDraft(t, confirmed, booking.Confirmed, "en")
	d.current.Rooms[0].Number, d.current.Note = "12", "A regular"
	assert.False(t, d.outdated())
	d.current.Rooms[0].Sold.Terms.NoShow = 53400
	assert.True(t, d.outdated())
}

func TestMailAsksOnlyForWhatCanBePaidNow(t *testing.T) {
	mail := func(topic Topic, status booking.Status, kept hotel.Money, alter func(*booking.Booking)) string {
		d := sampleDraft(t, topic, status, "en")
		d.current.Schedule, d.Facts.Paid, d.ways = nil, kept, booking.Ways{Online: true, URL: "https://book.example/pay/TOKEN"}
		alter(d.current)
		d.booking = d.Facts.atEvent(d.current)
		d.current.Entries = d.booking.Entries
		text, _, err := d.toGuest().render()
		require.NoError(t, err)
		return text
	}
	asItIs := func(*booking.Booking) {}
	assert.Contains(t, mail(confirmed, booking.Confirmed, 0, asItIs), "Pay €160.20:", "the deposit, not the total")

	part := mail(paid, booking.Pending, 6020, func(b *booking.Booking) { b.Guarantee = hotel.GuaranteeTransfer })
	assert.Contains(t, part, "not final yet")
	assert.Contains(t, part, "Paying €100.00 completes it")

	onSite := func(b *booking.Booking) { b.Rooms[0].Sold.Quote.Taxes[1].OnSite = true }
	assert.Contains(t, mail(paid, booking.Confirmed, 52399, onSite), "or online")
	assert.Contains(t, mail(paid, booking.Confirmed, 52400, onSite), "€10.00 on arrival. It is paid at the hotel.")

	imported := func(b *booking.Booking) { b.Source = booking.FromImport }
	assert.NotRegexp(t, "Due:|to pay|/pay/", mail(changed, booking.Confirmed, 0, imported), "the guest may have paid a portal")
	assert.Contains(t, mail(changed, booking.Confirmed, 16020, imported), "Still to pay: €373.80")
}
