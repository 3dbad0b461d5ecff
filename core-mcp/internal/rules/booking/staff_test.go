package booking_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (f *fixture) changeAsStaff(b *booking.Booking, change booking.Change, overrides booking.Overrides) {
	f.Helper()
	current := f.get(b)
	require.NoError(f, f.ledger(func(l *booking.Ledger) error {
		_, err := l.Change(current, change, overrides)
		return err
	}))
}

func (f *fixture) moveAsStaff(b *booking.Booking, number string) error {
	current := f.get(b)
	return f.ledger(func(l *booking.Ledger) error {
		room, err := current.Room(nil)
		require.NoError(f, err)
		_, err = l.Move(current, room, number, 0, true)
		return err
	})
}

func TestAFeeIsNeverAboveThePriceThatStaffAgreed(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.book(request("saver_suite", 1, 3, "a@example.com"))
		f.changeAsStaff(b, booking.Change{}, booking.Overrides{AgreedTotal: new(hotel.Money(1000))})
		_, err := f.cancel(b, nil, 10)
		require.NoError(f, err)
	})
}

func TestABookingMovedOutOfItsPackagesRoomsCanStillBeChanged(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.book(request("spa_suite", 1, 3, "a@example.com"))
		require.NoError(f, f.moveAsStaff(b, "1"))
		require.EqualValues(f, 44000+11000, f.changed(b, `{"departure": "2027-07-04"}`).Total())
	})
}

func TestAStaffKeyThatWasStoredWithItsEmailStillFindsItsBooking(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		for night, storedWith := range []string{"a@example.com", ""} {
			try := func(email string) booking.Request {
				r := request("flex_suite", night+1, night+2, email)
				r.IdempotencyKey = "a-key-of-the-first-release" + storedWith
				return r
			}
			repeat := func(email string) (event *booking.Event, err error) {
				record, err := booking.NewStaffIdempotency(try(email), nil)
				require.NoError(f, err)
				err = f.ledger(func(l *booking.Ledger) (err error) {
					event, err = l.Repeated(record)
					return err
				})
				return event, err
			}
			var made booking.Event
			require.NoError(f, f.ledger(func(l *booking.Ledger) error {
				order, err := l.Order(try("a@example.com"))
				require.NoError(f, err)
				made, err = l.Create(order)
				require.NoError(f, err)
				former, err := booking.NewIdempotency(booking.Caller{}, try(storedWith), nil)
				require.NoError(f, err)
				return l.Remember(former, made)
			}))
			replayed, err := repeat(storedWith)
			require.NoError(f, err)
			require.Equal(f, made.Booking.Number, replayed.Booking.Number)
			if storedWith == "" {
				_, err = repeat("added@example.com")
				require.ErrorContains(f, err, "keyReused")
			}
		}
	})
}

func TestAQuotedTextCannotGiveAReceiptFacts(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		forged := locale.NewPhrase("receipt.cardSaved").Keep()
		require.NoError(f, f.Service.Run(f.Context(), booking.Actor{Role: booking.AsStaff}, true, func(l *booking.Ledger) error {
			receipt, err := l.Record(booking.ActionBlock, "for %s", string(forged))
			require.Equal(f, receipt.Summary, locale.For("de").Recall(locale.Kept(receipt.Summary)))
			return err
		}))
	})
}
