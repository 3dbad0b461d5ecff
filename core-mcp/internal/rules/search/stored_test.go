package search_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// stored is a real database, written through one store and searched through another, as by two processes.
type stored struct {
	*testing.T
	writer, reader *sqlstore.Store
	bookings       *booking.Service
	engine         *search.Engine
	now            time.Time
	guests, moves  int
}

func openStored(t *testing.T, location string, h *hotel.Hotel) *stored {
	s := &stored{T: t, now: noon}
	countMove := func(_ *sqlstore.Tx, event booking.Event) error {
		if event.Receipt.Action == booking.ActionMove {
			s.moves++
		}
		return nil
	}
	open := func() *sqlstore.Store {
		store, err := sqlstore.Open(t.Context(), location, sqlstore.Options{Scratch: true, Listeners: []sqlstore.Listener{countMove}})
		require.NoError(t, err)
		t.Cleanup(func() { _ = store.Close() })
		return store
	}
	s.writer, s.reader = open(), open()
	clock := hotel.Clock{Real: func() time.Time { return s.now }}
	s.bookings = &booking.Service{Store: s.writer, Clock: clock}
	s.engine = search.New(s.reader, clock, quiet)
	s.save(h)
	return s
}

func (s *stored) save(h *hotel.Hotel) {
	require.NoError(s, s.writer.Write(s.Context(), func(tx *sqlstore.Tx) error { return tx.SaveHotel(h) }))
}

func (s *stored) find(in search.Input) wire.SearchResult {
	result, err := s.engine.Find(s.Context(), in, nil)
	require.NoError(s, err)
	return present.NewSearch(result, wire.SearchInput{}, present.Site{}).Structured()
}

// stalled is a source whose full read never ends.
type stalled struct{ asked, released chan struct{} }

func (s stalled) Changes(context.Context, int64, hotel.Day) (search.Changes, error) {
	close(s.asked)
	<-s.released
	return search.Changes{}, io.EOF
}

// findEarly searches with an engine that is still loading its first snapshot.
func (s *stored) findEarly(source search.KindSource, in search.Input) (wire.SearchResult, error) {
	slow := stalled{make(chan struct{}), make(chan struct{})}
	defer close(slow.released)
	engine := search.New(slow, s.bookings.Clock, quiet)
	go engine.Preload(s.Context(), source)
	<-slow.asked
	result, err := engine.Find(s.Context(), in, nil)
	if err != nil {
		return wire.SearchResult{}, err
	}
	return present.NewSearch(result, wire.SearchInput{}, present.Site{}).Structured(), nil
}

func (s *stored) asStaff(do func(*booking.Ledger) error) error {
	return s.bookings.Run(s.Context(), booking.Actor{Role: booking.AsStaff}, true, do)
}

// book does what a model would with an offer. Without confirm, the booking is made and rolled back.
func (s *stored) book(in search.Input, offer wire.Combination, confirm bool) (booking.Outcome, error) {
	s.guests++
	request := booking.Request{Arrival: in.Arrival, Departure: in.Departure, Extras: in.Extras}
	for i, room := range offer.Rooms {
		choice := booking.Choice{RecommendationID: room.RecommendationID}
		party := booking.Party{NumberOfAdults: &room.NumberOfAdults, NumberOfChildren: &room.NumberOfChildren, ChildAges: room.ChildAges}
		if i > 0 {
			request.AdditionalRooms = append(request.AdditionalRooms, booking.AdditionalRoom{Choice: choice, Party: party})
			continue
		}
		request.Choice, request.GuestDetails = choice, &booking.GuestDetails{
			FirstName: new("Ana"), LastName: new("Silva"), Email: new(fmt.Sprintf("guest%d@example.com", s.guests)), Phone: new("+1-555-0123"), Party: party,
		}
	}
	return s.bookings.Create(s.Context(), booking.Actor{Role: booking.AsGuest}, request, booking.Consent{Confirm: confirm, Expected: &offer.TotalPrice})
}

// offersOf has the combinations, and each card and other package as a combination of one room.
func offersOf(in search.Input, result wire.SearchResult) []wire.Combination {
	offers := result.Combinations
	party := hotel.NewParty(in.NumberOfAdults, in.NumberOfChildren, in.ChildAges)
	for _, card := range result.Recommendations {
		for _, pkg := range append([]wire.OtherPackage{{ID: card.PackageID, TotalPrice: card.TotalPrice}}, card.OtherPackages...) {
			offers = append(offers, wire.Combination{TotalPrice: pkg.TotalPrice, Rooms: []wire.CombinationRoom{{
				RecommendationID: hotel.RecommendationID(pkg.ID, card.RoomID),
				NumberOfAdults:   party.Adults, NumberOfChildren: party.Children, ChildAges: party.ChildAges,
			}}})
		}
	}
	return offers
}

// clutter adds blocks and bookings in random rooms, some pinned, so that stays need rearranging.
func (s *stored) clutter(dice hoteltest.Dice) {
	require.NoError(s, s.asStaff(func(l *booking.Ledger) error {
		for at := range l.Hotel.Kinds {
			kind := &l.Hotel.Kinds[at]
			for _, number := range kind.Numbers {
				for day := today + hotel.Day(dice.IntN(6)); day < today+hoteltest.Days; day += hotel.Day(3 + dice.IntN(6)) {
					room := booking.OrderedRoom{Number: number, Pinned: dice.OneIn(6), AgreedTotal: new(hotel.Money)}
					room.Kind, room.Package, room.Party = kind, &l.Hotel.Offered()[0], hotel.Party{Adults: 1}
					room.Stay = hotel.Stay{Arrival: day, Departure: day + hotel.Day(1+dice.IntN(2))}
					var err error
					if dice.OneIn(10) {
						err = l.Block(&booking.Block{Room: number, Stay: room.Stay})
					} else {
						_, err = l.Create(booking.Order{Rooms: []booking.OrderedRoom{room}, IgnoreRules: true})
					}
					if err != nil {
						return err
					}
				}
			}
		}
		return nil
	}))
}

