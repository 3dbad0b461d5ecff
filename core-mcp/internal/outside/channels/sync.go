package channels

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/channels/ical"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	syncJob       = "sync_channels"
	fetchesAtOnce = 8
)

// Result is what one pass did with one source.
type Result struct {
	// Source names it for staff: "Airbnb for room 12".
	Source string
	// Failure is why nothing was read, and so nothing was freed.
	Failure string
	// Stays is the number that it lists. Taken and Freed are nights.
	Stays, Taken, Freed int
	// UnknownRooms are listed by the source, but not in the hotel file.
	UnknownRooms []string
}

func (r Result) String() string {
	if r.Failure != "" {
		return fmt.Sprintf("%s FAILED, and nothing was freed: %s.", r.Source, r.Failure)
	}
	change, note := "no change", ""
	if r.Taken+r.Freed > 0 {
		change = fmt.Sprintf("%s blocked, %d freed", locale.English.Count(r.Taken, "night"), r.Freed)
	}
	if len(r.UnknownRooms) > 0 {
		note = fmt.Sprintf(" Rooms that are not in the hotel file were left out: %.200s.", strings.Join(r.UnknownRooms, ", "))
	}
	return fmt.Sprintf("%s: %s, %s.%s", r.Source, locale.English.Count(r.Stays, "comingStay"), change, note)
}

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
	room string
	stay hotel.Stay
	// closed is true if it says "not available" and no more, as an echo of our calendar would.
	closed bool
	// number is the confirmation number that the hotel's own system gives.
	number string
}

// Sync reads every source once. A source that fails is a Result, and no error.
// reallyEmpty holds the rooms, or PMSSource, whose emptiness staff have confirmed.
func (s *Service) Sync(ctx context.Context, reallyEmpty ...string) ([]Result, error) {
	readings, err := s.fetchAll(ctx, reallyEmpty)
	if err != nil {
		return nil, err
	}
	var results []Result
	for _, read := range readings {
		confirmed := slices.Contains(reallyEmpty, read.Feed.Room) || slices.Contains(reallyEmpty, read.ID)
		var result Result
		err := s.run(ctx, system, func(l ledger) (err error) {
			result, err = apply(l, read, confirmed)
			return err
		})
		if err != nil {
			return results, err
		}
		results = append(results, result)
	}
	dropped, err := s.dropRemovedSources(ctx)
	return append(results, dropped...), err
}

var system = booking.Actor{Role: booking.AsSystem}

// syncOnTimer leaves a failing source to the next pass: it is stored, and the hotel is told.
func (s *Service) syncOnTimer(ctx context.Context, _ json.RawMessage) error {
	results, err := s.Sync(ctx)
	for _, result := range results {
		if result.Failure != "" {
			s.Log.Warn("a channel cannot be read", "source", result.Source, "reason", result.Failure)
		}
	}
	return err
}

// Probe fetches and reads every source, and stores nothing.
func (s *Service) Probe(ctx context.Context) ([]Result, error) {
	readings, err := s.fetchAll(ctx, nil)
	results := make([]Result, len(readings))
	for i, read := range readings {
		results[i] = Result{Source: read.String(), Stays: len(read.entries)}
		if read.failure != nil {
			results[i].Failure = read.failure.Error()
		}
	}
	return results, err
}

func (s *Service) fetchAll(ctx context.Context, named []string) ([]reading, error) {
	var h *hotel.Hotel
	var within hotel.Stay
	var ownDomain string
	err := s.Store.ReadChannels(ctx, func(r Tx) error {
		h, within, ownDomain = r.Hotel(), window(r.Hotel(), s.now(r).Today), ourDomain(r.Secret())
		return nil
	})
	if err != nil {
		return nil, err
	}
	sources := sourcesOf(h)
	for _, name := range named {
		if !slices.ContainsFunc(sources, func(s Source) bool { return s.ID == name || (name != "" && s.Feed.Room == name) }) {
			return nil, fmt.Errorf("%q is neither a room with a feed nor the pms of the hotel file", name)
		}
	}
	readings := make([]reading, len(sources))
	var fetches errgroup.Group
	fetches.SetLimit(fetchesAtOnce)
	for i, from := range sources {
		fetches.Go(func() error {
			read := &readings[i]
			read.Source, read.startedAt = from, s.Bookings.Clock.Now()
			if from.ID == PMSSource {
				read.failure = s.pullInventory(ctx, read, h, within)
			} else {
				read.failure = s.pullFeed(ctx, read, h, within, ownDomain)
			}
			return ctx.Err()
		})
	}
	return readings, fetches.Wait()
}

func (s *Service) pullFeed(ctx context.Context, read *reading, h *hotel.Hotel, within hotel.Stay, ownDomain string) error {
	data, err := s.Client.Do(ctx, http.MethodGet, read.Feed.URL, http.Header{"Accept": {"text/calendar, */*"}}, nil)
	if err != nil {
		return err
	}
	calendar, err := ical.Read(data, h.Zone(), within)
	if err != nil {
		return err
	}
	read.empty = calendar.Empty
	for _, event := range calendar.Events {
		if ignored := read.Feed.IgnoreUnavailable && event.Closed && !event.MayBeGuest; !ignored && !strings.Contains(event.UID, ownDomain) {
			event.Departure = min(event.Departure, within.Departure)
			read.entries = append(read.entries, entry{room: read.Feed.Room, stay: event.Stay, closed: event.Closed})
		}
	}
	return nil
}

// dropRemovedSources frees what sources hold that the hotel file no longer has.
func (s *Service) dropRemovedSources(ctx context.Context) (results []Result, err error) {
	var removed []string
	err = s.Store.ReadChannels(ctx, func(tx Tx) (err error) {
		removed, err = removedSources(tx)
		return err
	})
	if err != nil || len(removed) == 0 {
		return nil, err
	}
	err = s.run(ctx, system, func(l ledger) error {
		results = nil
		removed, err := removedSources(l.Tx)
		if err != nil {
			return err
		}
		for _, id := range removed {
			result := Result{Source: "A feed that is no longer in the hotel file"}
			if err := replaceStays(l, Source{ID: id, Name: "a removed feed"}, nil, &result); err != nil {
				return err
			}
			if result.Freed > 0 {
				results = append(results, result)
			}
			if err := l.Tx.RemoveSourceState(id); err != nil {
				return err
			}
		}
		return nil
	})
	return results, err
}

// removedSources passes over one whose room has a feed that was never read: that may be its new address, mistyped.
func removedSources(tx Tx) (removed []string, err error) {
	h := tx.Hotel()
	states, err := tx.SourceStates()
	if err != nil {
		return nil, err
	}
	unread := map[string]bool{}
	for _, current := range sourcesOf(h) {
		unread[current.Feed.Room] = unread[current.Feed.Room] || states[current.ID].SucceededAt.IsZero()
		delete(states, current.ID)
	}
	for id := range states {
		stays, err := tx.OutsideStays(id)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(stays, func(stay OutsideStay) bool { return unread[stay.Room] }) {
			removed = append(removed, id)
		}
	}
	return removed, nil
}
