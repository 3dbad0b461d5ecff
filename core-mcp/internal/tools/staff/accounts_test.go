package staff

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestAccountDescriptors(t *testing.T) { tooltest.Snapshot(t, nil, Accounts(nil)...) }
