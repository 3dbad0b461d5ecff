package prices_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const email = "emma@example.com"

type workedCase struct {
	Tests, Why         string
	BookedOn           string `yaml:"bookedOn"`
	Room, Board, Rate  string
	Arrival, Departure string
	Adults             int
	ChildAges          []int `yaml:"childAges"`
	Extras             map[string]int
	Code               string
	Total              float64
	DueAtBooking       *float64 `yaml:"dueAtBooking"`
	NoShowFee          *float64 `yaml:"noShowFee"`
	Cancellation       []struct {
		On  string
		Fee float64
	}
}

func (c workedCase) packageID() string {
	return cmp.Or(strings.Trim(c.Board+"-"+c.Rate, "-"), "standard")
}

func (c workedCase) booking() harness.Args {
	return harness.Args{
		"roomId": c.Room, "packageId": c.packageID(), "arrival": c.Arrival, "departure": c.Departure, "extraCounts": c.Extras, "promoCode": c.Code,
		"guestDetails": harness.Guest(email).With(harness.Args{"numberOfAdults": c.Adults, "childAges": c.ChildAges}),
	}
}

// cardTotal is what a search shows for the case's room and package, or 0.
func (c workedCase) cardTotal(core *harness.Core) float64 {
	found := core.Search(c.Arrival, c.Departure, harness.Args{
		"numberOfAdults": c.Adults, "childAges": c.ChildAges, "extraCounts": c.Extras, "promoCode": c.Code, "limit": 10,
	})
	for _, card := range found.Recommendations {
		for _, way := range append(card.OtherPackages, wire.OtherPackage{ID: card.PackageID, TotalPrice: card.TotalPrice}) {
			if card.RoomID == c.Room && way.ID == c.packageID() {
				return way.TotalPrice
			}
		}
	}
	return 0
}

// on starts a core whose hotel is at that date.
func on(h *harness.Hotel, date string) *harness.Core {
	h.Env = append(h.Env, "GAUVENDI_TODAY="+date)
	return h.Core()
}

type publishedList struct {
	Cases, Refused []workedCase
	// file is its hotel file.
	file string
}

func onEachList(t *testing.T, test func(*testing.T, publishedList)) {
	lists, err := filepath.Glob("testdata/*.yaml")
	require.NoError(t, err)
	require.Len(t, lists, 10)
	for _, path := range lists {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			var list publishedList
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			require.NoError(t, yaml.Unmarshal(data, &list))
			require.NotEmpty(t, list.Cases)
			list.file = harness.Path(t, "examples", "price-lists", filepath.Base(path))
			test(t, list)
		})
	}
}

func TestThePublishedListsSellToTheCent(t *testing.T) {
	onEachList(t, func(t *testing.T, list publishedList) {
		pgtest.EachDatabase(t, func(t *testing.T, db string) {
			h := harness.NewHotel(t, db)
			assert.NotContains(t, h.Must("import", list.file), "Warning")
			assert.Contains(t, h.Must("import", h.File("exported.yaml", h.Must("export", "hotel"))), "No changes")
			for _, c := range list.Cases {
				sellCase(t, h, c)
			}
			for _, c := range list.Refused {
				core := on(h, c.BookedOn)
				assert.Zero(t, c.cardTotal(core), c.Why)
				assert.Contains(t, []string{"ERR_NO_AVAILABILITY", "ERR_INVALID_INPUT"}, string(core.Call("create_booking", c.booking()).Code()), c.Why)
			}
		})
	})
}

func sellCase(t *testing.T, h *harness.Hotel, c workedCase) {
	core := on(h, c.BookedOn)
	assert.InDelta(t, c.Total, c.cardTotal(core), 0, "the card of %s", c.Tests)
	booked := core.Confirm("create_booking", c.booking())
	assert.InDelta(t, c.Total, booked.Details.TotalPrice, 0, c.Tests)
	var dueNow, dueInAll float64
	for _, part := range booked.Details.PaymentSchedule {
		if dueInAll += part.Amount; part.DueOn == c.BookedOn {
			dueNow += part.Amount
		}
	}
	assert.InDelta(t, c.Total, dueInAll, 1e-6, "the schedule of %s", c.Tests)
	if c.DueAtBooking != nil {
		assert.InDelta(t, *c.DueAtBooking, dueNow, 0, "the deposit of %s", c.Tests)
	}
	if c.NoShowFee != nil {
		assert.Equal(t, c.NoShowFee, booked.Details.Rooms[0].Terms.NoShowFee, c.Tests)
	}
	key := harness.Key(booked.ConfirmationNumber, email)
	for _, step := range c.Cancellation {
		rehearsed := harness.Must[wire.BookingResult](on(h, step.On).Client, "cancel_booking", key)
		assert.InDelta(t, step.Fee, *rehearsed.Fee, 0, "cancelling %s on %s", c.Tests, step.On)
	}
	// The next case may need the same room.
	core.Confirm("cancel_booking", key)
}
