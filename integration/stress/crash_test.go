package stress

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	toxiproxy "github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const callers = 4

// load books until something breaks, and remembers what it was told and what it was not.
type load struct {
	t      *testing.T
	serial atomic.Int64

	mu           sync.Mutex
	acknowledged map[string]string // email → confirmation number
	unanswered   map[string]harness.Args
	// lostAnswers counts the unanswered calls that turned out to have been committed.
	retried, lostAnswers int
}

func newLoad(t *testing.T) *load {
	return &load{t: t, acknowledged: map[string]string{}, unanswered: map[string]harness.Args{}}
}

// run books from several callers, calls disaster at a random moment, and returns once each caller has had a call fail.
func (l *load) run(client *harness.Client, disaster func()) {
	var calling sync.WaitGroup
	for range callers {
		calling.Go(func() {
			for l.book(client) {
			}
		})
	}
	for started := l.serial.Load(); l.serial.Load() < started+4*callers; {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(rand.N(30 * time.Millisecond))
	disaster()
	calling.Wait()
}

func (l *load) book(client *harness.Client) (answered bool) {
	serial := int(l.serial.Add(1))
	// The nights creep forward, so that the hotel stays nearly full and bookings keep having to move.
	from := (serial/5)%1600 + rand.N(4)
	email := fmt.Sprintf("guest%d@example.com", serial)
	order := stay{from, from + 1 + rand.N(4)}.order(email)
	if serial%2 == 0 {
		order["idempotencyKey"] = fmt.Sprintf("stress-test-key-%d", serial)
	}
	result, err := client.Try("create_booking", order)
	l.mu.Lock()
	defer l.mu.Unlock()
	if err != nil || !l.note(email, result) {
		l.unanswered[email] = order
		return false
	}
	return true
}

// note reports whether a result says for certain what became of the booking.
func (l *load) note(email string, result harness.Result) bool {
	if result.Fault == nil {
		l.acknowledged[email] = harness.Decode[wire.BookingResult](l.t, result.Data).ConfirmationNumber
	}
	return result.Fault == nil || result.Code() == fault.RoomBooked
}

// retry sends each unanswered call again, as a host would.
func (l *load) retry(client *harness.Client) {
	for email, order := range l.unanswered {
		var result harness.Result
		require.Eventually(l.t, func() bool {
			var err error
			result, err = client.Try("create_booking", order)
			return err == nil && l.note(email, result)
		}, harness.Patience, time.Millisecond)
		l.retried++
		if harness.Decode[wire.BookingResult](l.t, result.Data).Replayed {
			l.lostAnswers++
		}
	}
	clear(l.unanswered)
}

// verify holds the database against what the callers were told.
func (l *load) verify(hotel *harness.Hotel, client *harness.Client, db string) {
	require.NotEmpty(l.t, l.acknowledged)
	for email, number := range l.acknowledged {
		result, err := client.Try("get_booking", harness.Key(number, email))
		require.NoError(l.t, err)
		require.True(l.t, harness.Decode[wire.BookingResult](l.t, result.Data).BookingConfirmed, "%s: %s", number, result.Text)
	}
	for _, rows := range []string{`bookings`, `idempotency_records`, `receipts WHERE action = 'create_booking'`} {
		require.Equal(l.t, len(l.acknowledged), count(l.t, db, `SELECT COUNT(*) FROM `+rows), rows)
	}
	hotel.Must("check")
	l.t.Logf("%d bookings and %d room moves; %d calls retried, of which %d had been committed",
		len(l.acknowledged), count(l.t, db, `SELECT COUNT(*) FROM receipts WHERE action = 'move_room'`), l.retried, l.lostAnswers)
}

func TestKillingTheCoreLosesAndDoublesNothing(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel, bookings := harness.NewHotel(t, db).Import(hotelOf(10)), newLoad(t)
		core := hotel.Core()
		for range few(5, 200) {
			bookings.run(core.Client, core.Kill)
			core = hotel.Core()
			bookings.retry(core.Client)
		}
		bookings.verify(hotel, core.Client, db)
	})
}

func TestCuttingPostgreSQLOffLosesAndDoublesNothing(t *testing.T) {
	db := pgtest.Database(t)
	address, err := url.Parse(db)
	require.NoError(t, err)
	cable := toxiproxy.NewProxy(toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop()), "postgres", quietPort(t), address.Host)
	require.NoError(t, cable.Start())
	t.Cleanup(cable.Stop)
	address.Host = cable.Listen

	hotel, bookings := harness.NewHotel(t, address.String()).Import(hotelOf(10)), newLoad(t)
	core := hotel.Core()
	farAhead := func() wire.SearchResult { return core.Search(date(1620), date(1622), nil) }
	require.False(t, farAhead().Stale)
	for range few(5, 200) {
		bookings.run(core.Client, cable.Stop)

		fromMemory := farAhead()
		require.True(t, fromMemory.Stale)
		require.Contains(t, fromMemory.Message, "Availability may have changed")
		require.Len(t, fromMemory.Recommendations, 1)
		refusal := core.Refused(fault.ServerError, "create_booking", stay{1620, 1622}.order("late@example.com"))
		require.NotContains(t, refusal.Message, "127.0.0.1")

		require.NoError(t, cable.Start())
		bookings.retry(core.Client)
	}
	require.Eventually(t, func() bool { return !farAhead().Stale }, harness.Patience, 50*time.Millisecond)
	bookings.verify(hotel, core.Client, db)
}

// quietPort is a free port below those that the system hands out, so that
// nothing else takes it while the proxy is stopped.
func quietPort(t *testing.T) string {
	for range 100 {
		if listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", 20000+rand.N(10000))); err == nil {
			require.NoError(t, listener.Close())
			return listener.Addr().String()
		}
	}
	t.Fatal("no free port")
	return ""
}
