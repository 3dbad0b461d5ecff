package release

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// A model reads a toolset's tools in every conversation, whether or not it calls one.
func TestTheDemosToolsAreBrief(t *testing.T) {
	t.Parallel()
	for _, set := range []struct {
		name, has string
		most      int
	}{{"guest", "create_booking", 22_000}, {"staff", "update_hotel", 32_000}} {
		sizes, total := map[string]int{}, 0
		for listed, err := range harness.NewHotel(t, "").Core("--toolsets", set.name, "--no-jobs", "--sign-in").Tools(t.Context(), nil) {
			require.NoError(t, err)
			schema, err := json.Marshal(listed.InputSchema)
			require.NoError(t, err)
			sizes[listed.Name] = utf8.RuneCountInString(listed.Description + string(schema))
			total += sizes[listed.Name]
		}
		require.Contains(t, sizes, set.has)
		t.Log(set.name, "characters:", total)
		assert.Less(t, total, set.most, "descriptions and input schemas: %v", sizes)
	}
}
