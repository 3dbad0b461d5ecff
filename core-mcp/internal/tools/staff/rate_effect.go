package staff

import (
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// rateCaveat is what staff are least likely to expect of a new rate.
func rateCaveat(w staff.Written) (*wire.LineCaveat, string) {
	effect, currency := w.RateEffect, w.Hotel.Currency
	example := func(s staff.Sample) string {
		return fmt.Sprintf("%s in %s, %s, %s", pricesheet.PartyText(s.Party), s.Kind.Name, s.Stay, movement(s, currency))
	}
	unsold, stops := effect.Ways[staff.GoesOffSale]
	fall, falls := effect.Ways[staff.Falls]
	rise, rises := effect.Ways[staff.Rises]
	switch {
	case !effect.Changes():
		return &wire.LineCaveat{Kind: "noPriceChanges"}, present.Either(w.Receipt.ID == "", "No stay", "But no stay that was tried") +
			" costs anything else with this line. Either the price is that already, or one that names the room wins over it: then give rooms."
	case stops:
		return &wire.LineCaveat{Kind: "stopsSelling"}, fmt.Sprintf("But some stays are no longer sold, such as %s. "+
			"A table of prices needs an entry for the largest party.", example(unsold))
	case falls && rises:
		return &wire.LineCaveat{Kind: "bothWays"}, fmt.Sprintf("But some totals rise (%s) and others FALL (%s). "+
			"Tell the user; prices sets one for each party, and percent keeps the differences.", example(rise), example(fall))
	}
	return nil, ""
}

func movement(s staff.Sample, currency hotel.Currency) string {
	_, before := showTotal(s.Before, currency)
	_, after := showTotal(s.After, currency)
	return present.Either(before == after, "still "+before, "from "+before+" to "+after)
}

func showTotal(total *hotel.Money, currency hotel.Currency) (*float64, string) {
	if total == nil {
		return nil, "not for sale"
	}
	return new(currency.Major(*total)), currency.Text(*total)
}

func showRateEffect(w staff.Written, result *wire.StaffWrite, text *report) {
	effect, currency := w.RateEffect, w.Hotel.Currency
	if len(effect.OnTop) > 0 && effect.Changes() {
		result.OnTop = present.Each(effect.OnTop, newSources(w.Hotel).show)
		text.add("Guests do not pay exactly this price, because these lines apply on top of it%s:",
			present.When(!w.Rate.Replaces, " (replaces: true lifts those that go by dates alone)"))
		for _, line := range result.OnTop {
			text.add("  %s", sourceText(line))
		}
	}
	for _, s := range effect.Samples {
		before, _ := showTotal(s.Before, currency)
		after, _ := showTotal(s.After, currency)
		result.Samples = append(result.Samples, wire.PriceSample{
			RoomName: s.Kind.Name, Arrival: s.Stay.Arrival.String(), Departure: s.Stay.Departure.String(), Adults: s.Party.Adults, Before: before, After: after,
		})
		if !effect.Changes() {
			text.add("%s, %s, %s, with all taxes: %s.", s.Kind.Name, s.Stay, pricesheet.PartyText(s.Party), movement(s, currency))
		}
	}
	for _, parties := range effect.Touched {
		first := parties[0]
		stay := wire.TouchedStay{RoomName: first.Kind.Name, Arrival: first.Stay.Arrival.String(), Departure: first.Stay.Departure.String()}
		if len(w.Hotel.Packages) > 0 {
			stay.PackageName = first.Package.Name
		}
		words := present.Each(parties, func(s staff.Sample) string {
			before, _ := showTotal(s.Before, currency)
			after, _ := showTotal(s.After, currency)
			stay.Parties = append(stay.Parties, wire.PartyTotals{Adults: s.Party.Adults, ChildAges: s.Party.ChildAges, Before: before, After: after})
			return pricesheet.PartyText(s.Party) + " " + movement(s, currency)
		})
		result.Touched = append(result.Touched, stay)
		text.add("%s%s, %s, with all taxes: %s.", stay.RoomName, labelled(", ", stay.PackageName), first.Stay, strings.Join(words, "; "))
	}
	if result.MoreTouched = effect.MoreTouched + effect.UntriedKinds; result.MoreTouched > 0 {
		text.add("About %d more are left out. To see them, try the line on fewer rooms.", result.MoreTouched)
	}
}
