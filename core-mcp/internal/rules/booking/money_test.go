package booking_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func (f *fixture) asStaff(b *booking.Booking, do func(*booking.Ledger, *booking.Booking) (booking.Event, error)) (outcome booking.Outcome, err error) {
	err = f.ledger(func(l *booking.Ledger) error {
		current, err := l.Tx.Booking(b.ID)
		if err == nil {
			outcome.Event, err = do(l, current)
		}
		return err
	})
	return outcome, err
}

func (f *fixture) record(b *booking.Booking, amount hotel.Money, key string) (booking.Outcome, error) {
	return f.asStaff(b, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		event, _, err := l.RecordPayment(b, booking.Takings{Amount: amount, Method: booking.Cash, Key: key})
		return event, err
	})
}

func (f *fixture) mark(b *booking.Booking, as booking.Presence) (booking.Outcome, error) {
	return f.asStaff(b, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) { return l.Mark(b, as, false) })
}

func (f *fixture) must(outcome booking.Outcome, err error) booking.Outcome {
	f.Helper()
	require.NoError(f, err)
	return outcome
}

func (f *fixture) moment() hotel.Moment { return f.Clock.At(f.store.CurrentHotel(f.Context()).Zone()) }

func TestAGuestChangesAPaidBooking(t *testing.T) {
	onEachDatabase(t, "guarantee: payment", func(f *fixture) {
		b := f.book(request("flex_suite", 1, 4, "a@example.com"))
		require.NoError(f, f.confirmHold(b, 66000))
		require.EqualValues(f, 22000, f.changed(b, `{"departure": "2027-07-05"}`).Balance())
		require.Zero(f, f.must(f.change(b, `{"departure": "2027-07-04"}`)).Refund, "what was never paid does not come back")
		shorter := f.must(f.change(b, `{"departure": "2027-07-03"}`))
		require.EqualValues(f, 22000, shorter.Refund)
		require.Zero(f, shorter.Booking.Balance())

		f.at("2027-07-01T12:00:00+02:00")
		require.EqualValues(f, 22000, f.must(f.cancel(b, nil, 220)).Refund)
		require.EqualValues(f, 22000, f.get(b).Kept())
	})
}

func TestOnlyWhatWasPaidOnlineGoesBackByItself(t *testing.T) {
	onEachDatabase(t, "guarantee: payment; deposit: {percent: 50}", func(f *fixture) {
		b := f.book(request("flex_suite", 1, 3, "a@example.com"))
		require.NoError(f, f.confirmHold(b, 22000))
		f.must(f.record(b, 22000, ""))
		cancelled := f.must(f.cancel(b, nil, 0))
		require.EqualValues(f, 22000, cancelled.Refund)
		require.EqualValues(f, -22000, cancelled.Booking.Balance())
		require.Equal(f, refusal.InvalidInput, f.code(f.record(b, -22001, "")))
		require.Zero(f, f.must(f.record(b, -22000, "")).Booking.Balance())
	})
}

func TestAPaymentIsRecordedOnce(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.book(request("flex_suite", 1, 3, "a@example.com"))
		for _, step := range []struct {
			key  string
			kept hotel.Money
		}{{"", 5000}, {"", 5000}, {"second", 10000}, {"second", 10000}, {"", 10000}} {
			require.Equal(f, step.kept, f.must(f.record(b, 5000, step.key)).Booking.Kept(), step)
		}
		require.Equal(f, refusal.IdempotencyMismatch, f.code(f.record(b, 6000, "second")))
		f.after(25 * time.Hour)
		require.EqualValues(f, 10000, f.must(f.record(b, 5000, "second")).Booking.Kept(), "a key does not age")
		require.EqualValues(f, 15000, f.must(f.record(b, 5000, "")).Booking.Kept(), "another day's is another payment")
	})
}

func TestABookingThatHasEndedTakesOnlyWhatIsOwed(t *testing.T) {
	onEachDatabase(t, "guarantee: email", func(f *fixture) {
		lapsed, cancelled := f.book(request("flex_suite", 5, 6, "a@example.com")), f.book(request("saver_suite", 1, 2, "b@example.com"))
		require.NoError(f, f.confirmHold(cancelled, 0))
		f.must(f.cancel(cancelled, nil, 198))
		f.after(time.Hour)
		require.Zero(f, f.get(lapsed).Balance(), "before any write has noticed")
		require.Equal(f, refusal.InvalidState, f.code(f.record(lapsed, 100, "")))
		require.Equal(f, refusal.InvalidState, f.code(f.record(cancelled, 19801, "")))
		require.Zero(f, f.must(f.record(cancelled, 19800, "")).Booking.Balance())
	})
}

