package cli

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/refusal"
)

func TestTheLogWordsARefusal(t *testing.T) {
	var logged strings.Builder
	newLog(&logged, slog.LevelInfo).Error("failed", "error", fmt.Errorf("end holds: %w", refusal.Busy.New("databaseBusy")))
	require.Contains(t, logged.String(), `"error":"end holds: The hotel's database is busy`)
}
