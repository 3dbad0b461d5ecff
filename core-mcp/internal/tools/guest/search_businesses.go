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
		Description: "Use this when the user wants to find local businesses, restaurants, or services in a specific area. " +
			"It answers from the hotel's own guide to its neighbourhood, with distance, opening hours and a map link, and has no results for other towns. " +
			"Give either query, or businessType and location with any filters. If the result has an ambiguity, ask the user its question.",
		Input: tools.Object(nil, tools.Properties{
			"query": tools.Text(nearby.MaxQueryLength,
				`The request in the user's own words, in English or Spanish: "cheap coffee with wifi near me, open now".`),
			"businessType": tools.Text(nearby.MaxPartLength, `The kind of place: "pharmacy", "Italian restaurant", "coffee shop or bakery".`),
			"location": tools.Text(nearby.MaxPartLength,
				`A town, area, landmark or address as the user gave it. "near me" is the hotel, and "there" the conversation's last place.`),
			"filters": placeFilters(),
			"conversationId": tools.Text(nearby.MaxPartLength,
				`A long random text, the same for every search of one conversation, so that "near there" can be understood.`),
		}),
		Output:  wire.PlacesResult{},
		Effect:  tools.Reads,
		Failure: "Unable to search for places. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.PlacesInput) (tools.Reply, error) {
			h := current(ctx)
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
		"rating":      tools.Schema{"type": "number", "minimum": 1, "maximum": 5}.Described(`The lowest rating: 4 for "highly rated".`),
		"price":       tools.Integer(1, 4, "1 is cheap and 4 fine dining. 1 and 2 mean at most, 3 and 4 at least."),
		"openNow":     tools.Flag("Open at this moment."),
		"openLate":    tools.Flag("Open after 22:00."),
		"open24Hours": tools.Flag("Open all day and night."),
		"openOn":      tools.OneOf("Open on this day.", nearby.Days()...),
		"openAt":      tools.Text(5, "Open at this time of the hotel's day, as HH:MM."),
		"distance": tools.Object([]string{"value", "unit"}, tools.Properties{
			"value": tools.Amount(""),
			"unit":  tools.OneOf("", "miles", "km", "meters", "feet", "blocks", "minutes"),
			"mode":  tools.OneOf("For minutes.", "walk", "drive"),
		}).Described("The furthest from the location."),
		"cuisine":       word.Described(`For restaurants: "italian", "sushi", "vegan".`),
		"otherCuisines": tools.List(word, nearby.MaxListLength-1, "Cuisines that will do as well."),
		"attributes": tools.List(word, nearby.MaxListLength,
			`What the place must have, such as "wifi", "outdoor seating", "delivery", "takeout", "parking" or "wheelchair accessible".`),
		"exclude": tools.List(word, nearby.MaxListLength, "Types, cuisines and attributes that the user does not want."),
	}).Described("What the places must be. All apply together.")
}
