package lifecycle

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestBookingsFromBeforeConnectingGoOutAndLeaveCreditsForGuests(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "")
	in.Client = in.Core().Client
	var places []string
	for n := range 12 {
		in.book(double, 10+2*n, numbered(n))
		places = append(places, place(theirDouble, 10+2*n, 12+2*n))
	}
	in.there.Set(func(w *fakes.Beds24Ways) { w.Credits, w.Window = 50, time.Hour })
	in.open("")
	eventually(t, "the rest to be put off", func() bool {
		return in.count("manager_errands WHERE not_before IS NULL") == 0 && in.count("manager_errands") > 0
	})
	sent := in.there.Bookings()
	require.NotEmpty(t, sent)
	assert.Equal(t, date(10), sent[0].Arrival, "the soonest goes first")

	assert.Equal(t, "confirmed", in.book(suite, 14, "ana@example.com").Status)
	assert.Len(t, in.there.Bookings(), len(sent)+1)

	in.there.Set(func(w *fakes.Beds24Ways) { w.Credits = 1000 })
	in.Must("sync")
	in.has(append(places, place(theirSuite, 14, 16))...)
}

func TestAStayThatArrivesAfterItsReplacementIsCancelled(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	in.there.Next(posting, fakes.Late(10*time.Second))
	in.awaitStatus(in.book(double, 14, "ana@example.com"), "confirmed")
	eventually(t, "both to be there", func() bool { return len(in.there.Bookings()) == 2 })
	in.Must("sync")
	in.has(place(theirDouble, 14, 16))
}

func TestAChangeThatArrivesAfterTheCancellationIsCancelledAgain(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	ana := in.book(double, 14, "ana@example.com")
	in.there.Next(posting, fakes.LostRequest)
	in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(15)}))
	id := in.ours()[0].ID
	in.Confirm("cancel_booking", ana.key())
	in.has()
	// This is what the lost request would do.
	in.there.Edit(id, func(b *fakes.Beds24Booking) { b.Status = "confirmed" })
	in.Must("sync")
	in.has()
}

func TestSpentCreditsLeaveABookingPendingAndCostNoCall(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	in.there.Set(func(w *fakes.Beds24Ways) { w.Credits, w.Window = 2, time.Hour })
	assert.Equal(t, "confirmed", in.book(double, 14, "ana@example.com").Status)
	assert.Equal(t, "waiting", in.book(double, 14, "ben@example.com").RoomCheck)
	assert.Equal(t, 1, in.writes())
	assert.Contains(t, in.clerk().Call("get_attention", harness.Args{}).Text, "Not yet sent")
}

func TestHoldsWaitTheirTurnOnceTheyHaveHadTheirShareOfCredits(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "guarantee: email").open("")
	for n := range 30 {
		g := in.book(double, 10+2*n, numbered(n))
		eventually(t, "its room", func() bool { return in.get(g).Guarantee == "email" })
	}
	assert.Equal(t, "waiting", in.book(suite, 14, "ana@example.com").RoomCheck)
	assert.Equal(t, 30, in.writes())
	byPhone := stay(suite, 20, "ben@example.com").With(harness.Args{"confirm": true, "expectedTotal": 440})
	assert.Equal(t, "confirmed", harness.Must[wire.StaffWrite](in.clerk().Client, "book_for_guest", byPhone).Booking.Status)
}

func TestGuestsWhoRaceOnTwoServersGetOnlyWhatIsLeftThere(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newManagedInn(t, location, "").open("")
		clients := []*harness.Client{in.Client, in.Core().Client}
		for range 4 {
			in.sellThere(theirDouble, 15, 1)
		}
		in.there.Next(posting, fakes.LostReply, fakes.GatewayTimeout)
		var guests sync.WaitGroup
		for n := range 8 {
			guests.Go(func() {
				request := stay(double, 14, numbered(n)).With(harness.Args{"confirm": true, "expectedTotal": 220})
				result, err := clients[n%2].Try("create_booking", request)
				assert.NoError(t, err)
				assert.Contains(t, []fault.Code{"", fault.RoomBooked}, result.Code(), result.Text)
			})
		}
		guests.Wait()
		in.has(place(theirDouble, 14, 16), place(theirDouble, 14, 16))
		for _, sent := range in.ours() {
			assert.Equal(t, 1, in.count(fmt.Sprintf("bookings WHERE status = 'confirmed' AND confirmation_number = '%s'", sent.Custom1)))
		}
		assert.Equal(t, 2, in.count("bookings WHERE source = 'guest' AND status IN ('confirmed', 'pending')"))
		in.Must("check")
	})
}

func TestTakingTheSectionOutEndsTheWait(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	in.there.Always("", fakes.Down)
	ana := in.book(double, 14, "ana@example.com")
	require.Equal(t, "waiting", ana.RoomCheck)
	in.Import("channelManager: null")
	in.mail.Await(ana.email, "is confirmed")
	in.has()
}
