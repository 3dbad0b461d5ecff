package hotelimport_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	arrival, departure = "2027-03-15", "2027-03-17"
	email              = "emma@example.com"
)

func innFile(t *testing.T) string {
	data, err := os.ReadFile(harness.Path(t, "examples", "inn-hotel.yaml"))
	require.NoError(t, err)
	return string(data)
}

func edited(t *testing.T, file, old, replacement string) string {
	require.Contains(t, file, old)
	return strings.Replace(file, old, replacement, 1)
}

// refused imports a file that must fail and change nothing, and returns the message.
func refused(t *testing.T, h *harness.Hotel, file string, flags ...string) string {
	t.Helper()
	before := h.Must("export", "hotel")
	output := h.Run(append([]string{"import", h.File("other.yaml", file)}, flags...)...)
	require.Equal(t, 1, output.ExitCode, output.Stdout)
	require.Equal(t, before, h.Must("export", "hotel"))
	return output.Stderr
}

// largeHotel has 300 rooms in 100 room types. Kind k has feature k alone, at a surcharge of k.
func largeHotel() string {
	var file strings.Builder
	file.WriteString("hotel: { name: Grand, timezone: Europe/Lisbon, currency: EUR, baseRate: 100 }\ntaxes: [{ name: VAT, percent: 10 }]\nfeatures:\n")
	for k := range 100 {
		fmt.Fprintf(&file, "  - { code: F%d, name: Feature %[1]d, surcharge: %[1]d }\n", k)
	}
	file.WriteString("rooms:\n")
	for k := range 100 {
		fmt.Fprintf(&file, "  - { id: kind%d, numbers: [%[1]d01, %[1]d02, %[1]d03], capacity: 2, features: [F%[1]d] }\n", k)
	}
	file.WriteString("rates:\n  - { days: [fri, sat], percent: 15 }\n")
	for month := 1; month <= 12; month++ {
		fmt.Fprintf(&file, "  - { from: 2027-%02d-01, to: 2027-%02[1]d-28, price: %d }\n", month, 100+10*month)
	}
	file.WriteString("restrictions:\n  - { from: 2027-07-01, to: 2027-08-31, minStay: 2 }\n  - { from: 2028-07-01, opensAt: 2028-01-01 }\n")
	return file.String()
}

func TestALargeHotelImportsSellsAndExportsUnchanged(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db)
		assert.Contains(t, h.Must("import", h.File("grand.yaml", largeHotel())), "300 rooms in 100 room types. Receipt RC")

		core := h.Core()
		cards := core.Search("2027-07-01", "2027-07-03", harness.Args{"mustHave": []string{"F90"}}).Recommendations
		require.Len(t, cards, 1)
		// July's 170 and a surcharge of 90, for a Thursday and a Friday: (260 + 299) × 1.1.
		assert.Equal(t, 614.90, cards[0].TotalPrice)
		booked := core.Confirm("create_booking", harness.Stay(cards[0].ID, "2027-07-01", "2027-07-03", email))
		assert.Equal(t, "confirmed", booked.Status)
		assert.Equal(t, 614.90, booked.Details.TotalPrice)

		exported := h.Must("export", "hotel")
		assert.Contains(t, h.Must("import", h.File("exported.yaml", exported)), "No changes")
		assert.Contains(t, h.Must("import", "grand.yaml"), "No changes")
		assert.Equal(t, exported, harness.NewHotel(t, "").Import(exported).Must("export", "hotel"))
		h.Must("check")
	})
}

func TestEveryKeySurvivesTheDatabase(t *testing.T) {
	data, err := os.ReadFile(harness.Path(t, "core-mcp", "internal", "owner", "hotelfile", "testdata", "every-key.yaml"))
	require.NoError(t, err)
	file := edited(t, string(data), "url: /media/", "url: https://pictures.example/")
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(file)
		assert.Contains(t, h.Must("import", "hotel.yaml"), "No changes")
	})
}

