package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// StaleWarning is said of an answer from the last snapshot.
const StaleWarning = "Showing recent results. Availability may have changed."

// summaryFeatures is how many features a summary names when none was asked for.
const summaryFeatures = 4

// Text is the whole answer for a model that sees nothing else.
func (r Search) Text() string {
	var text strings.Builder
	text.Grow(512 * (1 + len(r.Cards)))
	fmt.Fprintf(&text, "%s, %s (%s), %s.", r.Hotel.Name, r.Stay, english.Count(r.Stay.Nights(), "night"), DescribeParty(r.Party))
	if len(r.Cards)+len(r.Combinations)+len(r.Alternatives) > 0 {
		text.WriteString(" Totals are for the whole stay, with all taxes" + When(len(r.Extras) > 0, " and the extras %s", r.extraCodes()) + ".")
	}
	if message := r.Message(); message != "" {
		text.WriteString("\n" + message)
	}
	for i := range r.Cards {
		r.writeCard(&text, i+1, &r.Cards[i])
	}
	for i := range r.Combinations {
		r.writeCombination(&text, i+1, &r.Combinations[i])
	}
	if len(r.Alternatives) > 0 {
		text.WriteString("\nNearby dates that would work:")
	}
	for _, other := range r.Alternatives {
		fmt.Fprintf(&text, "\n- from %s total: %s", r.Hotel.Currency.Text(other.Total), other.Stay)
	}
	if step := r.nextStep(); step != "" {
		text.WriteString("\n" + step)
	}
	return text.String()
}

func (r Search) writeCard(text *strings.Builder, number int, card *search.Card) {
	currency := r.Hotel.Currency
	fmt.Fprintf(text, "\n%d. %s total: %s (%s), recommendationId %s. %s",
		number, currency.Text(card.Quote.Total), roomName(&card.Room), labels[card.Label], card.ID(), r.words[number-1].summary)
	r.writeConditions(text, &card.Room, r.words[number-1].terms)
	for i, other := range card.OtherPackages {
		fmt.Fprintf(text, "%s%s as %s (%s%s)", Either(i == 0, " Same room: ", "; "), currency.Text(other.Total), other.Package.Name,
			hotel.RecommendationID(other.Package.ID, card.Kind.ID), When(!other.Package.Refundable, ", non-refundable"))
	}
	if len(card.OtherPackages) > 0 {
		text.WriteString(".")
	}
}

func (r Search) writeCombination(text *strings.Builder, number int, c *search.Combination) {
	fmt.Fprintf(text, "\n%d. %s total: %s%s", number, r.Hotel.Currency.Text(c.Total), c.Name(), When(c.Connecting, " (rooms with connecting doors)"))
	for i := range c.Rooms {
		room := &c.Rooms[i]
		words := r.wordsOf(room)
		fmt.Fprintf(text, "\n   - %s: %s for %s, recommendationId %s. %s",
			r.Hotel.Currency.Text(room.Quote.Total), roomName(room), DescribeParty(room.Party), room.ID(), words.summary)
		r.writeConditions(text, room, words.terms)
	}
}

func (r Search) writeConditions(text *strings.Builder, room *search.Room, terms string) {
	if len(room.Package.Includes) > 0 {
		text.WriteString(" Includes: " + strings.Join(room.Package.Includes, ", ") + ".")
	}
	words := locale.ForModels(r.Hotel.Currency, r.Now)
	text.WriteString(" " + locale.Joined(" ", words.PriceNotes(&room.Quote), terms))
	if len(r.Hotel.Terms) > 0 && len(room.Terms.Payments) > 0 {
		text.WriteString(" " + words.Due(words.Dues(room.Schedule(), r.Now.Today, r.Stay.Arrival)))
	}
}

func (r Search) codeReason() string {
	if r.CodeRefused == nil {
		return ""
	}
	return english.Refusal(r.CodeRefused)
}

// Message is the obstacle and the notes that a guest should hear, or empty.
func (r Search) Message() string {
	var lead string
	if r.Obstacle != nil {
		lead = r.obstacle() + When(len(r.Combinations) > 0, " These combinations of rooms hold the party.")
	} else if len(r.Cards) > 0 && r.Input.Sort != search.SortByPrice {
		matches := slices.ContainsFunc(r.Cards, func(card search.Card) bool { return card.Label != search.CloseAlternative })
		lead = When(!matches, "No exact matches. Here are close alternatives.")
	}
	return locale.Joined(" ", lead, When(r.Stale, StaleWarning), r.codeReason(),
		When(len(r.Unknown) > 0, "Unknown at this hotel, so left out of the search: %s.", strings.Join(Each(r.Unknown, strconv.Quote), ", ")),
		When(len(r.Amenities) > 0, "Every stay here has %s.", english.List(r.Amenities)),
		When(len(r.Unavoidable) > 0, "No room avoids %s, which every stay here has.", english.List(r.Unavoidable)),
		When(r.AgesAssumed, "A child whose age was not given is priced as %s; the children's ages (childAges) may lower the price.", assumedAge(r.Hotel)))
}

// assumedAge also says if that makes the child an adult, since a room's limits may then turn the party away.
func assumedAge(h *hotel.Hotel) string {
	return strconv.Itoa(hotel.AssumedChildAge) + When(h.AdultAge > 0 && h.AdultAge < hotel.GrownUp, ", and so counts as an adult here")
}

