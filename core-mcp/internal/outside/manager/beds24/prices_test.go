package beds24_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/integration/fakes"
)

const theirPrices = "channelManager: {provider: beds24, propertyId: 1234, rooms: {double: 5001}, prices: theirs}\n"

func (f *fixture) readPrices() (manager.PriceReport, error) {
	service := manager.Service{Store: f.Store, Bookings: f.Bookings, Provider: f.client, Log: slog.New(slog.DiscardHandler)}
	return service.ReadPrices(f.Context())
}

func (f *fixture) mustReadPrices() manager.PriceReport {
	f.Helper()
	report, err := f.readPrices()
	require.NoError(f, err)
	return report
}

// quote is the total of a stay in July, or the kind of its refusal.
func (f *fixture) quote(kind string, arrival, departure, adults int) string {
	h := f.Store.CurrentHotel(f.Context())
	offer := pricing.Offer{Kind: h.Kind(kind), Package: &h.Packages[1], Stay: july(arrival, departure), Party: hotel.Party{Adults: adults}}
	if refused := pricing.CheckRules(h, offer, nil, f.Bookings.Clock.At(h.Zone())); refused != nil {
		return refused.Cause.Kind
	}
	quote, refused := pricing.Price(h, offer)
	require.Nil(f, refused)
	return h.Currency.Decimal(quote.Total)
}

func (f *fixture) priceTrouble() (trouble manager.PriceTrouble) {
	require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) (err error) {
		trouble, err = manager.FindPriceTrouble(tx, f.Now)
		return err
	}))
	return trouble
}

func TestTheirCalendarBecomesOurLines(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.fake.SetDays(5001, "2083-07-01", "2083-07-20", fakes.Beds24Day{Price: 80, MinStay: 1, MaxStay: 364})
		for date, day := range map[string]fakes.Beds24Day{
			"2083-07-02": {Price: 95.5}, "2083-07-05": {Price: 80, MinStay: 3}, "2083-07-09": {Price: 80, Override: "blackout"},
			"2083-07-11": {Price: 80, Override: "noCheckInOrCheckOut"}, "2083-07-14": {Price: 80, MaxStay: 2},
		} {
			f.fake.SetDays(5001, date, date, day)
		}
		assert.Zero(f, f.mustReadPrices())
		assert.Empty(f, f.fake.Requests(), "the hotel keeps its own prices")

		f.Load(theirPrices)
		assert.Equal(f, "stopSell", f.quote("double", 1, 3, 2), "the file's price is not what the hotel asks")
		assert.Equal(f, []string{"double"}, f.priceTrouble().Unread)
		assert.Equal(f, manager.PriceReport{Priced: 19, Closed: 742, Changed: true}, f.mustReadPrices())
		for stay, wanted := range map[[2]int]string{
			{1, 3}: "175.50", {5, 7}: "minStay", {5, 8}: "240.00", {4, 6}: "160.00", {8, 10}: "stopSell", {8, 9}: "80.00", {11, 12}: "closedToArrival",
			{10, 11}: "closedToDeparture", {10, 12}: "160.00", {14, 17}: "maxStay", {20, 21}: "80.00", {20, 22}: "stopSell", {900, 901}: "stopSell",
		} {
			assert.Equal(f, wanted, f.quote("double", stay[0], stay[1], 2), stay)
		}
		assert.Equal(f, "400.00", f.quote("suite", 1, 3, 2), "it is not mapped")

		loaded := f.Store.CurrentHotel(f.Context())
		assert.False(f, f.mustReadPrices().Changed)
		assert.Same(f, loaded, f.Store.CurrentHotel(f.Context()))
	})
}

