package guest

import (
	"testing"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestSearchBusinessesDescriptor(t *testing.T) {
	tooltest.Snapshot(t, nil, SearchBusinesses(nil, hotel.Clock{}, 0))
}
