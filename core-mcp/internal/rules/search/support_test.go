package search_test

import (
	"context"
	"log/slog"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

const arrival, departure = "2027-03-15", "2027-03-17"

var (
	noon   = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	today  = hotel.DayOf(noon)
	atNoon = hotel.Moment{Real: noon, Local: noon, Today: today}
	quiet  = slog.New(slog.DiscardHandler)
)

func couple() search.Input {
	return search.Input{Arrival: arrival, Departure: departure, NumberOfAdults: 2}
}

// memory is an engine over a Source whose version is the length of its log of claims.
type memory struct {
	t      require.TestingT
	engine *search.Engine

	mu    sync.Mutex
	hotel *hotel.Hotel
	log   []search.Claim
	now   time.Time
	// afterRead, if set, can fail or hold up a read that has already taken its snapshot.
	afterRead func() error
}

func newMemory(t require.TestingT, h *hotel.Hotel) *memory {
	m := &memory{t: t, hotel: h, now: noon}
	m.engine = search.New(m, hotel.Clock{Real: func() time.Time {
		m.mu.Lock()
		defer m.mu.Unlock()
		return m.now
	}}, quiet)
	return m
}

var demoHotel = sync.OnceValues(hoteltest.Demo)

func demo(t *testing.T) *memory {
	h, err := demoHotel()
	require.NoError(t, err)
	return newMemory(t, h)
}

func inn(t *testing.T) *memory {
	file, err := os.ReadFile("../../../../examples/inn-hotel.yaml")
	require.NoError(t, err)
	return described(t, string(file))
}

func described(t *testing.T, file string) *memory {
	h, err := hoteltest.Parse([]byte(file))
	require.NoError(t, err)
	return newMemory(t, h)
}

func (m *memory) Changes(_ context.Context, since int64, _ hotel.Day) (search.Changes, error) {
	m.mu.Lock()
	changes := search.Changes{Version: int64(len(m.log)), Hotel: m.hotel, Complete: since == search.Everything}
	latest := map[allot.ID]search.Claim{}
	for _, claim := range m.log[max(since, 0):] {
		latest[claim.ID] = claim
	}
	afterRead := m.afterRead
	m.mu.Unlock()
	for _, claim := range latest {
		changes.Claims = append(changes.Claims, claim)
	}
	if afterRead != nil {
		return changes, afterRead()
	}
	return changes, nil
}

func (m *memory) set(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
}

// write stores a claim, as a new one if it has no id.
func (m *memory) write(claim search.Claim) search.Claim {
	m.set(func() {
		if claim.ID.Serial == 0 {
			claim.ID.Serial = int64(len(m.log) + 1)
		}
		m.log = append(m.log, claim)
	})
	return claim
}

func (m *memory) claim(room, from, to string) search.Claim {
	stay, err := hotel.ParseStay(from, to)
	require.NoError(m.t, err)
	return search.Claim{Claim: allot.Claim{Room: room, Stay: stay}}
}

func (m *memory) book(from, to string, rooms ...string) {
	for _, room := range rooms {
		m.write(m.claim(room, from, to))
	}
}

func (m *memory) findDates(in search.DatesInput) *search.Dates {
	dates, err := m.engine.FindDates(context.Background(), in, anyCode)
	require.NoError(m.t, err)
	return dates
}

func anyCode(context.Context, string) error { return nil }

func (m *memory) find(in search.Input) present.Search {
	result, err := m.engine.Find(context.Background(), in, anyCode)
	require.NoError(m.t, err)
	return present.NewSearch(result, wire.SearchInput{}, present.Site{Locale: "en"})
}
