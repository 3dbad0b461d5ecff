package inbound_test

import (
	"context"
	"log/slog"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/integration/fakes"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// fixture is the inn with an account on its own clock. It stands between the service and the store, to count the mails to the hotel.
type fixture struct {
	*inn.Inn
	service *inbound.Service
	there   *fakes.Beds24
	notices int
	// beforeWrite, if set, runs once before the next write.
	beforeWrite func()
}

func onEachDatabase(t *testing.T, test func(*fixture)) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		f := &fixture{Inn: i, there: fakes.StartBeds24(i.T, fakes.Beds24Room{ID: 5001, Name: "Double", Qty: 2})}
		f.there.Set(func(w *fakes.Beds24Ways) { w.Now = func() time.Time { return i.Now } })
		provider, err := beds24.New(beds24.Settings{BaseURL: f.there.BaseURL(), RefreshToken: f.there.RefreshToken()}, i.Store, i.Bookings.Clock)
		require.NoError(i, err)
		f.service = &inbound.Service{Store: f, Bookings: i.Bookings, Provider: provider, Log: slog.New(slog.DiscardHandler)}
		i.Load("channelManager: {provider: beds24, propertyId: 1234, rooms: {double: 5001}}")
		test(f)
	})
}

func (f *fixture) ReadInbound(ctx context.Context, do func(inbound.Tx) error) error {
	return f.Store.ReadInbound(ctx, do)
}

func (f *fixture) WriteInbound(ctx context.Context, do func(inbound.Tx) error) error {
	if first := f.beforeWrite; first != nil {
		f.beforeWrite = nil
		first()
	}
	return f.Store.WriteInbound(ctx, func(tx inbound.Tx) error { return do(watchedTx{tx, f}) })
}

type watchedTx struct {
	inbound.Tx
	f *fixture
}

func (t watchedTx) Enqueue(job jobs.Job) error {
	if job.Kind == "send_hotel_notice" {
		t.f.notices++
	}
	return t.Tx.Enqueue(job)
}

func (f *fixture) sell(arrival, departure int) int {
	return f.there.Put(fakes.Beds24Booking{
		RoomID: 5001, Arrival: inn.July(arrival).String(), Departure: inn.July(departure).String(),
		FirstName: "Ana", LastName: "Ruiz", Email: "ana@example.com",
	})
}

func (f *fixture) pollAfter(wait time.Duration) {
	f.Helper()
	f.Now = f.Now.Add(wait)
	require.NoError(f, f.service.Poll(f.Context()))
}

func (f *fixture) roomsTaken() (count int) {
	f.Helper()
	require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) error {
		claims, err := tx.Claims("double", hotel.Stay{Arrival: inn.July(1), Departure: inn.July(31)})
		count = len(claims)
		return err
	}))
	return count
}

func (f *fixture) troubles() (kinds []inbound.Kind) {
	f.Helper()
	require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) error {
		found, err := inbound.FindTrouble(tx, f.Bookings.Clock.At(tx.Hotel().Zone()))
		for _, trouble := range found {
			kinds = append(kinds, trouble.Kind)
		}
		return err
	}))
	return kinds
}

func TestAPollIsOneCallAndTheDailyComparisonFindsWhatWasDeleted(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		deleted := f.sell(1, 3)
		f.pollAfter(0)
		f.there.Delete(deleted)
		f.sell(5, 7)
		calls := len(f.there.Requests())
		f.pollAfter(time.Minute)
		assert.Len(f, f.there.Requests(), calls+1)
		assert.Equal(f, 2, f.roomsTaken())
		f.pollAfter(24 * time.Hour)
		assert.Equal(f, 1, f.roomsTaken())
	})
}

func TestAnOutageLosesNothingAndIsMailedOnce(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.pollAfter(0)
		f.Now = f.Now.Add(16 * time.Minute)
		assert.Equal(f, []inbound.Kind{inbound.Stale}, f.troubles())

		f.sell(1, 3)
		f.there.Always("GET /bookings", fakes.Down)
		for _, mails := range []int{0, 0, 1, 1} {
			f.pollAfter(10 * time.Minute)
			assert.Equal(f, mails, f.notices)
		}
		f.there.Recover()
		f.pollAfter(time.Minute)
		assert.Equal(f, 1, f.roomsTaken())
		assert.Empty(f, f.troubles())
	})
}

