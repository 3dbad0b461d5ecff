package guest

import (
	"testing"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestSearchBusinessesDescriptor(t *testing.T) {
	tooltest.Snapshot(t, nil, SearchBusinesses(nil, hotel.Clock{}, 0))
}
