package search_test

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools/present"
)

// plain is the documented ranking with no index, no bitset and no short cut.
type plain struct {
	h      *hotel.Hotel
	claims []allot.Claim
	in     search.Input
	wanted []string
}

type plainCard struct {
	kind                    *hotel.Kind
	pkg                     *hotel.Package
	total                   hotel.Money
	words, refundable, fit  int
	percent, score, reserve int
	ratio                   *big.Rat
}

func countIf[T any](items []T, test func(T) bool) (count int) {
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

func (p plain) wants(code string) bool { return slices.Contains(p.wanted, code) }

func (p plain) packageFor(kind *hotel.Kind, stay hotel.Stay) (plainCard, bool) {
	extras, _ := p.h.ChooseExtras(p.in.Extras, nil)
	var cards []plainCard
	for at := range p.h.Offered() {
		pkg := &p.h.Offered()[at]
		has := func(wish string) bool { return kind.Has(wish) || slices.Contains(pkg.Words, wish) }
		party := hotel.NewParty(p.in.NumberOfAdults, p.in.NumberOfChildren, p.in.ChildAges)
		quote, refusal := pricing.Sell(p.h, pricing.Offer{Kind: kind, Package: pkg, Stay: stay, Party: party, Extras: extras}, atNoon)
		if refusal != nil || !pkg.Admits(kind) || countIf(p.in.MustHave, has) < len(p.in.MustHave) || countIf(p.in.Avoid, has) > 0 ||
			p.in.MaxTotalPrice != nil && p.h.Currency.Major(quote.Total) > *p.in.MaxTotalPrice {
			continue
		}
		card := plainCard{kind: kind, pkg: pkg, total: quote.Total, words: countIf(pkg.Words, p.wants)}
		if offer := (pricing.Offer{Kind: kind, Package: pkg, Stay: stay, Party: party, Extras: extras, BookedOn: today}); pkg.Refundable &&
			pricing.Terms(p.h, offer, quote, pricing.Policy(p.h, offer)).FeeAt(atNoon) == 0 {
			card.refundable = 1
		}
		card.fit = countIf(pkg.Requires, func(list []string) bool {
			return slices.ContainsFunc(list, func(code string) bool { return p.wants(code) && kind.Has(code) })
		})
		if card.fit < len(pkg.Requires) {
			card.fit = 0
		}
		cards = append(cards, card)
	}
	if len(cards) == 0 {
		return plainCard{}, false
	}
	return slices.MinFunc(cards, func(a, b plainCard) int {
		return cmp.Or(b.words-a.words, b.refundable-a.refundable, b.fit-a.fit, int(a.total-b.total), cmp.Compare(a.pkg.ID, b.pkg.ID))
	}), true
}

func (p plain) cardFor(kind *hotel.Kind) (plainCard, bool) {
	stay, _ := hotel.ParseStay(p.in.Arrival, p.in.Departure)
	card, sold := p.packageFor(kind, stay)
	if _, free := allot.NewBoard(p.h, kind, p.claims).Place(allot.Request{Stay: stay}, today); !sold || !free {
		return card, false
	}
	has := countIf(kind.Features, p.wants)
	points := 10 * (has + card.words)
	for _, wish := range p.wanted {
		lacked := p.h.Feature(wish)
		switch {
		case lacked == nil || kind.Has(wish):
		case lacked.Essential:
			return card, false
		case lacked.Group != "" && countIf(kind.Features, func(code string) bool { return !p.wants(code) && p.h.Feature(code).Group == lacked.Group }) > 0:
			points += 5
		}
	}
	card.percent = -1
	if len(p.wanted) > 0 {
		card.percent = points * 10 / len(p.wanted)
	}
	card.score = points + countIf(kind.Features, func(code string) bool { return p.h.Feature(code).Base }) + 10
	card.ratio = big.NewRat(int64(card.total), int64(max(1, has)))
	card.reserve = min(1, countIf(kind.Features, func(code string) bool { return !p.wants(code) && p.h.Feature(code).Essential }))
	return card, true
}

func (p plain) rank() (shown []string) {
	var cards []plainCard
	for at := range p.h.Kinds {
		if card, offered := p.cardFor(&p.h.Kinds[at]); offered {
			cards = append(cards, card)
		}
	}
	slices.SortFunc(cards, func(a, b plainCard) int {
		return cmp.Or(b.score-a.score, a.ratio.Cmp(b.ratio), a.reserve-b.reserve, cmp.Compare(a.kind.ID, b.kind.ID))
	})
	if p.in.Sort == "price" {
		slices.SortStableFunc(cards, func(a, b plainCard) int { return int(a.total - b.total) })
	}
	cards = cards[:min(len(cards), *p.in.Limit)]
	best := slices.IndexFunc(cards, func(c plainCard) bool {
		return countIf(cards, func(o plainCard) bool { return o.score > c.score }) == 0
	})
	value := slices.IndexFunc(cards, func(c plainCard) bool {
		return c.percent >= 70 && countIf(cards, func(o plainCard) bool { return o.percent >= 70 && o.ratio.Cmp(c.ratio) < 0 }) == 0
	})
	for i, card := range cards {
		label := "Available Now"
		switch {
		case card.percent >= 0 && card.percent < 60:
			label = "Close Alternative"
		case i == best:
			label = "Best Match For You"
		case i == value:
			label = "Great Value"
		case card.pkg.Luxury && card.percent >= 80:
			label = "Luxury Premium"
		}
		shown = append(shown, fmt.Sprint(hotel.RecommendationID(card.pkg.ID, card.kind.ID), " ", p.h.Currency.Decimal(card.total), " ", label))
	}
	return shown
}

func randomSearch(dice hoteltest.Dice, h *hotel.Hotel, adults int) search.Input {
	wishes := slices.Clone(hoteltest.UsedFeatures)
	for _, pkg := range h.Packages {
		wishes = append(wishes, pkg.Words...)
	}
	stay, party := dice.Stay(), dice.Party(adults)
	in := search.Input{
		Arrival: stay.Arrival.String(), Departure: stay.Departure.String(),
		NumberOfAdults: party.Adults, NumberOfChildren: &party.Children, ChildAges: party.ChildAges,
		FeaturePriorities: hoteltest.Some(dice, wishes, 4), Extras: hoteltest.Some(dice, []string{"DOG", "TAXI", "SPA"}, 1), Limit: new(1 + dice.IntN(5)),
	}
	if dice.OneIn(4) {
		in.MustHave, in.Avoid = hoteltest.Some(dice, wishes, 1), hoteltest.Some(dice, wishes, 1)
	}
	if dice.OneIn(4) {
		in.MaxTotalPrice = new(float64(stay.Nights() * party.Adults * (80 + dice.IntN(120))))
	}
	if dice.OneIn(3) {
		in.Sort = "price"
	}
	return in
}

// churn makes a random booking, block or cancellation.
func churn(dice hoteltest.Dice, m *memory, claims []allot.Claim) []allot.Claim {
	if len(claims) > 0 && dice.OneIn(6) {
		at := dice.IntN(len(claims))
		m.write(search.Claim{Claim: claims[at], Released: true})
		return slices.Delete(claims, at, at+1)
	}
	rooms := m.hotel.Kinds[dice.IntN(len(m.hotel.Kinds))].Numbers
	claim := allot.Claim{ID: allot.ID{Block: dice.OneIn(10)}, Room: rooms[dice.IntN(len(rooms))], Stay: dice.Stay(), Pinned: dice.OneIn(10)}
	if slices.ContainsFunc(claims, func(c allot.Claim) bool { return c.Room == claim.Room && c.Stay.Overlaps(claim.Stay) }) {
		return claims
	}
	return append(claims, m.write(search.Claim{Claim: claim}).Claim)
}

func TestRankingAgreesWithAPlainVersion(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(250) {
		dice := hoteltest.NewDice(seed, today)
		m := newMemory(t, dice.Hotel())
		var claims []allot.Claim
		for range 20 {
			for range 4 {
				claims = churn(dice, m, claims)
			}
			in := randomSearch(dice, m.hotel, 3)
			slow := plain{h: m.hotel, claims: claims, in: in, wanted: slices.Compact(slices.Sorted(slices.Values(slices.Concat(in.FeaturePriorities, in.MustHave))))}
			result := m.find(in)
			require.Equal(t, slow.rank(), shown(result), "seed %d", seed)
			require.Equal(t, len(result.Cards) == 0, result.Obstacle != nil)
			for _, card := range result.Cards {
				seen[fmt.Sprint("label ", card.Label)]++
			}
			if result.Obstacle != nil {
				seen[string(result.Obstacle.Reason)]++
			}
			for _, other := range result.Alternatives {
				in.Arrival, in.Departure = other.Stay.Arrival.String(), other.Stay.Departure.String()
				require.Equal(t, other.Total, lowestOffered(m.find(in)), "seed %d", seed)
			}
		}
	}
	assert.Len(t, seen, 5+6, "every label and every reason came up: %v", seen)
}

func lowestOffered(result present.Search) hotel.Money {
	lowest := hotel.MaxAmount
	for _, card := range result.Cards {
		lowest = min(lowest, card.Quote.Total)
	}
	for _, combination := range result.Combinations {
		lowest = min(lowest, combination.Total)
	}
	return lowest
}
