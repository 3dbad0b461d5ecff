// Package inn gives a test a small hotel on a real database, with a clock that the test moves.
package inn

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/shared/pgtest"
)

const file = `
hotel: {name: Test Inn, timezone: Europe/Madrid, currency: EUR, guarantee: email}
rooms:
  - {id: double, name: Double, numbers: ["1", "2"], capacity: 2, rate: 100}
  - {id: suite, name: Suite, number: "9", capacity: 4, rate: 200}
packages:
  - {id: saver, name: Saver, modifier: 0.9, refundable: false}
  - {id: flex, name: Flexible}
%s
`

// Inn has the doubles 1 and 2 at 100 a night, and the suite 9 at 200. Guests confirm by email. Its clock starts on 1 June 2083.
type Inn struct {
	*testing.T
	Store    *sqlstore.Store
	Bookings *booking.Service
	Now      time.Time
	// Notices counts the mails to the hotel that freed or lacking nights have caused.
	Notices int
}

// OnEachDatabase runs a test on SQLite and on PostgreSQL, and then verifies what it stored.
func OnEachDatabase(t *testing.T, test func(*Inn)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		inn := &Inn{T: t, Now: time.Date(2083, time.June, 1, 10, 0, 0, 0, time.UTC)}
		store, err := sqlstore.Open(t.Context(), location, sqlstore.Options{
			Scratch:   true,
			Listeners: []sqlstore.Listener{func(tx *sqlstore.Tx, event booking.Event) error { return channels.Listen(tx, event) }},
			Reclaim: func(l *booking.Ledger, tx *sqlstore.Tx, kindID string) error {
				return channels.Reclaim(l, countingTx{tx, inn}, kindID)
			},
		})
		require.NoError(t, err)
		defer store.Close()
		inn.Store = store
		inn.Bookings = &booking.Service{Store: store, Clock: hotel.Clock{Real: func() time.Time { return inn.Now }}}
		inn.Load("")
		test(inn)
		report, err := store.Check(t.Context())
		require.NoError(t, err)
		require.Empty(t, report.Faults)
	})
}

type countingTx struct {
	channels.Tx
	inn *Inn
}

func (t countingTx) Enqueue(job jobs.Job) error {
	t.inn.Notices++
	return t.Tx.Enqueue(job)
}

// Load stores the hotel with more sections at the end of its file.
func (i *Inn) Load(sections string) {
	h, err := hoteltest.Parse(fmt.Appendf(nil, file, sections))
	require.NoError(i, err)
	require.NoError(i, i.Store.Write(i.Context(), func(tx *sqlstore.Tx) error { return tx.SaveHotel(h) }))
}

// July is a day of July 2083.
func July(day int) hotel.Day { return hotel.Date(2083, time.July, day) }

// Request is Ana Ruiz's, for two adults from one day of July to another. It names no room.
func Request(arrival, departure int) booking.Request {
	return booking.Request{
		Arrival: July(arrival).String(), Departure: July(departure).String(),
		GuestDetails: &booking.GuestDetails{
			FirstName: new("Ana"), LastName: new("Ruiz"), Email: new("ana@example.com"), Phone: new("+34 600 000 000"),
			Party: booking.Party{NumberOfAdults: new(2)},
		},
	}
}

// Hold makes a guest's booking of a kind, which is pending. A worker is alive from then on, until the clock moves.
func (i *Inn) Hold(kindID string, arrival, departure int) *booking.Booking {
	i.Helper()
	require.NoError(i, i.Store.Heartbeat(i.Context(), "test", jobs.Abilities{Mail: true, Links: true}, i.Now))
	request := Request(arrival, departure)
	request.Choice = booking.Choice{RoomID: kindID, PackageID: "flex"}
	return i.Write(booking.AsGuest, func(l *booking.Ledger) (booking.Event, error) {
		order, err := l.Order(request)
		require.NoError(i, err)
		return l.Create(order)
	})
}

// Book is Hold, confirmed.
func (i *Inn) Book(kindID string, arrival, departure int) *booking.Booking {
	i.Helper()
	held := i.Hold(kindID, arrival, departure)
	return i.Write(booking.AsStaff, func(l *booking.Ledger) (booking.Event, error) { return l.Confirm(held) })
}

// Write runs one step on a ledger, which must succeed.
func (i *Inn) Write(role booking.Role, do func(*booking.Ledger) (booking.Event, error)) *booking.Booking {
	i.Helper()
	var event booking.Event
	require.NoError(i, i.Bookings.Run(i.Context(), booking.Actor{Role: role}, true, func(l *booking.Ledger) (err error) {
		event, err = do(l)
		return err
	}))
	return event.Booking
}

// Stored reads a booking again.
func (i *Inn) Stored(b *booking.Booking) (stored *booking.Booking) {
	i.Helper()
	require.NoError(i, i.Store.Read(i.Context(), func(tx *sqlstore.Tx) (err error) {
		stored, err = tx.Booking(b.ID)
		return err
	}))
	return stored
}

// Refused is the kind of a call's refusal.
func (i *Inn) Refused(_ any, err error) string {
	i.Helper()
	refused, ok := refusal.As(err)
	require.True(i, ok, "not refused: %v", err)
	return refused.Kind
}
