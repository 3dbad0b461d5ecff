package concierge

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

const (
	pickFilling = "the|one|option|number|no|please|pls|i|ill|id|we|well|take|want|like|choose|prefer|go|with|for|lets|ok|okay|yes|thanks|actually|instead|" +
		"la|el|opcion|numero|por|favor|porfa|quiero|queremos|prefiero|me|quedo|con|gracias|si|mejor|dame|esa|vale"
	anyWords = "any is fine|any one|any will do|any of them|whichever|whatever|you choose|you pick|cualquiera|la que sea|me da igual|da lo mismo"
	allWords = "all rooms|all the rooms|every room|more rooms|more options|other rooms|other options|what else|anything else|none of these|none of them|" +
		"todas|mas opciones|mas habitaciones|otras opciones|otras habitaciones|que mas|ninguna"
	cheapWords = "cheap|cheaper|cheapest|budget|least expensive|less expensive|" +
		"too expensive|lowest price|barata|barato|baratas|economica|economico|muy caro|muy cara|demasiado caro"
	roomListWords = "rooms|room types|kinds of room|options|habitaciones|cuartos|tipos de habitacion|opciones|prices|rates|precios|tarifas"
	priceWords    = "how much|price|cost|costs|rate|total|cuanto cuesta|" +
		"cuanto sale|cuanto es|cuanto vale|cuanto seria|cuanto cuestan|cuanto esta|precio|tarifa|costo|" + perNightWords
)

var positions = []string{"first|1st|primera|primero|1ra|uno", "second|2nd|segunda|segundo|2da|two|dos", "third|3rd|tercera|tercero|3ra|three|tres",
	"fourth|4th|cuarta|four|cuatro", "fifth|5th|quinta|five|cinco", "sixth|6th|sexta|six|seis"}

// takePick reads a message that only points into the numbered list: "2", "la primera".
func (t *turn) takePick(words phrases.Words) bool {
	d := t.state.Draft
	if d == nil || len(d.Listed) == 0 || t.asked != askedRoom && t.asked != askedPrice && !words.Has("option|opcion") {
		return false
	}
	rest := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return phrases.Words{word}.Has(pickFilling) })
	if len(rest) == 0 && (words.Has("option one|number one") || len(words) == 1 && words.Has("one")) {
		rest = phrases.Words{"1"}
	}
	if t.asked == askedRoom && len(words) <= 6 && words.Has(anyWords) {
		t.choose(d.Listed[0])
		return true
	}
	if len(rest) != 1 {
		return false
	}
	for i, listed := range d.Listed {
		if rest[0] == strconv.Itoa(i+1) || i < len(positions) && rest.Has(positions[i]) || i == len(d.Listed)-1 && rest.Has("last|ultima|ultimo") {
			t.choose(listed)
			return true
		}
	}
	return false
}

func (t *turn) choose(listed Listed) {
	d := t.change()
	switch {
	case listed.Kind != "":
		d.Kinds, d.Combination = []string{listed.Kind}, ""
	case listed.Combination != "":
		d.Kinds, d.Combination = nil, listed.Combination
	default:
		d.Arrival, d.Departure, d.Nights = listed.Stay.Arrival, listed.Stay.Departure, 0
	}
}

var closingNo = regexp.MustCompile(`(?i)([^,.;!]*)\bno\s*[,.;!]`)

// placeRefusals keeps a "no" that ends its clause from turning down what comes next: "no, the suite", "suite no, deluxe".
func placeRefusals(text string) string {
	return closingNo.ReplaceAllStringFunc(text, func(clause string) string {
		if before := closingNo.FindStringSubmatch(clause)[1]; strings.TrimSpace(before) != "" {
			return " no " + before + ","
		}
		return " "
	})
}

