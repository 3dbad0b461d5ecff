package guest_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestHotelInfoAndPictureDescriptors(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	tooltest.Snapshot(t, demo, guest.GetHotelInfo(nil, hotel.Clock{}), guest.GetPicture(nil))
}
