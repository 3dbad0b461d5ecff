package staff

import (
	"testing"

	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestDescriptorsOfWhatTheOwnerTakesAway(t *testing.T) {
	tooltest.Snapshot(t, nil, Download(nil), CalendarLinks(nil))
}
