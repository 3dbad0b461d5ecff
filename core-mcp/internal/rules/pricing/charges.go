package pricing

import (
	"cmp"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// bill is the extras and taxes that bear on one stay and party, in the order in which they are worked out.
type bill struct {
	*ask
	charges []charge
}

type charge struct {
	*hotel.Charge
	// index is its place in the hotel's list, and extra nil for a tax.
	index  int
	extra  *hotel.Extra
	nights set
	guests set
	prices []chargePrice
	of     partSet
	// constant is true if no room or package changes the amount, which is then worked out once.
	constant bool
	// throughout is true if it covers every night.
	throughout bool

	amount hotel.Money
	due    bool
}

type chargePrice struct {
	*hotel.Rate
	// index is -1 for the charge's own price.
	index          int
	per            hotel.Per
	nights, guests set
	// applies and used are for the room last priced.
	applies, used bool
}

func newBill(h *hotel.Hotel, a *ask) bill {
	b := bill{ask: a, charges: make([]charge, 0, len(a.Extras)+len(h.Taxes))}
	indexOf := func(code string) int {
		return slices.IndexFunc(h.Extras, func(e hotel.Extra) bool { return e.Code == code })
	}
	for i := range a.Extras {
		b.add(&a.Extras[i].Charge, &a.Extras[i], indexOf(a.Extras[i].Code))
	}
	for i := range h.Extras {
		// One that a guest chose before it became compulsory is not charged twice.
		if extra := &h.Extras[i]; extra.Compulsory && a.chosen(extra.Code) == 0 {
			b.add(&extra.Charge, extra, i)
		}
	}
	// A top-up comes after the extras that have a price, and a share of the extras after them all.
	slices.SortStableFunc(b.charges, func(x, y charge) int {
		return cmp.Or(cmp.Compare(min(x.Share, 1), min(y.Share, 1)), cmp.Compare(min(x.TopUpTo, 1), min(y.TopUpTo, 1)))
	})
	b.addTaxes(h)
	return b
}

func (b *bill) addTaxes(h *hotel.Hotel) {
	for i := range h.Taxes {
		b.add(&h.Taxes[i].Charge, nil, i)
	}
}

// datedFor is the ask as of the day that a charge goes by. extra is nil for a tax.
func (b *bill) datedFor(extra *hotel.Extra) *ask {
	if b.chargedOn == 0 {
		return b.ask
	}
	dated := *b.ask
	if dated.BookedOn = b.chargedOn; extra != nil {
		dated.BookedOn = max(b.chargedOn, extra.AddedOn)
	}
	return &dated
}

func (b *bill) add(of *hotel.Charge, extra *hotel.Extra, index int) {
	dated := b.datedFor(extra)
	c := charge{Charge: of, index: index, extra: extra, nights: dated.nightsOf(&of.Scope), of: partsNamed(of.Of, allParts)}
	// An extra is for the guests with a bed, unless it names ages; a tax is for everybody.
	needBed := extra != nil && of.Ages == nil
	c.guests = b.guestsOf(&of.Scope, needBed && of.IsShare(), len(b.guests))
	c.throughout = c.nights == b.every
	c.constant = !of.IsShare() && len(of.Rooms)+len(of.Packages) == 0
	price := func(line *hotel.Rate, index int) {
		guests := b.guestsOf(&line.Scope, needBed && line.Ages == nil, len(b.guests))
		p := chargePrice{Rate: line, index: index, per: cmp.Or(line.Per, of.Per), nights: dated.nightsOf(&line.Scope), guests: guests.and(&c.guests)}
		c.prices, c.constant = append(c.prices, p), c.constant && len(line.Rooms)+len(line.Packages) == 0
	}
	if !of.IsShare() && (of.Price > 0 || len(of.Prices) == 0) {
		price(&hotel.Rate{Price: hotel.Flat(of.Price)}, -1)
	}
	for _, byAge := range []bool{false, true} {
		for i := range of.Prices {
			if (of.Prices[i].Ages != nil) == byAge {
				price(&of.Prices[i], i)
			}
		}
	}
	if c.constant {
		c.amount, c.due = b.listed(&c, "", "", &c.nights, true)
	}
	b.charges = append(b.charges, c)
}

// settle works out every charge, and gives the total or else a chosen extra that is not to be had.
func (b *bill) settle(kind *hotel.Kind, pkg *hotel.Package, prices []parts) (total hotel.Money, missing *hotel.Extra) {
	var sums parts
	for i := range prices {
		night := &prices[i]
		sums[roomPart], sums[guestsPart], sums[boardPart] = sums[roomPart]+night[roomPart], sums[guestsPart]+night[guestsPart], sums[boardPart]+night[boardPart]
	}
	total = sums.sum()
	for i := range b.charges {
		if c := &b.charges[i]; !c.constant {
			c.due = !c.nights.empty() && c.CoversKind(kind.ID) && c.CoversPackage(pkg.ID)
		}
	}
	for i := range b.charges {
		c := &b.charges[i]
		switch {
		case c.constant:
		case !c.due:
			c.amount = 0
		case !c.IsShare():
			c.amount, c.due = b.listed(c, kind.ID, pkg.ID, &c.nights, true)
		case c.throughout:
			c.amount = b.share(i, sums.of(c.of), &c.nights)
		default:
			c.amount = b.share(i, sumOf(prices, &c.nights, c.of), &c.nights)
		}
		if !c.due && c.extra != nil && !c.extra.Compulsory {
			return 0, c.extra
		}
		if !c.Included {
			total += c.amount
		}
	}
	return total, nil
}

func sumOf(prices []parts, nights *set, of partSet) (sum hotel.Money) {
	for night := range nights.all() {
		sum += prices[night].of(of)
	}
	return sum
}

// taxesOn is what a bill of taxes adds to some nights alone. What is paid once, or on site, belongs to no night.
func (b *bill) taxesOn(kind *hotel.Kind, pkg *hotel.Package, prices []parts, window set) (sum hotel.Money) {
	for i := range b.charges {
		c := &b.charges[i]
		nights := c.nights.and(&window)
		switch c.amount = 0; {
		case c.Included || nights.empty() || !c.CoversKind(kind.ID) || !c.CoversPackage(pkg.ID):
		case c.IsShare():
			c.amount = b.share(i, sumOf(prices, &nights, c.of), &nights)
		default:
			c.amount, _ = b.listed(c, kind.ID, pkg.ID, &nights, false)
		}
		if !c.OnSite {
			sum += c.amount
		}
	}
	return sum
}

// listed is a charge that has prices, for some nights. A block that is begun is paid. due is false if no price matches.
func (b *bill) listed(c *charge, kindID, packageID string, nights *set, onceToo bool) (sum hotel.Money, due bool) {
	for i := range c.prices {
		p := &c.prices[i]
		p.applies, p.used = p.CoversKind(kindID) && p.CoversPackage(packageID), false
	}
	for i := range c.prices {
		per := c.prices[i].per
		length, heads := per.Nights(), 1
		if slices.ContainsFunc(c.prices[:i], func(p chargePrice) bool { return p.per == per }) || length == hotel.WholeStay && !onceToo {
			continue
		}
		if per.ByPerson() {
			heads = len(b.guests)
		}
		passed := 0
		for night := range nights.all() {
			for head := 0; head < heads && passed%cmp.Or(length, mostInSet) == 0; head++ {
				amount, priced := b.unitPrice(c, per, night, head)
				sum, due = sum+amount, due || priced
			}
			passed++
		}
	}
	return c.capped(sum), due
}

func (b *bill) unitPrice(c *charge, per hotel.Per, night, guest int) (amount hotel.Money, priced bool) {
	factor, byPerson := fraction{top: 1, bottom: 1}, per.ByPerson()
	for i := len(c.prices) - 1; i >= 0; i-- {
		p := &c.prices[i]
		switch {
		case !p.applies || !p.nights.has(night) || byPerson && !p.guests.has(guest) || !byPerson && p.PicksGuests():
		case p.Price == nil:
			factor, p.used = factor.times(fractionOf(hotel.One+p.Change)), true
		case !priced && p.per == per:
			amount, priced = p.Price.For(b.occupancy.Sharing)
			p.used = p.used || priced
		}
	}
	if factor.top != factor.bottom || factor.large != nil {
		amount = factor.of(amount)
	}
	return upTo(amount, c.MaxEach), priced
}

// upTo is amount, or most if that is set and less.
func upTo(amount, most hotel.Money) hotel.Money {
	if most > 0 {
		return min(amount, most)
	}
	return amount
}

// capped is all that is chosen of a charge, each within its cap.
func (c *charge) capped(amount hotel.Money) hotel.Money {
	amount = upTo(amount, c.MaxTotal)
	if c.extra != nil {
		amount *= hotel.Money(c.extra.Chosen())
	}
	return amount
}

// share works out the charge at an index from its base in the nights, to which it adds the earlier charges that it names.
// With a unit, it is rounded and capped for each: the base is divided among all guests, and those pay whom the charge picks.
func (b *bill) share(at int, base hotel.Money, nights *set) hotel.Money {
	c, whole := &b.charges[at], hotel.One
	for i := range b.charges {
		other := &b.charges[i]
		if i < at && other.isAmong(c.Of, c.extra == nil) {
			base += other.amount
		}
		// Included taxes are all shares of one net amount: at 10%, 110.00 includes 10.00.
		if c.Included && other.Included && other.due && slices.Equal(c.Of, other.Of) && other.IsShare() && other.nights.and(&c.nights) != (set{}) {
			whole += other.Share
		}
	}
	if c.TopUpTo > 0 {
		return c.capped(max(0, c.TopUpTo-base))
	}
	if c.Per == "" {
		return c.capped(upTo(base.Share(int64(c.Share), int64(whole)), c.MaxEach))
	}
	units, among := 1, 1
	if length := c.Per.Nights(); length != hotel.WholeStay {
		units = (nights.count() + length - 1) / length
		among = units
	}
	if c.Per.ByPerson() {
		units, among = units*c.guests.count(), among*len(b.guests)
		// A tax on a tax is on what each payer has paid.
		if c.of == (partSet{}) && c.extra == nil {
			among = max(1, units)
		}
	}
	each := base.Share(int64(c.Share), int64(whole)*int64(among))
	return c.capped(upTo(each, c.MaxEach) * hotel.Money(units))
}

// isAmong reports whether some names of parts take in this charge. No names take in the extras, if extrasToo.
func (c *charge) isAmong(names []string, extrasToo bool) bool {
	if len(names) == 0 {
		return extrasToo && c.extra != nil
	}
	return namesLine(names, c.Code, c.extra == nil, c.Included)
}

func namesLine(names []string, code string, tax, included bool) bool {
	if code != "" && slices.Contains(names, code) {
		return true
	}
	return !tax && slices.Contains(names, hotel.PartExtras) || tax && !included && slices.Contains(names, hotel.PartTaxes)
}

// shown is false of what does not concern the stay, and of a compulsory extra that comes to nothing.
func (c *charge) shown() bool {
	return c.due && (c.amount > 0 || c.extra == nil || !c.extra.Compulsory)
}

func (c *charge) line() hotel.Line {
	line := hotel.Line{Code: c.Code, Name: c.Name, Amount: c.amount, Included: c.Included, OnSite: c.OnSite}
	if c.extra != nil {
		line.Count, line.Compulsory = c.extra.Count, c.extra.Compulsory
	}
	return line
}

// lines are those of the room last settled.
func (b *bill) lines() (extras, taxes []hotel.Line) {
	for i := range b.charges {
		switch c := &b.charges[i]; {
		case !c.shown():
		case c.extra != nil:
			extras = append(extras, c.line())
		default:
			taxes = append(taxes, c.line())
		}
	}
	return extras, taxes
}

func (c *charge) sources() []Source {
	list := "taxes"
	if c.extra != nil {
		list = "extras"
	}
	sources := []Source{{list, c.index}}
	for _, p := range c.prices {
		if p.used && p.index >= 0 {
			sources = append(sources, Source{fmt.Sprintf("%s.%d.prices", list, c.index), p.index})
		}
	}
	return sources
}