func (r Search) nextStep() string {
	const confirm = " That only rehearses; once the guest agrees to the total, repeat it with confirm: true and expectedTotal."
	same := "these dates" + When(len(r.Extras) > 0, ", extras %s", r.extraCodes()) +
		When(r.Input.PromoCode != "" && r.CodeRefused == nil, ", the promoCode (left out only if it is refused for that offer)")
	switch {
	case len(r.Cards) > 0:
		return "To book, call create_booking with the option's id as recommendationId, " + same +
			" and guestDetails (firstName, lastName, email, phone and this party)." + confirm
	case len(r.Combinations) > 0:
		return "To book a combination, call create_booking once, with the first room's recommendationId, " + same +
			", guestDetails (firstName, lastName, email, phone and the first room's party), and the other rooms, in order, in additionalRooms" +
			" (recommendationId, numberOfAdults, numberOfChildren, childAges)." + confirm
	}
	return locale.Joined(" ", When(len(r.Alternatives) > 0, "Search again with one of the nearby dates to see its rooms."),
		When(r.Obstacle != nil && r.filters() != "" && r.Obstacle.Reason != search.NotForSale,
			"Only rooms that meet every required feature were tried: if the guest can do without one, search again without it."))
}

func (r Search) extraCodes() string {
	return strings.Join(Each(r.Extras, func(e hotel.Extra) string { return e.Code + When(e.Count > 1, " (extraCounts: %d)", e.Count) }), ", ")
}

// roomName is the package and the room, or the room alone in a hotel without packages.
func roomName(r *search.Room) string {
	if r.Package.ID == hotel.StandardPackageID && r.Package.Name == "Standard" {
		return r.Kind.Name
	}
	return r.Package.Name + " - " + r.Kind.Name
}

func roomSummary(r *search.Room, h *hotel.Hotel) string {
	summary := "Sleeps " + strconv.Itoa(r.Kind.Capacity)
	if matching := append(namesOf(r.Matching), r.MatchingWords...); len(matching) > 0 {
		summary += " and matches your request for " + english.List(matching)
	} else if len(r.Kind.Features) > 0 {
		names := Each(r.Kind.Features[:min(len(r.Kind.Features), summaryFeatures)], func(code string) string { return h.Feature(code).Name })
		summary += ", with " + english.List(names)
	}
	if missing := append(namesOf(r.Missing), r.MissingWords...); len(missing) > 0 {
		summary += ". Lacks " + english.List(missing)
	}
	return summary + "."
}

func namesOf(features []*hotel.Feature) []string {
	return Each(features, func(f *hotel.Feature) string { return f.Name })
}

func DescribeParty(party hotel.Party) string {
	text := english.Count(party.Adults, "adult")
	if party.Children > 0 {
		text += " and " + english.Count(party.Children, "child")
	}
	if len(party.ChildAges) > 0 {
		text += " (aged " + strings.Join(Each(party.ChildAges, strconv.Itoa), ", ") + ")"
	}
	return text
}

// obstacle says why there is no single room to offer.
func (r Search) obstacle() string {
	o, filters, party := r.Obstacle, r.filters(), DescribeParty(r.Party)
	none := When(len(r.Combinations) == 0, "No rooms available for selected dates. ")
	rooms := "rooms"
	if asked := r.Input.NumberOfRooms; asked != nil && *asked > 1 {
		rooms = english.Count(*asked, "room")
	}
	switch {
	case o.Reason == search.Features:
		return Either(filters == "", "The hotel has no rooms on offer.", "The hotel has no room"+filters+", on any date.")
	case o.Reason == search.Budget:
		return fmt.Sprintf("Nothing is within the budget of %s. The lowest total for these dates is %s, with all taxes.",
			r.Hotel.Currency.Text(o.Limit), r.Hotel.Currency.Text(o.Lowest))
	case o.OnlyFree != nil:
		return none + english.Refusal(o.Refusal.Cause) + " That goes for " + o.OnlyFree.Name + "; other rooms are sold out."
	case o.Refusal != nil:
		return none + english.Refusal(o.Refusal.Cause)
	case o.Reason == search.SoldOut && o.Group:
		return none + "Too many are sold out to leave " + rooms + filters + " for " + party + "."
	case o.Reason == search.SoldOut:
		return none + "Every room" + filters + " for " + party + " is sold out."
	case o.Group:
		return "The rooms are too small or too few: the hotel has no " + rooms + filters + " that hold " + party + ", with an adult in each."
	}
	if o.Limited != nil {
		return "No room" + filters + " takes " + party + ". " + english.Refusal(o.Limited.Cause)
	}
	return "Every room" + filters + " is too small for " + party + When(o.Largest > 0, ": the largest sleeps %d", o.Largest) +
		When(r.Party.Adults == 1, ", and a second room would need an adult of its own") + "."
}

// filters describes the hard filters, to follow the word "room": " with Sea View and without Balcony".
func (r Search) filters() string {
	with, without := english.List(r.Obstacle.With), english.List(r.Obstacle.Without)
	return When(with != "", " with %s", with) + When(with != "" && without != "", " and") + When(without != "", " without %s", without)
}
