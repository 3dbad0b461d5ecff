package hotelimport

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Report is what a change of the hotel did, or would do.
type Report struct {
	// Hotel is the outcome, with the lines set by staff. Before is nil for an empty database.
	Before, Hotel *hotel.Hotel
	Now           hotel.Moment
	Changes       []hotelfile.Change
	// Renumbered has a line for each room that is taken to be an old one under a new number.
	Renumbered []locale.Phrase
	// Notes say what becomes of the stays of a channel manager that is taken out.
	Notes []locale.Phrase
	// Doubts are the lines of the file that are probably mistakes.
	Doubts hotelfile.Faults
	DryRun bool
	// TrialBookings counts the bookings that went with the demo.
	ReplacedDemo  bool
	TrialBookings int
	// Receipt is zero if nothing was written.
	Receipt booking.Receipt
}

// Print tells a hotelier the changes and, for a dry run, sample prices. A dry run is for checking, so it lists more.
func (r Report) Print(out io.Writer) error {
	text := bufio.NewWriter(out)
	shown, replaced := 10, "Replaced the demo hotel, and deleted"
	if r.DryRun {
		shown, replaced = 100, "Would replace the demo hotel, and delete"
	}
	if r.ReplacedDemo {
		fmt.Fprintf(text, "%s its %s.\n", replaced, locale.English.Count(r.TrialBookings, "trialBooking"))
	}
	for _, change := range r.Changes {
		fmt.Fprintf(text, "%s:\n  %s\n", change.Section, strings.Join(shortened(change.Lines, shown), "\n  "))
	}
	for _, line := range slices.Concat(shortened(locale.English.WordAll(r.Renumbered), shown), locale.English.WordAll(r.Notes)) {
		fmt.Fprintln(text, line)
	}
	var found []string
	for _, doubt := range r.Warnings() {
		found = append(found, doubt.String())
	}
	for _, warning := range shortened(found, shown) {
		fmt.Fprintf(text, "Warning: %s\n", warning)
	}
	if r.DryRun {
		printSamples(text, r.Hotel, r.Now)
	}
	switch {
	case len(r.Changes) == 0:
		fmt.Fprintf(text, "No changes: %s is already stored like this.\n", r.Hotel.Name)
	case r.DryRun:
		fmt.Fprintln(text, "This was a dry run: nothing was written.")
	default:
		fmt.Fprintf(text, "Imported %s: %s. Receipt %s.\n", r.Hotel.Name, size(r.Hotel), r.Receipt.ID)
	}
	return text.Flush()
}

// ChangesIn is Changes for a reader of another language.
func (r Report) ChangesIn(l *locale.Language) []hotelfile.Change {
	switch {
	case l.Code == locale.English.Code || len(r.Changes) == 0:
		return r.Changes
	case r.ReplacedDemo:
		return hotelfile.ChangesIn(l, nil, r.Hotel)
	}
	return hotelfile.ChangesIn(l, r.Before, r.Hotel)
}

// Warnings are all that is allowed, but seldom meant.
func (r Report) Warnings() (found hotelfile.Faults) {
	for _, warning := range warnings(r.Hotel) {
		found = append(found, hotelfile.Fault{Cause: warning})
	}
	return append(found, r.Doubts...)
}

// summary is the text of the receipt.
func (r Report) summary() string {
	sections := make([]string, len(r.Changes))
	for i, change := range r.Changes {
		sections[i] = change.Section
	}
	summary := "changed " + strings.Join(sections, ", ") + "; " + size(r.Hotel)
	if r.ReplacedDemo {
		summary += "; replaced the demo and its " + locale.English.Count(r.TrialBookings, "trialBooking")
	}
	return summary
}

func size(h *hotel.Hotel) string {
	rooms := 0
	for _, kind := range h.Kinds {
		rooms += len(kind.Numbers)
	}
	return locale.English.Count(rooms, "room") + " in " + locale.English.Count(len(h.Kinds), "kind")
}

