package booking_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

// onRandomHotels runs a test on one random price list after another, each with no booking on its nights.
func onRandomHotels(f *fixture, hotels uint64, test func(hoteltest.Dice, *hotel.Hotel)) {
	for seed := range hotels {
		dice := hoteltest.NewDice(seed, hotel.DayOf(f.now))
		h := dice.PriceList()
		require.NoError(f, f.store.Write(f.Context(), func(tx *sqlstore.Tx) error { return tx.SaveHotel(h) }))
		test(dice, h)
	}
}

func randomStay(dice hoteltest.Dice) hotel.Stay {
	stay := dice.Stay()
	stay.Departure += hotel.Day(dice.IntN(3) * dice.IntN(6))
	return stay
}

func randomCounts(dice hoteltest.Dice) map[string]int {
	return map[string]int{"dog": dice.IntN(3) * dice.IntN(2), "bike": dice.IntN(4) * dice.IntN(2)}
}

func asked(room search.Room) booking.Request {
	r := request(room.ID(), 1, 2, "a@example.com")
	r.Arrival, r.Departure, r.GuestDetails.Party = room.Stay.Arrival.String(), room.Stay.Departure.String(), partyOf(room.Party)
	r.Extras, r.ExtraCounts, r.PromoCode = hotel.ExtraCodes(room.Extras), hotel.ExtraCounts(room.Extras), room.Quote.UsedCode()
	return r
}

func partyOf(p hotel.Party) booking.Party {
	return booking.Party{NumberOfAdults: &p.Adults, NumberOfChildren: &p.Children, ChildAges: p.ChildAges}
}

func (f *fixture) randomSearch(dice hoteltest.Dice, engine *search.Engine, adults int) *search.Result {
	stay, party := randomStay(dice), dice.Party(adults)
	result, err := engine.Find(f.Context(), search.Input{
		Arrival: stay.Arrival.String(), Departure: stay.Departure.String(), NumberOfAdults: party.Adults, NumberOfChildren: &party.Children,
		ChildAges: party.ChildAges, ExtraCounts: randomCounts(dice), PromoCode: append(hoteltest.Some(dice, hoteltest.Codes, 1), "")[0],
	}, func(ctx context.Context, code string) error { return f.AdmitCode(ctx, guest, code) })
	require.NoError(f, err)
	return result
}

func TestOnRandomPriceListsACardIsWhatBookingCharges(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		engine, seen := search.New(f.store, f.Clock, slog.New(slog.DiscardHandler)), map[string]int{}
		onRandomHotels(f, 60, func(dice hoteltest.Dice, h *hotel.Hotel) {
			stored, err := f.store.Hotel(f.Context())
			require.NoError(f, err)
			exported, err := hotelfile.Export(stored)
			require.NoError(f, err)
			again, err := hoteltest.Parse(exported)
			require.NoError(f, err, string(exported))
			require.Equal(f, h, again, "storing, export and import change nothing")

			for range 4 {
				result := f.randomSearch(dice, engine, 4)
				offers := result.Combinations
				for _, card := range result.Cards {
					offers = append(offers, search.Combination{Rooms: []search.Room{card.Room}, Total: card.Quote.Total})
				}
				for _, offer := range offers {
					r := asked(offer.Rooms[0])
					for _, more := range offer.Rooms[1:] {
						r.AdditionalRooms = append(r.AdditionalRooms, booking.AdditionalRoom{Choice: booking.Choice{RecommendationID: more.ID()}, Party: partyOf(more.Party)})
						r.PromoCode = max(r.PromoCode, more.Quote.UsedCode())
						seen["further rooms"]++
					}
					outcome, err := f.Create(f.Context(), guest, r, rehearse)
					require.NoError(f, err, string(exported))
					require.Equal(f, offer.Total, outcome.Booking.Total(), string(exported))
					require.Equal(f, offer.Rooms[0].Terms, outcome.Booking.Rooms[0].Sold.Terms)
					addsUp(f.T, outcome.Booking, outcome.Now, seen)
				}
			}
		})
		for _, what := range []string{"further rooms", "offers", "codes", "steps", "payments", "on site"} {
			assert.Greater(f, seen[what], 10, what)
		}
	})
}