// takeRoomWords applies rooms, packages, extras and wishes that the guest names or turns down.
func (t *turn) takeRoomWords(words phrases.Words) {
	words = slices.Clone(words)
	named, refused := t.namedKindsIn(words)
	if len(named) == 0 {
		named = t.numberedKind(words)
	}
	if len(named) == 1 {
		t.takeRoomCount(words, named[0])
	}
	if pkg, turnedDown := t.namedPackage(words); turnedDown {
		t.dropPackage(func(p *hotel.Package) bool { return p == pkg })
	} else if pkg != nil {
		t.change().PackageID = pkg.ID
	}
	t.takeExtras(words)
	listWords := words.Has(roomListWords) && t.read(t.message).Rooms == 0
	wishes := t.wishesIn(words)
	if len(named) == 0 {
		named = t.partlyNamedKinds(words)
	}
	for _, w := range wishes {
		t.takeWish(w, len(named) > 0)
	}

	d := t.state.Draft
	switch {
	case len(named) > 0:
		t.change().Kinds, t.draft().Combination = named, ""
	case words.Has(allWords) && (listWords || t.asked == askedRoom || t.asked == askedPrice && len(words) <= 6):
		t.relist().ListAll = true
	case d != nil && len(d.Kinds) == 1 && slices.Contains(refused, d.Kinds[0]), listWords && d != nil && d.Quoted != nil && !words.Has(priceWords):
		t.relist()
	case listWords:
		t.change()
		t.wantsList = true
	}
	if len(named) == 0 {
		t.takeSuperlative(words)
	}
	if words.Has(cheapWords) && len(named) == 0 && t.read(t.message).Budget == 0 {
		t.takeCheapest(words)
	}
	if words.Has(priceWords) {
		t.change()
		t.wantsList = true
	}
}

// relist drops the chosen room, for the list.
func (t *turn) relist() *Draft {
	t.wantsList = true
	t.change().dropRoom()
	return t.draft()
}

func (t *turn) takeCheapest(words phrases.Words) {
	d := t.change()
	if t.asked == askedRoom && len(d.Listed) == 1 && !t.echoStay && !t.echoParty {
		t.choose(d.Listed[0])
		return
	}
	t.relist().Cheapest = true
	t.wantsCheapest = words.Has("cheapest|mas barata|mas barato|mas economica|least expensive") && !words.Has("algo|una mas|otra")
}

func (t *turn) takeWish(w wish, roomNamed bool) {
	d := t.change()
	same := func(term string) bool {
		_, alike := find(phrases.WordsOf(term), w.term)
		return alike
	}
	d.Wishes = slices.DeleteFunc(d.Wishes, same)
	if w.refused {
		if len(w.features) == 0 {
			t.dropPackage(func(p *hotel.Package) bool { return slices.ContainsFunc(p.Words, same) })
		}
		return
	}
	d.Wishes, t.wished = append(d.Wishes, w.term), true
	d.Wishes = d.Wishes[max(0, len(d.Wishes)-search.MaxWishes):]
	if len(w.features) == 0 {
		d.PackageID = ""
	} else if !roomNamed {
		// A room that lacks what is now wished for is no longer the choice.
		d.Kinds = slices.DeleteFunc(d.Kinds, func(id string) bool {
			kind := t.h.Kind(id)
			return kind == nil || !slices.ContainsFunc(w.features, kind.Has)
		})
	}
}

// dropPackage forgets the packages that the guest turns down, and the words that asked for them.
func (t *turn) dropPackage(unwanted func(*hotel.Package) bool) {
	d := t.change()
	for i := range t.h.Packages {
		if pkg := &t.h.Packages[i]; unwanted(pkg) {
			d.Wishes = slices.DeleteFunc(d.Wishes, func(term string) bool { return slices.Contains(pkg.Words, term) })
			if d.PackageID == pkg.ID {
				d.PackageID = ""
			}
		}
	}
}

// namesWishOrExtra tells "cancel the transfer" from "cancel".
func (t *turn) namesWishOrExtra(words phrases.Words) bool {
	return len(t.wishesIn(slices.Clone(words))) > 0 || slices.ContainsFunc(t.h.Extras, func(extra hotel.Extra) bool {
		_, found := find(words, extra.Name)
		return found
	})
}

const (
	biggestWords = "bigger|biggest|larger|largest|most spacious|mas grande|mas amplia|mas espaciosa"
	dearestWords = "most expensive|priciest|best room|best one|nicest|mas cara|la mejor"
	compareWords = "difference|differences|compare|do you recommend|" +
		"would you recommend|diferencia|diferencias|cual me recomiendas|cual recomiendas|cual me recomienda|cual recomienda"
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
	cards, err := t.Search.FindAmong(t.ctx, in, t.allKinds(), t.admitCode)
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
	if t.asked != askedRoom || t.state.Draft == nil || !words.Has(compareWords) ||
		words.Has(webWords, "eat|dinner|lunch|restaurant|comer|cenar|restaurante") || len(words) > 7 {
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
	if at < 1 || at > 1 && !words.Is(at-2, "want|need|take|like|book|quiero|queremos|necesito|necesitamos|reservar|mejor") {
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
