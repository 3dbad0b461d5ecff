package booking_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func (f *fixture) schedule(r booking.Request, ceiling float64, in booking.ScheduleRequest) (booking.Outcome, error) {
	in.MaxTotalPrice = &ceiling
	return f.Schedule(f.Context(), guest, r, yes, in)
}

func (f *fixture) scheduled(r booking.Request, ceiling float64, in booking.ScheduleRequest) *booking.Booking {
	f.Helper()
	outcome, err := f.schedule(r, ceiling, in)
	require.NoError(f, err)
	require.Equal(f, booking.Scheduled, outcome.Booking.Status)
	return outcome.Booking
}

// settled is a booking's status once a worker has had its turn.
func (f *fixture) settled(b *booking.Booking) booking.Status {
	f.Helper()
	require.NoError(f, f.Settle(f.Context()))
	return f.get(b).Status
}

func TestThoseWaitingGetAFreedRoomInTurn(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		holder := f.book(request("flex_suite", 1, 3, "a@example.com"))
		tooLow := f.scheduled(request("flex_suite", 1, 3, "low@example.com"), 439.99, booking.ScheduleRequest{})
		first := f.scheduled(request("flex_suite", 1, 3, "b@example.com"), 440, booking.ScheduleRequest{})
		second := f.scheduled(request("flex_suite", 2, 3, "c@example.com"), 999, booking.ScheduleRequest{})
		require.Equal(f, booking.Scheduled, f.settled(first))

		require.Empty(f, f.code(f.cancel(holder, nil, 0)))
		require.Equal(f, booking.Confirmed, f.get(first).Status, "in the cancellation's own transaction")
		require.Equal(f, booking.Scheduled, f.settled(second))
		require.Equal(f, booking.Scheduled, f.settled(tooLow))

		f.changed(first, `{"departure": "2027-07-02"}`)
		require.Equal(f, booking.Confirmed, f.get(second).Status)
		require.Empty(f, f.code(f.cancel(tooLow, nil, 0)))
	})
}

func TestAnEndedHoldGoesToThoseWaitingBeforeANewcomer(t *testing.T) {
	onEachDatabase(t, "guarantee: email", func(f *fixture) {
		f.book(request("flex_suite", 1, 2, "a@example.com"))
		first := f.scheduled(request("flex_suite", 1, 2, "b@example.com"), 500, booking.ScheduleRequest{})
		second := f.scheduled(request("flex_suite", 1, 2, "c@example.com"), 500, booking.ScheduleRequest{})
		f.after(time.Hour)
		require.Equal(f, refusal.RoomBooked, f.code(f.try(request("flex_suite", 1, 2, "d@example.com"))))
		require.Equal(f, booking.Pending, f.settled(first), "under the same guarantee")
		require.Equal(f, booking.Scheduled, f.settled(second))
	})
}

func TestAScheduledBookingIsMadeWhenItsTimeComes(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.load("bookingHorizonDays: 40", `restrictions: [{from: 2027-07-03, to: 2027-07-03, opensAt: "2027-06-01T14:00:00+02:00"}, {from: 2027-07-09, to: `+
			`2027-07-09, minStay: 2}]`)
		timed := f.scheduled(request("flex_suite", 1, 2, "a@example.com"), 500, booking.ScheduleRequest{NotBefore: "2027-06-01T13:00:00+02:00"})
		released := f.scheduled(request("flex_suite", 3, 4, "a@example.com"), 500, booking.ScheduleRequest{})
		far := f.scheduled(request("flex_suite", 12, 14, "a@example.com"), 500, booking.ScheduleRequest{})
		cheaper := f.scheduled(request("flex_suite", 5, 6, "a@example.com"), 200, booking.ScheduleRequest{})
		lapsing := f.scheduled(request("flex_suite", 6, 7, "a@example.com"), 200, booking.ScheduleRequest{ExpiresAt: "2027-06-01T18:00:00+02:00"})
		require.Equal(f, refusal.NoAvailability, f.code(f.schedule(request("flex_suite", 9, 10, "b@example.com"), 500, booking.ScheduleRequest{})),
			"waiting cannot solve that")

		for _, step := range []struct {
			before, from string
			b            *booking.Booking
			becomes      booking.Status
		}{
			{"2027-06-01T12:59:59+02:00", "2027-06-01T13:00:00+02:00", timed, booking.Confirmed},
			{"2027-06-01T13:59:59+02:00", "2027-06-01T14:00:00+02:00", released, booking.Confirmed},
			{"2027-06-01T17:59:59+02:00", "2027-06-01T18:00:00+02:00", lapsing, booking.Expired},
			{"2027-06-01T23:59:59+02:00", "2027-06-02T00:00:00+02:00", far, booking.Confirmed},
		} {
			f.at(step.before)
			require.Equal(f, booking.Scheduled, f.settled(step.b), step.before)
			f.at(step.from)
			require.Equal(f, step.becomes, f.settled(step.b), step.from)
		}

		f.load("", "rates: [{percent: -10}]\nterms: [{cancellation: [{percent: 90}]}]")
		require.Equal(f, booking.Confirmed, f.settled(cheaper))
		require.EqualValues(f, 19800, f.get(cheaper).Total())
		require.True(f, f.get(cheaper).Rooms[0].Sold.Terms.Free(f.Clock.At(time.UTC)), "on the terms that the guest agreed to")
		require.Equal(f, booking.Expired, f.settled(lapsing))
	})
}

func TestAPinnedDateDoesNotCutAWaitShort(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.Clock.Pinned = hotel.Date(2027, time.June, 30)
		in := booking.ScheduleRequest{MaxTotalPrice: new(440.0), NotBefore: "2027-06-20T09:00:00+02:00"}
		scheduled, err := f.Schedule(f.Context(), guest, request("flex_suite", 1, 3, "a@example.com"), yes, in)
		require.NoError(f, err)
		require.Equal(f, "2027-07-01T22:00:00Z", scheduled.Booking.Schedule.ExpiresAt.UTC().Format(time.RFC3339))
	})
}
