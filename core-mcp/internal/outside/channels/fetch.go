package channels

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/outside/channels/ical"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// startEvery spares a channel a burst of calls. The most feeds that a hotel can have all start within ten seconds.
const startEvery = 5 * time.Millisecond

// reading is one fetch of a source.
type reading struct {
	Source
	startedAt time.Time
	entries   []entry
	// empty is true if it lists nothing at all.
	empty   bool
	failure error
}

// entry is a stay as a source lists it.
type entry struct {
	// It names either a room or a kind.
	room, kind string
	stay       hotel.Stay
	// closed is true if it says "not available" and no more, as an echo of our calendar would.
	closed bool
	// noGuest is true if, besides, its channel words guests otherwise.
	noGuest bool
	// number is the confirmation number that the hotel's own system gives.
	number string
}

func (e entry) kindIn(h *hotel.Hotel) *hotel.Kind {
	return cmp.Or(h.KindOfRoom(e.room), h.Kind(e.kind))
}

// round is one pass over some sources, with the hotel as it stood at its start.
type round struct {
	hotel     *hotel.Hotel
	within    hotel.Stay
	ownDomain string
	sources   []Source
	states    map[string]SourceState
}

func (s *Service) newRound(ctx context.Context) (r round, err error) {
	err = s.Store.ReadChannels(ctx, func(tx Tx) (err error) {
		h := tx.Hotel()
		r = round{hotel: h, within: window(h, s.now(tx).Today), ownDomain: ourDomain(tx.Secret()), sources: SourcesOf(h)}
		r.states, err = tx.SourceStates()
		return err
	})
	return r, err
}

// fetch calls all the sources side by side, and hands use their readings as they arrive, one at a time, each with its source's index.
// Those that were tried longest ago start first, so that a pass which is cut short leaves out others than the last one did.
func (s *Service) fetch(ctx context.Context, r round, use func(int, reading)) {
	order := make([]int, len(r.sources))
	for i := range order {
		order[i] = i
	}
	triedAt := func(i int) time.Time { return r.states[r.sources[i].ID].CheckedAt }
	slices.SortStableFunc(order, func(a, b int) int { return triedAt(a).Compare(triedAt(b)) })
	var fetches sync.WaitGroup
	var using sync.Mutex
	for _, i := range order {
		fetches.Go(func() {
			read := reading{Source: r.sources[i], startedAt: s.Bookings.Clock.Now()}
			if read.ID == PMSSource {
				read.failure = s.pullInventory(ctx, &read, r.hotel, r.within)
			} else {
				read.failure = s.pullFeed(ctx, &read, r)
			}
			using.Lock()
			defer using.Unlock()
			use(i, read)
		})
		if ctx.Err() == nil {
			time.Sleep(startEvery)
		}
	}
	fetches.Wait()
}

func (s *Service) pullFeed(ctx context.Context, read *reading, r round) error {
	var calendar ical.Calendar
	err := s.Client.Use(ctx, http.MethodGet, read.Feed.URL, http.Header{"Accept": {"text/calendar, */*"}}, nil, func(data []byte) (err error) {
		calendar, err = ical.Read(data, r.hotel.Zone(), r.within)
		return err
	})
	read.empty = calendar.Empty
	for _, event := range calendar.Events {
		noGuest := event.Closed && !event.MayBeGuest
		if ignored := read.Feed.IgnoreUnavailable && noGuest; !ignored && !strings.Contains(event.UID, r.ownDomain) {
			event.Departure = min(event.Departure, r.within.Departure)
			read.entries = append(read.entries, entry{room: read.Feed.Room, kind: read.Feed.Kind, stay: event.Stay, closed: event.Closed, noGuest: noGuest})
		}
	}
	return err
}