func TestEveryOfferCanBeBookedAtItsPrice(t *testing.T) {
	var cards, combinations, moves int
	for seed := range uint64(12) {
		dice := hoteltest.NewDice(seed, today)
		h := dice.Hotel()
		s := openStored(t, filepath.Join(t.TempDir(), "hotel.db"), h)
		s.clutter(dice)
		for range 20 {
			in := randomSearch(dice, h, 4)
			if dice.OneIn(3) {
				in.NumberOfRooms = new(1 + dice.IntN(in.NumberOfAdults))
			}
			result := s.find(in)
			afresh, err := search.New(s.reader, s.bookings.Clock, quiet).Find(t.Context(), in, nil)
			require.NoError(t, err)
			require.Equal(t, present.NewSearch(afresh, wire.SearchInput{}, present.Site{}).Structured(), result,
				"catching up gives what a full read does; seed %d", seed)
			early, err := s.findEarly(s.reader, in)
			require.NoError(t, err)
			require.Equal(t, result, early, "so does reading kind by kind; seed %d", seed)

			offers := offersOf(in, result)
			for i, offer := range offers {
				outcome, err := s.book(in, offer, i == len(offers)-1)
				require.NoError(t, err, "seed %d: %+v", seed, offer)
				require.Equal(t, offer.TotalPrice, h.Currency.Major(outcome.Booking.Total()), "seed %d", seed)
				if in.MaxTotalPrice != nil {
					require.LessOrEqual(t, offer.TotalPrice, *in.MaxTotalPrice)
				}
				guests := 0
				for _, room := range outcome.Booking.Rooms {
					guests += room.Party.Guests()
				}
				require.Equal(t, in.NumberOfAdults+*in.NumberOfChildren, guests)
			}
			cards, combinations = cards+len(result.Recommendations), combinations+len(result.Combinations)
		}
		moves += s.moves
	}
	assert.Greater(t, min(cards, combinations), 50)
	assert.Greater(t, moves, 10)
}

func TestRoomsLeftIsJustWhatCanBeBooked(t *testing.T) {
	dice := hoteltest.NewDice(3, today)
	h := inn(t).hotel
	s := openStored(t, filepath.Join(t.TempDir(), "hotel.db"), h)
	s.clutter(dice)
	for day := today; day < today+hoteltest.Days; day += 4 {
		in := search.Input{Arrival: day.String(), Departure: (day + 4).String(), NumberOfAdults: 2, MustHave: []string{"PET_FRIENDLY"}}
		result := s.find(in)
		require.Len(t, result.Recommendations, 1)
		offer := offersOf(in, result)[0]
		for range result.Recommendations[0].RoomsLeft {
			_, err := s.book(in, offer, true)
			require.NoError(t, err)
		}
		_, err := s.book(in, offer, true)
		require.True(t, hoteltest.Refused(err, refusal.RoomBooked), err)
		require.Empty(t, s.find(in).Recommendations)
	}
	assert.Positive(t, s.moves)
}

func TestSearchFollowsAnotherProcess(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		h := inn(t).hotel
		s := openStored(t, location, h)
		in := couple()
		in.MustHave = []string{"PET_FRIENDLY"}
		double := func() wire.Recommendation {
			early, err := s.findEarly(s.reader, in)
			require.NoError(t, err)
			require.Equal(t, s.find(in), early)
			return early.Recommendations[0]
		}
		require.Equal(t, 6, double().RoomsLeft)

		booked, err := s.book(in, offersOf(in, s.find(in))[0], true)
		require.NoError(t, err)
		assert.Equal(t, 5, double().RoomsLeft)

		block := booking.Block{Room: "16", Stay: booked.Booking.Stay()}
		require.NoError(t, s.asStaff(func(l *booking.Ledger) error { return l.Block(&block) }))
		assert.Equal(t, 4, double().RoomsLeft)

		h.Kinds[1].Rate = hotel.Flat(20000)
		s.save(h)
		assert.Equal(t, 410.0, double().TotalPrice)
		assert.Equal(t, 4, double().RoomsLeft)

		require.NoError(t, s.asStaff(func(l *booking.Ledger) error { return l.Unblock(block) }))
		assert.Equal(t, 5, double().RoomsLeft)

		held := booked.Booking
		held.Status, held.HoldUntil, held.DueAt = booking.Pending, noon.Add(time.Hour), noon.Add(time.Hour)
		require.NoError(t, s.writer.WriteBookings(t.Context(), func(tx booking.Tx) error {
			require.NoError(t, tx.SaveBooking(held))
			return tx.SaveRoom(held.ID, held.Rooms[0])
		}))
		assert.Equal(t, 5, double().RoomsLeft)
		s.now = held.HoldUntil
		assert.Equal(t, 6, double().RoomsLeft)

		require.NoError(t, s.reader.Close())
		assert.True(t, s.find(in).Stale)
	})
}

type withoutClaims struct{ search.KindSource }

func (withoutClaims) ComingClaims(context.Context, string, hotel.Day) ([]search.Claim, error) {
	return nil, io.ErrUnexpectedEOF
}

func TestAnEarlySearchOffersNothingThatItCouldNotRead(t *testing.T) {
	s := openStored(t, filepath.Join(t.TempDir(), "hotel.db"), inn(t).hotel)
	_, err := s.findEarly(withoutClaims{s.reader}, couple())
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
}
