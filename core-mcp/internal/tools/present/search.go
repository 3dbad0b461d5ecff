package present

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

var labels = map[search.Label]string{
	search.CloseAlternative: "Close Alternative", search.BestMatch: "Best Match For You", search.GreatValue: "Great Value",
	search.LuxuryPremium: "Luxury Premium", search.AvailableNow: "Available Now",
}

type Search struct {
	*search.Result
	asked wire.SearchInput
	site  Site
	reach Reach
	// kinds has each kind that is offered, and words what both the text and the structured content say of each card.
	kinds []kindWords
	words []cardWords
}

// cardWords has the terms in English, for the text, and as the guest reads them.
type cardWords struct{ summary, terms, guestTerms, bookingURL string }

// NewSearch makes links only if it is given a public URL.
func NewSearch(result *search.Result, asked wire.SearchInput, site Site) Search {
	r := Search{Result: result, asked: asked, site: site, words: make([]cardWords, len(result.Cards))}
	var kinds []*hotel.Kind
	for room := range r.rooms {
		if !slices.Contains(kinds, room.Kind) {
			kinds = append(kinds, room.Kind)
		}
	}
	r.kinds = r.compareKinds(kinds)
	guest := r.forGuest()
	for i := range r.Cards {
		room := &r.Cards[i].Room
		terms := r.terms(room)
		if r.words[i] = (cardWords{r.summary(room), terms, terms, r.bookingURL(*room)}); guest.Language != english {
			r.words[i].guestTerms = guest.Terms(room.Terms)
		}
	}
	return r
}

// rooms yields those of every card and combination.
func (r Search) rooms(yield func(*search.Room) bool) {
	for i := range r.Cards {
		if !yield(&r.Cards[i].Room) {
			return
		}
	}
	for _, c := range r.Combinations {
		for i := range c.Rooms {
			if !yield(&c.Rooms[i]) {
				return
			}
		}
	}
}

func (r Search) terms(room *search.Room) string {
	return TermsText(room.Terms, r.Hotel.Currency, r.Now)
}

func (r Search) language() *locale.Language { return r.forGuest().Language }

func (r Search) forGuest() locale.Writer {
	return locale.Of(r.Hotel, r.site.Locale).ForResults(r.Hotel.Currency, r.Now)
}

func (r Search) codeVerdict() (applied *bool, reason, kind string) {
	switch {
	case r.CodeRefused != nil:
		return new(false), r.codeReason(r.language()), r.CodeRefused.Kind
	case hotel.CodeKey(r.Input.PromoCode) != "":
		return new(true), "", ""
	}
	return nil, "", ""
}

