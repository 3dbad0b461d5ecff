// Package pricesheet shows the owner what stays and nights cost, with the lines of the hotel file behind each.
package pricesheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

type sheet struct {
	*strings.Builder
	hotel   *hotel.Hotel
	entries hotelfile.Entries
	now     hotel.Moment
}

// work prices the offer in each of the packages.
func work(h *hotel.Hotel, offer pricing.Offer, packages []hotel.Package, now hotel.Moment, spelling Spelling) Sheet {
	s, worked := sheet{new(strings.Builder), h, hotelfile.EntriesOf(h), now}, Sheet{Offer: offer}
	fmt.Fprintf(s, "%s, %s to %s (%s), %s, booked on %s\n", offer.Kind.Name, offer.Stay.Arrival, offer.Stay.Departure,
		locale.English.Count(offer.Stay.Nights(), "night"), PartyText(offer.Party), now.Today)
	for i := range packages {
		if offer.Package = &packages[i]; len(h.Packages) > 0 {
			fmt.Fprintf(s, "\n== %s (%s %s) ==\n", offer.Package.Name, spelling.PackageArgument, offer.Package.ID)
		}
		total, unsold := s.offer(offer)
		if unsold != nil {
			fmt.Fprintf(s, "Not for sale. %s\n", locale.English.Refusal(unsold.Cause))
			s.sources(s.ruleBehind(offer, unsold)...)
		}
		worked.Packages = append(worked.Packages, PackageTotal{offer.Package, total, unsold})
	}
	worked.Text = s.String()
	return worked
}

// PartyText is like "2 adults, a child of 9".
func PartyText(party hotel.Party) string {
	text := locale.English.Count(party.Adults, "adult")
	for _, age := range party.ChildAges {
		text += fmt.Sprintf(", a child of %d", age)
	}
	return text
}

func (s sheet) offer(offer pricing.Offer) (hotel.Money, *pricing.Refusal) {
	if _, unsold := pricing.Sell(s.hotel, offer, s.now); unsold != nil {
		return 0, unsold
	}
	w, unsold := pricing.Explain(s.hotel, offer)
	if unsold != nil {
		return 0, unsold
	}
	if offer.Code != "" && w.UsedCode() == "" {
		why := "Another offer saves more, or it saves nothing on this stay."
		if refused := pricing.CheckCode(s.hotel, offer); refused != nil {
			why = locale.English.Refusal(refused)
		}
		fmt.Fprintf(s, "The code is not applied. %s\n", why)
	}
	s.nights(offer.Stay.Arrival, w.Nights)
	s.lines("Offers", w.Quote.Offers, w.Offers, -1)
	s.lines("Extras", w.Quote.Extras, w.Extras, 1)
	s.lines("Taxes", w.Quote.Taxes, w.Taxes, 1)
	fmt.Fprintln(s)
	s.amount("Total", w.Total)
	s.terms(offer, w)
	return w.Total, nil
}

// ruleBehind is the last restriction that, on its own, gives this refusal.
func (s sheet) ruleBehind(offer pricing.Offer, unsold *pricing.Refusal) []pricing.Source {
	alone := *s.hotel
	if alone.Restrictions = nil; reflect.DeepEqual(pricing.CheckRules(&alone, offer, nil, s.now), unsold) {
		return nil
	}
	for i := range slices.Backward(s.hotel.Restrictions) {
		if alone.Restrictions = s.hotel.Restrictions[i : i+1]; reflect.DeepEqual(pricing.CheckRules(&alone, offer, nil, s.now), unsold) {
			return []pricing.Source{{List: "restrictions", Index: i}}
		}
	}
	return nil
}

func (s sheet) amount(label string, amount hotel.Money) {
	fmt.Fprintf(s, "%-60s %16s\n", label, s.hotel.Currency.Text(amount))
}

func (s sheet) sources(sources ...pricing.Source) {
	for i, source := range sources {
		switch entry := s.entries.At(source); {
		case entry.Text == "" || slices.Contains(sources[:i], source):
		case entry.StaffID == hotel.FromManager:
			fmt.Fprintf(s, "      from the channel manager: %s\n", entry.Text)
		case entry.StaffID != 0:
			fmt.Fprintf(s, "      staff's line %d: %s\n", entry.StaffID, entry.Text)
		case entry.Line != 0:
			fmt.Fprintf(s, "      line %d: %s\n", entry.Line, entry.Text)
		case entry.Default:
			fmt.Fprintf(s, "      by default: %s\n", entry.Text)
		default:
			section, _, _ := strings.Cut(source.List, ".")
			fmt.Fprintf(s, "      under %s: %s\n", section, entry.Text)
		}
	}
}

