package staff

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

func TestTheFileASpreadsheetAndStaffAllowTheSameLines(t *testing.T) {
	t.Parallel()
	const bare = "hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR }\nrooms: [{ id: double, number: 1, capacity: 2, rate: 100 }]\n"
	h := harness.NewHotel(t, "").Import(bare)
	desk := h.Core("--toolsets=staff").Client
	for _, tc := range []struct {
		line    args
		allowed bool
	}{
		{args{"percent": -100}, true},
		{args{"percent": -100.5}, false},
		{args{"percent": 0}, true},
		{args{"percent": 1000}, true},
		{args{"percent": 1000.5}, false},
		{args{"price": 333333333.33}, true},
		{args{"price": 333333333.34}, false},
		{args{"price": -1}, false},
		{args{"price": 90, "minNights": 365}, true},
		{args{"price": 90, "minNights": 366}, false},
		{args{"price": 90, "from": "1971-01-01", "to": "2999-12-31"}, true},
		{args{"price": 90, "from": "1970-12-31"}, false},
		{args{"price": 90, "to": "3000-01-01"}, false},
		{args{"price": 90, "from": day(2), "to": day(1)}, false},
		{args{"minStay": 60}, true},
		{args{"minStay": 365}, true},
		{args{"minStay": 366}, false},
		{args{"minStay": -1}, false},
	} {
		section, tool := "rates", "set_rate"
		cells := args{"from": "any", "to": "any", "price": "", "percent": "", "minNights": "", "minStay": ""}.With(tc.line)
		if tc.line["minStay"] != nil {
			section, tool, cells["price"] = "restrictions", "set_restriction", 90
		}
		line, err := json.Marshal(tc.line)
		require.NoError(t, err)
		file := h.Run("import", "--dry-run", h.File("hotel.yaml", fmt.Sprintf("%s%s: [%s]", bare, section, line)))
		assert.Equal(t, tc.allowed, file.ExitCode == 0, "the file, %s: %s", line, file.Stderr)

		table := "from,from nights,minimum stay,percent,price,to\n"
		for _, name := range slices.Sorted(maps.Keys(cells)) {
			if number, ok := cells[name].(float64); ok {
				cells[name] = fmt.Sprintf("%.2f", number)
			}
			table += fmt.Sprint(cells[name], ",")
		}
		sheet := h.Run("import", "--dry-run", "--as", "rates", h.File("rates.csv", table))
		assert.Equal(t, tc.allowed, sheet.ExitCode == 0, "a spreadsheet, %s: %s", line, sheet.Stderr)

		staff := desk.Call(tool, tc.line)
		assert.Equal(t, tc.allowed, staff.Fault == nil, "staff, %s: %s", line, staff.Text)
	}
}
