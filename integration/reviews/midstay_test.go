package reviews_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSleptNightsKeepTheirRoomPriceAndOffers(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		d.hotel.Import("offers: [{ name: Voucher, amountOff: 50 }]")
		staying, leaving := d.book("1", "2027-03-01", "2027-03-05", named("Gil")), d.book("2", "2027-03-01", "2027-03-05", named("Paz"))
		d = d.on("2027-03-04")
		total := func(change args) float64 { return d.write("change_for_guest", staying.With(change)).Booking.TotalPrice }
		assert.InDelta(t, 300+80-50, total(args{"roomId": "attic"}), 0, "the voucher is given once")
		assert.InDelta(t, 300+80-50, total(args{"guestDetails": args{"numberOfAdults": 1}}), 0)

		back := d.write("change_for_guest", staying.With(args{"roomId": "double"})).Booking
		assert.InDelta(t, 350, back.TotalPrice, 0)
		assert.Equal(t, "1", back.Rooms[0].AssignedRoom)
		assert.Empty(t, back.Rooms[0].EarlierRooms, "no night was slept elsewhere")

		left := d.write("change_for_guest", leaving.With(args{"roomId": "attic", "departure": "2027-03-04", "waiveFee": true})).Booking
		assert.Equal(t, []any{"2", 250.0}, []any{left.Rooms[0].AssignedRoom, left.TotalPrice})
	})
}

func TestAMoveToAnotherKindKeepsTheRatesAsSold(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		d.hotel.Import("rates: [{ rooms: double, price: 250 }]")
		number := d.book("1", "2027-07-01", "2027-07-05", named("Gil"))
		d.write("move_room", number.With(args{"roomNumber": "9"}))
		assert.InDelta(t, 1045, d.write("change_for_guest", number.With(args{"extras": []string{"transfer"}})).Booking.TotalPrice, 0)
	})
}
