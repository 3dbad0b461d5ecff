package service

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

type clientInput struct {
	ClienteID *int64 `json:"clienteId"`
}

// ListConversations is the tool list_conversations. Client numbers can be guessed, so its route is for staff.
func ListConversations(chats *concierge.Service) tools.Tool {
	return tools.Tool{
		Name:        "list_conversations",
		Title:       "List Conversations",
		Description: fmt.Sprintf("Lists a client's last %d conversations with the concierge, the most recent first.", concierge.MaxListed),
		Input:       tools.Object([]string{"clienteId"}, tools.Properties{"clienteId": clientID}),
		Output:      wire.ConversationList{},
		Effect:      tools.Reads,
		Failure:     "Unable to load the conversations. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in clientInput) (tools.Reply, error) {
			if in.ClienteID == nil {
				return tools.Reply{}, refusal.Invalid("clienteId", "required")
			}
			list, err := chats.Histories(ctx, *in.ClienteID)
			return tools.Reply{Text: fmt.Sprintf("%d conversations.", len(list.Conversations)), Data: list}, err
		}),
	}
}