// nights puts together those in a row that the same lines have priced. They differ only by the cents of a block's price.
func (s sheet) nights(first hotel.Day, nights []pricing.WorkedNight) {
	fmt.Fprintln(s, "\nNights")
	for len(nights) > 0 {
		var sum pricing.WorkedNight
		count, alike := 0, true
		for ; count < len(nights) && slices.Equal(nights[count].Sources, nights[0].Sources); count++ {
			night := nights[count]
			sum.Room, sum.Guests, sum.Board = sum.Room+night.Room, sum.Guests+night.Guests, sum.Board+night.Board
			alike = alike && priceOf(night) == priceOf(nights[0])
		}
		label := "  " + dayText(first)
		if last := dayText(first + hotel.Day(count-1)); count > 1 && alike {
			label += fmt.Sprintf(" to %s, %d x %s", last, count, s.hotel.Currency.Decimal(priceOf(nights[0])))
		} else if count > 1 {
			label += fmt.Sprintf(" to %s, %d nights", last, count)
		}
		s.amount(label, priceOf(sum))
		s.parts(sum)
		s.sources(nights[0].Sources...)
		first, nights = first+hotel.Day(count), nights[count:]
	}
}

func priceOf(night pricing.WorkedNight) hotel.Money { return night.Room + night.Guests + night.Board }

func (s sheet) parts(sum pricing.WorkedNight) {
	if priceOf(sum) == sum.Room {
		return
	}
	money := s.hotel.Currency.Decimal
	text := "room " + money(sum.Room)
	if sum.Guests != 0 {
		text += " + guests with a price of their own " + money(sum.Guests)
	}
	if sum.Board != 0 {
		text += " + board " + money(sum.Board)
	}
	fmt.Fprintf(s, "      = %s\n", text)
}

func (s sheet) lines(title string, lines []hotel.Line, sources [][]pricing.Source, sign hotel.Money) {
	if len(lines) > 0 {
		fmt.Fprintf(s, "\n%s\n", title)
	}
	for i, line := range lines {
		label := "  " + line.Name
		if line.Count > 1 {
			label += fmt.Sprintf(" x %d", line.Count)
		}
		if line.Compulsory {
			label += ", compulsory"
		}
		if line.Included {
			label += ", already in the prices"
		}
		if line.OnSite {
			label += ", paid on site"
		}
		s.amount(label, sign*line.Amount)
		s.sources(sources[i]...)
	}
}

func (s sheet) terms(offer pricing.Offer, w pricing.Working) {
	terms := pricing.Terms(s.hotel, offer, w.Quote, pricing.Policy(s.hotel, offer))
	fmt.Fprintln(s, "\nPayments")
	for _, payment := range Payments(terms, w.Total, s.now.Today) {
		s.amount("  "+payment.When, payment.Amount)
	}
	// The hotel's own deposit, all of the total by default, asks for nothing under most guarantees.
	if w.Clauses.Deposit >= 0 || len(terms.Payments) > 0 {
		s.sources(slices.Concat(clause(w.Clauses.Deposit, "hotel.deposit"), clause(w.Clauses.Instalments), clause(w.Clauses.BalanceDue))...)
	}
	fmt.Fprintln(s, "\nCancelling")
	for _, fee := range Fees(terms, s.now) {
		s.amount("  "+fee.When, fee.Amount)
	}
	s.amount("  not coming at all", terms.NoShowFee())
	behind := clause(w.Clauses.Cancellation, "hotel.freeCancellationHours", "hotel.cancellationFee")
	if !offer.Package.Refundable {
		behind = []pricing.Source{{List: "packages", Index: slices.IndexFunc(s.hotel.Packages, func(p hotel.Package) bool { return p.ID == offer.Package.ID })}}
	}
	s.sources(append(behind, clause(w.Clauses.NoShow)...)...)
}

// clause is a line of terms or, if none has set the clause, the hotel's own keys.
func clause(line int, keys ...string) (sources []pricing.Source) {
	if line >= 0 {
		return []pricing.Source{{List: "terms", Index: line}}
	}
	for _, key := range keys {
		sources = append(sources, pricing.Source{List: key})
	}
	return sources
}

// Dated is an amount, and in words when it applies.
type Dated struct {
	When   string
	Amount hotel.Money
}

// Payments add up to the total.
func Payments(terms hotel.Terms, total hotel.Money, bookedOn hotel.Day) (payments []Dated) {
	for _, due := range terms.Payments {
		when := "by " + dayText(due.On)
		if due.On <= bookedOn {
			when = "on booking"
		}
		payments, total = append(payments, Dated{when, due.Amount}), total-due.Amount
	}
	if total > 0 || payments == nil {
		payments = append(payments, Dated{"on arrival", total})
	}
	return payments
}

// Fees are what cancelling costs, from now on.
func Fees(terms hotel.Terms, now hotel.Moment) []Dated {
	fees := []Dated{{"from booking", terms.FeeAt(now)}}
	for _, step := range terms.Steps() {
		if now.Local.After(step.After) {
			continue
		}
		from := step.From().In(now.Local.Location())
		when := "from " + dayText(hotel.DayOf(from))
		if !step.ByDay() {
			when += from.Format(" 15:04")
		}
		fees = append(fees, Dated{when, step.Fee})
	}
	return fees
}

func dayText(day hotel.Day) string { return day.Time().Format("Mon 2006-01-02") }
