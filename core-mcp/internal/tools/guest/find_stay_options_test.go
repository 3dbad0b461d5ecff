package guest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestFindStayOptionsDescriptor(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	tooltest.Snapshot(t, demo, guest.FindStayOptions(nil, nil, guest.Shop{}), guest.FindDates(nil, nil, guest.Shop{}))
}

func TestFindStayOptionsNamesTheSitesOfItsPictures(t *testing.T) {
	_, origins := guest.FindStayOptions(nil, nil, guest.Shop{}).ForHotel(&hotel.Hotel{
		Kinds:    []hotel.Kind{{Images: []hotel.Image{{URL: "https://b.example/1.jpg"}, {URL: "/media/2.jpg"}, {URL: "https://b.example/3.jpg"}}}},
		Features: []hotel.Feature{{Images: []hotel.Image{{URL: "https://a.example:8443/4.jpg"}}}},
	})
	assert.Equal(t, []string{"https://a.example:8443", "https://b.example"}, origins.Pictures)
}