func TestADoubtedListIsAskedForAgain(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.sell(1, 3)
		f.pollAfter(0)
		f.there.Always("GET /bookings", fakes.EmptyList)
		f.pollAfter(24 * time.Hour)
		f.pollAfter(10 * time.Minute)
		assert.Equal(f, []inbound.Kind{inbound.Doubted}, f.troubles())
		assert.Equal(f, 1, f.notices)
		f.there.Recover()
		f.pollAfter(10 * time.Minute)
		assert.Empty(f, f.troubles())
		assert.Equal(f, 1, f.roomsTaken())
	})
}

func TestAnOlderReadingDoesNotUndoANewerOne(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.pollAfter(0)
		id := f.sell(1, 3)
		f.beforeWrite = func() {
			f.Now = f.Now.Add(time.Second)
			f.there.Edit(id, func(b *fakes.Beds24Booking) { b.Status = "cancelled" })
			_, err := f.service.Sync(f.Context(), false)
			require.NoError(f, err)
		}
		f.pollAfter(time.Minute)
		assert.Zero(f, f.roomsTaken())
	})
}

func TestOnceConnectedAStayLikeOursIsASecondSale(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.pollAfter(0)
		f.Book("double", 1, 3)
		f.sell(1, 3)
		f.pollAfter(time.Minute)
		assert.Equal(f, 2, f.roomsTaken())
	})
}

func TestAClosureOfYearsAndAnEnormousQuantityAreBounded(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.there.Put(fakes.Beds24Booking{RoomID: 5001, Status: "black", Arrival: inn.July(10).String(), Departure: "2999-01-01"})
		f.there.Put(fakes.Beds24Booking{RoomID: 5001, Status: "black", RoomQty: 1_000_000, Arrival: inn.July(1).String(), Departure: inn.July(2).String()})
		result, err := f.service.Sync(f.Context(), false)
		require.NoError(f, err)
		assert.Equal(f, 1000+2, result.Taken)
	})
}

func TestAMappingIsProposedOnlyWhereItIsClear(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.Load("")
		for _, tc := range []struct {
			types []fakes.Beds24Room
			want  map[string]string
		}{
			{[]fakes.Beds24Room{{ID: 1, Name: "Suites", Qty: 5}, {ID: 2, Name: "Double Room", Qty: 5}}, map[string]string{"suite": "1", "double": "2"}},
			{[]fakes.Beds24Room{{ID: 1, Name: "Deluxe Double", Qty: 5}, {ID: 2, Name: "Double", Qty: 5}}, map[string]string{"double": "2"}},
			{[]fakes.Beds24Room{{ID: 1, Name: "Double A", Qty: 5}, {ID: 2, Name: "Double B", Qty: 2}}, map[string]string{"double": "2"}},
			{[]fakes.Beds24Room{{ID: 1, Name: "Doppelzimmer", Qty: 2, MaxPeople: 2}, {ID: 2, Name: "Lager", Qty: 1}}, map[string]string{"double": "1"}},
			{[]fakes.Beds24Room{{ID: 1, Name: "Double A", Qty: 5}, {ID: 2, Name: "Double B", Qty: 5}}, map[string]string{}},
		} {
			f.there.SetRooms(tc.types...)
			proposal, err := f.service.Propose(f.Context(), f.Store.CurrentHotel(f.Context()), inbound.Wishes{})
			require.NoError(f, err)
			assert.Equal(f, tc.want, proposal.Section.Rooms, tc.types)
		}
	})
}

func TestADeletedStayWhoseRoomIsSoldAgainIsNoOverbooking(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		deleted := f.sell(1, 3)
		f.sell(1, 3)
		f.pollAfter(0)
		f.there.Delete(deleted)
		f.sell(1, 3)
		f.pollAfter(time.Minute)
		assert.Equal(f, []int{2, 0}, []int{f.roomsTaken(), f.overbooked()})

		f.sell(2, 3)
		f.there.Always("GET /properties", fakes.Down)
		f.pollAfter(time.Minute)
		assert.Equal(f, 1, f.overbooked(), "a true one does not wait for the full list")
		calls := len(f.there.Requests())
		f.pollAfter(time.Minute)
		assert.Len(f, f.there.Requests(), calls+1, "and is checked only once")
	})
}

func (f *fixture) overbooked() (count int) {
	f.Helper()
	require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) error {
		short, err := tx.ShortStays(inn.July(1))
		count = len(short)
		return err
	}))
	return count
}
