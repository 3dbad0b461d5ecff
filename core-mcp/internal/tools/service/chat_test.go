package service

import (
	"testing"

	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/tooltest"
)

func TestConciergeDescriptors(t *testing.T) {
	for _, tool := range []tools.Tool{Chat(nil), GetConversation(nil), ListConversations(nil)} {
		tooltest.Snapshot(t, nil, tool)
	}
}
