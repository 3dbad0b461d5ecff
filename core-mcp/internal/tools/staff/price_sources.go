package staff

import (
	"fmt"
	"reflect"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// sources lists the lines behind some prices, each once.
type sources struct {
	hotel     *hotel.Hotel
	entries   hotelfile.Entries
	positions map[pricing.Source]int
	shown     []wire.PriceSource
}

func newSources(h *hotel.Hotel) *sources {
	return &sources{h, hotelfile.EntriesOf(h), map[pricing.Source]int{}, []wire.PriceSource{}}
}

func (s *sources) position(source pricing.Source) int {
	if _, listed := s.positions[source]; !listed {
		s.positions[source], s.shown = len(s.shown), append(s.shown, s.show(source))
	}
	return s.positions[source]
}

func (s *sources) show(source pricing.Source) wire.PriceSource {
	h, at, entry := s.hotel, source.Index, s.entries.At(source)
	shown := wire.PriceSource{
		Section: source.List, Text: entry.Text, StaffID: max(0, entry.StaffID), FileLine: entry.Line, FromManager: entry.StaffID == hotel.FromManager,
	}
	describe := func(rate hotel.Rate) {
		line, _ := showRate(h, rate)
		shown.Rate = &line.RateLine
	}
	var condition hotel.Condition
	switch source.List {
	case "rates":
		describe(h.Rates[at])
		condition = h.Rates[at].Condition
	case "restrictions":
		line, _ := showRestriction(h, h.Restrictions[at])
		shown.Rule, condition = &line.RestrictionLine, h.Restrictions[at].Condition
		condition.GoesBy = ""
	case "hotel.baseRate":
		describe(hotel.Rate{Price: h.BaseRate})
	case "rooms":
		shown.Name = h.Kinds[at].Name
		describe(hotel.Rate{Price: h.Kinds[at].Rate})
	case "features":
		shown.Name = h.Features[at].Name
		describe(hotel.Rate{Amount: h.Features[at].Surcharge})
	case "packages":
		switch pkg := h.Packages[at]; {
		case pkg.PerAdultNight == 0 && pkg.PerChildNight == 0:
			describe(hotel.Rate{Change: pkg.Modifier - hotel.One})
		case pkg.Modifier == hotel.One && pkg.PerAdultNight == pkg.PerChildNight:
			describe(hotel.Rate{Amount: pkg.PerAdultNight, Per: hotel.PerPersonNight})
		}
		shown.Name = h.Packages[at].Name
	case "offers":
		shown.Name = h.Offers[at].Name
	case "extras":
		shown.Name = h.Extras[at].Name
	case "taxes":
		shown.Name = h.Taxes[at].Name
	}
	shown.Seasons, condition.Seasons = present.Each(condition.Seasons, func(season hotel.Season) string { return season.ID }), nil
	shown.MaxNights, shown.Guests, shown.DaysAhead = condition.LongestStay, rangeText(condition.Guests), rangeText(condition.DaysAhead)
	condition.LongestStay, condition.Guests, condition.DaysAhead = 0, nil, nil
	shown.Conditional = !reflect.ValueOf(condition).IsZero()
	return shown
}

func rangeText(r *hotel.Range) string {
	if r == nil {
		return ""
	}
	return r.String()
}

func sourceText(line wire.PriceSource) string {
	switch {
	case line.StaffID != 0:
		return fmt.Sprintf("staff's line under %s, id %d: %s", line.Section, line.StaffID, line.Text)
	case line.FromManager:
		return "from the channel manager: " + line.Text
	}
	return fmt.Sprintf("the hotel's %s%s: %s", line.Section, present.When(line.FileLine > 0, ", line %d", line.FileLine), line.Text)
}
