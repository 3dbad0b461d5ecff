package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// StaleWarning is said of an answer from the last picture.
const StaleWarning = "Showing recent results. Availability may have changed."

// summaryFeatures is how many features a summary names when none was asked for.
const summaryFeatures = 4

// Text is the whole answer for a model that sees nothing else.
func (r *Result) Text() string {
	var text strings.Builder
	text.Grow(512 * (1 + len(r.Cards)))
	fmt.Fprintf(&text, "%s, %s (%s), %s.", r.Hotel.Name, r.Stay, counted(r.Stay.Nights(), "night", "nights"), describeParty(r.Party))
	if len(r.Cards)+len(r.Combinations)+len(r.Alternatives) > 0 {
		text.WriteString(" Totals are for the whole stay, with all taxes")
		if len(r.extras) > 0 {
			text.WriteString(" and the extras " + r.extraCodes())
		}
		text.WriteString(".")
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

func (r *Result) writeCard(text *strings.Builder, number int, card *Card) {
	currency := r.Hotel.Currency
	fmt.Fprintf(text, "\n%d. %s total: %s (%s), recommendationId %s. %s",
		number, currency.Text(card.Quote.Total), card.Name(), card.Label, card.ID(), card.summary(r.Hotel))
	r.writeConditions(text, &card.Room)
	for i, other := range card.OtherPackages {
		if i == 0 {
			text.WriteString(" Same room: ")
		} else {
			text.WriteString("; ")
		}
		text.WriteString(currency.Text(other.Total) + " as " + other.Package.Name + " (" + hotel.RecommendationID(other.Package.ID, card.Kind.ID))
		if !other.Package.Refundable {
			text.WriteString(", non-refundable")
		}
		text.WriteString(")")
	}
	if len(card.OtherPackages) > 0 {
		text.WriteString(".")
	}
}

func (r *Result) writeCombination(text *strings.Builder, number int, c *Combination) {
	fmt.Fprintf(text, "\n%d. %s total: %s", number, r.Hotel.Currency.Text(c.Total), c.Name())
	if c.Connecting {
		text.WriteString(" (rooms with connecting doors)")
	}
	for i := range c.Rooms {
		room := &c.Rooms[i]
		fmt.Fprintf(text, "\n   - %s: %s for %s, recommendationId %s. %s",
			r.Hotel.Currency.Text(room.Quote.Total), room.Name(), describeParty(room.Party), room.ID(), room.summary(r.Hotel))
		r.writeConditions(text, room)
	}
}

func (r *Result) writeConditions(text *strings.Builder, room *Room) {
	if len(room.Package.Includes) > 0 {
		text.WriteString(" Includes: " + strings.Join(room.Package.Includes, ", ") + ".")
	}
	text.WriteString(" " + room.Terms.Describe(r.Hotel.Currency, r.Now))
}

// Message is the obstacle and the notes that a guest should hear, or empty.
func (r *Result) Message() string {
	var parts []string
	switch {
	case r.Obstacle == nil:
		if len(r.Cards) > 0 && !slices.ContainsFunc(r.Cards, func(card Card) bool { return card.Label != CloseAlternative }) && r.Input.Sort != SortByPrice {
			parts = append(parts, "No exact matches. Here are close alternatives.")
		}
	case len(r.Combinations) == 0:
		parts = append(parts, r.Obstacle.Message)
	default:
		parts = append(parts, strings.TrimPrefix(r.Obstacle.Message, noRooms+" "), "These combinations of rooms hold the party.")
	}
	if r.Stale {
		parts = append(parts, StaleWarning)
	}
	if len(r.Unknown) > 0 {
		quoted := make([]string, len(r.Unknown))
		for i, entry := range r.Unknown {
			quoted[i] = strconv.Quote(entry)
		}
		parts = append(parts, "Unknown at this hotel, so left out of the search: "+strings.Join(quoted, ", ")+".")
	}
	if len(r.Amenities) > 0 {
		parts = append(parts, "Every stay here has "+listOf(r.Amenities)+".")
	}
	if len(r.Unavoidable) > 0 {
		parts = append(parts, "No room avoids "+listOf(r.Unavoidable)+", which every stay here has.")
	}
	if r.AgesAssumed {
		parts = append(parts, fmt.Sprintf("A child whose age was not given is priced as %d; the children's ages (childAges) may lower the price.", hotel.AssumedChildAge))
	}
	return strings.Join(parts, " ")
}

func (r *Result) nextStep() string {
	const confirm = " That only rehearses; once the guest agrees to the total, repeat it with confirm: true and expectedTotal."
	same := "these dates"
	if len(r.extras) > 0 {
		same += ", extras " + r.extraCodes()
	}
	switch {
	case len(r.Cards) > 0:
		return "To book, call create_booking with the option's id as recommendationId, " + same +
			" and guestDetails (firstName, lastName, email, phone and this party)." + confirm
	case len(r.Combinations) > 0:
		return "To book a combination, call create_booking once, with the first room's recommendationId, " + same +
			", guestDetails (firstName, lastName, email, phone and the first room's party), and the other rooms, in order, in additionalRooms" +
			" (recommendationId, numberOfAdults, numberOfChildren, childAges)." + confirm
	}
	var steps []string
	if len(r.Alternatives) > 0 {
		steps = append(steps, "Search again with one of the nearby dates to see its rooms.")
	}
	if r.filtered && r.Obstacle.Reason != NotForSale {
		steps = append(steps, "Only rooms that meet every required feature were tried: if the guest can do without one, search again without it.")
	}
	return strings.Join(steps, " ")
}

func (r *Result) extraCodes() string {
	codes := make([]string, len(r.extras))
	for i, extra := range r.extras {
		codes[i] = extra.Code
	}
	return strings.Join(codes, ", ")
}

// Name is the package and the room, or the room alone in a hotel without packages.
func (r *Room) Name() string {
	if r.Package.ID == hotel.StandardPackageID && r.Package.Name == "Standard" {
		return r.Kind.Name
	}
	return r.Package.Name + " - " + r.Kind.Name
}

// Name lists the rooms: "2 × Double + Suite".
func (c *Combination) Name() string {
	var names []string
	for at := 0; at < len(c.Rooms); {
		kind, count := c.Rooms[at].Kind, 0
		for ; at < len(c.Rooms) && c.Rooms[at].Kind == kind; at++ {
			count++
		}
		if count > 1 {
			names = append(names, strconv.Itoa(count)+" × "+kind.Name)
		} else {
			names = append(names, kind.Name)
		}
	}
	return strings.Join(names, " + ")
}

func (r *Room) summary(h *hotel.Hotel) string {
	summary := "Sleeps " + strconv.Itoa(r.Kind.Capacity)
	if matching := append(namesOf(r.Matching), r.MatchingWords...); len(matching) > 0 {
		summary += " and matches your request for " + listOf(matching)
	} else if len(r.Kind.Features) > 0 {
		var names []string
		for _, code := range r.Kind.Features[:min(len(r.Kind.Features), summaryFeatures)] {
			names = append(names, h.Feature(code).Name)
		}
		summary += ", with " + listOf(names)
	}
	if missing := append(namesOf(r.Missing), r.MissingWords...); len(missing) > 0 {
		summary += ". Lacks " + listOf(missing)
	}
	return summary + "."
}

func namesOf(features []*hotel.Feature) []string {
	names := make([]string, len(features))
	for i, feature := range features {
		names[i] = feature.Name
	}
	return names
}

func describeParty(party hotel.Party) string {
	text := counted(party.Adults, "adult", "adults")
	if party.Children > 0 {
		text += " and " + counted(party.Children, "child", "children")
	}
	if len(party.ChildAges) > 0 {
		ages := make([]string, len(party.ChildAges))
		for i, age := range party.ChildAges {
			ages[i] = strconv.Itoa(age)
		}
		text += " (aged " + strings.Join(ages, ", ") + ")"
	}
	return text
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// listOf is "a, b and c". items is not empty.
func listOf(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
