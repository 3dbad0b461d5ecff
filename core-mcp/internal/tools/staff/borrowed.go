package staff

import (
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
)

// briefly is what staff read of the guests' tools. It says nothing of the hotel, so the staff tools' size is the same at any hotel.
var briefly = map[string]string{
	"find_stay_options": "Offers and prices for given dates; quote totalPrice. get_hotel_info has the codes of features and extras. " +
		"featurePriorities rank the offers, mustHave filters them, and parties says who shares which room.",
	"find_dates":     "The cheapest offer for each possible arrival, when the dates are flexible.",
	"get_hotel_info": "What guests are told of the hotel, on a topic or all of it, and today's date there.",
}

// Borrowed is the guests' own tools, with which staff quote prices on the phone.
func Borrowed(guests ...tools.Tool) []tools.Tool {
	for i := range guests {
		tool := &guests[i]
		tool.Description, tool.Input, tool.ForHotel = briefly[tool.Name], tool.Input.Bare().With(nil), nil
		// Staff read the hotel's language.
		delete(tool.Input["properties"].(tools.Properties), "locale")
		// Staff know the rooms by the hotel's own names, whichever language the desk is in.
		handle := tool.Handle
		tool.Handle = func(ctx context.Context, call tools.Call) (tools.Reply, error) {
			return handle(hotel.WithLocale(ctx, ""), call.Having("book_for_guest"))
		}
	}
	return guests
}
