package service

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

type conversationInput struct {
	ID string `json:"id"`
}

// GetConversation is the tool get_conversation.
func GetConversation(chats *concierge.Service) tools.Tool {
	return tools.Tool{
		Name:        "get_conversation",
		Title:       "Get Conversation",
		Description: "Gives a conversation with the concierge, and the booking that it is putting together.",
		Input:       tools.Object([]string{"id"}, tools.Properties{"id": tools.Text(36, "The conversation's id")}),
		Output:      wire.ConversationHistory{},
		Effect:      tools.Reads,
		Failure:     "Unable to load the conversation. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in conversationInput) (tools.Reply, error) {
			history, err := chats.History(ctx, in.ID)
			return tools.Reply{Text: fmt.Sprintf("%d messages.", len(history.Messages)), Data: history}, err
		}),
	}
}
