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
		_, err = l.Move(current, room, number, true)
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

func TestAMoveThatOnlyPastNightsPreventSaysWhatToDo(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		staying := f.book(request("flex_double", 1, 6, "a@example.com"))
		f.book(request("flex_suite", 1, 2, "b@example.com"))
		require.NotContains(f, locale.English.Explain(f.moveAsStaff(staying, "9")), "end it today")

		f.at("2027-07-04T12:00:00+02:00")
		require.Contains(f, locale.English.Explain(f.moveAsStaff(staying, "9")), "end it today")
		f.changeAsStaff(staying, booking.Change{Departure: july(4)}, booking.Overrides{WaiveFee: true})
		f.book(request("flex_suite", 4, 6, "a@example.com"))
	})
}
