package staff

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestDescriptorsOfTheConnections(t *testing.T) {
	tooltest.Snapshot(t, nil, Connecting{}.Tools()...)
}
