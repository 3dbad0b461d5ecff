// Package nearby reads what a guest asks about the neighbourhood, in English
// or Spanish, and answers from the hotel's own guide. Its words are in vocabulary/.
package nearby

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

// MaxResults is the most places in one answer.
const MaxResults = 8

// genericType stands in when no type was understood.
const genericType = "business"

// The outcomes of a search.
const (
	outcomeFound       = "found"
	outcomeOutsideArea = "outside_area"
	outcomeFilteredOut = "filtered_out"
	outcomeNotInGuide  = "not_in_guide"
	outcomeNotCovered  = "not_covered"
	outcomeNoGuide     = "no_guide"
	outcomeUnclear     = "unclear"
)

// How sure a reading is. A guess comes with a question.
const (
	stated   = 0.95
	inferred = 0.75
	aGuess   = 0.4
)

// Service answers searches and remembers conversations. Its zero value is ready, and safe to share.
type Service struct {
	// Threshold is the confidence below which an inferred type or place comes with a question. A guess always does.
	Threshold float64

	memory memory
}

// Search answers one question. caller, if known, keeps apart two people who give the same conversation id.
func (s *Service) Search(h *hotel.Hotel, now hotel.Moment, caller string, in wire.PlacesInput) (wire.PlacesResult, error) {
	g := guideOf(h)
	r, query, err := g.readInput(in)
	if err != nil {
		return wire.PlacesResult{}, err
	}
	said := s.memory.recall(conversation{caller, in.ConversationID}, now.Real)
	switch {
	case said.last != nil && r.refines() && (said.pending == nil || r.location.reference == nowhere):
		r = r.after(*said.last)
	case said.pending != nil:
		r = g.answerTo(*said.pending, r, query)
	}
	if !r.understood() && !g.mentions(r.unknown) {
		return wire.PlacesResult{}, refusal.Invalid("query", "queryUnclear")
	}
	result := wire.PlacesResult{
		OriginalQuery: query, Filters: r.filters, Results: []wire.Place{},
		Metadata: wire.PlacesMetadata{
			ConversationID: in.ConversationID, PreviousLocations: []string{},
			Timestamp: now.Local.Format(time.RFC3339), HotelName: h.Name,
		},
	}
	for _, earlier := range said.locations {
		result.Metadata.PreviousLocations = append(result.Metadata.PreviousLocations, earlier.text)
	}
	r.location, result.Confidence.Location, result.Ambiguity = g.resolve(r, said)
	result.Location = r.location.text
	found := g.find(r, now.Local, &result)
	classify(r, &result)
	result.Message = message(r, result, found)

	said.pending, said.last = nil, &r
	if result.Ambiguity != nil {
		said.pending = &r
	}
	if result.Confidence.Location > aGuess && !found.offRoute {
		said.visit(r.location)
		said.business = ""
	}
	if len(result.Results) > 0 {
		said.business = result.Results[0].Name
	}
	s.memory.remember(said, now.Real)
	result.Ambiguity = cmp.Or(result.Ambiguity, s.doubt(result))
	result.Results = translated(h, result.Results)
	return result, nil
}

// doubt asks about a reading that stands, with its results, but is less sure than the hotel wants.
func (s *Service) doubt(result wire.PlacesResult) *wire.Ambiguity {
	switch {
	case result.Confidence.BusinessType < s.Threshold:
		return question("businessType", result.BusinessTypes,
			"I took that to mean: %s. Are you looking for another kind of place?", either(result.BusinessTypes))
	case result.Confidence.Location < s.Threshold:
		return question("location", []string{result.Location}, "I took the place to be %q. Should I look somewhere else?", result.Location)
	}
	return nil
}

func (g *guide) mentions(unknown []string) bool {
	return len(unknown) > 0 && len(g.candidates(request{unknown: unknown}, extent{})) > 0
}

// answerTo adds a short reply, such as "Oregon" or "a pharmacy", to the request that raised a question.
func (g *guide) answerTo(asked, reply request, text string) request {
	if alone := g.parseLocation(text); alone.location.reference == atHotel && len(alone.types) == 0 {
		reply = alone
	}
	switch {
	case reply.business != "", len(asked.types) > 0 && len(reply.types) > 0:
		return reply
	case len(reply.types) == 0:
		if !reply.understood() {
			// A name or a postcode alone is a place when a place was asked for.
			if keyOf(text) == "" || len(asked.types) == 0 {
				return reply
			}
			reply = g.parseLocation(text)
		}
		reply.types, reply.hinted = asked.types, asked.hinted
	}
	if terms := read(reply.location.text, nil).terms; len(terms) == 1 && terms[0].is(roleRegion) && words().namesakes[keyOf(asked.location.text)] != nil {
		reply.location.text = asked.location.text + ", " + reply.location.text
	}
	if reply.location.reference == nowhere && asked.location.reference == named {
		reply.location = asked.location
	}
	reply.filters = reply.refined(asked.filters)
	return reply
}

