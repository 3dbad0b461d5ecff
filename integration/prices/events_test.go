package prices_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

func TestTheHotelsOwnSystemHearsOfCountsOffersAndTheSchedule(t *testing.T) {
	t.Parallel()
	manager := fakes.StartChannelManager(t)
	client := harness.NewHotel(t, "", manager.Settings()...).Import(fmt.Sprintf(`
hotel: { name: Inn, timezone: Asia/Tokyo, currency: EUR }
rooms: [{ id: double, number: 1, capacity: 2, rate: 100 }]
offers: [{ name: Friends, promoCode: FRIEND, percentOff: 10 }]
extras: [{ code: bike, price: 10, counted: true }, { code: cleaning, price: 30, compulsory: true }]
taxes: [{ name: Town, price: 1, per: personNight, onSite: true }]
terms: [{ deposit: 50%%, balanceDue: 30 days }]
pms: { url: %q }`, manager.URL)).Adapter().Client()
	booked := client.Confirm("create_booking", harness.Stay("standard_double", "2027-05-01", "2027-05-03", email).With(harness.Args{
		"extraCounts": map[string]int{"bike": 2}, "promoCode": "friend",
	}))
	client.Confirm("cancel_booking", harness.Key(booked.ConfirmationNumber, email))
	require.Eventually(t, func() bool { return len(manager.Events()) == 2 }, harness.Patience, 20*time.Millisecond)

	made := manager.Events()[0].Booking
	assert.Equal(t, []wire.Due{{DueOn: "2027-03-01", Amount: 115}, {DueOn: "2027-04-01", Amount: 115}, {DueOn: "2027-05-01", Amount: 4}}, made.PaymentSchedule)
	room := made.Rooms[0]
	assert.Equal(t, []any{[]string{"bike"}, map[string]int{"bike": 2}, []string{"cleaning"}, "FRIEND", []wire.Saving{{Name: "Friends", Amount: 20}}, 4.0},
		[]any{room.Extras, room.ExtraCounts, room.CompulsoryExtras, room.PromoCode, room.Offers, room.PaidOnSite})
	assert.Empty(t, manager.Events()[1].Booking.PaymentSchedule)
}
