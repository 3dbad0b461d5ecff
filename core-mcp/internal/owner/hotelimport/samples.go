package hotelimport

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

const (
	sampleNights    = 2
	sampleDaysAhead = 14
	maxSampleStays  = 5
	maxSampleKinds  = 12
)

// samplePrices shows what guests would pay for a few stays, so that a hotelier
// sees a slip before a guest does.
func samplePrices(h *hotel.Hotel, now hotel.Moment) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Sample prices, as a guest would pay them, with all taxes:")
	kinds := h.Kinds[:min(len(h.Kinds), maxSampleKinds)]
	for _, stay := range sampleStays(h, now.Today) {
		fmt.Fprintf(table, "\n  %s %s, %d nights\n", stay.Arrival.Weekday(), stay.Arrival, stay.Nights())
		for i := range kinds {
			kind := &kinds[i]
			adults := min(2, kind.Capacity)
			offer := pricing.Offer{Kind: kind, Stay: stay, Party: hotel.Party{Adults: adults}}
			fmt.Fprintf(table, "    %s\t%s\t%s\n", kind.Name, locale.English.Count(adults, "adult"), priceRange(h, offer, now))
		}
	}
	if more := len(h.Kinds) - len(kinds); more > 0 {
		fmt.Fprintf(table, "\n  Not shown: %s of room.\n", locale.English.Count(more, "moreKind"))
	}
	_ = table.Flush() // A strings.Builder never fails.
	return text.String()
}

// sampleStays is one stay soon and one at the start of each of the next seasons, as long as the rules there demand.
func sampleStays(h *hotel.Hotel, today hotel.Day) []hotel.Stay {
	arrivals := []hotel.Day{today + hotel.Day(min(sampleDaysAhead, h.BookingHorizonDays))}
	for _, rate := range h.Rates {
		if rate.From >= today {
			arrivals = append(arrivals, rate.From)
		}
	}
	slices.Sort(arrivals)
	arrivals = slices.Compact(arrivals)
	var stays []hotel.Stay
	for _, arrival := range arrivals[:min(len(arrivals), maxSampleStays)] {
		nights := sampleNights
		for _, rule := range h.Restrictions {
			if rule.CoversDay(arrival) {
				nights = min(max(nights, rule.MinStay), hotel.MaxNights)
			}
		}
		stays = append(stays, hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)})
	}
	return stays
}

// priceRange tells the cheapest and the dearest package, or why there is none.
func priceRange(h *hotel.Hotel, offer pricing.Offer, now hotel.Moment) string {
	var cheapest, dearest string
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
		if dearest == "" || quote.Total > highest {
			dearest, highest = text, quote.Total
		}
	}
	switch {
	case cheapest == "":
		return "not for sale. " + reason
	case lowest == highest:
		return cheapest
	}
	return cheapest + " to " + dearest
}
