package hotelfile_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func TestChanges(t *testing.T) {
	assert.Empty(t, hotelfile.Changes(everyKey(t), everyKey(t)))

	after := inn(t)
	after.CheckIn = 14 * 60
	after.Kinds[0].Rate = hotel.Flat(9050)
	after.Kinds[2].ID = "suite"
	after.Restrictions[0].MinStay = 4
	slices.Reverse(after.Rates)
	after.Rates = append(after.Rates, hotel.Rate{Change: 1, StaffID: 1})
	after.Feeds = []hotel.Feed{{Room: "1", URL: "https://channel.example/secret"}}
	after.PMS = &hotel.PMS{URL: "https://pms.example/secret"}
	assert.Equal(t, []hotelfile.Change{
		{Section: "hotel", Lines: []string{"checkIn from 15:00 to 14:00"}},
		{Section: "rooms", Lines: []string{"removed family", "changed single: rate from 85 to 90.50", "added suite"}},
		{Section: "rates", Lines: []string{"the order changed"}},
		{Section: "restrictions", Lines: []string{
			"removed { from: 2027-07-01, to: 2027-08-31, minStay: 3 }", "added { from: 2027-07-01, to: 2027-08-31, minStay: 4 }",
		}},
		{Section: "feeds", Lines: []string{"added a feed of room 1"}},
		{Section: "pms", Lines: []string{"has a new url"}},
	}, hotelfile.Changes(inn(t), after))
}
