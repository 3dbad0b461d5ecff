package concierge

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

const (
	biggestWords  = "bigger|biggest|larger|largest|most spacious|mas grande|mas amplia|mas espaciosa"
	dearestWords  = "most expensive|priciest|best room|best one|nicest|mas cara|la mejor"
	compareWords  = "difference|differences|compare|do you recommend|would you recommend|diferencia|diferencias|cual me recomiendas|cual recomiendas|cual me recomienda|cual recomienda"
	perNightWords = "per night|nightly|each night|por noche|cada noche"
)

var amount = regexp.MustCompile(`\d[\d.,]*\d`)

// takeListedPrice reads "the $638 one". Where several cost that, the list narrows to them.
func (t *turn) takeListedPrice(statement string) bool {
	d, typed := t.state.Draft, amount.FindAllString(statement, -1)
	if d == nil || t.asked != askedRoom || len(typed) != 1 {
		return false
	}
	digits := strings.NewReplacer(".", "", ",", "").Replace
	var kinds []string
	for _, listed := range d.Listed {
		exact := t.h.Currency.Decimal(listed.Total)
		whole, _, _ := strings.Cut(exact, ".")
		if listed.Kind != "" && slices.Contains([]string{digits(exact), whole}, digits(typed[0])) {
			kinds = append(kinds, listed.Kind)
		}
	}
	if len(kinds) > 0 {
		t.change().Kinds = kinds
	}
	return len(kinds) > 0
}

// takeSuperlative notes a wish for the biggest or the dearest, which only a search can settle.
func (t *turn) takeSuperlative(words phrases.Words) {
	switch {
	case words.Refuses(max(slices.Index(words, "mas"), slices.Index(words, "most"), slices.Index(words, "biggest"), 0)):
		return
	case words.Has(biggestWords):
		t.most = func(card search.Card) int64 { return int64(card.Kind.Capacity) }
	case words.Has(dearestWords) && (t.asked == askedRoom || words.Has("room|habitacion")):
		t.most = func(card search.Card) int64 { return int64(card.Quote.Total) }
	default:
		return
	}
	t.change().dropRoom()
}

// narrowToMost leaves the guest the free kinds that have the most of what they asked for.
func (t *turn) narrowToMost(in search.Input) error {
	cards, err := t.Search.FindAmong(t.ctx, in, t.allKinds())
	if len(cards) == 0 {
		return err
	}
	most := t.most(slices.MaxFunc(cards, func(a, b search.Card) int { return cmp.Compare(t.most(a), t.most(b)) }))
	d := t.draft()
	d.Kinds = nil
	for _, card := range cards {
		if t.most(card) == most {
			d.Kinds = append(d.Kinds, card.Kind.ID)
		}
	}
	return nil
}

func (t *turn) allKinds() []string {
	return mapped(t.h.Kinds, func(kind hotel.Kind) string { return kind.ID })
}

// comparesListed answers "what is the difference?" with the rooms on the list.
func (t *turn) comparesListed(words phrases.Words) (answers []string) {
	if t.asked != askedRoom || t.state.Draft == nil || !words.Has(compareWords) || words.Has(webWords+"|eat|dinner|lunch|restaurant|comer|cenar|restaurante") || len(words) > 7 {
		return nil
	}
	for _, listed := range t.state.Draft.Listed {
		if kind := t.h.Kind(listed.Kind); kind != nil {
			answers = append(answers, t.describeKind(kind))
		}
	}
	return answers
}

// takeRoomCount reads the number before a kind's name: "dos Deluxe", but not the "2. Deluxe" of a list.
func (t *turn) takeRoomCount(words phrases.Words, kindID string) {
	at := slices.Index(words, "_")
	if at < 1 || at > 1 && !words[at-2:at-1].Has("want|need|take|like|book|quiero|queremos|necesito|necesitamos|reservar|mejor") {
		return
	}
	d, n := t.draft(), phrases.Count(words[at-1])
	copied := 0 < n && n <= len(d.Listed) && d.Listed[n-1].Kind == kindID && words[at-1][0] <= '9'
	if 1 < n && n <= hotel.MaxRoomsPerStay && !copied {
		d.Rooms = n
	}
}

// budget is the most that the guest would pay for the stay, or 0.
func (t *turn) budget() hotel.Money {
	d := t.draft()
	limit := float64(d.Budget)
	if d.BudgetPerNight {
		limit *= float64(d.stay().Nights())
	}
	money, _ := t.h.Currency.Minor(limit)
	return money
}

// giveUpBudget says that nothing is that cheap, and goes on from the cheapest.
func (t *turn) giveUpBudget() (*offer, error) {
	d := t.draft()
	if len(d.Kinds) > 0 {
		t.say("overBudget", "total", t.budget())
	} else {
		t.say("noneInBudget", "total", t.budget())
		d.Cheapest = true
	}
	d.Budget = 0
	return t.settleRoom()
}
