package pricing

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// part is one of the three that a night's price is made of.
type part int

const (
	roomPart part = iota
	guestsPart
	boardPart
	partCount
)

type parts [partCount]hotel.Money

func (p *parts) sum() hotel.Money { return p[roomPart] + p[guestsPart] + p[boardPart] }

// partSet says which parts a line names.
type partSet [partCount]bool

var (
	onlyRoom  = partSet{roomPart: true}
	onlyBoard = partSet{boardPart: true}
	allParts  = partSet{true, true, true}
)

func partsNamed(names []string, otherwise partSet) (named partSet) {
	switch {
	case len(names) == 0:
		return otherwise
	case slices.Contains(names, hotel.PartNights):
		return allParts
	}
	return partSet{slices.Contains(names, hotel.PartRoom), slices.Contains(names, hotel.PartGuests), slices.Contains(names, hotel.PartBoard)}
}

func (p *parts) of(named partSet) (sum hotel.Money) {
	for i, amount := range p {
		if named[i] {
			sum += amount
		}
	}
	return sum
}

// Source is an entry of a list in the hotel file, as Hotel.FileLines names it.
type Source struct {
	List  string
	Index int
}

// span is the first and last date of a line, kept beside the pointer to it so
// that passing over other seasons touches little memory.
type span struct{ from, to hotel.Day }

func spanOf(scope *hotel.Scope) span { return span{scope.From, cmp.Or(scope.To, math.MaxInt32)} }

// touches includes the day of departure, which a restriction can close.
func (s span) touches(stay hotel.Stay) bool { return s.from <= stay.Departure && stay.Arrival <= s.to }

type effect int

const (
	setsPrice effect = iota
	setsBlockPrice
	addsAmount
	addsPercent
	pricesGuests
	discounts
	restricts
	effectCount
)

// A price of a higher tier wins, whatever the order of the lines.
const (
	generalTier = iota
	ownRateTier
	namedTier
)

// rule is a line of any section that bears on nights. Every key of the hotel file is read into these.
type rule struct {
	*hotel.Scope
	Source
	effect effect
	// order decides between lines of one effect: the greater wins.
	order int
	tier  int
	of    partSet
	// block is the nights of the line's unit.
	block             int
	byPerson, needBed bool
	factor            fraction

	// A large hotel's lines are mostly a price between two dates. With these copies, a search reads no more of such a line than this.
	price                   hotel.Price
	datesOnly, namesPackage bool

	rate        *hotel.Rate
	guest       *hotel.GuestLine
	offer       *hotel.Discount
	restriction *hotel.Restriction
}

type datedRule struct {
	span
	*rule
}

// Tariff is a hotel's lines sorted by the kind they name, for pricing many offers at once. It is never changed, so calls can share it.
type Tariff struct {
	hotel     *hotel.Hotel
	packages  []hotel.Package
	modifiers []fraction
	// general are the lines that name no room.
	general []datedRule
	rooms   []roomTariff
	// childrenFree is true of a hotel that says nothing of guests. A price by the room then goes by the adults.
	childrenFree bool
}

// roomTariff is a kind with the lines that name it.
type roomTariff struct {
	kind       *hotel.Kind
	surcharges hotel.Money
	rules      []datedRule
}

func NewTariff(h *hotel.Hotel) *Tariff {
	return newTariff(h, h.Kinds, h.Offered(), hotel.Stay{Departure: math.MaxInt32})
}

