package beds24_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/integration/fakes"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var (
	double = fakes.Beds24Room{ID: 5001, Name: "Double", Qty: 2, MaxPeople: 2}
	suite  = fakes.Beds24Room{ID: 5002, Name: "Suite", Qty: 1, MaxPeople: 4}
	euros  = hotel.Currency{Code: "EUR", Digits: 2}
)

// fixture is the inn and its account, which share a clock.
type fixture struct {
	*inn.Inn
	manager.Manager
	fake   *fakes.Beds24
	client *beds24.Client
}

func onEachDatabase(t *testing.T, test func(f *fixture)) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		f := &fixture{Inn: i, fake: fakes.StartBeds24(i.T, double, suite)}
		f.fake.Set(func(w *fakes.Beds24Ways) { w.Now = i.Bookings.Clock.Now })
		f.client = f.process(beds24.Settings{RefreshToken: f.fake.RefreshToken()})
		f.Manager = open(f.client)
		test(f)
	})
}

// process is a client that shares nothing with the others but the database.
func (f *fixture) process(settings beds24.Settings) *beds24.Client {
	settings.BaseURL = f.fake.BaseURL()
	client, err := beds24.New(settings, f.Store, f.Bookings.Clock)
	require.NoError(f, err)
	return client
}

func open(client *beds24.Client) manager.Manager { return client.Open("1234", euros) }

func (f *fixture) pass(d time.Duration) { f.Now = f.Now.Add(d) }

func (f *fixture) account() manager.Account {
	account, err := f.Store.ManagerAccount(f.Context())
	require.NoError(f, err)
	return account
}

func (f *fixture) calls(route string) (count int) {
	for _, request := range f.fake.Requests() {
		if strings.HasPrefix(request.Route, route) {
			count++
		}
	}
	return count
}

// read is any call that needs a token.
func (f *fixture) read(m manager.Manager) error {
	_, err := m.Property(f.Context())
	return err
}

func july(arrival, departure int) hotel.Stay {
	return hotel.Stay{Arrival: inn.July(arrival), Departure: inn.July(departure)}
}

func theirs(room fakes.Beds24Room, arrival, departure int) fakes.Beds24Booking {
	return fakes.Beds24Booking{RoomID: room.ID, Arrival: inn.July(arrival).String(), Departure: inn.July(departure).String()}
}

func ours(roomType string, arrival, departure int) manager.Stay {
	return manager.Stay{RoomType: roomType, Rooms: 1, Stay: july(arrival, departure), Status: manager.Booked}
}
