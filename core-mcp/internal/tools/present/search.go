package present

import (
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

// maxFeatureImages is how many pictures of its features stand in for a room that has none.
const maxFeatureImages = 3

var labels = map[search.Label]string{
	search.CloseAlternative: "Close Alternative", search.BestMatch: "Best Match For You", search.GreatValue: "Great Value",
	search.LuxuryPremium: "Luxury Premium", search.AvailableNow: "Available Now",
}

type Search struct {
	*search.Result
	asked wire.SearchInput
	// words are each card's, which both the text and the structured content have.
	words []roomWords
}

type roomWords struct{ summary, terms string }

func NewSearch(result *search.Result, asked wire.SearchInput) Search {
	r := Search{Result: result, asked: asked, words: make([]roomWords, len(result.Cards))}
	for i := range r.Cards {
		r.words[i] = r.wordsOf(&r.Cards[i].Room)
	}
	return r
}

func (r Search) wordsOf(room *search.Room) roomWords {
	return roomWords{roomSummary(room, r.Hotel), TermsText(room.Terms, r.Hotel.Currency, r.Now)}
}

func (r Search) Structured() wire.SearchResult {
	currency := r.Hotel.Currency
	out := wire.SearchResult{
		Recommendations: r.recommendations(), Combinations: Each(r.Combinations, r.combination),
		Arrival: r.Stay.Arrival.String(), Departure: r.Stay.Departure.String(), Currency: currency.Code,
		Message: r.Message(), UnknownFeatures: r.Unknown, Stale: r.Stale, NextStep: r.nextStep(),
	}
	if hotel.CodeKey(r.Input.PromoCode) != "" {
		out.PromoCodeApplied, out.PromoCodeReason = new(r.CodeRefused == nil), r.codeReason()
	}
	if r.CodeRefused != nil {
		out.PromoCodeKind = r.CodeRefused.Kind
	}
	if r.Obstacle != nil && len(r.Combinations) == 0 {
		out.Reason = string(r.Obstacle.Reason)
	}
	for _, other := range r.Alternatives {
		out.Alternatives = append(out.Alternatives, wire.Alternative{
			Arrival: other.Stay.Arrival.String(), Departure: other.Stay.Departure.String(), TotalPrice: currency.Major(other.Total),
		})
	}
	return out
}

func (r Search) recommendations() []wire.Recommendation {
	all := make([]wire.Recommendation, len(r.Cards))
	for i := range r.Cards {
		all[i] = r.recommendation(&r.Cards[i], r.words[i])
	}
	return all
}

func (r Search) recommendation(card *search.Card, words roomWords) wire.Recommendation {
	currency := r.Hotel.Currency
	return wire.Recommendation{
		ID: card.ID(), PackageID: card.Package.ID, RoomID: card.Kind.ID, Name: roomName(&card.Room), Label: labels[card.Label],
		TotalPrice:    currency.Major(card.Quote.Total),
		Price:         currency.Major(card.Quote.Subtotal),
		PricePerNight: currency.Major(card.Quote.Subtotal.Share(1, int64(r.Stay.Nights()))),

		MatchingFeaturesCount: len(card.Matching), MatchPercent: card.MatchPercent,
		MissingFeatures: append(Each(card.Missing, func(f *hotel.Feature) string { return f.Code }), card.MissingWords...),
		Summary:         words.summary, RoomsLeft: card.RoomsLeft,
		Includes:     append([]string{}, card.Package.Includes...),
		Cancellation: words.terms, Offers: savings(&card.Quote, currency),
		OtherPackages: Each(card.OtherPackages, func(other search.OtherPackage) wire.OtherPackage {
			return wire.OtherPackage{ID: other.Package.ID, Name: other.Package.Name, TotalPrice: currency.Major(other.Total)}
		}),
	}
}

func (r Search) combination(c search.Combination) wire.Combination {
	currency := r.Hotel.Currency
	out := wire.Combination{ID: c.ID(), Name: c.Name(), TotalPrice: currency.Major(c.Total), Connecting: c.Connecting}
	for i := range c.Rooms {
		room := &c.Rooms[i]
		out.Rooms = append(out.Rooms, wire.CombinationRoom{
			RecommendationID: room.ID(), PackageID: room.Package.ID, RoomID: room.Kind.ID, Name: roomName(room),
			NumberOfAdults: room.Party.Adults, NumberOfChildren: room.Party.Children, ChildAges: room.Party.ChildAges,
			TotalPrice: currency.Major(room.Quote.Total), Cancellation: TermsText(room.Terms, currency, r.Now), Offers: savings(&room.Quote, currency),
		})
	}
	return out
}

// Details is what only the widget is told.
func (r Search) Details() wire.SearchMeta {
	out := wire.SearchMeta{
		RecommendationsByID: make(map[string]wire.RecommendationDetails, len(r.Cards)),
		SearchContext: wire.SearchContext{
			Arrival: r.Stay.Arrival.String(), Departure: r.Stay.Departure.String(), Guests: r.Party.Guests(),
			RequestedFeatures: append([]string{}, r.Wanted...), Input: r.asked,
		},
	}
	for i := range r.Cards {
		out.RecommendationsByID[r.Cards[i].ID()] = r.roomDetails(r.Cards[i].Room)
	}
	if len(r.Combinations) > 0 {
		out.CombinationsByID = map[string][]wire.RecommendationDetails{}
	}
	for _, combination := range r.Combinations {
		out.CombinationsByID[combination.ID()] = Each(combination.Rooms, r.roomDetails)
	}
	return out
}

func (r Search) roomDetails(room search.Room) wire.RecommendationDetails {
	kind := room.Kind
	out := wire.RecommendationDetails{
		RoomDetails: wire.RoomDetails{
			RoomNumber: kind.PromisedNumber(), RoomName: kind.Name, Floor: kind.Floor, Capacity: kind.Capacity, Description: kind.Description,
		},
		PackageName: room.Package.Name, PackageDescription: room.Package.Description,
		MatchingFeatures: make([]wire.Feature, len(room.Matching)),
		AllFeatures:      make([]wire.Feature, len(kind.Features)),
		PriceBreakdown:   Quote(&room.Quote, r.Hotel.Currency, r.Stay),
		Terms:            briefTerms(room.Terms, r.Hotel.Currency, r.Now),
		Payments:         dues(room.Schedule(), r.Hotel.Currency),
		Images:           Each(kind.Images, func(image hotel.Image) string { return image.URL }),
	}
	for i, feature := range room.Matching {
		out.MatchingFeatures[i] = featureOf(*feature)
		out.MatchingFeatures[i].Description = "" // it is in AllFeatures
	}
	for i, code := range kind.Features {
		out.AllFeatures[i] = featureOf(*r.Hotel.Feature(code))
		if url := out.AllFeatures[i].ImageURL; url != "" && len(kind.Images) == 0 && len(out.Images) < maxFeatureImages {
			out.Images = append(out.Images, url)
		}
	}
	return out
}

func featureOf(feature hotel.Feature) wire.Feature {
	out := wire.Feature{Code: feature.Code, Name: feature.Name, Type: feature.Type, Description: feature.Description}
	if len(feature.Images) > 0 {
		out.ImageURL = feature.Images[0].URL
	}
	return out
}
