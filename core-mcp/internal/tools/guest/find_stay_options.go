package guest

import (
	"context"
	"net/url"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/searchcount"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func wishList(description string) tools.Schema {
	return tools.List(tools.Text(search.MaxWishLength, ""), search.MaxWishes, description)
}

// needsProperties are the arguments of a search that hold whatever the dates.
var needsProperties = tools.Properties{
	"numberOfAdults":   tools.Integer(1, search.MaxGuests, "In the whole party. Needed unless parties is given."),
	"numberOfChildren": tools.Integer(0, search.MaxGuests-1, "Under 18. Default: as many as childAges has."),
	"childAges":        tools.List(tools.Integer(0, hotel.AssumedChildAge, ""), search.MaxGuests-1, "On arrival. A child without one is priced as 17."),
	"numberOfRooms":    tools.Integer(1, hotel.MaxRoomsPerStay, "Only if the guest names a number. A large party is offered several anyway."),
	"parties": tools.List(tools.Object([]string{"numberOfAdults"}, tools.Properties{
		"numberOfAdults": {"type": "integer"}, "numberOfChildren": {"type": "integer"}, "childAges": {"type": "array", "items": tools.Schema{"type": "integer"}},
	}), hotel.MaxRoomsPerStay, "Who shares which room, one entry a room, in place of the counts. Put first whoever needs an accessible or pet room."),
	"featurePriorities": wishList("What the guest would like: feature codes, themes or package words. Ranks the offers."),
	"mustHave":          wishList(`Only what they cannot do without: feature codes, package words or "` + search.FreeCancellation + `". No themes.`),
	"avoid":             wishList("What an offer must not have. No themes."),
	"extras":            tools.List(tools.Text(100, ""), hotel.MaxExtras, "Codes of extras to include in the price."),
	"extraCounts":       tools.StayProperties["extraCounts"],
	"promoCode":         tools.StayProperties["promoCode"],
	"maxTotalPrice":     tools.Amount("Budget for the whole stay and all rooms, with taxes. Not per night."),
}

// Shop is where searches are made.
type Shop struct {
	PublicURL string
	// ForStaff is true where the desk searches. Its assistant, if it has one, sells nothing.
	ForStaff bool
	// Searches is nil where none are counted.
	Searches *searchcount.Counter
}

func (s Shop) site(call tools.Call) present.Site {
	if s.ForStaff {
		return present.Site{PublicURL: s.PublicURL, Locale: call.Locale}
	}
	return present.SiteFor(call, s.PublicURL)
}

func FindStayOptions(engine *search.Engine, bookings *booking.Service, shop Shop) tools.Tool {
	return tools.Tool{
		Name:  "find_stay_options",
		For:   tools.AnyStaff,
		Title: "Find Stay Options",
		Description: "Use this when the guest wants a room, a price or availability on given dates. Ask for the dates and the party, never guess. " +
			"It returns ranked offers and how to book them, or else the reason and what to try. " +
			"Quote totalPrice: price and pricePerNight lack added taxes. It holds and books nothing.",
		ForHotel: func(h *hotel.Hotel) (string, tools.Origins) {
			return locale.Joined("\n", "It searches only "+present.NameAndTown(h)+".", present.DescribeWishes(h)), widgetOrigins(h)
		},
		Input: tools.Object([]string{"arrival", "departure"}, needsProperties, tools.LocaleProperty, tools.Properties{
			"arrival":   tools.Date("YYYY-MM-DD, today or later."),
			"departure": tools.Date("YYYY-MM-DD."),
			"sort":      tools.OneOf("Default match: the best fit first.", search.SortByMatch, search.SortByPrice),
			"limit":     tools.Integer(1, search.MaxLimit, "Default 4."),
		}),
		Output:  wire.SearchResult{},
		Effect:  tools.Reads,
		Failure: "Unable to retrieve recommendations. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.SearchInput) (tools.Reply, error) {
			result, err := engine.Find(ctx, searchInput(in), codeGate(bookings, call))
			if err != nil {
				return tools.Reply{}, err
			}
			shop.Searches.Count(call.Channel, result.Now.Real.In(result.Hotel.Zone()))
			found := present.NewSearch(result, in, shop.site(call)).Within(present.ReachOf(call))
			return tools.Reply{Text: found.Text(), Data: found.Structured(), Details: found.Details(), Plain: true}, nil
		}),
	}
}

func codeGate(bookings *booking.Service, call tools.Call) search.CodeGate {
	return func(ctx context.Context, code string) error {
		return bookings.AdmitCode(ctx, call.Actor(booking.AsGuest), code)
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

func widgetOrigins(h *hotel.Hotel) tools.Origins {
	var pictures []string
	for _, image := range h.AllImages() {
		pictures = append(pictures, image.URL)
	}
	links := []string{h.Website}
	for _, page := range hotel.LegalPages {
		for _, document := range h.Documents(page) {
			links = append(links, document.URL)
		}
	}
	return tools.Origins{Pictures: originsOf(pictures...), Links: originsOf(links...)}
}

// originsOf leaves out paths on our own address.
func originsOf(addresses ...string) (origins []string) {
	for _, text := range addresses {
		if address, err := url.Parse(text); err == nil && address.Host != "" {
			origins = append(origins, address.Scheme+"://"+address.Host)
		}
	}
	slices.Sort(origins)
	return slices.Compact(origins)
}
