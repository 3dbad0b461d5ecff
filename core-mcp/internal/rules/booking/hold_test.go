package booking_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func (f *fixture) confirmHold(b *booking.Booking, paid hotel.Money) error {
	return f.ledger(func(l *booking.Ledger) error {
		current, err := l.Tx.Booking(b.ID)
		if err == nil {
			_, err = l.Confirm(current, booking.Entry{Kind: booking.Paid, Amount: paid, Method: booking.Online})
		}
		if err == nil && paid > 0 {
			err = l.Tx.(payment.Tx).SaveCheckout(payment.Checkout{ID: b.Number, BookingID: b.ID, Kind: payment.PayPage, State: payment.Paid, Amount: paid})
		}
		return err
	})
}

func TestAHoldEndsByItsTimestamp(t *testing.T) {
	onEachDatabase(t, "guarantee: email; holdMinutes: 30", func(f *fixture) {
		lost, kept := f.book(request("flex_suite", 1, 2, "a@example.com")), f.book(request("flex_suite", 5, 6, "a@example.com"))
		require.Equal(f, booking.Pending, lost.Status)
		f.after(29 * time.Minute)
		require.Equal(f, refusal.RoomBooked, f.code(f.try(request("flex_suite", 1, 2, "b@example.com"))))
		f.after(time.Minute)
		require.Equal(f, booking.Expired, f.get(lost).Status, "although nothing has been written since")
		f.book(request("flex_suite", 1, 2, "b@example.com"))

		require.True(f, booking.NoRoom(f.confirmHold(lost, 0)))
		require.NoError(f, f.confirmHold(kept, 0), "a late guarantee takes a room that is still free")
		require.Equal(f, booking.Confirmed, f.get(kept).Status)
	})
}

func TestHoldsAreCapped(t *testing.T) {
	onEachDatabase(t, "guarantee: email; maxHoldsPerEmail: 2; maxHeldRooms: 2", func(f *fixture) {
		first := f.book(request("flex_suite", 1, 2, "a@example.com"))
		f.book(request("flex_suite", 2, 3, "A@example.com"))
		require.Equal(f, refusal.RateLimited, f.code(f.try(request("flex_suite", 3, 4, "a@example.com"))))
		third := f.book(request("flex_suite", 3, 4, "b@example.com"))
		require.Equal(f, refusal.RateLimited, f.code(f.change(third, `{"guestDetails": {"email": "a@example.com"}}`)))
		f.book(request("flex_double", 1, 2, "c@example.com"))
		require.Equal(f, refusal.RateLimited, f.code(f.try(request("flex_double", 1, 2, "d@example.com"))))
		require.NoError(f, f.confirmHold(first, 0))
		f.book(request("flex_double", 1, 2, "d@example.com"))
	})
}

func TestWhatNeedsAWorkerIsRefusedWithoutOne(t *testing.T) {
	onEachDatabase(t, "guarantee: email", func(f *fixture) {
		f.now = f.now.Add(time.Minute)
		_, err := f.try(request("flex_suite", 1, 2, "a@example.com"))
		require.Contains(f, locale.English.Explain(err), "is not running")
		f.load("", "")
		_, err = f.schedule(request("flex_suite", 1, 2, "a@example.com"), 500, booking.ScheduleRequest{})
		require.Contains(f, locale.English.Explain(err), "is not running")

		withoutSignIn := booking.Actor{Role: booking.AsGuest, Caller: booking.Caller{SkippedSignIn: true}}
		require.Equal(f, refusal.Unauthorized, f.code(f.Create(f.Context(), withoutSignIn, request("flex_suite", 1, 2, "a@example.com"), rehearse)))
	})
}
