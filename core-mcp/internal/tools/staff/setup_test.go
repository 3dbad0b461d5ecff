package staff

import (
	"testing"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestSetupDescriptors(t *testing.T) {
	tooltest.Snapshot(t, nil, Setup(&hotelimport.Service{}, nil)...)
}
