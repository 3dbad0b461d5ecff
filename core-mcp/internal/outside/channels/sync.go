package channels

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
)

const syncJob = "sync_channels"

// Result is what one pass did with one source.
type Result struct {
	// Source names it for staff: "Airbnb for room 12".
	Source locale.Kept
	// Failure is why nothing was read, and so nothing was freed.
	Failure locale.Kept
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

// Sync reads every source once. A source that fails is a Result, and no error.
// reallyEmpty holds the rooms, the kinds or PMSSource, whose emptiness staff have confirmed.
func (s *Service) Sync(ctx context.Context, reallyEmpty ...string) ([]Result, error) {
	round, err := s.newRound(ctx)
	if err != nil {
		return nil, err
	}
	for _, name := range reallyEmpty {
		if !slices.ContainsFunc(round.sources, func(s Source) bool { return s.target() == name }) {
			return nil, fmt.Errorf("%q is neither a room or room type with a feed nor the pms of the hotel file", name)
		}
	}
	return s.sync(ctx, round, reallyEmpty)
}

// sync stores each reading as it arrives, and goes on past one that cannot be stored.
func (s *Service) sync(ctx context.Context, round round, reallyEmpty []string) (_ []Result, firstErr error) {
	results := make([]Result, len(round.sources))
	var replaced []Result
	s.fetch(ctx, round, func(i int, read reading) {
		confirmed := slices.Contains(reallyEmpty, read.target())
		var justDropped []Result
		store := func(l ledger) (err error) {
			justDropped = nil
			if results[i], err = apply(l, read, confirmed); err != nil || read.Feed.Kind == "" || !round.states[read.ID].SucceededAt.IsZero() {
				return err
			}
			// The feed that a new one replaces goes in the same write, or its stays by kind would count twice and seem an overbooking.
			justDropped, err = dropRemoved(l)
			return err
		}
		if err := s.run(ctx, system, store); err != nil {
			firstErr, read.failure = cmp.Or(firstErr, err), locale.NewPhrase("cause.notStored", "why", locale.Keep(err))
			// If not even the failure can be stored, the source needs attention for going unread.
			_ = s.run(ctx, system, store)
			results[i] = Result{Source: read.Phrase().Keep(), Failure: locale.Keep(read.failure)}
		}
		replaced = append(replaced, justDropped...)
	})
	dropped, err := s.dropRemovedSources(ctx)
	return slices.Concat(results, replaced, dropped), cmp.Or(firstErr, err)
}

var system = booking.Actor{Role: booking.AsSystem}

type syncArgs struct {
	// Only lists the IDs of the sources to read. Without it, all are.
	Only []string `json:"only"`
}

// syncAsJob leaves a failing source to the next pass: it is stored, and the hotel is told.
func (s *Service) syncAsJob(ctx context.Context, args syncArgs) error {
	round, err := s.newRound(ctx)
	if err != nil {
		return err
	}
	round.sources = slices.DeleteFunc(round.sources, func(s Source) bool { return args.Only != nil && !slices.Contains(args.Only, s.ID) })
	results, err := s.sync(ctx, round, nil)
	for _, result := range results {
		if result.Failure != "" {
			s.Log.Warn("a channel cannot be read", "source", result.Source, "reason", result.Failure)
		}
	}
	return err
}

// Probe fetches and reads every source, and stores nothing.
func (s *Service) Probe(ctx context.Context) ([]Result, error) {
	round, err := s.newRound(ctx)
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(round.sources))
	s.fetch(ctx, round, func(i int, read reading) {
		results[i] = Result{Source: read.Phrase().Keep(), Stays: len(read.entries)}
		if read.failure != nil {
			results[i].Failure = locale.Keep(read.failure)
		}
	})
	return results, ctx.Err()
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
	err = s.run(ctx, system, func(l ledger) (err error) {
		results, err = dropRemoved(l)
		return err
	})
	return results, err
}

func dropRemoved(l ledger) (results []Result, err error) {
	removed, err := removedSources(l.Tx)
	for _, id := range removed {
		result := Result{Source: "A feed that is no longer in the hotel file"}
		if err := replaceStays(l, Source{ID: id, Name: "a removed feed"}, nil, &result); err != nil {
			return nil, err
		}
		if result.Freed > 0 {
			results = append(results, result)
		}
		if err := l.Tx.RemoveSourceState(id); err != nil {
			return nil, err
		}
	}
	return results, err
}

// removedSources passes over one whose room or kind has a feed that was never read: that may be its new address, mistyped.
func removedSources(tx Tx) (removed []string, err error) {
	h := tx.Hotel()
	states, err := tx.SourceStates()
	if err != nil {
		return nil, err
	}
	var unread []Source
	for _, current := range SourcesOf(h) {
		if states[current.ID].SucceededAt.IsZero() {
			unread = append(unread, current)
		}
		delete(states, current.ID)
	}
	awaited := func(stay listedStay) bool {
		return slices.ContainsFunc(unread, func(s Source) bool { return s.mayReplace(h, stay.entry) })
	}
	for id := range states {
		stays, err := staysFrom(tx, id)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(stays, awaited) {
			removed = append(removed, id)
		}
	}
	return removed, nil
}

// staysOfRemovedFeeds lists what sources that the hotel file no longer has still hold of a feed's room or kind.
func staysOfRemovedFeeds(tx Tx, feed Source) (stays []listedStay, err error) {
	states, err := tx.SourceStates()
	for _, current := range SourcesOf(tx.Hotel()) {
		delete(states, current.ID)
	}
	for id := range states {
		ofSource, err := staysFrom(tx, id)
		if err != nil {
			return nil, err
		}
		stays = append(stays, slices.DeleteFunc(ofSource, func(stay listedStay) bool { return !feed.mayReplace(tx.Hotel(), stay.entry) })...)
	}
	return stays, err
}
