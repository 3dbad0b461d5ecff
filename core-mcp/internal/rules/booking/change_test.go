package booking_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func TestKeptNightsKeepTheirPriceAndTerms(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.book(request("flex_double", 1, 4, "a@example.com"))
		f.load("freeCancellationHours: 240", "rates: [{percent: 50}]\nrestrictions: [{from: 2027-07-02, to: 2027-07-03, stopSell: true}]")

		b = f.changed(b, `{"arrival": "2027-07-02", "departure": "2027-07-05", "extras": ["dog"]}`)
		require.Equal(f, []hotel.Money{10000, 10000, 15000}, b.Rooms[0].Sold.Quote.Nights)
		require.EqualValues(f, 41800, b.Total())
		require.Equal(f, "2027-06-30T15:00:00+02:00", b.Rooms[0].Sold.Terms.FreeUntil.Format("2006-01-02T15:04:05Z07:00"), "48 hours, as sold")

		b = f.changed(b, `{"guestDetails": {"lastName": "Núñez"}}`)
		require.EqualValues(f, 41800, b.Total())
		b = f.changed(b, `{"guestDetails": {"numberOfAdults": 1}, "extras": []}`)
		require.Equal(f, []hotel.Money{12000, 12000, 12000}, b.Rooms[0].Sold.Quote.Nights, "another party is priced anew")

		same, err := f.change(b, `{"arrival": "2027-07-02"}`)
		require.NoError(f, err)
		require.False(f, same.Wrote())
	})
}

func TestAFailedChangeLeavesTheBookingAsItWas(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.get(f.book(request("flex_suite", 1, 3, "a@example.com")))
		f.book(request("flex_suite", 4, 5, "b@example.com"))
		f.load("", "restrictions: [{from: 2027-07-10, minStay: 3}]")
		for arguments, want := range map[string]refusal.Code{
			`{"departure": "2027-07-05", "guestDetails": {"firstName": "Eva"}}`:          refusal.RoomBooked,
			`{"arrival": "2027-07-10", "departure": "2027-07-11"}`:                       refusal.NoAvailability,
			`{"recommendationId": "flex_double", "guestDetails": {"numberOfAdults": 3}}`: refusal.InvalidInput,
			`{"recommendationId": "flex_attic"}`:                                         refusal.NotFound,
			`{"arrival": "2027-07-03"}`:                                                  refusal.InvalidInput,
			`{"guestDetails": {"email": "nobody"}}`:                                      refusal.InvalidEmail,
			`{"guestDetails": {"numberOfChildren": 1000000}}`:                            refusal.InvalidInput,
			`{"departure": "2027-07-02", "guestDetails": {"numberOfChildren": -1}}`:      refusal.InvalidInput,
			`{}`: refusal.InvalidInput,
		} {
			require.Equal(f, want, f.code(f.change(b, arguments)), arguments)
			require.Equal(f, b, f.get(b))
		}
	})
}

func TestAChangeCannotDodgeTheFee(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		flexible, saver := f.book(request("flex_suite", 1, 3, "a@example.com")), f.book(request("saver_double", 1, 3, "b@example.com"))
		require.Equal(f, refusal.InvalidState, f.code(f.change(saver, `{"departure": "2027-07-02"}`)))
		saver = f.changed(saver, `{"packageId": "flex", "departure": "2027-07-04"}`)
		require.Equal(f, refusal.PriceChanged, f.code(f.cancel(saver, nil, 0)), "it stays non-refundable")
		require.Empty(f, f.code(f.cancel(saver, nil, 330)))

		f.at("2027-06-29T15:00:00+02:00")
		free, err := f.Cancel(f.Context(), guest, key(flexible), nil, rehearse)
		require.NoError(f, err)
		require.Zero(f, free.Fee())

		f.at("2027-06-29T15:00:01+02:00")
		require.Equal(f, refusal.InvalidState, f.code(f.change(flexible, `{"arrival": "2027-07-20", "departure": "2027-07-22"}`)))
		flexible = f.changed(flexible, `{"recommendationId": "flex_double", "departure": "2027-07-04"}`)
		require.Equal(f, refusal.InvalidInput, f.code(f.Cancel(f.Context(), guest, key(flexible), nil, yes)))
		require.Equal(f, refusal.PriceChanged, f.code(f.cancel(flexible, nil, 110)))
		require.Empty(f, f.code(f.cancel(flexible, nil, 220)), "the suite's first night, with its tax")
	})
}

func TestWhatIsOverOrBegunIsLeftAlone(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		past, begun, cancelled := f.book(request("flex_suite", 1, 2, "a@example.com")), f.book(request("flex_suite", 2, 9,
			"a@example.com")), f.book(request("flex_double", 20, 21, "a@example.com"))
		require.Empty(f, f.code(f.cancel(cancelled, nil, 0)))
		f.at("2027-07-03T09:00:00+02:00")
		for b, words := range map[*booking.Booking]string{past: "is over", begun: "already begun", cancelled: "already cancelled"} {
			_, err := f.cancel(b, nil, 0)
			require.True(f, hoteltest.Refused(err, refusal.InvalidState))
			require.Contains(f, locale.English.Explain(err), words)
			_, err = f.change(b, `{"departure": "2027-07-22"}`)
			require.Contains(f, locale.English.Explain(err), words)
		}
	})
}

func TestAWrongNumberOrEmailRevealsNothing(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.book(request("flex_suite", 1, 2, "O'Neil@example.com"))
		require.Empty(f, f.code(f.Get(f.Context(), booking.Key{ConfirmationNumber: " " + strings.ToLower(b.Number), Email: "o'neil@EXAMPLE.com "})))
		_, wrongEmail := f.Get(f.Context(), booking.Key{ConfirmationNumber: b.Number, Email: "b@example.com"})
		require.True(f, hoteltest.Refused(wrongEmail, refusal.NotFound))
		for _, number := range []string{"BK0000000000", "%", "BK' OR '1'='1", "BK\x00"} {
			_, wrongNumber := f.Get(f.Context(), booking.Key{ConfirmationNumber: number, Email: b.Guest.Email})
			require.Equal(f, wrongEmail, wrongNumber)
		}
	})
}

func TestAnAgreedPriceIsNotTaxedAgainByAChange(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		var agreed booking.Event
		require.NoError(f, f.ledger(func(l *booking.Ledger) error {
			order, err := l.Order(request("flex_suite", 1, 3, "a@example.com"))
			require.NoError(f, err)
			order.Rooms[0].AgreedTotal = new(hotel.Money(30000))
			agreed, err = l.Create(order)
			return err
		}))
		require.EqualValues(f, 30000+22000, f.changed(agreed.Booking, `{"departure": "2027-07-04"}`).Total())
	})
}
