package concierge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTodaysModelsAndOlderOnesTakeTheRequest(t *testing.T) {
	t.Parallel()
	for set, used := range map[string]string{"": "gpt-6-luna", "gpt-5.6": "gpt-5.6", "gpt-4o-mini": "gpt-4o-mini"} {
		h, model := withModel(t, "OPENAI_MODEL="+set)
		assert.Contains(t, newGuest(t, h.Adapter()).says(beyondTheRules).Message, "OK", used)
		require.Len(t, model.Requests(), 1)
		assert.True(t, model.Heard("POST", `"model":"`+used+`"`, `"tools"`), used)
	}
}
