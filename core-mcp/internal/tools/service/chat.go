package service

import (
	"context"
	"fmt"
	"math"
	"strings"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

var clientID = tools.Integer(0, math.MaxInt32, "The site's own number for the client")

func Chat(chats *concierge.Service) tools.Tool {
	const mostGuests = hotel.MaxGuestsPerRoom * hotel.MaxRoomsPerStay
	personalData := tools.Properties{}
	for field := range strings.FieldsSeq("nombre primerApellido segundoApellido numeroDocumento genero correo telefono1 telefono2 ciudadReferencia " +
		"paisReferencia") {
		personalData[field] = tools.Text(concierge.MaxFormField, "")
	}
	return tools.Tool{
		Name:        "chat",
		Title:       "Chat With the Concierge",
		Description: "Answers one message of a guest. It books only on the guest's plain yes to the summary that it last showed.",
		Input: tools.Object([]string{"message"}, tools.Properties{
			"message":        tools.Text(concierge.MaxMessage, "What the guest wrote"),
			"conversationId": tools.Text(36, "From an earlier answer; without it a conversation starts"),
			"clienteId":      clientID,
			"context": tools.Object(nil, tools.Properties{
				"fechaEntrada": tools.Date("Arrival"), "fechaSalida": tools.Date("Departure"),
				"cantidadAdultos": tools.Integer(1, mostGuests, "Adults"), "cantidadNinhos": tools.Integer(0, mostGuests, "Children"),
			}),
			"useWeb":       tools.Flag("Force or forbid a web search"),
			"personalData": tools.Object(nil, personalData),
			"summaryId":    tools.Text(64, "The summary that the guest sees; a yes then counts for no other"),
			"locale":       tools.Text(35, "The language to use until the guest's words show one"),
		}),
		Output:        wire.ChatResponse{},
		Effect:        tools.Destroys,
		OpenWorld:     true,
		Failure:       "The concierge could not answer. Please send your message again.",
		EnglishErrors: true,
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.ChatRequest) (tools.Reply, error) {
			reply, err := chats.Chat(ctx, call.Actor(booking.AsGuest), in)
			return tools.Reply{Text: reply.Message, Data: reply.ChatResponse, Booked: reply.Booked}, err
		}),
	}
}

type conversationInput struct {
	ID string `json:"id"`
}

func GetConversation(chats *concierge.Service) tools.Tool {
	return tools.Tool{
		Name:          "get_conversation",
		Title:         "Get Conversation",
		Description:   "Gives a conversation with the concierge, and the booking that it is putting together.",
		Input:         tools.Object([]string{"id"}, tools.Properties{"id": tools.Text(36, "The conversation's id")}),
		Output:        wire.ConversationHistory{},
		Effect:        tools.Reads,
		Failure:       "Unable to load the conversation. Please try again.",
		EnglishErrors: true,
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in conversationInput) (tools.Reply, error) {
			history, err := chats.History(ctx, in.ID)
			return tools.Reply{Text: fmt.Sprintf("%d messages.", len(history.Messages)), Data: history}, err
		}),
	}
}

type clientInput struct {
	ClienteID *int64 `json:"clienteId"`
}

// ListConversations has a route for staff only, since client numbers can be guessed.
func ListConversations(chats *concierge.Service) tools.Tool {
	return tools.Tool{
		Name:          "list_conversations",
		Title:         "List Conversations",
		Description:   fmt.Sprintf("Lists a client's last %d conversations with the concierge, the most recent first.", concierge.MaxListed),
		Input:         tools.Object([]string{"clienteId"}, tools.Properties{"clienteId": clientID}),
		Output:        wire.ConversationList{},
		Effect:        tools.Reads,
		Failure:       "Unable to load the conversations. Please try again.",
		EnglishErrors: true,
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in clientInput) (tools.Reply, error) {
			if in.ClienteID == nil {
				return tools.Reply{}, refusal.Invalid("clienteId", "required")
			}
			list, err := chats.Histories(ctx, *in.ClienteID)
			return tools.Reply{Text: fmt.Sprintf("%d conversations.", len(list.Conversations)), Data: list}, err
		}),
	}
}
