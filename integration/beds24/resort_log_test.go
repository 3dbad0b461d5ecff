package beds24

import (
	"cmp"
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
)

// request is a row of the log, moved to a year that is still to come.
type request struct {
	serial, nights int
	room           fakes.Beds24Room
	arrival        time.Time
	// answered is closed once the rest is set.
	answered chan struct{}
	// theirID is set if a portal sold it, and number if we took it.
	theirID int
	number  string
	// confirmed is what the guest was last told.
	confirmed bool
}

func (r *request) email() string { return fmt.Sprintf("guest%d@example.com", r.serial) }

func (r *request) day(nights int) string {
	return r.arrival.AddDate(0, 0, nights).Format(time.DateOnly)
}

type event struct {
	*request
	on      string
	cancels bool
}

// resortLog has the requests of 1 to 30 nights for these room types that arrive between two days, and their cancellations, as they came.
func resortLog(t *testing.T, types []fakes.Beds24Room, first, last string) (events []event) {
	folder := os.Getenv("GAUVENDI_TEST_DATA")
	if folder == "" {
		t.Skip("GAUVENDI_TEST_DATA names no folder with stays-resort.csv.gz")
	}
	file, err := os.Open(filepath.Join(folder, "stays-resort.csv.gz"))
	require.NoError(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	require.NoError(t, err)
	rows, err := csv.NewReader(unpacked).ReadAll()
	require.NoError(t, err)
	serial := 0
	for _, row := range rows[1:] {
		cell := func(column string) string { return row[slices.Index(rows[0], column)] }
		nights, _ := strconv.Atoi(cell("nights"))
		room := slices.IndexFunc(types, func(r fakes.Beds24Room) bool { return strings.EqualFold(r.Name, cell("room_type")) })
		if room < 0 || nights < 1 || nights > 30 || cell("arrival") < first || cell("arrival") > last {
			continue
		}
		arrival, err := time.Parse(time.DateOnly, cell("arrival"))
		require.NoError(t, err)
		serial++
		r := &request{serial: serial, nights: nights, room: types[room], arrival: arrival.AddDate(12, 0, 0), answered: make(chan struct{})}
		if events = append(events, event{r, cell("booked_on"), false}); cell("cancelled_on") != "" {
			events = append(events, event{r, max(cell("cancelled_on"), cell("booked_on")), true})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.on, b.on) })
	return events
}
