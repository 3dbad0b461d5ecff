package release

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// A model reads the guest's tools in every conversation, whether or not it calls one.
func TestTheDemosToolsAreBrief(t *testing.T) {
	t.Parallel()
	sizes, total := map[string]int{}, 0
	for listed, err := range harness.NewHotel(t, "").Core("--toolsets", "guest", "--no-jobs", "--sign-in").Tools(t.Context(), nil) {
		require.NoError(t, err)
		schema, err := json.Marshal(listed.InputSchema)
		require.NoError(t, err)
		sizes[listed.Name] = utf8.RuneCountInString(listed.Description + string(schema))
		total += sizes[listed.Name]
	}
	require.Contains(t, sizes, "create_booking")
	t.Log("characters:", total)
	assert.Less(t, total, 22_000, "descriptions and input schemas: %v", sizes)
}
