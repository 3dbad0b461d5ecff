package concierge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// places name the lines of the longest numbered list.
var places = []phrases.Cue{"place1", "place2", "place3", "place4", "place5", "place6"}

// pickIn reads a message that only points into the numbered list: "2", "la primera".
func (r reader) pickIn(words phrases.Words) *Listed {
	d, asked := r.state.Draft, r.state.Asked
	if d == nil || len(d.Listed) == 0 || asked != askedRoom && asked != askedPrice && !words.Shows("option") {
		return nil
	}
	rest := words.Without("pickFilling")
	if len(rest) == 0 && words.Shows("firstOption") || asked == askedRoom && len(words) <= 6 && words.Shows("anyRoom") {
		return &d.Listed[0]
	}
	for i := range d.Listed {
		if len(rest) == 1 && (rest[0] == strconv.Itoa(i+1) || i < len(places) && rest.Shows(places[i]) || i == len(d.Listed)-1 && rest.Shows("lastOption")) {
			return &d.Listed[i]
		}
	}
	return nil
}

var closingNo = phrases.Lazy(`(?i)([^,.;!]*)\bno\s*[,.;!]`)

// placeRefusals keeps a "no" that ends its clause from turning down what comes next: "no, the suite", "suite no, deluxe".
func placeRefusals(text string) string {
	return closingNo().ReplaceAllStringFunc(text, func(clause string) string {
		if before := closingNo().FindStringSubmatch(clause)[1]; strings.TrimSpace(before) != "" {
			return " no " + before + ","
		}
		return " "
	})
}

// readRoomWords finds the rooms, packages, extras and wishes that the guest names or turns down, and returns the other words.
func (r reader) readRoomWords(s *step, typed phrases.Words) phrases.Words {
	words, asked := slices.Clone(typed), r.state.Asked
	if s.named, s.refused = r.namedKindsIn(words); len(s.named) == 0 {
		s.named = r.numberedKind(words)
	}
	if len(s.named) == 1 {
		s.count = r.roomCount(words, s.named[0])
	}
	s.pkg, s.refusesPkg = r.namedPackage(words)
	s.extras = r.extrasIn(words)
	s.list = words.Shows("roomList") && s.Rooms == 0
	rest := slices.Clone(words)
	s.wishes = r.wishesIn(words)
	if len(s.named) == 0 {
		s.named = r.partlyNamedKinds(words)
	}
	s.price, s.perNight = words.Shows("price"), words.Shows("perNight")
	if len(s.named) == 0 {
		s.all = words.Shows("allRooms") && (s.list || asked == askedRoom || asked == askedPrice && len(words) <= 6)
		s.cheap = words.Shows("cheap") && s.Budget == 0
		s.cheapest = s.cheap && words.Shows("cheapest") && !words.Shows("some")
		for _, most := range []phrases.Cue{"priciest", "biggest"} {
			if at, _ := words.Span(most); at >= 0 && !words.Refuses(at) && (most == "biggest" || asked == askedRoom || words.Shows("roomPart")) {
				s.most = most
			}
		}
	}
	r.takeExtras(rest)
	r.wishesIn(rest)
	for _, kind := range r.h.Kinds {
		for _, word := range phrases.WordsOf(strings.Join(r.spoken(hotel.KindName, kind.ID, kind.Name), " ")) {
			if at := slices.Index(rest, word); at >= 0 && len(word) > 3 {
				rest[at] = "_"
			} else if found, ok := find(rest, word); ok && slices.Contains(s.named, kind.ID) {
				found.blank(rest)
			}
		}
	}
	return rest
}

var amount = phrases.Lazy(`\d[\d.,]*\d`)

// kindsAtPrice reads "the $638 one".
func (r reader) kindsAtPrice(text string) (kinds []string) {
	d, typed := r.state.Draft, amount().FindAllString(text, -1)
	if d == nil || r.state.Asked != askedRoom || len(typed) != 1 {
		return nil
	}
	digits := strings.NewReplacer(".", "", ",", "").Replace
	for _, listed := range d.Listed {
		exact := r.h.Currency.Decimal(listed.Total)
		whole, _, _ := strings.Cut(exact, ".")
		if listed.Kind != "" && slices.Contains([]string{digits(exact), whole}, digits(typed[0])) {
			kinds = append(kinds, listed.Kind)
		}
	}
	return kinds
}

// roomCount reads the number before a kind's name: "dos Deluxe", but not the "2. Deluxe" of a list.
func (r reader) roomCount(words phrases.Words, kindID string) int {
	at := slices.Index(words, "_")
	if at < 1 || at > 1 && !words.ShowsAt("counting", at-2) {
		return 0
	}
	d, n := cmp.Or(r.state.Draft, &Draft{}), phrases.Count(words[at-1])
	copied := 0 < n && n <= len(d.Listed) && d.Listed[n-1].Kind == kindID && words[at-1][0] <= '9'
	if n < 2 || n > hotel.MaxRoomsPerStay || copied {
		return 0
	}
	return n
}
