package concierge_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// desk is a concierge on a real store, with a clock that tests move. It starts on Monday, 2027-03-01.
type desk struct {
	*concierge.Service
	store *sqlstore.Store
	now   time.Time
}

// exampleHotel is "demo" or "inn".
func exampleHotel(t testing.TB, name string) *hotel.Hotel {
	h, err := hoteltest.Demo()
	if name == "inn" {
		var file []byte
		file, err = os.ReadFile("../../../../examples/inn-hotel.yaml")
		require.NoError(t, err)
		h, err = hoteltest.Parse(file)
	}
	require.NoError(t, err)
	return h
}

// newDesk serves an example hotel, on SQLite if location is empty.
func newDesk(t testing.TB, name, location string) *desk {
	if location == "" {
		location = filepath.Join(t.TempDir(), "hotel.db")
	}
	d := &desk{now: time.Date(2027, 3, 1, 15, 0, 0, 0, time.UTC)}
	var err error
	d.store, err = sqlstore.Open(t.Context(), location, sqlstore.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { _ = d.store.Close() })
	require.NoError(t, d.store.Write(t.Context(), func(tx *sqlstore.Tx) error { return tx.SaveHotel(exampleHotel(t, name)) }))

	clock, log := hotel.Clock{Real: func() time.Time { return d.now }}, slog.New(slog.DiscardHandler)
	d.Service = &concierge.Service{Store: d.store, Search: search.New(d.store, clock, log), Bookings: &booking.Service{Store: d.store, Clock: clock}, Log: log}
	d.Questions = &questions.Service{Store: d.store, Bookings: d.Bookings}
	return d
}

func (d *desk) try(id, message string) (concierge.Reply, error) {
	return d.Chat(context.Background(), booking.Actor{Role: booking.AsGuest}, wire.ChatRequest{ConversationID: id, Message: message})
}

// talk sends the messages in turn, to a new conversation if id is empty, and returns the last answer.
func (d *desk) talk(t require.TestingT, id string, messages ...string) (reply concierge.Reply) {
	for _, message := range messages {
		var err error
		reply, err = d.try(id, message)
		require.NoError(t, err, message)
		id = reply.ConversationID
	}
	return reply
}
