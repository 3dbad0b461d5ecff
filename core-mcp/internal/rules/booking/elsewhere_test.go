package booking_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func inJuly(arrival, departure int) hotel.Stay {
	return hotel.Stay{Arrival: hotel.Date(2027, time.July, arrival), Departure: hotel.Date(2027, time.July, departure)}
}

func sale(l *booking.Ledger, stays ...hotel.Stay) booking.Sale {
	sale := booking.Sale{Channel: "Booking.com", Reference: "4711", Guest: booking.Guest{LastName: "Berg", Email: "berg@example.com"}}
	for _, stay := range stays {
		sale.Rooms = append(sale.Rooms, booking.SaleRoom{Kind: l.Hotel.Kind("double"), Stay: stay, Party: hotel.Party{Adults: 2}, Total: 33333})
	}
	return sale
}

func (f *fixture) system(do func(l *booking.Ledger) error) {
	f.Helper()
	require.NoError(f, f.Service.Run(f.Context(), booking.Actor{Role: booking.AsSystem}, true, do))
}

func (f *fixture) receive(stays ...hotel.Stay) (b *booking.Booking) {
	f.system(func(l *booking.Ledger) (err error) {
		b, err = l.Receive(sale(l, stays...))
		return err
	})
	return f.reload(b)
}

// with runs a write on a booking as it is stored now.
func (f *fixture) with(b *booking.Booking, do func(*booking.Ledger, *booking.Booking) error) error {
	return f.ledger(func(l *booking.Ledger) error {
		current, err := l.Tx.Booking(b.ID)
		if err != nil {
			return err
		}
		return do(l, current)
	})
}

func (f *fixture) revise(b *booking.Booking, stays ...hotel.Stay) (changed bool) {
	require.NoError(f, f.with(b, func(l *booking.Ledger, b *booking.Booking) (err error) {
		changed, err = l.Revise(b, sale(l, stays...))
		return err
	}))
	return changed
}

func (f *fixture) reload(b *booking.Booking) (current *booking.Booking) {
	require.NoError(f, f.store.ReadBookings(f.Context(), func(r booking.Reader) (err error) {
		current, err = r.Booking(b.ID)
		return err
	}))
	return current
}

func (f *fixture) overbookings() (all []booking.Overbooking) {
	require.NoError(f, f.store.ReadBookings(f.Context(), func(r booking.Reader) (err error) {
		all, err = booking.Overbookings(r, f.Clock.At(r.Hotel().Zone()).Today)
		return err
	}))
	return all
}

func (f *fixture) setDoubles(source string, stays ...hotel.Stay) (taken, freed int) {
	var listed []booking.KindStay
	for _, stay := range stays {
		listed = append(listed, booking.KindStay{KindID: "double", Stay: stay, Channel: "Portal"})
	}
	f.system(func(l *booking.Ledger) (err error) {
		taken, freed, err = l.SetKindStays(source, listed)
		return err
	})
	return taken, freed
}