func (r Search) Structured() wire.SearchResult {
	currency := r.Hotel.Currency
	out := wire.SearchResult{
		Recommendations: r.recommendations(), Combinations: Each(r.Combinations, r.describedCombination),
		Arrival: r.Stay.Arrival.String(), Departure: r.Stay.Departure.String(), Currency: currency.Code,
		Message: r.Message(), UnknownFeatures: r.Unknown, Stale: r.Stale, NextStep: r.nextStep(),
	}
	out.PromoCodeApplied, out.PromoCodeReason, out.PromoCodeKind = r.codeVerdict()
	if slices.ContainsFunc(out.Recommendations, func(card wire.Recommendation) bool { return card.Price != card.TotalPrice }) {
		out.PriceNote = "price and pricePerNight lack added taxes. The guest pays totalPrice."
	}
	if r.WaitFor != nil {
		out.WaitFor = new(r.combination(*r.WaitFor))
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

func (r Search) recommendation(card *search.Card, words cardWords) wire.Recommendation {
	currency, kind := r.Hotel.Currency, r.wordsFor(card.Kind)
	return wire.Recommendation{
		ID: card.ID(), PackageID: card.Package.ID, RoomID: card.Kind.ID, Name: roomName(&card.Room), Label: labels[card.Label],
		TotalPrice: currency.Major(card.Quote.Total), LowestTotalPrice: r.lowestTotal(&card.Room),
		Price:         currency.Major(card.Quote.Subtotal),
		PricePerNight: currency.Major(card.Quote.Subtotal.Share(1, int64(r.Stay.Nights()))),

		MatchingFeaturesCount: len(card.Matching), MatchPercent: card.MatchPercent,
		MissingFeatures: missingCodes(&card.Room),
		Floor:           card.Kind.Floor, Size: card.Kind.Size, Distinctions: namesOf(kind.distinct), ImageURL: kind.imageURL, BookingURL: words.bookingURL,
		Summary: words.summary, RoomsLeft: card.RoomsLeft,
		Includes:     append([]string{}, card.Package.Includes...),
		Cancellation: words.guestTerms, Offers: savings(&card.Quote, currency),
		OtherPackages: Each(card.OtherPackages, func(other search.OtherPackage) wire.OtherPackage {
			return wire.OtherPackage{ID: other.Package.ID, Name: other.Package.Name, TotalPrice: currency.Major(other.Total)}
		}),
	}
}

func missingCodes(room *search.Room) []string {
	return append(Each(room.Missing, func(f *hotel.Feature) string { return f.Code }), room.MissingWords...)
}

func (r Search) lowestTotal(room *search.Room) *float64 {
	if cheaper := room.Cheaper(); cheaper != nil {
		return new(r.Hotel.Currency.Major(cheaper.Total))
	}
	return nil
}

func (r Search) combination(c search.Combination) wire.Combination {
	return wire.Combination{
		ID: c.ID(), Name: c.Name(), TotalPrice: r.Hotel.Currency.Major(c.Total), Connecting: c.Connecting, Rooms: Each(c.Rooms, r.combinationRoom),
	}
}

func (r Search) describedCombination(c search.Combination) wire.Combination {
	out := r.combination(c)
	out.BookingURL = r.bookingURL(c.Rooms...)
	for i := range c.Rooms {
		out.Rooms[i].Summary, out.Rooms[i].ImageURL = r.summary(&c.Rooms[i]), r.wordsFor(c.Rooms[i].Kind).imageURL
	}
	return out
}

func (r Search) combinationRoom(room search.Room) wire.CombinationRoom {
	currency := r.Hotel.Currency
	out := wire.CombinationRoom{
		RecommendationID: room.ID(), PackageID: room.Package.ID, RoomID: room.Kind.ID, Name: roomName(&room),
		NumberOfAdults: room.Party.Adults, NumberOfChildren: room.Party.Children, ChildAges: room.Party.ChildAges,
		TotalPrice: currency.Major(room.Quote.Total), Cancellation: r.forGuest().Terms(room.Terms), Offers: savings(&room.Quote, currency),
	}
	if out.LowestTotalPrice = r.lowestTotal(&room); out.LowestTotalPrice != nil {
		out.LowestPackageID = room.Cheaper().Package.ID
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
			RoomNumber: kind.PromisedNumber(), RoomName: kind.Name, Floor: kind.Floor, Size: kind.Size, Capacity: kind.Capacity, Description: kind.Description,
		},
		PackageName: room.Package.Name, PackageDescription: room.Package.Description,
		MatchingFeatures: make([]wire.Feature, len(room.Matching)),
		AllFeatures:      make([]wire.Feature, len(kind.Features)),
		PriceBreakdown:   Quote(&room.Quote, r.Hotel.Currency, r.Stay),
		Terms:            briefTerms(room.Terms, r.Hotel.Currency, r.Now),
		Payments:         dues(room.Schedule(), r.Hotel.Currency),
		Images:           imagesOf(r.Hotel, kind),
	}
	out.PriceBreakdown.Parts = r.priceParts(&room)
	for i, feature := range room.Matching {
		out.MatchingFeatures[i] = featureOf(*feature)
		out.MatchingFeatures[i].Description = "" // it is in AllFeatures
	}
	for i, code := range kind.Features {
		out.AllFeatures[i] = featureOf(*r.Hotel.Feature(code))
	}
	return out
}

func (r Search) priceParts(room *search.Room) []wire.PricePart {
	m, currency, nights := room.Makeup, r.Hotel.Currency, room.Stay.Nights()
	if m == nil {
		return nil
	}
	parts := make([]wire.PricePart, 0, len(room.Kind.Features))
	add := func(kind, name string, amount hotel.Money, even bool) {
		part := wire.PricePart{Kind: kind, Name: name, Amount: currency.Major(amount)}
		if even {
			part.PerNight = currency.Major(amount / hotel.Money(nights))
		}
		if amount != 0 {
			parts = append(parts, part)
		}
	}
	add("base", "", m.Base, m.EvenBase)
	for _, code := range room.Kind.Features {
		feature := r.Hotel.Feature(code)
		add("feature", feature.Name, feature.Surcharge*hotel.Money(m.SurchargedNights), m.SurchargedNights == nights)
	}
	add("dates", "", m.Dates, false)
	add("package", room.Package.Name, m.Package, false)
	add("guests", "", m.Guests, false)
	add("board", "", m.Board, false)
	return parts
}

func featureOf(feature hotel.Feature) wire.Feature {
	out := wire.Feature{Code: feature.Code, Name: feature.Name, Type: feature.Type, Description: feature.Description}
	if len(feature.Images) > 0 {
		out.ImageURL = feature.Images[0].URL
	}
	return out
}
