package service

import (
	"context"
	"math"
	"strings"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

var clientID = tools.Integer(0, math.MaxInt32, "The site's own number for the client")

// Chat is the tool chat.
func Chat(chats *concierge.Service) tools.Tool {
	const mostGuests = hotel.MaxGuestsPerRoom * hotel.MaxRoomsPerStay
	personalData := tools.Properties{}
	for field := range strings.FieldsSeq("nombre primerApellido segundoApellido numeroDocumento genero correo telefono1 telefono2 ciudadReferencia paisReferencia") {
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
		Output:    wire.ChatResponse{},
		Effect:    tools.Destroys,
		OpenWorld: true,
		Failure:   "The concierge could not answer. Please send your message again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.ChatRequest) (tools.Reply, error) {
			reply, err := chats.Chat(ctx, call.Actor(booking.AsGuest), in)
			return tools.Reply{Text: reply.Message, Data: reply.ChatResponse, Booked: reply.Booked}, err
		}),
	}
}