func TestARunningServerSeesAnImportAtItsNextSearch(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(innFile(t))
		core := h.Core()
		cheapest := func() float64 {
			return core.Search(arrival, departure, harness.Args{"sort": "price"}).Recommendations[0].TotalPrice
		}
		require.Equal(t, 330.0, cheapest())
		booked := core.Confirm("create_booking", harness.Stay("bb_double", arrival, departure, email))

		sale := h.File("sale.yaml", "rates: [{ percent: -50 }]")
		preview := h.Must("import", "--dry-run", sale)
		assert.Contains(t, preview, "added { percent: -50 }")
		assert.Contains(t, preview, "154.00 EUR (No reembolsable) to 310.00 EUR (Media pensión)")
		require.Equal(t, 330.0, cheapest(), "a dry run writes nothing")

		h.Must("import", sale)
		assert.Equal(t, 170.0, cheapest())
		kept := harness.Must[wire.BookingResult](core.Client, "get_booking", harness.Key(booked.ConfirmationNumber, email))
		assert.Equal(t, 330.0, kept.Details.TotalPrice)
	})
}

func TestAnImportNeverHarmsABooking(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		inn := innFile(t)
		h := harness.NewHotel(t, db).Import(inn)
		core := h.Core()
		number := core.Confirm("create_booking", harness.Stay("bb_double", arrival, departure, email)).ConfirmationNumber

		shrunk := edited(t, inn, "capacity: 2", "capacity: 1")
		for want, file := range map[string]string{
			"double would be removed":                "rates: []\nrooms: [{ id: other, number: 99, capacity: 2 }]",
			"room 11 of double would be removed":     edited(t, inn, `"11", `, ""),
			"room 11 would move from double to twin": strings.ReplaceAll(inn, "double", "twin"),
			"would shrink from 2 to 1":               shrunk,
		} {
			message := refused(t, h, file)
			assert.Contains(t, message, want)
			assert.Contains(t, message, number+", 2027-03-15 to 2027-03-17")
		}
		assert.Contains(t, refused(t, h, edited(t, inn, "EUR", "USD")), "the currency cannot change from EUR to USD")

		h.Import(edited(t, inn, `, "16"`, ""))
		h.Import(shrunk, "--today", departure)
		h.Must("check")
	})
}

func TestAFaultyFileListsItsFaultsAndChangesNothing(t *testing.T) {
	inn := innFile(t)
	h := harness.NewHotel(t, "").Import(inn)
	message := refused(t, h, strings.NewReplacer("Posada", "Hostal", "rate: 85", "rate: -85", "[PET_FRIENDLY]", "[PET_FRENDLY]").Replace(inn))
	assert.Contains(t, message, "has 2 fault(s), so nothing was changed")
	assert.Contains(t, message, "line 27: rooms > single > rate: -85 is negative")
	assert.Contains(t, message, `line 33: rooms > double > features: unknown feature "PET_FRENDLY". Did you mean "PET_FRIENDLY"?`)

	assert.Contains(t, h.Run("import", "missing.yaml").Stderr, "there is no file missing.yaml")
	assert.Contains(t, h.Run("import", "rooms.csv").Stderr, "--as rooms")
}

func TestRoomsThatCannotBeSoldAreWarnedOf(t *testing.T) {
	h := harness.NewHotel(t, "")
	report := h.Must("import", h.File("hotel.yaml", `
hotel: { name: Inn, timezone: UTC, currency: EUR }
features: [{ code: SPA }]
packages: [{ id: spa, requires: [[SPA]] }]
rooms:
  - { id: unpriced, number: 1, capacity: 2, features: [SPA] }
  - { id: plain, number: 2, capacity: 2, rate: 90 }
  - { id: sound, number: 3, capacity: 2, rate: 90, features: [SPA] }`))
	assert.Contains(t, report, "Warning: unpriced has no price")
	assert.Contains(t, report, "Warning: plain qualifies for no package")
	assert.Equal(t, 2, strings.Count(report, "Warning"))
}

func TestInitWritesAFileThatImportsAndNeverOverwrites(t *testing.T) {
	h := harness.NewHotel(t, "")
	h.Must("init")
	assert.Contains(t, h.Must("import", "hotel.yaml"), "Imported My Hotel")

	h.File("hotel.yaml", "mine")
	assert.Equal(t, 1, h.Run("init").ExitCode)
	kept, err := os.ReadFile(filepath.Join(h.Dir, "hotel.yaml"))
	require.NoError(t, err)
	assert.Equal(t, "mine", string(kept))
}
