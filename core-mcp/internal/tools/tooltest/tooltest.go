// Package tooltest compares tool descriptors with their snapshots, so that a
// change to what clients see shows up as a diff to review.
package tooltest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
)

// Snapshot checks each tool against testdata/tools/NAME.json. With UPDATE_SNAPSHOTS=1 it writes the files instead.
func Snapshot(t *testing.T, h *hotel.Hotel, all ...tools.Tool) {
	t.Helper()
	descriptors, err := tools.Describe(all, h)
	require.NoError(t, err)
	for i, descriptor := range descriptors {
		require.NotZero(t, all[i].Effect, "%s must say whether it writes", descriptor.Name)
		got, err := json.MarshalIndent(descriptor, "", "  ")
		require.NoError(t, err)
		path := filepath.Join("testdata", "tools", descriptor.Name+".json")
		if os.Getenv("UPDATE_SNAPSHOTS") == "1" {
			require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
			require.NoError(t, os.WriteFile(path, append(got, '\n'), 0o644))
		}
		want, err := os.ReadFile(path)
		require.NoError(t, err, "run the test with UPDATE_SNAPSHOTS=1 to record a new tool")
		require.JSONEq(t, string(want), string(got), "%s changed; if that is meant, run the test with UPDATE_SNAPSHOTS=1", descriptor.Name)
	}
}