// newTariff leaves out the lines that do not touch the window.
func newTariff(h *hotel.Hotel, kinds []hotel.Kind, packages []hotel.Package, window hotel.Stay) *Tariff {
	t := &Tariff{hotel: h, packages: packages, rooms: make([]roomTariff, len(kinds))}
	byID := make(map[string]*roomTariff, len(kinds))
	for i := range kinds {
		t.rooms[i] = roomTariff{kind: &kinds[i], surcharges: surchargesOf(h, &kinds[i])}
		byID[kinds[i].ID] = &t.rooms[i]
	}
	add := func(scope *hotel.Scope, read func() *rule) {
		line := datedRule{span: spanOf(scope)}
		if !line.touches(window) {
			return
		}
		compile := func() {
			line.rule = read()
			line.namesPackage = len(scope.Packages) > 0
			line.datesOnly = len(scope.Days)+scope.MinNights == 0 && reflect.ValueOf(&scope.Condition).Elem().IsZero()
		}
		if len(scope.Rooms) == 0 {
			compile()
			t.general = append(t.general, line)
		}
		for _, id := range scope.Rooms {
			// A percent applies once, even if its line names the room twice.
			if room := byID[id]; room != nil && (len(room.rules) == 0 || room.rules[len(room.rules)-1].Scope != scope) {
				if line.rule == nil {
					compile()
				}
				room.rules = append(room.rules, line)
			}
		}
	}
	for i := range h.Rates {
		add(&h.Rates[i].Scope, func() *rule { return rateRule(&h.Rates[i], Source{"rates", i}) })
	}
	guests := h.GuestLines()
	t.childrenFree = len(guests) == 0
	for i := range guests {
		add(&guests[i].Scope, func() *rule { return guestRule(&guests[i], i, len(h.Children)) })
	}
	for i := range h.Offers {
		offer := &h.Offers[i]
		add(&offer.Scope, func() *rule {
			return &rule{Scope: &offer.Scope, Source: Source{"offers", i}, effect: discounts, order: i, of: partsNamed(offer.Of, allParts), offer: offer}
		})
	}
	for i := range h.Restrictions {
		line := &h.Restrictions[i]
		add(&line.Scope, func() *rule { return &rule{Scope: &line.Scope, effect: restricts, order: i, restriction: line} })
	}
	for i := range packages {
		t.modifiers = append(t.modifiers, fractionOf(packages[i].Modifier))
		for _, board := range boardRules(h, &packages[i]) {
			add(board.Scope, func() *rule { return board })
		}
	}
	return t
}

func surchargesOf(h *hotel.Hotel, kind *hotel.Kind) (sum hotel.Money) {
	for _, code := range kind.Features {
		sum += h.Feature(code).Surcharge
	}
	return sum
}

func rateRule(rate *hotel.Rate, source Source) *rule {
	r := &rule{
		Scope: &rate.Scope, Source: source, order: source.Index, rate: rate, price: rate.Price,
		of: partsNamed(rate.Of, onlyRoom), block: rate.Per.Nights(), byPerson: rate.Per.ByPerson(),
	}
	switch {
	case rate.Price != nil && rate.Block() != 1:
		r.effect = setsBlockPrice
	case rate.Price != nil:
		r.effect = setsPrice
	case rate.Amount != 0:
		r.effect, r.needBed = addsAmount, r.of == onlyBoard && rate.Ages == nil
	default:
		r.effect, r.factor = addsPercent, fractionOf(hotel.One+rate.Change)
	}
	if len(rate.Rooms) > 0 {
		r.tier = namedTier
	}
	return r
}

// byAge is added to the order of a line that names ages, so that a child's price is an exception wherever it stands.
const byAge = 1 << 20

func guestRule(line *hotel.GuestLine, index, bands int) *rule {
	r := &rule{
		Scope: &line.Scope, Source: Source{"guests", index - bands}, effect: pricesGuests, order: index,
		of: partsNamed(line.Of, onlyRoom), block: line.Per.Nights(), guest: line,
	}
	if index < bands {
		r.Source = Source{"hotel.children", index}
	}
	if line.Ages != nil {
		r.order += byAge
	}
	return r
}

// boardRules are a package's prices for each adult and each child with a bed.
func boardRules(h *hotel.Hotel, pkg *hotel.Package) (rules []*rule) {
	add := func(amount hotel.Money, ages hotel.Range) {
		if amount > 0 {
			rate := &hotel.Rate{Amount: amount, Per: hotel.PerPersonNight, Of: []string{hotel.PartBoard}}
			rate.Packages, rate.Ages = []string{pkg.ID}, &ages
			r := rateRule(rate, packageSource(h, pkg))
			r.needBed, rules = true, append(rules, r)
		}
	}
	add(pkg.PerAdultNight, hotel.Range{Least: h.AdultFrom(), Most: hotel.NoLimit})
	add(pkg.PerChildNight, hotel.Range{Most: h.AdultFrom() - 1})
	return rules
}

func packageSource(h *hotel.Hotel, pkg *hotel.Package) Source {
	return Source{"packages", slices.IndexFunc(h.Packages, func(p hotel.Package) bool { return p.ID == pkg.ID })}
}
