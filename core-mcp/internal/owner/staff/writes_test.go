package staff_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func TestBookingARoomByNumberPinsItInThePlainestPackage(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		book := func(consent booking.Consent) (staff.Written, error) {
			return f.desk.Book(f.Context(), inn.Request(1, 3), " 2 ", nil, false, consent)
		}
		f.wrote(book(booking.Consent{}))
		assert.Equal(f, "totalChanged", f.Refused(book(agree(180))))
		require.Empty(f, f.calendar().Stays)

		b := f.wrote(book(agree(200))).Booking
		assert.Equal(f, booking.Confirmed, b.Status, "staff need no guarantee")
		assert.Equal(f, []any{"2", true, "flex"}, []any{b.Rooms[0].Number, b.Rooms[0].Pinned, b.Rooms[0].PackageID})
		again := f.wrote(book(agree(200)))
		assert.True(f, again.Replayed)
		assert.Equal(f, b.Number, again.Booking.Number)
	})
}

func TestStaffMayOverrideRulesAndPricesButNotATakenNight(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		f.Load("restrictions: [{minStay: 3}]")
		assert.Equal(f, "minStay", f.Refused(f.desk.Book(f.Context(), inn.Request(1, 2), "9", new(50.0), false, agree(50))))
		b := f.wrote(f.desk.Book(f.Context(), inn.Request(1, 2), "9", new(50.0), true, agree(50))).Booking
		assert.Equal(f, "roomTaken", f.Refused(f.desk.Book(f.Context(), inn.Request(1, 3), "9", new(50.0), true, agree(50))))

		longer := booking.Change{Departure: july(3).String()}
		changed := f.wrote(f.desk.Change(f.Context(), b.Number, longer, new(75.0), booking.Overrides{IgnoreRules: true}, agree(75)))
		assert.Equal(f, hotel.Money(7500), f.Stored(changed.Booking).Total())
	})
}

func TestABlockMovesGuestsOnlyWhenAsked(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		b := f.Book("double", 1, 4)
		block := func(moveBookings bool) (staff.Written, error) {
			return f.desk.Block(f.Context(), staff.BlockRequest{Room: "1", First: july(2), Last: july(3), Reason: new("Painting")}, moveBookings, true)
		}
		assert.Equal(f, "wouldMove", f.Refused(block(false)))
		require.Equal(f, "1", f.Stored(b).Rooms[0].Number)

		blocked := f.wrote(block(true))
		assert.Equal(f, []booking.Move{{Number: b.Number, From: "1", To: "2"}}, blocked.Moves)
		assert.Equal(f, blocked.ID, f.unchanged(block(false)).ID)
		assert.Equal(f, []int{1, 0, 0, 2, 2}, f.calendar().Kinds[0].Free)

		f.wrote(f.desk.Unblock(f.Context(), blocked.ID, true))
		assert.Equal(f, []int{1, 1, 1, 2, 2}, f.calendar().Kinds[0].Free)
		assert.Equal(f, "unknownBlock", f.Refused(f.desk.Unblock(f.Context(), blocked.ID, true)))
	})
}

func TestStaffCannotLiftAChannelsBlock(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		block := booking.Block{Room: "9", Stay: hotel.Stay{Arrival: july(1), Departure: july(2)}, Source: "pms"}
		f.Write(booking.AsSystem, func(l *booking.Ledger) (booking.Event, error) { return booking.Event{}, l.Block(&block) })
		assert.Equal(f, "channelBlock", f.Refused(f.desk.Unblock(f.Context(), block.ID, true)))
	})
}

func TestErasingReachesEveryBookingOfTheGuestAndKeepsTheFigures(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		byPhone := func(lastName, room string) *booking.Booking {
			request := inn.Request(10, 11)
			request.GuestDetails.Email, request.GuestDetails.LastName = nil, &lastName
			return f.wrote(f.desk.Book(f.Context(), request, room, nil, false, agree(100))).Booking
		}
		confirmed, pending, phoned, relative := f.Book("suite", 1, 3), f.Hold("double", 1, 2), byPhone("Ruiz", "1"), byPhone("Gil", "2")

		assert.Equal(f, "whomToErase", f.Refused(f.desk.Erase(f.Context(), staff.Erasure{}, true)))
		erased := f.wrote(f.desk.Erase(f.Context(), staff.Erasure{Number: confirmed.Number}, true))
		erased.Erased.List = nil
		assert.Equal(f, &staff.Erased{Bookings: 3, ComingBookings: 2, CancelledBookings: 1}, erased.Erased)
		for _, b := range []*booking.Booking{confirmed, pending, phoned} {
			assert.Zero(f, f.Stored(b).Guest)
		}
		assert.Equal(f, "Gil", f.Stored(relative).Guest.LastName)
		assert.Equal(f, booking.Cancelled, f.Stored(pending).Status)
		assert.Equal(f, hotel.Money(40000), f.Stored(confirmed).Total())
		f.unchanged(f.desk.Erase(f.Context(), staff.Erasure{Email: "ANA@example.com"}, true))
	})
}
