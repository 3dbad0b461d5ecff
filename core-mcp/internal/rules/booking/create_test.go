package booking_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func TestNothingIsWrittenWithoutConsentToTheTotal(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		in := request("flex_suite", 1, 3, "a@example.com")
		rehearsal, err := f.Create(f.Context(), guest, in, rehearse)
		require.NoError(f, err)
		require.True(f, rehearsal.Rehearsal)
		require.EqualValues(f, 44000, rehearsal.Booking.Total())

		require.Equal(f, refusal.InvalidInput, f.code(f.Create(f.Context(), guest, in, yes)))
		for _, wrong := range []float64{400, 439.99, 440.004, 440.01, -440, 1e300} {
			_, err := f.Create(f.Context(), guest, in, agree(wrong))
			public, _ := refusal.As(err)
			require.Equal(f, refusal.PriceChanged, public.Code, wrong)
			require.Equal(f, rehearsal.Booking.Currency.Amount(44000), public.Values["total"])
		}
		bookings, nights := f.stored()
		require.Zero(f, bookings+nights)

		b := f.book(in)
		require.Regexp(f, `^BK[0-9A-Z]{10}$`, b.Number)
		require.Equal(f, refusal.RoomBooked, f.code(f.try(request("flex_suite", 2, 4, "b@example.com"))))
		f.book(request("flex_suite", 3, 4, "b@example.com"))
	})
}

func TestRepeats(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		confirm := func(actor booking.Actor, r booking.Request) (booking.Outcome, error) {
			return f.Create(f.Context(), actor, r, agree(110))
		}
		replays := func(b *booking.Booking, actor booking.Actor, r booking.Request) bool {
			outcome, err := confirm(actor, r)
			require.NoError(f, err)
			require.Equal(f, outcome.Replayed, outcome.Booking.Number == b.Number)
			return outcome.Replayed
		}

		keyed := request("flex_double", 1, 2, "a@example.com")
		keyed.IdempotencyKey = "short"
		require.Equal(f, refusal.InvalidInput, f.code(confirm(guest, keyed)))
		keyed.IdempotencyKey = "0123456789abcdef"
		first := f.book(keyed)
		reworded := keyed
		reworded.Choice = booking.Choice{PackageID: "flex", RoomID: "double"}
		require.True(f, replays(first, booking.Actor{Role: booking.AsGuest, BookingWait: time.Hour}, reworded), "also beyond the caller's limit")
		other := keyed
		other.Arrival, other.Departure = july(5), july(6)
		require.Equal(f, refusal.IdempotencyMismatch, f.code(confirm(guest, other)))
		stranger := booking.Actor{Role: booking.AsGuest, Caller: booking.Caller{Subject: "someone else"}}
		require.False(f, replays(first, stranger, keyed), "a key is its caller's own")
		require.Empty(f, f.code(f.cancel(first, nil, 0)))
		again, err := confirm(guest, keyed)
		require.NoError(f, err)
		require.Equal(f, booking.Cancelled, again.Booking.Status, "a key gives the booking as it now stands")

		plain := request("flex_double", 10, 11, "a@example.com")
		second := f.book(plain)
		f.after(14 * time.Minute)
		require.True(f, replays(second, guest, plain))
		fromWidget := plain
		fromWidget.IdempotencyKey = booking.HandOverKey()
		require.True(f, replays(second, guest, fromWidget), "a yes in the chat and a press of the button book once")
		f.after(2 * time.Minute)
		require.False(f, replays(second, guest, plain))

		plain = request("flex_double", 20, 21, "a@example.com")
		third := f.book(plain)
		require.Empty(f, f.code(f.cancel(third, nil, 0)))
		require.False(f, replays(third, guest, plain), "without a key only a live booking is repeated")

		limited := booking.Actor{Role: booking.AsGuest, BookingWait: time.Hour}
		require.Equal(f, refusal.RateLimited, f.code(confirm(limited, request("flex_double", 25, 26, "a@example.com"))))
	})
}

