package guest

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func AskHotel(service *questions.Service) tools.Tool {
	return tools.Tool{
		Name:        "ask_hotel",
		Title:       "Ask the Hotel",
		Description: "Use this when get_hotel_info has no answer, or only staff can help. They reply later by email. Without confirm it only rehearses.",
		Input: tools.Object([]string{"question", "email"}, tools.LocaleProperty.Bare(), tools.Properties{
			"question":           tools.Text(questions.MaxText, "No card, passport or health details."),
			"email":              tools.Text(254, "The guest's own."),
			"confirmationNumber": tools.Text(questions.MaxNumber, ""),
			"confirm":            tools.Flag("True once the guest agrees to send it."),
		}),
		Output: wire.AskHotelResult{},
		Effect: tools.Writes, OpenWorld: true, Idempotent: true,
		Failure: "Unable to send the question. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.AskHotelInput) (tools.Reply, error) {
			sent, err := service.Ask(ctx, call.Actor(booking.AsGuest), in.Question, in.Email, in.ConfirmationNumber, in.Confirm)
			result := wire.AskHotelResult{
				Status: "rehearsal", Question: sent.Text, Email: sent.Email,
				Message: "Rehearsal only: nothing is sent yet. Show the guest the question and the address. Only if they agree, call again with confirm: true.",
			}
			if in.Confirm {
				result.Status, result.Message = "sent", "The question is with the hotel's staff. Their answer will come by email, not in this chat."+
					present.When(sent.Contact != "", " If it is urgent, contact the hotel at %s.", sent.Contact)
			}
			return tools.Reply{Text: fmt.Sprintf("%s\nQuestion: %q\nAnswer to: %s", result.Message, sent.Text, sent.Email), Data: result}, err
		}),
	}
}

func ResendConfirmation(store notify.Store, bookings *booking.Service) tools.Tool {
	const message = "If this address has coming bookings here, an email with their numbers is on its way to it. This answer is the same if it has none. " +
		"If nothing comes in a few minutes, the guest should look in their spam folder, try another address of theirs, or contact the hotel."
	return tools.Tool{
		Name:        "resend_confirmation",
		Title:       "Resend Confirmation",
		Description: "Use this when the guest has lost their confirmation or its number. It mails that address its coming bookings, and shows none here.",
		Input:       tools.Object([]string{"email"}, tools.LocaleProperty.Bare(), tools.Properties{"email": tools.Text(254, "")}),
		Output:      wire.ResendConfirmationResult{},
		Effect:      tools.Writes, OpenWorld: true,
		Failure: "Unable to send the confirmation. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.ResendConfirmationInput) (tools.Reply, error) {
			err := notify.Resend(ctx, store, bookings, call.Actor(booking.AsGuest), in.Email)
			return tools.Reply{Text: message, Data: wire.ResendConfirmationResult{Message: message}}, err
		}),
	}
}
