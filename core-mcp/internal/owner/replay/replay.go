// Package replay runs a booking log through the real ledger, in a hotel of
// identical rooms, to show what rearranging bookings is worth.
package replay

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

const MaxRooms = 5000

type Tally struct {
	Requests, Refused int
	// FalseSoldOuts are the refusals for which every night had some free room.
	FalseSoldOuts int
	// NightsSold are those of accepted stays that were never cancelled.
	NightsSold int
	// Rearranged counts the requests that needed moves, and Moves the bookings that changed rooms for them.
	Rearranged, Moves int
}

// phase orders the steps of one day.
type phase int

const (
	cancelOlder phase = iota
	book
	cancelSameDay
)

type step struct {
	day     hotel.Day
	phase   phase
	request int
}

func stepsOf(requests []Request) (steps []step) {
	for at, request := range requests {
		steps = append(steps, step{request.BookedOn, book, at})
		if request.CancelledOn > request.BookedOn {
			steps = append(steps, step{request.CancelledOn, cancelOlder, at})
		} else if request.CancelledOn != 0 {
			steps = append(steps, step{request.BookedOn, cancelSameDay, at})
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.phase, b.phase)) })
	return steps
}

// Run replays the requests on a scratch database, which it checks and then deletes.
func Run(ctx context.Context, requests []Request, rooms int, rearrange bool) (Tally, error) {
	folder, err := os.MkdirTemp("", "gauvendi-replay-")
	if err != nil {
		return Tally{}, err
	}
	defer os.RemoveAll(folder)
	r := &run{requests: requests, bookings: map[int]int64{}, tally: Tally{Requests: len(requests)}}
	options := sqlstore.Options{Scratch: true, Connections: 1, Listeners: []sqlstore.Listener{r.countMove}}
	store, err := sqlstore.Open(ctx, filepath.Join(folder, "replay.db"), options)
	if err != nil {
		return Tally{}, err
	}
	defer store.Close()
	if err := store.Write(ctx, func(tx *sqlstore.Tx) error { return tx.SaveHotel(identicalRooms(rooms)) }); err != nil {
		return Tally{}, err
	}

	service := &booking.Service{
		Store: store, FixedRooms: !rearrange,
		Clock: hotel.Clock{Real: func() time.Time { return r.today.Time() }},
	}
	for steps := stepsOf(requests); len(steps) > 0; {
		r.today = steps[0].day
		// Staff, because the log has no-shows, which are cancelled after the day of arrival.
		err := service.Run(ctx, booking.Actor{Role: booking.AsStaff}, true, func(ledger *booking.Ledger) error {
			for ; len(steps) > 0 && steps[0].day == r.today; steps = steps[1:] {
				if err := r.take(ledger, steps[0]); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return Tally{}, fmt.Errorf("replaying %s: %w", r.today, err)
		}
	}

	report, err := store.Check(ctx)
	if err == nil && len(report.Faults) > 0 {
		err = fmt.Errorf("the replay left faulty data: %s", report.Faults[0])
	}
	r.tally.NightsSold = report.Nights
	return r.tally, err
}

func identicalRooms(count int) *hotel.Hotel {
	h := &hotel.Hotel{Profile: hotel.DefaultProfile()}
	h.Name, h.Timezone, h.Currency = "Replay", "UTC", hotel.Currency{Code: "EUR", Digits: 2}
	kind := hotel.Kind{ID: "room", Name: "Room", Capacity: 1, Rate: hotel.Flat(10000)}
	for number := range count {
		kind.Numbers = append(kind.Numbers, strconv.Itoa(number+1))
	}
	h.Kinds = []hotel.Kind{kind}
	return h
}

type run struct {
	requests []Request
	today    hotel.Day
	// bookings has the booking of each accepted request.
	bookings map[int]int64
	tally    Tally
}

func (r *run) countMove(_ *sqlstore.Tx, event booking.Event) error {
	if event.Receipt.Action == booking.ActionMove {
		r.tally.Moves++
	}
	return nil
}

func (r *run) take(ledger *booking.Ledger, s step) error {
	if s.phase == book {
		return r.book(ledger, s.request)
	}
	id, accepted := r.bookings[s.request]
	if !accepted {
		return nil
	}
	b, err := ledger.Tx.Booking(id)
	if err == nil {
		_, err = ledger.Cancel(b, nil, true)
	}
	return err
}

func (r *run) book(ledger *booking.Ledger, request int) error {
	h, stay := ledger.Hotel, r.requests[request].Stay
	offer := pricing.Offer{Kind: &h.Kinds[0], Package: &h.Offered()[0], Stay: stay, Party: hotel.Party{Adults: 1}}
	// A log can look further ahead than the booking horizon.
	order := booking.Order{Source: booking.FromStaff, Rooms: []booking.OrderedRoom{{Offer: offer}}, IgnoreRules: true}

	movesBefore := r.tally.Moves
	err := ledger.Tx.Try(func() error {
		event, err := ledger.Create(order)
		if err == nil {
			r.bookings[request] = event.Booking.ID
		}
		return err
	})
	if r.tally.Moves > movesBefore {
		r.tally.Rearranged++
	}
	if !booking.NoRoom(err) {
		return err
	}
	r.tally.Refused++
	claims, err := ledger.Tx.Claims(offer.Kind.ID, stay)
	if allot.NewBoard(h, offer.Kind, claims).Spare(stay) > 0 {
		r.tally.FalseSoldOuts++
	}
	return err
}