func TestAGroupIsBookedWholeAndCancelledRoomByRoom(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		double := booking.AdditionalRoom{Choice: booking.Choice{RecommendationID: "flex_double"}, Party: booking.Party{NumberOfAdults: new(1)}}
		group := request("flex_suite", 1, 3, "a@example.com")
		group.AdditionalRooms = []booking.AdditionalRoom{double, double, double}
		require.Equal(f, refusal.RoomBooked, f.code(f.try(group)))
		bookings, nights := f.stored()
		require.Zero(f, bookings+nights)

		group.AdditionalRooms = group.AdditionalRooms[:2]
		b := f.book(group)
		require.EqualValues(f, 44000+2*17600, b.Total())
		require.Equal(f, refusal.InvalidInput, f.code(f.change(b, `{"guestDetails": {"numberOfAdults": 2}}`)), "which room?")
		b = f.changed(b, `{"room": 2, "guestDetails": {"numberOfAdults": 2}, "departure": "2027-07-04"}`)
		require.EqualValues(f, 44000+33000+17600, b.Total())

		require.Empty(f, f.code(f.cancel(b, new(1), 0)))
		require.Equal(f, refusal.InvalidState, f.code(f.cancel(b, new(1), 0)))
		b = f.changed(b, `{"arrival": "2027-07-02", "departure": "2027-07-03"}`)
		require.Equal(f, booking.Confirmed, b.Status)
		require.EqualValues(f, 11000+8800, b.Total())
		require.Empty(f, f.code(f.cancel(b, nil, 0)))
		require.Equal(f, booking.Cancelled, f.get(b).Status)
	})
}

func TestBookingsMoveToMakeRoomUnlessPinned(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		place := func(b *booking.Booking, number string, pinned bool) error {
			return f.ledger(func(l *booking.Ledger) error {
				current, err := l.Tx.Booking(b.ID)
				if err == nil {
					_, err = l.Move(current, current.Rooms[0], number, 0, pinned)
				}
				return err
			})
		}
		early, late := f.book(request("flex_double", 1, 2, "a@example.com")), f.book(request("flex_double", 2, 3, "b@example.com"))
		require.NoError(f, place(early, "1", true))
		require.NoError(f, place(late, "2", true))
		both := request("flex_double", 1, 3, "c@example.com")
		require.Equal(f, refusal.RoomBooked, f.code(f.try(both)))

		require.NoError(f, place(late, "2", false))
		f.events = nil
		require.Equal(f, "2", f.book(both).Rooms[0].Number)
		require.Equal(f, []booking.Action{booking.ActionMove, booking.ActionCreate}, f.events)
		require.Equal(f, "1", f.get(late).Rooms[0].Number)
		require.Contains(f, locale.English.Explain(place(late, "2", true)), "Room 2 is taken by booking BK")
	})
}

func TestConfirmingInTheWidgetNeedsThatRehearsalsToken(t *testing.T) {
	onEachDatabase(t, "confirmation: widget", func(f *fixture) {
		r := request("flex_suite", 1, 2, "a@example.com")
		confirm := func(r booking.Request, token string) (booking.Outcome, error) {
			return f.Create(f.Context(), guest, r, booking.Consent{Confirm: true, Token: token, Expected: new(220.0)})
		}
		tokenOf := func() string {
			outcome, err := f.Create(f.Context(), guest, r, rehearse)
			require.NoError(f, err)
			return outcome.Token
		}
		token := tokenOf()
		require.Equal(f, refusal.InvalidInput, f.code(confirm(r, "")))
		require.Equal(f, refusal.InvalidInput, f.code(confirm(r, "9"+token)))
		require.Equal(f, refusal.InvalidInput, f.code(confirm(request("flex_suite", 2, 3, "a@example.com"), token)))
		f.after(31 * time.Minute)
		require.Equal(f, refusal.InvalidInput, f.code(confirm(r, token)))
		booked, err := confirm(r, tokenOf())
		require.NoError(f, err)

		rehearsal, err := f.Cancel(f.Context(), guest, key(booked.Booking), nil, rehearse)
		require.NoError(f, err)
		require.Equal(f, refusal.InvalidInput, f.code(f.cancel(booked.Booking, nil, 0)))
		consent := booking.Consent{Confirm: true, Token: rehearsal.Token}
		require.Empty(f, f.code(f.Cancel(f.Context(), guest, key(booked.Booking), nil, consent)))
	})
}

func TestOnlyTheSignedInOwnerListsABooking(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		as := func(subject string, verified bool) booking.Actor {
			return booking.Actor{Role: booking.AsGuest, Caller: booking.Caller{Subject: subject, Verified: verified}}
		}
		for day, actor := range []booking.Actor{as("ana", true), as("ana", false), as("bo", true)} {
			in := request("flex_suite", day+1, day+2, "a@example.com")
			require.Empty(f, f.code(f.Create(f.Context(), actor, in, agree(220))))
		}
		listed, err := f.List(f.Context(), as("ana", true))
		require.NoError(f, err)
		require.Len(f, listed, 1)
		require.Equal(f, july(1), listed[0].Booking.Stay().Arrival.String())
		_, err = f.List(f.Context(), as("ana", false))
		require.True(f, hoteltest.Refused(err, refusal.Unauthorized))
	})
}
