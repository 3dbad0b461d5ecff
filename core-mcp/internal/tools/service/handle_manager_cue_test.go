package service

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestHandleManagerCueDescriptor(t *testing.T) { tooltest.Snapshot(t, nil, HandleManagerCue(nil)) }
