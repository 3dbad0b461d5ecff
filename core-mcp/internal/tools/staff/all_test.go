package staff

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestStaffDescriptors(t *testing.T) { tooltest.Snapshot(t, nil, All(nil, nil, nil)...) }