// warnings name what is allowed, but seldom meant: rooms that can never be sold, and nights that staff's lines make free.
func warnings(h *hotel.Hotel) (found []locale.Phrase) {
	allPriced, priced := h.BaseRate != nil, map[string]bool{}
	for _, rate := range h.Rates {
		if rate.Price != nil {
			allPriced = allPriced || len(rate.Rooms) == 0
			for _, id := range rate.Rooms {
				priced[id] = true
			}
		}
	}
	for _, kind := range h.Kinds {
		if h.HasTheirPrices() && h.ChannelManager.Rooms[kind.ID] != "" {
			if !slices.ContainsFunc(h.Rates, func(r hotel.Rate) bool { return r.StaffID == hotel.FromManager && r.CoversKind(kind.ID) }) {
				found = append(found, locale.NewPhrase("file.import.pricesUnread", "kind", kind.ID))
			}
		} else if kind.Rate == nil && !allPriced && !priced[kind.ID] {
			found = append(found, locale.NewPhrase("file.import.noPrice", "kind", kind.ID))
		}
		if !slices.ContainsFunc(h.Offered(), func(p hotel.Package) bool { return p.Admits(&kind) }) {
			found = append(found, locale.NewPhrase("file.import.noPackage", "kind", kind.ID))
		}
	}
	// The file's own lines have passed this check, but without those of staff beside them.
	for _, overdraft := range hotelfile.Overdrafts(h) {
		if id := h.Rates[overdraft.Line].StaffID; id > 0 {
			found = append(found, locale.NewPhrase("file.import.staffOverdraft", "id", id))
		}
	}
	return found
}

func shortened(lines []string, most int) []string {
	if len(lines) <= most+1 {
		return lines
	}
	return append(lines[:most:most], fmt.Sprintf("and %d more", len(lines)-most))
}

const (
	sampleNights    = 2
	sampleDaysAhead = 14
	maxSampleStays  = 5
	maxSampleKinds  = 12
	sampleChildAge  = 8

	notForSale = "not for sale. "
)

// printSamples shows what guests would pay for a few stays, so that a hotelier
// sees a mistake before a guest does.
func printSamples(out io.Writer, h *hotel.Hotel, now hotel.Moment) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nSample prices, as a guest would pay them, with all taxes:")
	kinds := h.Kinds[:min(len(h.Kinds), maxSampleKinds)]
	var family *pricing.Offer
	for _, stay := range sampleStays(h, kinds, now) {
		fmt.Fprintf(table, "\n  %s %s, %d nights\n", stay.Arrival.Weekday(), stay.Arrival, stay.Nights())
		var rows, prices []string
		for _, kind := range kinds {
			offer := pricing.Offer{Kind: &kind, Stay: stay, Party: pricesheet.Parties(&kind)[0]}
			price := priceRange(h, offer, now)
			rows, prices = append(rows, fmt.Sprintf("    %s\t%s\t%s\n", kind.Name, pricesheet.PartyText(offer.Party), price)), append(prices, price)
			withChild := offer
			withChild.Party = hotel.NewParty(pricesheet.UsualAdults(&kind, 1), nil, []int{sampleChildAge})
			for _, tried := range []pricing.Offer{withChild, offer} {
				if sold := firstSold(h, tried, now); sold != nil && (family == nil || family.Party.Children < sold.Party.Children) {
					family = sold
				}
			}
		}
		// A closed season is told once.
		if reason, unsold := strings.CutPrefix(prices[0], notForSale); unsold && len(kinds) > 1 && len(slices.Compact(prices)) == 1 {
			rows = []string{"    Each room: " + reason + "\n"}
		}
		fmt.Fprint(table, strings.Join(rows, ""))
	}
	if more := len(h.Kinds) - len(kinds); more > 0 {
		fmt.Fprintf(table, "\n  Not shown: %s.\n", locale.English.Count(more, "moreKind"))
	}
	if family != nil {
		printTerms(table, h, *family, now)
	}
	fmt.Fprintln(table)
	_ = table.Flush() // Print reports a failure.
}

