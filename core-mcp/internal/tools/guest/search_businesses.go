package guest

import (
	"context"

	"gauvendi/core-mcp/internal/chat/nearby"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// SearchBusinesses adds a question to a reading whose confidence is below threshold. current gives the hotel, or nil if there is none.
func SearchBusinesses(current func(context.Context) *hotel.Hotel, clock hotel.Clock, threshold float64) tools.Tool {
	service := nearby.Service{Threshold: threshold}
	return tools.Tool{
		Name:  "search_businesses",
		Title: "Search Nearby Businesses",
		Description: "Use this for restaurants, shops and services around the hotel, from its own guide, with distance, hours and a map link. " +
			"Give either query, or businessType and location with any filters. If the result has an ambiguity, ask its question.",
		Input: tools.Object(nil, tools.LocaleProperty.Bare(), tools.Properties{
			"query":          tools.Text(nearby.MaxQueryLength, "The user's words, in English or Spanish: cheap coffee with wifi near me, open now."),
			"businessType":   tools.Text(nearby.MaxPartLength, "Such as pharmacy, or Italian restaurant."),
			"location":       tools.Text(nearby.MaxPartLength, `An area, landmark or address. "near me" is the hotel, "there" the last place.`),
			"filters":        placeFilters(),
			"conversationId": tools.Text(nearby.MaxPartLength, "Long, random, and the same throughout a conversation."),
		}),
		Output:  wire.PlacesResult{},
		Effect:  tools.Reads,
		Failure: "Unable to search for places. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.PlacesInput) (tools.Reply, error) {
			h := current(ctx).In(call.Locale)
			if h == nil {
				return tools.Reply{}, refusal.Busy.New("guideBusy")
			}
			if in.ConversationID == "" && len(call.Conversation) <= nearby.MaxPartLength {
				in.ConversationID = call.Conversation
			}
			// Models pick ids like "1", so the host's own id of the chat also keeps conversations apart.
			result, err := service.Search(h, clock.At(h.Zone()), call.Caller.Subject+"\n"+call.Conversation, in)
			if err != nil {
				return tools.Reply{}, err
			}
			return tools.Reply{Text: nearby.Text(result), Data: result, Details: nearby.Details(result)}, nil
		}),
	}
}

func placeFilters() tools.Schema {
	word := tools.Text(nearby.MaxPartLength, "")
	return tools.Object(nil, tools.Properties{
		"rating":      tools.Schema{"type": "number", "minimum": 1, "maximum": 5}.Described("At least."),
		"price":       tools.Integer(1, 4, "1 (cheap) and 2 mean at most, 3 and 4 at least."),
		"openNow":     tools.Flag(""),
		"openLate":    tools.Flag("After 22:00."),
		"open24Hours": tools.Flag(""),
		"openOn":      tools.OneOf("", nearby.Days()...),
		"openAt":      tools.Text(5, "HH:MM."),
		"distance": tools.Object([]string{"value", "unit"}, tools.Properties{
			"value": tools.Amount(""),
			"unit":  tools.OneOf("", "miles", "km", "meters", "feet", "blocks", "minutes"),
			"mode":  tools.OneOf("For minutes.", "walk", "drive"),
		}).Described("At most."),
		"cuisine":       word.Described("Such as sushi, or vegan."),
		"otherCuisines": tools.List(word, nearby.MaxListLength-1, "Alternatives."),
		"attributes":    tools.List(word, nearby.MaxListLength, "Such as wifi, outdoor seating, delivery, parking, wheelchair accessible."),
		"exclude":       tools.List(word, nearby.MaxListLength, "Types, cuisines or attributes."),
	}).Described("All must hold.")
}