// addsUp checks the lines, the schedule and the fees, and counts what it has met.
func addsUp(t *testing.T, b *booking.Booking, now hotel.Moment, seen map[string]int) {
	var due hotel.Money
	schedule := b.PaymentSchedule(b.Total(), now)
	for i, part := range schedule {
		require.True(t, part.Amount > 0 || b.Total() == 0)
		require.True(t, now.Today <= part.On && part.On <= b.Stay().Arrival && part.On >= schedule[max(0, i-1)].On, schedule)
		due += part.Amount
	}
	require.Equal(t, b.Total(), due)
	for _, room := range b.Rooms {
		quote, terms := room.Sold.Quote, room.Sold.Terms
		var sum hotel.Money
		for _, night := range quote.Nights {
			require.GreaterOrEqual(t, night, hotel.Money(0))
			sum += night
		}
		for _, line := range slices.Concat(quote.Extras, quote.Taxes) {
			if !line.Included {
				sum += line.Amount
			}
		}
		require.Equal(t, quote.Total, sum)
		require.GreaterOrEqual(t, schedule[len(schedule)-1].Amount, quote.Total-quote.Payable(), "what is paid on site is due last")

		var fee hotel.Money
		for at := now; at.Local.Before(room.Stay.Departure.Time()); at.Local = at.Local.Add(7 * time.Hour) {
			require.GreaterOrEqual(t, terms.FeeAt(at), fee)
			fee = terms.FeeAt(at)
		}
		require.True(t, fee <= terms.NoShowFee() && terms.NoShowFee() <= quote.Payable())
		for what, met := range map[string]bool{
			"offers": quote.Offers != nil, "codes": quote.UsedCode() != "", "steps": terms.Later != nil,
			"payments": len(schedule) > 2, "on site": quote.Payable() < quote.Total,
		} {
			if met {
				seen[what]++
			}
		}
	}
}

func TestNoChainOfChangesEndsCheaperThanBookingItsLastState(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		engine, seen := search.New(f.store, f.Clock, slog.New(slog.DiscardHandler)), map[string]int{}
		onRandomHotels(f, 80, func(dice hoteltest.Dice, h *hotel.Hotel) {
			cards := f.randomSearch(dice, engine, 2).Cards
			if len(cards) == 0 {
				return
			}
			r := asked(cards[dice.IntN(len(cards))].Room)
			r.GuestDetails.Email = new(fmt.Sprintf("guest%d@example.com", dice.Uint32()))
			b := f.book(r)
			for range 8 {
				before := b.Rooms[0].Sold.Terms.FeeAt(f.Clock.At(h.Zone()))
				change := randomChange(dice, h, b.Rooms[0].Stay)
				rehearsal, err := f.Modify(f.Context(), guest, key(b), change, rehearse)
				if f.code(rehearsal, err) != "" {
					continue
				}
				changed, err := f.Modify(f.Context(), guest, key(b), change, agree(total(rehearsal.Booking)))
				require.NoError(f, err)
				b = f.get(changed.Booking)
				room, now := b.Rooms[0], changed.Now
				addsUp(f.T, b, now, seen)
				require.GreaterOrEqual(f, room.Sold.Terms.FeeAt(now), before, "no change lowers a fee that is due")

				var direct booking.Event
				require.NoError(f, f.Service.Run(f.Context(), booking.Actor{Role: booking.AsStaff}, false, func(l *booking.Ledger) error {
					order := booking.Order{IgnoreRules: true, Rooms: []booking.OrderedRoom{{}}}
					offer := &order.Rooms[0].Offer
					offer.Kind, offer.Package, offer.Stay, offer.Party = l.Hotel.Kind(room.KindID), l.Hotel.Package(room.PackageID), room.Stay, room.Party
					offer.Extras, offer.Code = room.Sold.Extras, room.Sold.Code
					direct, err = l.Create(order)
					return err
				}))
				require.GreaterOrEqual(f, b.Total(), direct.Booking.Total())
				if !slices.ContainsFunc(h.Rates, func(rate hotel.Rate) bool { return rate.MinNights > 1 }) {
					require.Equal(f, direct.Booking.Total(), b.Total(), "only a rate for long stays is not given afterwards")
					seen["equal"]++
				}
				// A more expensive stay may have its free nights elsewhere, and so another first night.
				for at := now; b.Total() == direct.Booking.Total() && at.Local.Before(room.Stay.Departure.Time()); at.Local = at.Local.Add(7 * time.Hour) {
					require.GreaterOrEqual(f, room.Sold.Terms.FeeAt(at), direct.Booking.Rooms[0].Sold.Terms.FeeAt(at))
				}
				if seen["changes"]++; before > 0 {
					seen["changes under a fee"]++
				}
			}
			require.NoError(f, f.ledger(func(l *booking.Ledger) error {
				_, err := l.Cancel(b, nil, true)
				return err
			}))
		})
		assert.Greater(f, seen["changes"], 150)
		assert.Greater(f, min(seen["changes under a fee"], seen["offers"], seen["equal"]), 30)
	})
}

func randomChange(dice hoteltest.Dice, h *hotel.Hotel, stay hotel.Stay) (change booking.Change) {
	switch dice.IntN(8) {
	case 0:
		change.RoomID = h.Kinds[dice.IntN(len(h.Kinds))].ID
	case 1:
		change.PackageID = h.Packages[dice.IntN(len(h.Packages))].ID
	case 2:
		change.GuestDetails = &booking.GuestDetails{Party: partyOf(dice.Party(3))}
	case 3:
		change.ExtraCounts, change.PromoCode = randomCounts(dice), append(hoteltest.Some(dice, hoteltest.Codes, 1), "")[0]
	case 4:
		change.Arrival = (stay.Arrival + hotel.Day(dice.IntN(7)-3)).String()
	default:
		change.Departure = (stay.Departure + hotel.Day(dice.IntN(12)-5)).String()
	}
	return change
}