func TestABookingKeptElsewhereFollowsItsChannelAndNobodyElse(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		b := f.receive(inJuly(1, 4), inJuly(2, 5))
		assert.Equal(f, hotel.Money(66666), b.Total())
		assert.False(f, f.revise(b, inJuly(2, 5), inJuly(1, 4)), "the same rooms in another order")
		assert.True(f, f.revise(b, inJuly(2, 5)))
		assert.Equal(f, []*booking.Room{b.Rooms[1]}, f.reload(b).Standing())

		assert.Equal(f, refusal.NotFound, f.code(f.Get(f.Context(), key(b))))
		for name, do := range map[string]func(*booking.Ledger, *booking.Booking) (booking.Event, error){
			"cancel": func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) { return l.Cancel(b, nil, true) },
			"no-show": func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
				return l.Mark(b, booking.NoShow, true)
			},
			"upgrade": func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
				return l.Move(b, b.Rooms[1], "9", 0, false)
			},
			"change": func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
				return l.Change(b, booking.Change{AddRequest: "cot"}, booking.Overrides{})
			},
		} {
			f.at("2027-07-02T12:00:00+02:00")
			err := f.with(b, func(l *booking.Ledger, b *booking.Booking) error { _, err := do(l, b); return err })
			refused, _ := refusal.As(err)
			require.NotNil(f, refused, name)
			assert.Equal(f, "keptElsewhere", refused.Kind, name)
		}
		require.NoError(f, f.with(b, func(l *booking.Ledger, b *booking.Booking) error {
			_, err := l.Move(b, b.Rooms[1], "1", 0, true)
			return err
		}))
		f.revise(b, inJuly(2, 7))
		assert.Equal(f, "1", f.reload(b).Rooms[1].Number)

		require.NoError(f, f.with(b, (*booking.Ledger).Withdraw))
		_, nights := f.stored()
		assert.Zero(f, nights)
		assert.Zero(f, f.reload(b).Balance())
		assert.True(f, f.revise(b, inJuly(2, 5)), "it is revived")
		assert.Empty(f, f.events, "no listener hears of it")
	})
}

func TestAnotherSystemsTextsAreCutToOneLine(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.system(func(l *booking.Ledger) error {
			odd := sale(l, inJuly(1, 2))
			odd.Channel, odd.Guest.LastName = "A\nB\x00\xff", strings.Repeat("é", 500)
			b, err := l.Receive(odd)
			require.NoError(f, err)
			assert.Equal(f, []string{"A B", strings.Repeat("é", 50)}, []string{b.Channel, b.Guest.LastName})
			_, err = l.Receive(sale(l, inJuly(2, 2)))
			assert.Error(f, err)
			return nil
		})
	})
}

func TestAnOverbookingTakesWhatIsLeftAndGetsFreedNightsFirst(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.book(request("flex_double", 1, 9, "a@example.com"))
		short := f.book(request("flex_double", 3, 5, "b@example.com"))
		b := f.receive(inJuly(2, 7))
		assert.False(f, b.Rooms[0].HoldsNights)
		require.Len(f, f.overbookings(), 1)
		assert.Equal(f, []hotel.Stay{inJuly(3, 5)}, f.overbookings()[0].Lacks)
		assert.Equal(f, refusal.RoomBooked, f.code(f.try(request("flex_double", 6, 7, "c@example.com"))))

		_, err := f.cancel(short, nil, 0)
		require.NoError(f, err)
		assert.Equal(f, short.Rooms[0].Number, f.reload(b).Rooms[0].Number)
		assert.Empty(f, f.overbookings())
	})
}

func TestOnlyTheHoldsThatAreInTheWayYield(t *testing.T) {
	onEachDatabase(t, "guarantee: email", func(f *fixture) {
		older, newer := f.book(request("flex_double", 1, 3, "a@example.com")), f.book(request("flex_double", 2, 4, "b@example.com"))
		assert.True(f, f.receive(inJuly(2, 3)).Rooms[0].HoldsNights)
		assert.Equal(f, []booking.Status{booking.Pending, booking.Expired}, []booking.Status{f.get(older).Status, f.get(newer).Status})

		f.Firm = func(booking.Reader, *booking.Booking) (bool, error) { return true, nil }
		assert.False(f, f.receive(inJuly(2, 3)).Rooms[0].HoldsNights)
		assert.Equal(f, booking.Pending, f.get(older).Status)
	})
}

func TestABlockByKindMakesRoomLikeABooking(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		f.setDoubles("a", inJuly(1, 3), inJuly(2, 6))
		f.setDoubles("b", inJuly(5, 7))
		f.setDoubles("a", inJuly(1, 3))
		f.setDoubles("c", inJuly(6, 8))
		f.setDoubles("b")
		// Room 1 is taken until the 3rd, and room 2 from the 6th.
		f.book(request("flex_double", 2, 7, "a@example.com"))
		taken, freed := f.setDoubles("a", inJuly(2, 5))
		assert.Equal(f, []int{2, 1}, []int{taken, freed})
		assert.Empty(f, f.overbookings())
	})
}