func TestTheirPriceRuleSaysWhomAPriceIsFor(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		byPerson, forTwo := double, suite
		byPerson.RestrictionStrategy = "stayThrough"
		byPerson.PriceRules = []map[string]any{{"id": 1, "priceFor": map[string]any{"type": "perPerson"}}}
		forTwo.PriceRules = []map[string]any{
			{"id": 1, "priceFor": map[string]any{"type": "upToPerson", "upToPersonValue": 2}, "extraPerson": 25},
			{"id": 2, "priceFor": map[string]any{"type": "perPerson"}},
		}
		f.fake.SetRooms(byPerson, forTwo)
		f.fake.SetDays(5001, "2083-07-01", "2083-07-09", fakes.Beds24Day{Price: 40})
		f.fake.SetDays(5001, "2083-07-05", "2083-07-05", fakes.Beds24Day{Price: 40, MinStay: 3})
		f.fake.SetDays(5002, "2083-07-01", "2083-07-09", fakes.Beds24Day{Price: 150})
		f.Load("channelManager: {provider: beds24, propertyId: 1234, rooms: {double: 5001, suite: 5002}, prices: theirs}")
		f.mustReadPrices()
		assert.Equal(f, []string{"80.00", "minStay", "150.00", "200.00"},
			[]string{f.quote("double", 1, 2, 2), f.quote("double", 4, 6, 2), f.quote("suite", 1, 2, 1), f.quote("suite", 1, 2, 4)})
	})
}

func TestTheirLinesLiveBesideTheOwnersAndStaffs(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		const own = "rates: [{rooms: double, price: 500, per: week}, {from: 2083-07-10, percent: 10}]\n"
		f.fake.SetDays(5001, "2083-07-01", "2083-07-20", fakes.Beds24Day{Price: 80})
		f.Load(own + theirPrices)
		require.NoError(f, f.Store.Write(f.Context(), func(tx *sqlstore.Tx) error {
			ninth := july(9, 10).Arrival
			_, err := tx.AddStaffRate(hotel.Rate{Scope: hotel.Scope{From: ninth, To: ninth, Rooms: []string{"double"}}, Price: hotel.Flat(6000)})
			return err
		}))
		exported := func() string {
			file, err := hotelfile.Export(f.Store.CurrentHotel(f.Context()))
			require.NoError(f, err)
			return string(file)
		}
		before := exported()
		f.mustReadPrices()
		assert.Equal(f, before, exported())
		f.Load(own + theirPrices)
		assert.Equal(f, []string{"560.00", "60.00", "88.00"}, []string{f.quote("double", 1, 8, 2), f.quote("double", 9, 10, 2), f.quote("double", 10, 11, 2)})
		byStaff := staff.LinesOf(f.Store.CurrentHotel(f.Context()))
		assert.Len(f, byStaff.Rates, 1)
		assert.Empty(f, byStaff.Restrictions)

		f.Load(own)
		assert.Equal(f, "100.00", f.quote("double", 1, 2, 2))
		f.Load(own + theirPrices)
		assert.Equal(f, "stopSell", f.quote("double", 1, 2, 2), "old prices do not come back")
	})
}

func TestAFailedReadingKeepsTheLastPrices(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.fake.SetDays(5001, "2083-07-01", "2083-07-02", fakes.Beds24Day{Price: 80})
		f.Load(theirPrices)
		f.mustReadPrices()
		f.pass(2 * time.Hour)
		for told, spoil := range map[string]func(){
			"calendar lacks room type 5001":      func() { f.fake.Next("GET /inventory", fakes.EmptyList) },
			"not what its API describes":         func() { f.fake.Next("GET /inventory", fakes.HTMLPage) },
			"none of the room types":             func() { f.fake.SetRooms(suite) },
			`in "USD", and the hotel's in "EUR"`: func() { f.fake.Set(func(w *fakes.Beds24Ways) { w.Currency = "USD" }) },
			"on 2083-07-02 is more than":         func() { f.fake.SetDays(5001, "2083-07-02", "2083-07-02", fakes.Beds24Day{Price: 1e30}) },
		} {
			spoil()
			_, err := f.readPrices()
			assert.ErrorContains(f, err, told)
			assert.Contains(f, f.priceTrouble().Failure, told)
			assert.True(f, f.priceTrouble().Stale)
			assert.Equal(f, "160.00", f.quote("double", 1, 3, 2))
			f.fake.SetRooms(double, suite)
			f.fake.Set(func(w *fakes.Beds24Ways) { w.Currency = "EUR" })
			f.fake.SetDays(5001, "2083-07-02", "2083-07-02", fakes.Beds24Day{Price: 70})
		}
		f.mustReadPrices()
		assert.Equal(f, "150.00", f.quote("double", 1, 3, 2))
		assert.False(f, f.priceTrouble().Stale)
		assert.Empty(f, f.priceTrouble().Failure)
	})
}