// resolve settles which place a request means, with the conversation's help, or asks.
func (g *guide) resolve(r request, said history) (location, float64, *wire.Ambiguity) {
	where := r.location
	switch where.reference {
	case atHotel:
		return where, stated, nil
	case named, guessed:
		namesakes := words().namesakes[keyOf(where.text)]
		if _, covered := g.locate(where.text); namesakes == nil || covered {
			if where.reference == guessed {
				return location{named, where.text}, inferred, nil
			}
			return where, stated, nil
		}
		for _, earlier := range said.locations {
			if hasWords(keyOf(earlier.text), keyOf(where.text)) {
				return earlier, inferred, nil
			}
		}
		return where, aGuess, question("location", namesakes, "Which %s do you mean: %s?", where.text, either(namesakes))
	}
	switch {
	case r.business != "":
		return location{atHotel, cmp.Or(where.text, "near the hotel")}, inferred, nil
	case where.reference == thatBusiness && said.business != "":
		return location{named, said.business}, inferred, nil
	case len(said.locations) > 0:
		return said.locations[0], inferred, nil
	case where.reference == nearby:
		return location{atHotel, where.text}, inferred, nil
	}
	values := []string{"near the hotel"}
	for _, e := range g.entries {
		if len(values) < maxLocations {
			values = appendNew(values, e.Area)
		}
	}
	asked := question("location", values, "Where should I look: near the hotel, or somewhere else?")
	if where.reference != nowhere {
		asked = question("location", values, "Which place do you mean by %q?", where.text)
	}
	return location{reference: where.reference}, 0, asked
}

// found is what find knows beyond the result.
type found struct {
	// places are all that match or, if none does, those that would without the result's DropFilters.
	places []entry
	// offRoute is true if the guest is on the way to somewhere that the guide does not know.
	offRoute bool
	// asAsked is openThen, closedThen or noHours, for one place that was asked about by name, with a time other than now.
	asAsked string
}

// find fills in the results. With no place given it looks near the hotel, so that the question blocks nobody.
func (g *guide) find(r request, now time.Time, result *wire.PlacesResult) (f found) {
	within, covered := extent{centre: g.hotel.Position}, true
	if r.location.reference == named {
		within, covered = g.locate(r.location.text)
	}
	if r.route && covered {
		within.from, within.area = g.hotel.Position, ""
	} else if r.route {
		within, covered, f.offRoute = extent{centre: g.hotel.Position}, true, true
	}
	candidates := g.candidates(r, within)
	nearestFirst(candidates, within)
	matches := keep(candidates, func(e entry) bool { return e.passes(r, within, now) })
	switch {
	case result.Ambiguity != nil && r.location.reference != nowhere:
		result.Outcome = outcomeUnclear
	case len(g.entries) == 0:
		result.Outcome = outcomeNoGuide
	case !covered:
		result.Outcome = outcomeNotCovered
	case len(candidates) == 0:
		result.Outcome = outcomeNotInGuide
	case len(matches) == 0:
		drop, then := relax(r, candidates, within, now)
		result.Outcome, result.DropFilters, f.places = outcomeFilteredOut, &drop, then
	default:
		result.Outcome = outcomeFound
		if within.area != "" && r.filters.Distance == nil {
			if inside := keep(matches, func(e entry) bool { return e.areaKey == within.area }); len(inside) > 0 {
				matches = inside
			} else {
				result.Outcome = outcomeOutsideArea
			}
		}
		if r.business != "" && len(matches) == 1 && asksHours(r.filters) && !r.filters.OpenNow {
			f.asAsked = matches[0].asAsked(r.filters, now)
		}
		result.TotalResults, f.places = len(matches), matches
		for _, e := range matches[:min(len(matches), MaxResults)] {
			result.Results = append(result.Results, g.show(e, now))
		}
	}
	return f
}

// classify fills in the business types, and asks for one if there is none.
func classify(r request, result *wire.PlacesResult) {
	result.BusinessTypes, result.Confidence.BusinessType = slices.Clone(r.types), stated
	switch {
	case len(r.types) > 0 && r.hinted:
		result.Confidence.BusinessType = inferred
	case len(r.types) > 0:
	case len(result.Results) > 0 && (r.business != "" || len(r.unknown) > 0):
		result.BusinessTypes, result.Confidence.BusinessType = []string{result.Results[0].Type}, inferred
	default:
		result.BusinessTypes, result.Confidence.BusinessType = []string{genericType}, aGuess
		result.Ambiguity = cmp.Or(result.Ambiguity, question("businessType", []string{"restaurant", "coffee shop", "bar", "pharmacy"},
			"What kind of place are you looking for: a restaurant, a coffee shop, a pharmacy, or something else?"))
	}
	result.BusinessType = result.BusinessTypes[0]
	// A word that meant nothing may have been a filter.
	result.Confidence.Filters = stated
	if len(r.unknown) > 0 {
		result.Confidence.Filters = inferred
	}
}
