package service

import (
	"context"

	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/tools"
)

type managerCue struct {
	Token string `json:"token"`
}

func HandleManagerCue(reader *inbound.Service) tools.Tool {
	return tools.Tool{
		Name:        "handle_manager_cue",
		Title:       "Handle Channel Manager Cue",
		Description: "Takes a webhook from the channel manager, without its body, and has what changed there read soon.",
		Input:       tools.Object([]string{"token"}, tools.Properties{"token": tools.Text(100, "The secret in the webhook's address")}),
		Output:      webhookReply{},
		Effect:      tools.Writes,
		Idempotent:  true,
		Failure:     "The cue could not be recorded. Please send it again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in managerCue) (tools.Reply, error) {
			return tools.Reply{Text: "Received.", Data: webhookReply{Received: true}}, reader.Webhook(ctx, in.Token)
		}),
	}
}
