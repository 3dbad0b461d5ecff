package prices_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

const farmhouse = `hotel: { name: Farmhouse, timezone: Europe/Paris, currency: EUR }
rooms:
  - { id: flat, name: Flat, number: 1, capacity: 4, rate: 90, maxAdults: 2 }
  - { id: barn, name: Barn, number: 2, capacity: 2, rate: 50 }
rates:
  - { rooms: flat, price: 510, per: week }
guests:
  - { place: 3+, price: 15 }
offers:
  - { name: Friends, promoCode: AMIS, percentOff: 10, of: room, uses: 1 }
extras:
  - { code: bike, name: Bike, price: 5, counted: true }
  - code: cleaning
    name: Cleaning
    compulsory: true
    prices:
      - { rooms: flat, price: 30 }
      - { rooms: barn, price: 20 }
      - { rooms: barn, nights: 14+, price: 0 }
restrictions:
  - { minStay: 2 }
  - { from: 2027-08-01, minStay: 5 }
  - { from: 2027-10-01, opensAt: 2099-01-01 }
`

func TestAQuoteNamesTheLineBehindEachAmount(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "")
	stay := strings.Fields("quote flat 2027-07-03 2027-07-11 --child-ages 7 --extra bike=2 --code amis")
	fromFile := h.Must(append(stay, "--file", h.File("farmhouse.yaml", farmhouse))...)
	assert.Equal(t, `Flat, 2027-07-03 to 2027-07-11 (8 nights), 2 adults, a child of 7, booked on 2027-03-01

Nights
  Sat 2027-07-03 to Fri 2027-07-09, 7 nights | 615.00 EUR
      = room 510.00 + guests with a price of their own 105.00
      line 6: { rooms: [flat], price: 510, per: week }
      line 8: { place: 3+, price: 15 }
  Sat 2027-07-10 | 105.00 EUR
      = room 90.00 + guests with a price of their own 15.00
      line 3: { id: flat, rate: 90 }
      line 8: { place: 3+, price: 15 }

Offers
  Friends | -60.00 EUR
      line 10: { name: Friends, promoCode: AMIS, uses: 1, percentOff: 10, of: room }

Extras
  Bike x 2 | 10.00 EUR
      line 12: { code: bike, name: Bike, price: 5, per: stay, counted: true }
  Cleaning, compulsory | 30.00 EUR
      line 13: { code: cleaning, name: Cleaning, per: stay, compulsory: true }
      line 17: { rooms: [flat], price: 30 }

Total | 700.00 EUR

Payments
  on arrival | 700.00 EUR

Cancelling
  from booking | 0.00 EUR
  from Thu 2027-07-01 15:00 | 80.57 EUR
  not coming at all | 80.57 EUR
      by default: freeCancellationHours: 48
      by default: cancellationFee: { nights: 1 }
`, regexp.MustCompile(`(\S) {2,}`).ReplaceAllString(fromFile, "$1 | "))
	assert.Equal(t, fromFile, h.Import(farmhouse).Must(stay...))
	assert.Contains(t, h.Import("# A comment moves every line.\n"+farmhouse).Must(stay...), "line 7: { rooms: [flat], price: 510")
}

func TestAQuoteSaysWhyNot(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(farmhouse)
	harness.Must[wire.StaffWrite](h.Core("--toolsets=staff").Client, "set_restriction", inJuly.With(harness.Args{"rooms": []string{"barn"}, "stopSell": true}))
	for arguments, want := range map[string]string{
		"flat 2027-08-02 2027-08-03":                  `minimum stay is 5 nights.*\n +line 22: `,
		"barn 2027-07-02 2027-07-05":                  `closed for sale.*\n +staff's line \d+: .*stopSell`,
		"flat 2027-07-02 2027-07-05 --adults 3":       "at most 2 adults",
		"flat 2099-02-01 2099-02-08":                  "days ahead|go on sale",
		"loft 2027-07-02 2027-07-05":                  "Choose from: flat, barn",
		"flat 2027-07-02 5.7.2027":                    `the departure, "5.7.2027", is not a date`,
		"flat 2027-01-02 2027-01-05":                  "give --booked-on",
		"flat 2027-07-02 2027-09-05":                  "maxStayNights is 30",
		"flat 2027-07-02 2027-07-05 --extra bike=two": "needs a count",
		"flat 2027-07-02 2027-07-05 --extra dog":      "Choose from: bike",
		"flat 2027-07-02 2027-07-05 --package half":   "Choose from: standard",
	} {
		out := h.Run(strings.Fields("quote " + arguments)...)
		assert.Equal(t, 1, out.ExitCode, arguments)
		assert.Regexp(t, want, out.Stdout+out.Stderr)
	}
	assert.Contains(t, h.Must(strings.Fields("quote flat 2099-02-01 2099-02-08 --booked-on 2099-01-02")...), "540.00")
	assert.Contains(t, h.Must(strings.Fields("quote flat 2027-07-02 2027-07-05 --code AMI")...), "The code is not applied")
}

