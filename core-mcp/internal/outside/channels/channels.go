// Package channels keeps the hotel in step with the other places that sell its
// rooms: iCal feeds in and out, and the hotel's own system (its PMS).
//
// A source's stays are stored as it lists them. Blocks are what they hold of the
// hotel's nights, which is less while a booking of ours or another block is in the way.
// The stays that name a kind and no room are the ledger's, which finds them rooms.
package channels

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"log/slog"
	"net/url"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const syncEvery = 15 * time.Minute

// Service reads and feeds the hotel's channels.
type Service struct {
	Store    Store
	Bookings *booking.Service
	Client   *httpclient.Client
	// PMSSecret signs each request to the hotel's own system.
	PMSSecret string
	// PublicURL is where the adapter serves the rooms' calendars.
	PublicURL string
	Log       *slog.Logger
}

// Handlers are the jobs that read the sources and push bookings.
func (s *Service) Handlers() []jobs.Handler {
	return []jobs.Handler{
		{Kind: syncJob, Every: syncEvery, Do: jobs.Handle(syncJob, s.syncAsJob).Do},
		{Kind: pushJob, Every: pushEvery, Do: func(ctx context.Context, _ json.RawMessage) error { return s.Push(ctx, false) }},
	}
}

func (s *Service) now(tx Tx) hotel.Moment { return s.Bookings.Clock.At(tx.Hotel().Zone()) }

// run is for changes that may take or free nights, or leave a receipt.
func (s *Service) run(ctx context.Context, actor booking.Actor, do func(ledger) error) error {
	return booking.RunIn(ctx, s.Bookings, s.Store.WriteChannels, actor, true, func(l *booking.Ledger, tx Tx) error { return do(ledger{l, tx}) })
}

// PMSSource is the Source of the blocks that come from the hotel's own system.
const PMSSource = "pms"

// Source is a feed or the hotel's own system.
type Source struct {
	// ID is safe to store and show, unlike the URL that it stands for.
	ID string
	// Name is what staff call it.
	Name string
	// Feed is zero for the hotel's own system.
	Feed hotel.Feed
}

// PMSName is stored with the stays of the hotel's own system, where another channel's have the name that the owner gave it.
const PMSName = "the hotel's own system"

// Named is a channel's name as a phrase.
func Named(channel string) locale.Phrase {
	if channel == PMSName {
		return locale.NewPhrase("notice.ownSystem")
	}
	return locale.Concat(channel)
}

func (s Source) String() string { return s.Phrase().Error() }

func (s Source) Phrase() locale.Phrase {
	if s.ID == PMSSource {
		return Named(s.Name)
	}
	return locale.NewPhrase("notice.feed", "name", s.Name, "room", s.Feed.Room, "kind", s.Feed.Kind)
}

// target is what staff name to confirm that it is empty.
func (s Source) target() string { return cmp.Or(s.Feed.Room, s.Feed.Kind, s.ID) }

// mayReplace reports whether the feed may be the successor of one that listed this stay.
func (s Source) mayReplace(h *hotel.Hotel, stay entry) bool {
	if stay.room != "" && s.Feed.Kind == "" {
		return s.Feed.Room == stay.room
	}
	kind := entry{room: s.Feed.Room, kind: s.Feed.Kind}.kindIn(h)
	return kind != nil && kind == stay.kindIn(h)
}

// isIn is false once an import has changed or removed the source.
func (s Source) isIn(h *hotel.Hotel) bool {
	return s.ID == PMSSource && h.PMS != nil || slices.Contains(h.Feeds, s.Feed)
}

// SourcesOf lists the feeds, and then the hotel's own system.
func SourcesOf(h *hotel.Hotel) []Source {
	var sources []Source
	for _, feed := range h.Feeds {
		host := "a feed"
		if address, err := url.Parse(feed.URL); err == nil {
			host = cmp.Or(address.Hostname(), host)
		}
		subject := feed.Room
		if feed.Kind != "" {
			subject = "\n" + feed.Kind
		}
		sum := sha256.Sum256([]byte(subject + "\n" + feed.URL))
		sources = append(sources, Source{ID: "feed:" + hex.EncodeToString(sum[:8]), Name: cmp.Or(feed.Name, host), Feed: feed})
	}
	if h.PMS != nil {
		sources = append(sources, Source{ID: PMSSource, Name: PMSName})
	}
	return sources
}
