package staff

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

// sums are made from the export alone. Amounts are cents.
type sums struct {
	sold, onHold  int
	revenue, fees float64
	// cut counts the nights of stays that lie partly outside. Each one's share is rounded to a whole cent.
	cut int
}

func date(t *testing.T, text string) time.Time {
	parsed, err := time.Parse(time.DateOnly, text)
	require.NoError(t, err)
	return parsed
}

func sumRows(t *testing.T, rows []map[string]string, from, to string) (s sums) {
	cents := func(text string) float64 {
		amount, err := strconv.ParseFloat(text, 64)
		require.NoError(t, err)
		return math.Round(100 * amount)
	}
	for _, row := range rows {
		var inside, all int
		for night := date(t, row["arrival"]); night.Format(time.DateOnly) < row["departure"]; night = night.AddDate(0, 0, 1) {
			if all++; from <= night.Format(time.DateOnly) && night.Format(time.DateOnly) <= to {
				inside++
			}
		}
		switch row["status"] {
		case "confirmed":
			s.sold += inside
			s.revenue += cents(row["total"]) * float64(inside) / float64(all)
			if inside < all {
				s.cut += inside
			}
		case "pending":
			s.onHold += inside
		case "cancelled":
			if from <= row["arrival"] && row["arrival"] <= to {
				s.fees += cents(row["cancellation fee"])
			}
		}
	}
	return s
}

func TestOccupancyAndRevenueAgreeWithTheExport(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		random := rand.New(rand.NewPCG(6, 4))
		table := []string{"room,arrival,departure,guest,total,status"}
		for _, room := range []string{"11", "12", "13", "21"} {
			for arrival := -120; arrival < 120; arrival += random.IntN(4) {
				departure := arrival + 1 + random.IntN(7)
				// The days around today are left for the writes below.
				if departure < 0 || arrival > 15 {
					status := []string{"confirmed", "confirmed", "confirmed", "cancelled"}[random.IntN(4)]
					table = append(table, fmt.Sprintf("%s,%s,%s,Ana Ruiz,%d.%02d,%s", room, day(arrival), day(departure), 50+random.IntN(900), random.IntN(100), status))
				}
				arrival = departure
			}
		}
		in.importBookings(table...)
		in.importBookings("room,arrival,departure,guest,status,expires utc", "21,2027-03-13,2027-03-15,Li Wei,pending,2099-01-01T00:00:00Z")
		in.write("cancel_for_guest", args{"confirmationNumber": in.book(suite, 1, 3)})
		in.write("change_for_guest", args{"confirmationNumber": in.book(suite, 4, 6), "departure": day(7), "agreedTotal": 500})
		more := []args{{"roomId": "double", "numberOfAdults": 2}, {"roomId": "double", "numberOfAdults": 1}}
		group := in.write("book_for_guest", inRoom("11", 0, 3).With(args{"additionalRooms": more}))
		in.write("cancel_for_guest", args{"confirmationNumber": group.Booking.ConfirmationNumber, "room": 2})
		in.write("erase_guest", args{"email": emma})
		in.write("block_room", args{"roomNumber": "12", "from": day(8), "to": day(10)})

		rows := in.exported()
		for _, by := range []string{"day", "month"} {
			report := harness.Must[wire.Occupancy](in.staff, "get_occupancy", args{"from": day(-130), "to": day(130), "by": by})
			require.Len(t, report.Periods, map[string]int{"day": 261, "month": 10}[by])
			var revenue float64
			for _, period := range append(report.Periods, report.Total) {
				want := sumRows(t, rows, period.From, period.To)
				nights := date(t, period.To).Sub(date(t, period.From)).Hours()/24 + 1
				span := period.From + " to " + period.To
				assert.Equal(t, []int{want.sold, want.onHold}, []int{period.NightsSold, period.NightsOnHold}, span)
				assert.InDelta(t, 100*float64(want.sold)/(4*nights), period.OccupancyPercent, 0.0501, span)
				assert.InDelta(t, want.revenue, 100*period.Revenue, float64(want.cut)+0.01, span)
				assert.InDelta(t, want.fees, 100*period.CancellationFees, 0.01, span)
				revenue += period.Revenue
			}
			total := report.Total
			assert.InDelta(t, 2*total.Revenue, revenue, 0.001, "the periods add up to the total")
			assert.Equal(t, []int{2, 3}, []int{total.NightsOnHold, total.NightsBlocked})
			assert.Positive(t, total.CancellationFees)
			assert.Greater(t, total.NightsSold, 400)
			t.Logf("%d rows: %d nights sold, revenue %.2f, fees %.2f", len(rows), total.NightsSold, total.Revenue, total.CancellationFees)
		}
	})
}
