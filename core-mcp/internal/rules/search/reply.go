package search

import (
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// maxFeatureImages is how many pictures of its features stand in for a room that has none.
const maxFeatureImages = 3

// Structured is the result as structuredContent.
func (r *Result) Structured() wire.SearchResult {
	currency := r.Hotel.Currency
	out := wire.SearchResult{
		Recommendations: make([]wire.Recommendation, len(r.Cards)),
		Arrival:         r.Stay.Arrival.String(), Departure: r.Stay.Departure.String(), Currency: currency.Code,
		Message: r.Message(), UnknownFeatures: r.Unknown, Stale: r.Stale, NextStep: r.nextStep(),
	}
	if r.Obstacle != nil && len(r.Combinations) == 0 {
		out.Reason = string(r.Obstacle.Reason)
	}
	for i := range r.Cards {
		out.Recommendations[i] = r.recommendation(&r.Cards[i])
	}
	for i := range r.Combinations {
		out.Combinations = append(out.Combinations, r.combination(&r.Combinations[i]))
	}
	for _, other := range r.Alternatives {
		out.Alternatives = append(out.Alternatives, wire.Alternative{
			Arrival: other.Stay.Arrival.String(), Departure: other.Stay.Departure.String(), TotalPrice: currency.Major(other.Total),
		})
	}
	return out
}

func (r *Result) recommendation(card *Card) wire.Recommendation {
	currency := r.Hotel.Currency
	out := wire.Recommendation{
		ID: card.ID(), PackageID: card.Package.ID, RoomID: card.Kind.ID, Name: card.Name(), Label: string(card.Label),
		TotalPrice:    currency.Major(card.Quote.Total),
		Price:         currency.Major(card.Quote.Subtotal),
		PricePerNight: currency.Major(card.Quote.Subtotal.Share(1, int64(r.Stay.Nights()))),

		MatchingFeaturesCount: len(card.Matching), MatchPercent: card.MatchPercent,
		MissingFeatures: make([]string, 0, len(card.Missing)+len(card.MissingWords)),
		Summary:         card.summary(r.Hotel), RoomsLeft: card.RoomsLeft,
		Includes:      append([]string{}, card.Package.Includes...),
		Cancellation:  card.Terms.Describe(currency, r.Now),
		OtherPackages: make([]wire.OtherPackage, len(card.OtherPackages)),
	}
	for _, feature := range card.Missing {
		out.MissingFeatures = append(out.MissingFeatures, feature.Code)
	}
	out.MissingFeatures = append(out.MissingFeatures, card.MissingWords...)
	for i, other := range card.OtherPackages {
		out.OtherPackages[i] = wire.OtherPackage{ID: other.Package.ID, Name: other.Package.Name, TotalPrice: currency.Major(other.Total)}
	}
	return out
}

func (r *Result) combination(c *Combination) wire.Combination {
	currency := r.Hotel.Currency
	out := wire.Combination{ID: c.ID(), Name: c.Name(), TotalPrice: currency.Major(c.Total), Connecting: c.Connecting}
	for i := range c.Rooms {
		room := &c.Rooms[i]
		out.Rooms = append(out.Rooms, wire.CombinationRoom{
			RecommendationID: room.ID(), PackageID: room.Package.ID, RoomID: room.Kind.ID, Name: room.Name(),
			NumberOfAdults: room.Party.Adults, NumberOfChildren: room.Party.Children, ChildAges: room.Party.ChildAges,
			TotalPrice: currency.Major(room.Quote.Total), Cancellation: room.Terms.Describe(currency, r.Now),
		})
	}
	return out
}

// ID tells a combination from the others of its search. No tool takes it.
func (c *Combination) ID() string {
	ids := make([]string, len(c.Rooms))
	for i := range c.Rooms {
		ids[i] = c.Rooms[i].ID()
	}
	return strings.Join(ids, "+")
}

// Details is what only the widget is told.
func (r *Result) Details() wire.SearchMeta {
	out := wire.SearchMeta{
		RecommendationsByID: make(map[string]wire.RecommendationDetails, len(r.Cards)),
		SearchContext: wire.SearchContext{
			Arrival: r.Stay.Arrival.String(), Departure: r.Stay.Departure.String(), Guests: r.Party.Guests(),
			RequestedFeatures: append([]string{}, r.Wanted...), Input: r.Input,
		},
	}
	for i := range r.Cards {
		out.RecommendationsByID[r.Cards[i].ID()] = r.roomDetails(&r.Cards[i].Room)
	}
	if len(r.Combinations) > 0 {
		out.CombinationsByID = map[string][]wire.RecommendationDetails{}
	}
	for _, combination := range r.Combinations {
		rooms := make([]wire.RecommendationDetails, len(combination.Rooms))
		for i := range rooms {
			rooms[i] = r.roomDetails(&combination.Rooms[i])
		}
		out.CombinationsByID[combination.ID()] = rooms
	}
	return out
}

func (r *Result) roomDetails(room *Room) wire.RecommendationDetails {
	kind := room.Kind
	out := wire.RecommendationDetails{
		RoomDetails: wire.RoomDetails{
			RoomNumber: kind.PromisedNumber(), RoomName: kind.Name, Floor: kind.Floor, Capacity: kind.Capacity, Description: kind.Description,
		},
		PackageName: room.Package.Name, PackageDescription: room.Package.Description,
		MatchingFeatures: make([]wire.Feature, len(room.Matching)),
		AllFeatures:      make([]wire.Feature, len(kind.Features)),
		PriceBreakdown:   room.Quote.Wire(r.Hotel.Currency, r.Stay),
		Terms:            room.Terms.Wire(r.Hotel.Currency, r.Now),
		Images:           []string{},
	}
	for i, feature := range room.Matching {
		out.MatchingFeatures[i] = featureOf(feature)
		out.MatchingFeatures[i].Description = "" // it is in AllFeatures
	}
	for _, image := range kind.Images {
		out.Images = append(out.Images, image.URL)
	}
	for i, code := range kind.Features {
		out.AllFeatures[i] = featureOf(r.Hotel.Feature(code))
		if url := out.AllFeatures[i].ImageURL; url != "" && len(kind.Images) == 0 && len(out.Images) < maxFeatureImages {
			out.Images = append(out.Images, url)
		}
	}
	return out
}

func featureOf(feature *hotel.Feature) wire.Feature {
	out := wire.Feature{Code: feature.Code, Name: feature.Name, Type: feature.Type, Description: feature.Description}
	if len(feature.Images) > 0 {
		out.ImageURL = feature.Images[0].URL
	}
	return out
}
