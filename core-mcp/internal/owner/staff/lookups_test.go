package staff_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func numbers(bookings ...*booking.Booking) (all []string) {
	for _, b := range bookings {
		all = append(all, b.Number)
	}
	return all
}

func TestFindNarrowsByEachFilterAndPages(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		suite, double, held := f.Book("suite", 1, 3), f.Book("double", 3, 5), f.Hold("double", 8, 9)
		find := func(query string, status booking.Status, first, last hotel.Day) []string {
			found, err := f.desk.Find(f.Context(), query, staff.Filter{Status: status}, first, last, staff.Page{})
			require.NoError(f, err)
			return numbers(found.Bookings...)
		}
		assert.Equal(f, numbers(held, double, suite), find("RUÍZ ana", "", 0, 0))
		assert.Equal(f, numbers(suite), find("9", "", 0, 0), "a room's number")
		assert.Equal(f, numbers(double), find(double.Number, "", 0, 0))
		assert.Empty(f, find(double.Number, booking.Pending, 0, 0))
		assert.Equal(f, numbers(held), find("", booking.Pending, 0, 0))
		assert.Equal(f, numbers(double), find("", "", july(3), july(7)), "the day of departure is no night")
		assert.Empty(f, find("%", "", 0, 0))

		first, err := f.desk.Find(f.Context(), "", staff.Filter{}, 0, 0, staff.Page{Limit: 2})
		require.NoError(f, err)
		rest, err := f.desk.Find(f.Context(), "", staff.Filter{}, 0, 0, staff.Page{Limit: 1, Cursor: first.Next})
		require.NoError(f, err)
		assert.Equal(f, numbers(held, double, suite), numbers(append(first.Bookings, rest.Bookings...)...))
		assert.Empty(f, rest.Next)
	})
}

func TestAHoldThatRanOutIsGoneWithoutAWorker(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		leaving, arriving := f.Book("suite", 1, 2), f.Hold("suite", 2, 4)
		f.Book("double", 1, 3)
		day, err := f.desk.Day(f.Context(), july(2))
		require.NoError(f, err)
		assert.Equal(f, []any{numbers(arriving), numbers(leaving), 1}, []any{numbers(day.Arrivals...), numbers(day.Departures...), day.StayingOn})
		assert.Equal(f, []int{0, 0, 0, 1, 1}, f.calendar().Kinds[1].Free)
		attention, err := f.desk.Attention(f.Context())
		require.NoError(f, err)
		assert.False(f, attention.NoWorker)

		f.Now = f.Now.Add(time.Hour)
		day, err = f.desk.Day(f.Context(), july(2))
		require.NoError(f, err)
		assert.Empty(f, day.Arrivals)
		assert.Equal(f, []int{0, 1, 1, 1, 1}, f.calendar().Kinds[1].Free)
		attention, err = f.desk.Attention(f.Context())
		require.NoError(f, err)
		assert.True(f, attention.NoWorker)
	})
}

func TestOccupancySpreadsRevenueOverNightsAndKeepsFeesApart(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		f.Book("suite", 30, 34)
		f.Hold("double", 31, 32)
		f.wrote(f.desk.Block(f.Context(), staff.BlockRequest{Room: "2", First: july(32), Last: july(40)}, false, true))
		noShow := f.Book("double", 29, 31)
		f.Now = july(29).Time()
		f.wrote(f.desk.Cancel(f.Context(), noShow.Number, nil, false, agree(100)))
		f.Hold("double", 31, 32)

		report, err := f.desk.Occupancy(f.Context(), 0, july(32))
		require.NoError(f, err)
		assert.Equal(f, []staff.Period{
			{First: july(29), Last: july(31), Sold: 2, OnHold: 1, Revenue: 40000, Fees: 10000},
			{First: july(32), Last: july(32), Sold: 1, Blocked: 1, Revenue: 20000},
		}, report.Months)
		assert.Equal(f, staff.Period{First: july(29), Last: july(32), Sold: 3, OnHold: 1, Blocked: 1, Revenue: 60000, Fees: 10000}, report.Total)
		assert.Equal(f, hotel.Money(20000), report.Total.AverageRate())
		assert.Zero(f, report.Days[0].AverageRate())
		assert.Equal(f, "lastNightFirst", f.Refused(f.desk.Occupancy(f.Context(), july(2), july(1))))
	})
}
