package booking_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// inn has room for more lines under hotel, and more sections at its end.
const inn = `
hotel:
  name: Test Inn
  timezone: Europe/Madrid
  currency: EUR
  %s
taxes: [{name: VAT, percent: 10}]
rooms:
  - {id: double, name: Double, numbers: ["1", "2"], capacity: 2, rate: {1: 80, 2: 100}}
  - {id: suite, name: Suite, number: "9", capacity: 4, rate: 200, features: [TUB]}
packages:
  - {id: flex, name: Flexible}
  - {id: saver, name: Saver, modifier: 0.9, refundable: false}
  - {id: spa, name: Spa, requires: [[TUB]]}
features: [{code: TUB, name: Tub}]
extras: [{code: DOG, name: Dog, price: 10, per: night}]
%s
`

var guest = booking.Actor{Role: booking.AsGuest}

// fixture is a hotel on a real database, with a clock that the test moves. It starts on 1 June 2027.
type fixture struct {
	*testing.T
	*booking.Service
	store  *sqlstore.Store
	now    time.Time
	events []booking.Action
}

// onEachDatabase runs a test on SQLite and on PostgreSQL, and then verifies what it stored.
func onEachDatabase(t *testing.T, settings string, test func(f *fixture)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		f := &fixture{T: t}
		listen := func(tx *sqlstore.Tx, e booking.Event) error {
			f.events = append(f.events, e.Receipt.Action)
			return payment.Listen(tx, e)
		}
		store, err := sqlstore.Open(t.Context(), location, sqlstore.Options{Scratch: true, Listeners: []sqlstore.Listener{listen}})
		require.NoError(t, err)
		defer store.Close()
		f.store, f.Service = store, &booking.Service{Store: store, Clock: hotel.Clock{Real: func() time.Time { return f.now }}}
		f.load(settings, "")
		f.at("2027-06-01T12:00:00+02:00")
		test(f)
		report, err := store.Check(t.Context())
		require.NoError(t, err)
		require.Empty(t, report.Faults)
	})
}

func (f *fixture) load(settings, sections string) {
	h, err := hoteltest.Parse(fmt.Appendf(nil, inn, strings.ReplaceAll(settings, "; ", "\n  "), sections))
	require.NoError(f, err)
	require.NoError(f, f.store.Write(f.Context(), func(tx *sqlstore.Tx) error { return tx.SaveHotel(h) }))
}

// at moves the clock, with a worker alive.
func (f *fixture) at(instant string) {
	var err error
	f.now, err = time.Parse(time.RFC3339, instant)
	require.NoError(f, err)
	f.after(0)
}

func (f *fixture) after(wait time.Duration) {
	f.now = f.now.Add(wait)
	require.NoError(f, f.store.Heartbeat(f.Context(), "test", jobs.Abilities{Mail: true, Links: true, Payment: true}, f.now))
}

// request is for two adults, from one day of July 2027 to another.
func request(offer string, arrival, departure int, email string) booking.Request {
	return booking.Request{
		Choice: booking.Choice{RecommendationID: offer}, Arrival: july(arrival), Departure: july(departure),
		GuestDetails: &booking.GuestDetails{FirstName: new("Ana"), LastName: new("Ruiz"), Email: &email, Phone: new("+34 600 000 000"),
			Party: booking.Party{NumberOfAdults: new(2)}},
	}
}

func july(day int) string { return hotel.Date(2027, time.July, day).String() }

var rehearse, yes = booking.Consent{}, booking.Consent{Confirm: true}

func agree(amount float64) booking.Consent { return booking.Consent{Confirm: true, Expected: &amount} }

func total(b *booking.Booking) float64 { return b.Currency.Major(b.Total()) }

// try rehearses a booking and confirms it at the rehearsed total.
func (f *fixture) try(r booking.Request) (booking.Outcome, error) {
	rehearsal, err := f.Create(f.Context(), guest, r, rehearse)
	if err != nil {
		return rehearsal, err
	}
	return f.Create(f.Context(), guest, r, agree(total(rehearsal.Booking)))
}

func (f *fixture) book(r booking.Request) *booking.Booking {
	f.Helper()
	outcome, err := f.try(r)
	require.NoError(f, err)
	require.True(f, outcome.Wrote())
	return outcome.Booking
}

func key(b *booking.Booking) booking.Key {
	return booking.Key{ConfirmationNumber: b.Number, Email: b.Guest.Email}
}

func (f *fixture) get(b *booking.Booking) *booking.Booking {
	f.Helper()
	outcome, err := f.Get(f.Context(), key(b))
	require.NoError(f, err)
	return outcome.Booking
}

// change rehearses and confirms a change, given as modify_booking's JSON.
func (f *fixture) change(b *booking.Booking, arguments string) (booking.Outcome, error) {
	var change booking.Change
	require.NoError(f, json.Unmarshal([]byte(arguments), &change))
	rehearsal, err := f.Modify(f.Context(), guest, key(b), change, rehearse)
	if err != nil {
		return rehearsal, err
	}
	return f.Modify(f.Context(), guest, key(b), change, agree(total(rehearsal.Booking)))
}

func (f *fixture) changed(b *booking.Booking, arguments string) *booking.Booking {
	f.Helper()
	outcome, err := f.change(b, arguments)
	require.NoError(f, err)
	return f.get(outcome.Booking)
}

func (f *fixture) cancel(b *booking.Booking, room *int, fee float64) (booking.Outcome, error) {
	return f.Cancel(f.Context(), guest, key(b), room, agree(fee))
}

// ledger runs a confirmed write as staff.
func (f *fixture) ledger(do func(l *booking.Ledger) error) error {
	return f.Service.Run(f.Context(), booking.Actor{Role: booking.AsStaff}, true, do)
}

// code is the code of a call's error, which must be a public one.
func (f *fixture) code(_ booking.Outcome, err error) refusal.Code {
	f.Helper()
	if err == nil {
		return ""
	}
	public, ok := refusal.As(err)
	require.True(f, ok, "%v", err)
	return public.Code
}

func (f *fixture) stored() (bookings, nights int) {
	report, err := f.store.Check(f.Context())
	require.NoError(f, err)
	return report.Bookings, report.Nights
}