func TestATransferHoldsForDaysOnceItsLinkIsPressed(t *testing.T) {
	onEachDatabase(t, "guarantee: transfer; bankDetails: IBAN ES00; transferDays: 3; deposit: {percent: 25}", func(f *fixture) {
		pressed, ignored := f.book(request("flex_suite", 1, 3, "a@example.com")), f.book(request("flex_suite", 5, 7, "b@example.com"))
		f.must(f.asStaff(pressed, (*booking.Ledger).AwaitTransfer))
		f.at("2027-06-04T23:58:00+02:00")
		require.Equal(f, booking.Expired, f.get(ignored).Status)
		require.Equal(f, refusal.RoomBooked, f.code(f.try(request("flex_suite", 1, 3, "c@example.com"))))
		require.Equal(f, booking.Pending, f.must(f.record(pressed, 10999, "")).Booking.Status)
		require.Equal(f, booking.Confirmed, f.must(f.record(pressed, 1, "")).Booking.Status)

		part := f.book(request("flex_suite", 5, 7, "c@example.com"))
		f.must(f.asStaff(part, (*booking.Ledger).AwaitTransfer))
		f.must(f.record(part, 5000, ""))
		f.at("2027-06-08T00:00:00+02:00")
		require.NoError(f, f.Settle(f.Context()))
		require.EqualValues(f, -5000, f.get(part).Balance())
	})
}

func TestTheGuaranteeDiffersByRate(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.load("guarantee: email", "terms: [{package: saver, guarantee: payment}, {package: spa, guarantee: card}]")
		for offer, want := range map[string]booking.Payment{"flex_suite": {}, "spa_suite": {}, "saver_suite": {Due: 19800}} {
			b := f.must(f.Create(f.Context(), guest, request(offer, 1, 2, "a@example.com"), rehearse)).Booking
			require.Equal(f, map[string]hotel.Guarantee{"flex_suite": "email", "spa_suite": "card", "saver_suite": "payment"}[offer], b.Guarantee)
			require.Equal(f, want, b.Payment, offer)
		}
		group := request("flex_double", 1, 2, "a@example.com")
		group.AdditionalRooms = []booking.AdditionalRoom{{Choice: booking.Choice{RecommendationID: "saver_suite"}, Party: booking.Party{NumberOfAdults: new(2)}}}
		b := f.book(group)
		require.Equal(f, hotel.GuaranteePayment, b.Guarantee)
		require.EqualValues(f, 19800, b.Payment.Due, "only the prepaid room")

		flexible := f.book(request("flex_suite", 5, 6, "b@example.com"))
		require.NoError(f, f.confirmHold(flexible, 0))
		require.Equal(f, refusal.InvalidState, f.code(f.change(flexible, `{"packageId": "saver"}`)), "the prepaid price without paying")
		f.changed(flexible, `{"departure": "2027-07-07"}`)
	})
}

func TestANoShowCanBeUndoneWhileItsNightsAreFree(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.load("", "terms: [{noShow: 100%}]")
		group := request("flex_suite", 1, 4, "a@example.com")
		group.AdditionalRooms = []booking.AdditionalRoom{{Choice: booking.Choice{RecommendationID: "flex_double"}, Party: booking.Party{NumberOfAdults: new(2)}}}
		b := f.book(group)
		f.must(f.cancel(b, new(2), 0))
		require.Equal(f, refusal.InvalidState, f.code(f.mark(b, booking.NoShow)), "not due yet")

		f.at("2027-07-02T09:00:00+02:00")
		require.EqualValues(f, 66000, f.must(f.mark(b, booking.NoShow)).Fee())
		require.False(f, f.must(f.mark(b, booking.NoShow)).Wrote())
		back := f.must(f.mark(b, booking.Arrived)).Booking
		require.Equal(f, booking.Confirmed, back.Status)
		require.EqualValues(f, 66000, back.Balance())
		require.True(f, back.Rooms[1].Cancelled, "the room that was cancelled before stays so")
		require.Equal(f, refusal.InvalidState, f.code(f.mark(b, booking.NoShow)), "the guest is here")

		f.must(f.mark(b, booking.Expected))
		f.must(f.mark(b, booking.NoShow))
		f.book(request("flex_suite", 3, 4, "b@example.com"))
		require.Equal(f, refusal.RoomBooked, f.code(f.mark(b, booking.Expected)))
		require.Equal(f, booking.NoShow, f.get(b).Presence)
	})
}

func TestAGuestWhoHasArrivedCannotCancel(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.book(request("flex_suite", 1, 4, "a@example.com"))
		f.at("2027-07-01T16:00:00+02:00")
		f.must(f.mark(b, booking.Arrived))
		require.Equal(f, refusal.InvalidState, f.code(f.cancel(b, nil, 220)))
	})
}

