package service

import (
	"context"
	"encoding/base64"

	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
)

type paymentEvent struct {
	Payload   string `json:"payload"`
	Signature string `json:"signature"`
}

type webhookReply struct {
	Received bool `json:"received"`
}

func HandlePaymentEvent(cashier *payment.Cashier) tools.Tool {
	return tools.Tool{
		Name:        "handle_payment_event",
		Title:       "Handle Payment Event",
		Description: "Takes a webhook from Stripe. Only a signed event about one of this hotel's payments changes anything, and only once.",
		Input: tools.Object([]string{"payload", "signature"}, tools.Properties{
			"payload":   tools.Text(base64.StdEncoding.EncodedLen(256<<10), "The request's body, byte for byte, in base64."),
			"signature": tools.Text(4096, "The Stripe-Signature header."),
		}),
		Output:     webhookReply{},
		Effect:     tools.Writes,
		OpenWorld:  true,
		Idempotent: true,
		Failure:    "The event could not be recorded. Please send it again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in paymentEvent) (tools.Reply, error) {
			payload, err := base64.StdEncoding.DecodeString(in.Payload)
			if err != nil {
				return tools.Reply{}, refusal.Invalid("payload", "notBase64")
			}
			return tools.Reply{Text: "Received.", Data: webhookReply{Received: true}}, cashier.HandleEvent(ctx, payload, in.Signature)
		}),
	}
}