func TestADryRunShowsEachChangedPriceAndWhatStaysWouldCost(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(farmhouse)
	harness.Must[wire.StaffWrite](h.Core("--toolsets=staff").Client, "set_rate", inJuly.With(harness.Args{"rooms": []string{"barn"}, "amount": -40}))
	edited := strings.NewReplacer("price: 510", "price: 520", "3+, price: 15", "3+, price: 16", "percentOff: 10", "percentOff: 12", "maxAdults: 2", "maxAdults: 3",
		"barn, price: 20", "barn, price: 25", "minStay: 5", "minStay: 6", "rate: 50", "rate: 35").Replace(farmhouse) + "terms: [{ deposit: 30% }]\n"
	report := h.Must("import", "--dry-run", h.File("edited.yaml", edited))
	for _, want := range []string{
		"added { rooms: [flat], price: 520, per: week }", "added { place: 3+, price: 16 }", "percentOff: 12", "maxAdults from 2 to 3", "minStay: 6",
		"changed cleaning: prices: removed { rooms: [barn], price: 20 }, added { rooms: [barn], price: 25 }", "added { deposit: { percent: 30 } }",
		"takes off more than some nights now cost", "2 adults, a child of 8: 242.00 EUR", "To pay: 72.60 EUR on booking; 169.40 EUR on arrival",
	} {
		assert.Contains(t, report, want)
	}
	assert.Contains(t, h.Run("export", "hotel").Stderr, "that staff have set are not in this file")
}

func TestTheDoctorAndTheSamplesFindEveryRoomOfThePublishedLists(t *testing.T) {
	lists, err := filepath.Glob(harness.Path(t, "examples", "price-lists", "*.yaml"))
	require.NoError(t, err)
	require.Len(t, lists, 10)
	for _, path := range lists {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			h := harness.NewHotel(t, "")
			assert.Contains(t, h.Must("import", "--dry-run", path), "To pay: ")
			h.Must("import", path)
			assert.NotContains(t, h.Run("doctor").Stdout, "be booked on any date")
			assert.Contains(t, h.Must("import", "--as", "rooms", h.File("rooms.csv", h.Must("export", "rooms"))), "No changes")
			assert.Contains(t, h.Import("restrictions: [{ stopSell: true }]").Run("doctor").Stdout, "no room can be booked on any date")
		})
	}
}

func TestATableKeepsWhatItCannotHoldOrRefuses(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(farmhouse)
	assert.Contains(t, h.Must("import", "--as", "rates", h.File("rates.csv", h.Must("export", "rates"))), "No changes")
	before := h.Import(strings.Replace(farmhouse, "per: week", "per: 3 nights", 1)).Must("export", "hotel")
	assert.Contains(t, h.Run("export", "rooms").Stderr, "no column for a room's limits")
	const unit = "the rate on line 6 of the hotel file has a unit (per: 3 nights)"
	assert.Contains(t, h.Run("export", "rates").Stderr, unit)
	assert.Contains(t, h.Run("import", "--as", "rates", h.File("rates.csv", "from,to,price,rooms\nany,any,80,flat\n")).Stderr, unit)
	onlyFlat := h.File("rooms.csv", "number,capacity,name,rate\n1,4,Flat,90\n")
	assert.Contains(t, h.Run("import", "--as", "rooms", onlyFlat).Stderr, `"barn", which the hotel file names under "extras"`)
	assert.Equal(t, before, h.Must("export", "hotel"))

	rates := h.Import("rates: [{ rooms: flat, price: 80 }]").Run("export", "rates")
	assert.Contains(t, rates.Stderr, "none of the hotel file's guests, offers and restrictions")
	assert.Contains(t, h.Must("import", "--as", "rates", h.File("rates.csv", rates.Stdout)), "No changes")
}

func TestExportedBookingsKeepTheirCountsAndTheirCode(t *testing.T) {
	t.Parallel()
	h, copied := harness.NewHotel(t, "").Import(farmhouse), harness.NewHotel(t, "").Import(farmhouse)
	stay := harness.Stay("standard_flat", "2027-07-03", "2027-07-05", email).With(harness.Args{"promoCode": "amis", "extraCounts": harness.Args{"bike": 3}})
	booked := h.Core().Confirm("create_booking", stay)
	export := h.Must("export", "bookings")
	assert.Regexp(t, "bike=3.*AMIS", export)

	copied.Must("import", "--as", "bookings", copied.File("bookings.csv", export))
	assert.Equal(t, export, copied.Must("export", "bookings"))
	core := copied.Core()
	again := harness.Must[wire.BookingResult](core.Client, "get_booking", harness.Key(booked.ConfirmationNumber, email))
	assert.Equal(t, booked.Details.Rooms, again.Details.Rooms)
	assert.False(t, *core.Search("2027-07-10", "2027-07-12", harness.Args{"promoCode": "AMIS"}).PromoCodeApplied, "its one use is taken")

	foreign := copied.File("old.csv", "room,arrival,departure,guest,promo code\n2,2027-06-01,2027-06-03,Ann Lee,OLD10\n")
	assert.Contains(t, copied.Must("import", "--as", "bookings", foreign), "no offer with this promo code")
}