// Whatever happens in whatever order, a night has as many rooms taken as are wanted, or all of them; and what is lacking is reported, to the night.
func TestStockByKindAddsUpAfterAnyWrites(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		const rooms, lastDay = 2, 22
		random := rand.New(rand.NewPCG(20, 27))
		today := 1
		stay := func() hotel.Stay {
			arrival := today + random.IntN(12)
			return inJuly(arrival, arrival+1+random.IntN(4))
		}
		some := func(most int) (stays []hotel.Stay) {
			for range 1 + random.IntN(most) {
				stays = append(stays, stay())
			}
			return stays
		}
		var ours, theirs []*booking.Booking
		blocks, overbooked, calm := map[string][]hotel.Stay{}, 0, 0
		for step := range 150 {
			today = 1 + step/25
			f.at(fmt.Sprintf("2027-07-%02dT09:00:00+02:00", today))
			var err error
			switch choice := random.IntN(10); {
			case choice < 2 && len(ours) < 3:
				s := stay()
				outcome, refused := f.try(request("flex_double", s.Arrival.Time().Day(), s.Departure.Time().Day(), fmt.Sprintf("g%d@example.com", step)))
				if refused == nil {
					ours = append(ours, outcome.Booking)
					err = f.with(outcome.Booking, func(l *booking.Ledger, b *booking.Booking) error {
						_, err := l.Move(b, b.Rooms[0], b.Rooms[0].Number, 0, step%2 == 0)
						return err
					})
				} else if !booking.NoRoom(refused) {
					err = refused
				}
			case choice < 3 && len(ours) > 0:
				err = f.with(ours[0], func(l *booking.Ledger, b *booking.Booking) error { _, err := l.Cancel(b, nil, true); return err })
				ours = ours[1:]
			case choice < 5 && len(theirs) < 3:
				theirs = append(theirs, f.receive(some(2)...))
			case choice < 6 && len(theirs) > 0:
				f.revise(theirs[random.IntN(len(theirs))], some(2)...)
			case choice < 8 && len(theirs) > 0:
				err = f.with(theirs[random.IntN(len(theirs))], (*booking.Ledger).Withdraw)
			default:
				source := fmt.Sprint("feed", random.IntN(2))
				blocks[source] = slices.Concat(blocks[source][:min(len(blocks[source]), random.IntN(2))], some(2)[1:])
				f.setDoubles(source, blocks[source]...)
			}
			require.NoError(f, err, step)

			wanted, lacking := slices.Concat(blocks["feed0"], blocks["feed1"]), []hotel.Stay{}
			for _, b := range slices.Concat(ours, theirs) {
				if b = f.reload(b); b.Status.Live() {
					for _, room := range b.Standing() {
						wanted = append(wanted, room.Stay)
						require.True(f, room.HoldsNights || b.Elsewhere, "a guest of ours never loses their room")
					}
				}
			}
			for _, found := range f.overbookings() {
				lacking = append(lacking, found.Lacks...)
			}
			overbooked, calm = overbooked+min(1, len(lacking)), calm+1-min(1, len(lacking))
			require.NoError(f, f.store.ReadBookings(f.Context(), func(r booking.Reader) error {
				for night := range inJuly(today, lastDay).EachNight() {
					on := func(stays []hotel.Stay) int {
						return len(slices.DeleteFunc(slices.Clone(stays), func(s hotel.Stay) bool { return !s.Has(night) }))
					}
					taken, err := r.Taken("double", night)
					require.NoError(f, err)
					require.Equal(f, []int{min(rooms, on(wanted)), max(0, on(wanted)-rooms)}, []int{taken, on(lacking)}, "step %d, %s", step, night)
				}
				return nil
			}))
		}
		assert.Greater(f, min(overbooked, calm), 20, "both states are tried")
	})
}