// printTerms shows one stay with its payments and fees.
func printTerms(out io.Writer, h *hotel.Hotel, offer pricing.Offer, now hotel.Moment) {
	quote, _ := pricing.Price(h, offer)
	terms := pricing.Terms(h, offer, quote, pricing.Policy(h, offer))
	list := func(amounts []pricesheet.Dated) string {
		parts := make([]string, len(amounts))
		for i, dated := range amounts {
			parts[i] = h.Currency.Text(dated.Amount) + " " + dated.When
		}
		return strings.Join(parts, "; ")
	}
	fmt.Fprintf(out, "\n  %s (%s), %s, %s: %s\n    To pay: %s\n    Cancelling costs: %s\n  `gauvendi-core quote` shows any stay line by line.\n",
		offer.Kind.Name, offer.Package.Name, offer.Stay, pricesheet.PartyText(offer.Party), h.Currency.Text(quote.Total),
		list(pricesheet.Payments(terms, quote.Total, now.Today)), list(pricesheet.Fees(terms, now)))
}

// firstSold is the offer in the first package that sells it, or nil.
func firstSold(h *hotel.Hotel, offer pricing.Offer, now hotel.Moment) *pricing.Offer {
	for _, pkg := range h.Offered() {
		if offer.Package, offer.BookedOn = &pkg, now.Today; pkg.Admits(offer.Kind) {
			if _, unsold := pricing.Sell(h, offer, now); unsold == nil {
				return &offer
			}
		}
	}
	return nil
}

// sampleStays is one stay soon and one at the start of each of the next seasons.
func sampleStays(h *hotel.Hotel, kinds []hotel.Kind, now hotel.Moment) (stays []hotel.Stay) {
	arrivals := []hotel.Day{now.Today + hotel.Day(min(sampleDaysAhead, h.BookingHorizonDays))}
	seen := map[string]bool{}
	for _, rate := range h.Rates {
		if rate.From >= now.Today {
			arrivals = append(arrivals, rate.From)
		}
		for _, season := range rate.Seasons {
			for day := arrivals[0]; !seen[season.ID] && day <= now.Today+hotel.Day(h.BookingHorizonDays); day++ {
				if season.Has(day) {
					arrivals, seen[season.ID] = append(arrivals, day), true
				}
			}
			seen[season.ID] = true
		}
	}
	slices.Sort(arrivals)
	arrivals = slices.Compact(arrivals)
	for _, arrival := range arrivals[:min(len(arrivals), maxSampleStays)] {
		stays = append(stays, stayNear(h, kinds, arrival, now))
	}
	return slices.Compact(stays)
}

// stayNear is the short stay, arriving in the week from a day, that the most kinds are sold for.
func stayNear(h *hotel.Hotel, kinds []hotel.Kind, from hotel.Day, now hotel.Moment) hotel.Stay {
	best, most := hotel.Stay{Arrival: from, Departure: from + sampleNights}, 0
	lengths := pricesheet.Lengths(h, sampleNights)
	for arrival := from; arrival < from+hotel.NightsPerWeek && most == 0; arrival++ {
		for _, nights := range lengths {
			stay, sold := hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}, 0
			for _, kind := range kinds {
				if firstSold(h, pricing.Offer{Kind: &kind, Stay: stay, Party: pricesheet.Parties(&kind)[0]}, now) != nil {
					sold++
				}
			}
			if sold > most {
				best, most = stay, sold
			}
		}
	}
	return best
}

// priceRange tells the cheapest and the most expensive package, or why there is none.
func priceRange(h *hotel.Hotel, offer pricing.Offer, now hotel.Moment) string {
	var cheapest, priciest string
	var lowest, highest hotel.Money
	reason := "It qualifies for no package."
	for _, pkg := range h.Offered() {
		if offer.Package = &pkg; !pkg.Admits(offer.Kind) {
			continue
		}
		quote, refusal := pricing.Sell(h, offer, now)
		if refusal != nil {
			reason = locale.English.Refusal(refusal.Cause)
			continue
		}
		text := h.Currency.Text(quote.Total)
		if len(h.Packages) > 0 {
			text += " (" + pkg.Name + ")"
		}
		if cheapest == "" || quote.Total < lowest {
			cheapest, lowest = text, quote.Total
		}
		if priciest == "" || quote.Total > highest {
			priciest, highest = text, quote.Total
		}
	}
	switch {
	case cheapest == "":
		return notForSale + reason
	case lowest == highest:
		return cheapest
	}
	return cheapest + " to " + priciest
}
