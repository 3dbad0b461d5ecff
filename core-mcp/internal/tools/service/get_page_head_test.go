package service

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestGetPageHeadDescriptor(t *testing.T) {
	tooltest.Snapshot(t, nil, GetPageHead(nil, ""))
}
