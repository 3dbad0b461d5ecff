package service

import (
	"testing"

	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestGetRoomCalendarDescriptor(t *testing.T) {
	tooltest.Snapshot(t, nil, GetRoomCalendar(nil, tools.Writes))
}
