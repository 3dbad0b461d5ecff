package search

import (
	"cmp"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Label is the badge on a card.
type Label int

// The labels, in the order in which they are tried.
const (
	CloseAlternative Label = iota
	BestMatch
	GreatValue
	LuxuryPremium
	AvailableNow
)

// The match, in percent, that a label depends on.
const (
	closeBelow = 60
	valueFrom  = 70
	luxuryFrom = 80
)

// Room is a kind in a package, priced for the party that would sleep in it.
type Room struct {
	pricing.Offer
	Quote hotel.Quote
	Terms hotel.Terms
	// Makeup is nil unless the room is priced by its features.
	Makeup *pricing.Makeup
	// Matching and Missing are the wanted features that the room has and lacks.
	Matching, Missing []*hotel.Feature
	// MatchingWords and MissingWords are the same for the wanted package words.
	MatchingWords, MissingWords []string
	// OtherPackages are the other ways to buy the room that pass the filters, the cheapest first.
	OtherPackages []OtherPackage
}

func (r *Room) ID() string { return hotel.RecommendationID(r.Package.ID, r.Kind.ID) }

// Schedule adds up to the room's total, or is empty if all of that is due on arrival.
func (r *Room) Schedule() []hotel.Due {
	schedule, rest := r.Terms.Payments, r.Quote.Total
	for _, due := range schedule {
		rest -= due.Amount
	}
	if len(schedule) == 0 || rest == 0 {
		return schedule
	}
	return append(slices.Clip(schedule), hotel.Due{On: r.Stay.Arrival, Amount: rest})
}

type Card struct {
	Room
	Label Label
	// MatchPercent is nil when nothing is wanted.
	MatchPercent *int
	RoomsLeft    int
}

// Cheaper is the package in which the room costs least, or nil if that is its own.
func (r *Room) Cheaper() *OtherPackage {
	if len(r.OtherPackages) == 0 || r.OtherPackages[0].Total >= r.Quote.Total {
		return nil
	}
	return &r.OtherPackages[0]
}

type OtherPackage struct {
	Package *hotel.Package
	Total   hotel.Money
	// UsesCode is true if the guest's promotion code has lowered the total.
	UsesCode bool
}

func (q *query) cards(ranked []candidate, quoter *pricing.Quoter) []Card {
	if len(ranked) == 0 {
		return nil
	}
	cards := make([]Card, len(ranked))
	for i, c := range ranked {
		cards[i] = Card{
			Room:      q.room(c, quoter, q.party, q.extras),
			RoomsLeft: q.freeRooms(c.kind, hotel.MaxRoomsPerStay),
		}
		if wanted := q.wishes.count(); wanted > 0 {
			cards[i].MatchPercent = new(100 * c.points / (pointsPerWish * wanted))
		}
	}
	q.label(cards, ranked)
	return cards
}

func (q *query) room(c candidate, quoter *pricing.Quoter, party hotel.Party, extras []hotel.Extra) Room {
	kind := &q.kinds[c.kind]
	room := Room{Offer: q.offer(party, extras), Quote: quoter.Quote(c.kind, c.pkg)}
	room.Kind, room.Package = kind.Kind, q.packages[c.pkg].Package
	room.Terms, room.Makeup = quoter.Terms(room.Offer, &room.Quote), quoter.Makeup(c.kind, c.pkg)
	room.OtherPackages = q.otherPackages(c, quoter)
	for _, at := range q.wishes.features {
		if kind.features.has(at) {
			room.Matching = append(room.Matching, &q.hotel.Features[at])
		} else {
			room.Missing = append(room.Missing, &q.hotel.Features[at])
		}
	}
	for _, word := range q.wishes.words {
		if slices.Contains(word.packages, c.pkg) || word == freeCancellation && room.Terms.CancelsFree(q.now) {
			room.MatchingWords = append(room.MatchingWords, word.text)
		} else {
			room.MissingWords = append(room.MissingWords, word.text)
		}
	}
	return room
}

func (q *query) otherPackages(c candidate, quoter *pricing.Quoter) []OtherPackage {
	var others []OtherPackage
	for _, pkg := range q.kinds[c.kind].packages {
		if pkg == c.pkg {
			continue
		}
		if total := q.total(c.kind, pkg, quoter); total != noBudget && total <= q.budget {
			other := OtherPackage{Package: q.packages[pkg].Package, Total: total}
			if q.code != "" {
				quote := quoter.Quote(c.kind, pkg)
				other.UsesCode = quote.UsedCode() != ""
			}
			others = append(others, other)
		}
	}
	slices.SortFunc(others, func(a, b OtherPackage) int {
		return cmp.Or(cmp.Compare(a.Total, b.Total), cmp.Compare(a.Package.ID, b.Package.ID))
	})
	return others
}

func (q *query) label(cards []Card, ranked []candidate) {
	reaches := func(i, percent int) bool { return cards[i].MatchPercent != nil && *cards[i].MatchPercent >= percent }
	top, value := 0, -1
	for i, c := range ranked {
		if c.score > ranked[top].score {
			top = i
		}
		if reaches(i, valueFrom) && (value < 0 || compareRatios(&ranked[i], &ranked[value]) < 0) {
			value = i
		}
	}
	for i := range cards {
		switch card := &cards[i]; {
		case card.MatchPercent != nil && !reaches(i, closeBelow):
			card.Label = CloseAlternative
		case i == top && !q.wishes.allUnknown:
			card.Label = BestMatch
		case i == value:
			card.Label = GreatValue
		case card.Package.Luxury && reaches(i, luxuryFrom):
			card.Label = LuxuryPremium
		default:
			card.Label = AvailableNow
		}
	}
}