func TestEachLaterPartIsAskedForUntilItIsPaid(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.load("guarantee: payment", "terms: [{deposit: 25%, instalments: [{due: 20 days, percent: 25}], balanceDue: 5 days}]")
		b := f.book(request("flex_suite", 1, 3, "a@example.com"))
		require.NoError(f, f.confirmHold(b, 11000))
		var askedOn []int
		for day := 1; day <= 30; day++ {
			for range 2 {
				f.events = nil
				require.NoError(f, f.Collect(f.Context()))
				if slices.Contains(f.events, booking.ActionAskForPayment) {
					askedOn = append(askedOn, day)
				}
			}
			switch day {
			case 11:
				require.Zero(f, f.get(b).Overdue(f.moment()))
			case 12:
				require.EqualValues(f, 11000, f.get(b).Overdue(f.moment()))
			case 20:
				require.EqualValues(f, 33000, f.get(b).Payable(booking.Whenever, f.moment()))
				f.must(f.record(b, 33000, ""))
			}
			f.after(24 * time.Hour)
		}
		require.Equal(f, []int{4, 11, 14, 19}, askedOn)
		require.Equal(f, booking.Confirmed, f.get(b).Status)
	})
}

func TestADepositGrowsWithTheNights(t *testing.T) {
	onEachDatabase(t, "guarantee: payment; deposit: {percent: 50}", func(f *fixture) {
		b := f.book(request("flex_suite", 1, 2, "a@example.com"))
		require.NoError(f, f.confirmHold(b, 11000))
		dueNow := func(b *booking.Booking) hotel.Money { return b.Payable(f.moment().Today, f.moment()) }
		require.EqualValues(f, 11000, dueNow(f.changed(b, `{"departure": "2027-07-03"}`)), "on the day of booking")
		f.must(f.record(b, 11000, ""))

		f.after(72 * time.Hour)
		longer := f.changed(b, `{"departure": "2027-07-11"}`)
		require.EqualValues(f, 88000, dueNow(longer))
		require.Equal(f, []hotel.Due{{On: f.moment().Today, Amount: 88000}, {On: longer.Stay().Arrival, Amount: 110000}}, f.get(b).Dues(f.moment()))
		require.Zero(f, longer.Overdue(f.moment()))
		f.events = nil
		require.NoError(f, f.Collect(f.Context()))
		require.Empty(f, f.events, "the mail about the change has asked for it")
		f.after(24 * time.Hour)
		require.EqualValues(f, 88000, f.get(b).Overdue(f.moment()))
		require.Zero(f, dueNow(f.changed(b, `{"departure": "2027-07-03"}`)))
	})
}

func TestAChangeDoesNotGetRoundTheDepositOfOtherStays(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.load("guarantee: payment", "terms: [{nights: 1-2, deposit: 0%}]")
		b := f.book(request("flex_suite", 1, 2, "a@example.com"))
		require.Equal(f, booking.Confirmed, b.Status)
		f.changed(b, `{"departure": "2027-07-03"}`)
		require.Equal(f, refusal.InvalidState, f.code(f.change(b, `{"departure": "2027-07-11"}`)))
	})
}

func TestAHoldForATransferEndsWithAnEarlierArrival(t *testing.T) {
	onEachDatabase(t, "guarantee: transfer; bankDetails: IBAN ES00; transferDays: 10", func(f *fixture) {
		f.at("2027-06-29T12:00:00+02:00")
		b := f.book(request("flex_suite", 12, 14, "a@example.com"))
		f.must(f.asStaff(b, (*booking.Ledger).AwaitTransfer))
		f.changed(b, `{"arrival": "2027-07-05", "departure": "2027-07-07"}`)
		f.at("2027-07-05T23:00:00+02:00")
		require.Equal(f, booking.Pending, f.get(b).Status)
		f.after(time.Hour)
		require.Equal(f, booking.Expired, f.get(b).Status)
	})
}

func TestAFeeCanBeWaivedAfterwards(t *testing.T) {
	onEachDatabase(t, "guarantee: payment; deposit: {percent: 50}", func(f *fixture) {
		waive := func(b *booking.Booking, room *int) (booking.Outcome, error) {
			return f.asStaff(b, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) { return l.WaiveFee(b, room) })
		}
		b := f.book(request("saver_suite", 5, 6, "a@example.com"))
		require.NoError(f, f.confirmHold(b, 9900))
		f.must(f.cancel(b, nil, 198))
		require.EqualValues(f, 9900, f.must(waive(b, nil)).Refund)
		require.Zero(f, f.get(b).Balance())
		require.False(f, f.must(waive(b, nil)).Wrote(), "nothing goes back twice")

		group := request("saver_suite", 7, 8, "b@example.com")
		group.AdditionalRooms = []booking.AdditionalRoom{{Choice: booking.Choice{RecommendationID: "flex_double"}, Party: booking.Party{NumberOfAdults: new(2)}}}
		b = f.book(group)
		require.NoError(f, f.confirmHold(b, 0))
		f.must(f.cancel(b, new(1), 198))
		require.Zero(f, f.must(waive(b, new(2))).Waived(), "the room that stands has no fee")
		require.EqualValues(f, 19800, f.must(waive(b, new(1))).Waived())

		b = f.book(request("flex_suite", 1, 2, "c@example.com"))
		require.NoError(f, f.confirmHold(b, 11000))
		f.at("2027-07-02T09:00:00+02:00")
		f.must(f.mark(b, booking.NoShow))
		require.EqualValues(f, 11000, f.must(waive(b, nil)).Refund)
		require.Zero(f, f.get(b).Balance())
	})
}
