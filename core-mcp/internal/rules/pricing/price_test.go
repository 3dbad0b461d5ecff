package pricing_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

func at(instant string, h *hotel.Hotel) hotel.Moment {
	now, err := time.Parse(time.RFC3339, instant)
	if err != nil {
		panic(err)
	}
	return hotel.Clock{Real: func() time.Time { return now }}.At(h.Zone())
}

// oneRoom is a hotel with a room at 100 a night, and the offer of it to two adults.
func oneRoom(t *testing.T, profile, sections, arrival, departure string) (*hotel.Hotel, pricing.Offer) {
	t.Helper()
	h, err := hoteltest.Parse(fmt.Appendf(nil, "hotel: {name: Inn, %s}\nrooms: [{id: a, number: '1', capacity: 4, rate: 100}]\n%s", profile, sections))
	require.NoError(t, err)
	stay, err := hotel.ParseStay(arrival, departure)
	require.NoError(t, err)
	return h, pricing.Offer{Kind: &h.Kinds[0], Package: &h.Offered()[0], Stay: stay, Party: hotel.Party{Adults: 2}}
}

const madrid = "timezone: Europe/Madrid, currency: EUR"

func TestTotals(t *testing.T) {
	for _, tc := range []struct{ profile, sections, want string }{
		{madrid, "rates: [{price: 120, rooms: [a]}, {price: 130, rooms: [a], days: [tue]}, {price: 999}]", "250.00"},
		{madrid, "rates: [{percent: 10}, {percent: -10}, {percent: 50, minNights: 3}]", "198.00"},
		{madrid, "rates: [{price: 0.05, rooms: [a]}, {percent: 10}]", "0.12"},
		{madrid, "rates: [{price: 0.04, rooms: [a]}, {percent: 10}, {percent: 10}]", "0.10"},
		{madrid, "rates: [{price: {1: 80, 3: 150}, rooms: [a], from: 2027-03-16, to: 2027-03-16}]", "250.00"},
		{madrid, "taxes: [{name: VAT, percent: 10, included: true}, {name: City, perNight: 1.5}, {name: Linen, perStay: 7}]", "210.00"},
		{"timezone: Asia/Tokyo, currency: JPY", "rates: [{percent: 0.5}]", "202"},
		{"timezone: Asia/Kuwait, currency: KWD", "rates: [{percent: 0.001}]", "200.002"},
	} {
		h, offer := oneRoom(t, tc.profile, tc.sections, "2027-03-15", "2027-03-17")
		quote, refusal := pricing.Price(h, offer)
		require.Nil(t, refusal, tc.sections)
		assert.Equal(t, tc.want, h.Currency.Decimal(quote.Total), tc.sections)
	}
}

func TestCityTaxExemptsChildrenAndStops(t *testing.T) {
	h, offer := oneRoom(t, madrid, "taxes: [{name: City, perPersonNight: 4, exemptUnderAge: 13, maxNights: 7}]", "2027-03-15", "2027-03-23")
	offer.Party = hotel.Party{Adults: 2, Children: 2, ChildAges: []int{15, 10}}
	quote, _ := pricing.Price(h, offer)
	assert.Equal(t, hotel.Money(8400), quote.Taxes[0].Amount)
}

// plainNight is the documented formula for one night, word for word.
func plainNight(h *hotel.Hotel, offer pricing.Offer, night hotel.Day) (hotel.Money, bool) {
	own, general := offer.Kind.Rate, h.BaseRate
	factor := big.NewRat(int64(offer.Package.Modifier), 1e6)
	for _, line := range h.Rates {
		switch {
		case !line.CoversDay(night) || !line.CoversOffer(offer.Kind.ID, offer.Package.ID, offer.Stay.Nights()):
		case line.Price == nil:
			factor.Mul(factor, big.NewRat(1e6+int64(line.Change), 1e6))
		case len(line.Rooms) > 0:
			own = line.Price
		default:
			general = line.Price
		}
	}
	guests := h.Occupancy(offer.Party)
	var childPrice hotel.Money
	for _, age := range offer.Party.Ages() {
		if at := slices.IndexFunc(h.Children, func(band hotel.ChildBand) bool { return age <= band.MaxAge }); at >= 0 {
			childPrice += h.Children[at].Price
		}
	}
	room, priced := own.For(guests.Adults)
	if own == nil {
		room, priced = general.For(guests.Adults)
		for _, code := range offer.Kind.Features {
			room += h.Feature(code).Surcharge
		}
	}
	exact := factor.Mul(factor, big.NewRat(int64(room), 1)).Add(factor, big.NewRat(1, 2))
	return hotel.Money(new(big.Int).Quo(exact.Num(), exact.Denom()).Int64()) + childPrice +
		offer.Package.PerAdultNight*hotel.Money(guests.Adults) + offer.Package.PerChildNight*hotel.Money(guests.ChildBeds), priced
}

func TestRandomPricesFollowTheFormulaAndAddUp(t *testing.T) {
	sold, refused := 0, 0
	for seed := range uint64(600) {
		dice := hoteltest.NewDice(seed, hotel.Date(2027, 3, 1))
		h := dice.Hotel()
		if seed%10 == 0 {
			// So many odd percentages that their product outgrows 64 bits.
			h.Rates = append(h.Rates, slices.Repeat([]hotel.Rate{{Change: 12_347}}, 6)...)
		}
		now := at("2027-03-01T12:00:00Z", h)
		offer := pricing.Offer{Stay: dice.Stay(), Party: dice.Party(3), Extras: hoteltest.Some(dice, h.Extras, 2)}
		quoter := pricing.NewTariff(h).Quoter(offer, now)
		for kind := range h.Kinds {
			for pkg := range h.Offered() {
				offer.Kind, offer.Package = &h.Kinds[kind], &h.Offered()[pkg]
				quote, refusal := pricing.Sell(h, offer, now)
				total, reason := quoter.Total(kind, pkg)
				require.Equal(t, refusal == nil, reason == 0, "seed %d", seed)
				if refusal != nil {
					refused++
					continue
				}
				sold++
				require.Equal(t, quote.Total, total, "seed %d", seed)
				require.Equal(t, quote, quoter.Quote(kind, pkg), "seed %d", seed)
				checkLines(t, h, offer, quote)
			}
		}
	}
	assert.Greater(t, min(sold, refused), 1000)
}

func checkLines(t *testing.T, h *hotel.Hotel, offer pricing.Offer, quote hotel.Quote) {
	var sum hotel.Money
	for night := range offer.Stay.EachNight() {
		price, priced := plainNight(h, offer, night)
		require.True(t, priced)
		require.Equal(t, price, quote.Nights[night-offer.Stay.Arrival])
		sum += price
	}
	require.Len(t, quote.Extras, len(offer.Extras))
	for _, extra := range quote.Extras {
		sum += extra.Amount
	}
	require.Equal(t, sum, quote.Subtotal)
	for _, tax := range quote.Taxes {
		if !tax.Included {
			sum += tax.Amount
		}
	}
	require.Equal(t, sum, quote.Total)
}
