package guest

import (
	"context"
	"net/url"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func FindStayOptions(engine *search.Engine, bookings *booking.Service) tools.Tool {
	const mostGuests = hotel.MaxGuestsPerRoom * hotel.MaxRoomsPerStay
	wishes := func(description string) tools.Schema {
		return tools.List(tools.Text(search.MaxWishLength, ""), search.MaxWishes, description)
	}
	return tools.Tool{
		Name:  "find_stay_options",
		Title: "Find Stay Options",
		Description: "Use this when the guest wants a room, a price or availability at this hotel. It needs the dates and the number of adults: " +
			"ask for them, never guess. Put what the guest would like (a view, quiet, a romantic stay) in featurePriorities, " +
			"and only what they cannot do without in mustHave. For more than 6 guests, or separate rooms, set numberOfRooms. " +
			"It returns ranked offers, each with its totalPrice (all taxes included) and the id that create_booking takes, " +
			"or else the reason and nearby dates. It holds and books nothing.",
		ForHotel: func(h *hotel.Hotel) (string, []string) { return present.DescribeWishes(h), pictureOrigins(h) },
		Input: tools.Object([]string{"arrival", "departure", "numberOfAdults"}, tools.Properties{
			"arrival":          tools.Date("Check-in date, YYYY-MM-DD; today or later."),
			"departure":        tools.StayProperties["departure"],
			"numberOfAdults":   tools.Integer(1, mostGuests, "Adults in the whole party."),
			"numberOfChildren": tools.Integer(0, mostGuests-1, "Children under 18 in the whole party. Default 0, or as many as childAges has."),
			"childAges": tools.List(tools.Integer(0, hotel.AssumedChildAge, ""), mostGuests-1,
				"Each child's age on arrival. A child without one is priced as 17."),
			"numberOfRooms": tools.Integer(1, hotel.MaxRoomsPerStay,
				"Rooms for the party, each with an adult and at most 6 guests. Default 1; if no single room will do, combinations are offered anyway."),
			"featurePriorities": wishes("Wishes that rank the rooms: feature codes, themes or package words."),
			"mustHave":          wishes("Feature codes or package words that an offer must have. No themes."),
			"avoid":             wishes("Feature codes or package words that an offer must not have. No themes."),
			"extras":            tools.List(tools.Text(100, ""), hotel.MaxExtras, "Codes of the extras to include in the price."),
			"extraCounts":       tools.StayProperties["extraCounts"],
			"promoCode":         tools.StayProperties["promoCode"],
			"maxTotalPrice": tools.Amount("Budget for the whole stay and all rooms, with taxes, in the hotel's currency. Not per night. " +
				"Leave out if there is none."),
			"sort":  tools.OneOf("match (default): the best fit first. price: the cheapest first.", search.SortByMatch, search.SortByPrice),
			"limit": tools.Integer(1, search.MaxLimit, "How many offers to return. Default 4."),
		}),
		Output:  wire.SearchResult{},
		Effect:  tools.Reads,
		Failure: "Unable to retrieve recommendations. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.SearchInput) (tools.Reply, error) {
			result, err := engine.Find(ctx, searchInput(in), func(ctx context.Context, code string) error {
				return bookings.AdmitCode(ctx, call.Actor(booking.AsGuest), code)
			})
			if err != nil {
				return tools.Reply{}, err
			}
			found := present.NewSearch(result, in)
			return tools.Reply{Text: found.Text(), Data: found.Structured(), Details: found.Details()}, nil
		}),
	}
}

func searchInput(in wire.SearchInput) search.Input {
	return search.Input{
		Arrival: in.Arrival, Departure: in.Departure,
		NumberOfAdults: in.NumberOfAdults, NumberOfChildren: in.NumberOfChildren, ChildAges: in.ChildAges, NumberOfRooms: in.NumberOfRooms,
		Parties:           present.Each(in.Parties, func(p wire.RoomParty) search.RoomParty { return search.RoomParty(p) }),
		FeaturePriorities: in.FeaturePriorities, MustHave: in.MustHave, Avoid: in.Avoid, Extras: in.Extras, ExtraCounts: in.ExtraCounts,
		MaxTotalPrice: in.MaxTotalPrice, PromoCode: in.PromoCode, Sort: in.Sort, Limit: in.Limit,
	}
}

// pictureOrigins lists the sites that cards load pictures from.
func pictureOrigins(h *hotel.Hotel) (origins []string) {
	add := func(images []hotel.Image) {
		for _, image := range images {
			if address, err := url.Parse(image.URL); err == nil && address.Scheme == "https" {
				origins = append(origins, "https://"+address.Host)
			}
		}
	}
	for _, kind := range h.Kinds {
		add(kind.Images)
	}
	for _, feature := range h.Features {
		add(feature.Images)
	}
	slices.Sort(origins)
	return slices.Compact(origins)
}
