package spreadsheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// roomNames finds what a cell means by a room: a number, or a kind's id or name.
type roomNames struct {
	hotel   *hotel.Hotel
	numbers map[string][]string
	kinds   map[string][]*hotel.Kind
	// aliases are Options.Rooms, by the key of the name.
	aliases map[string]string
}

func newRoomNames(h *hotel.Hotel) roomNames {
	names := roomNames{hotel: h, numbers: map[string][]string{}, kinds: map[string][]*hotel.Kind{}, aliases: map[string]string{}}
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		for _, name := range slices.Compact([]string{key(kind.Name), key(kind.ID)}) {
			names.kinds[name] = append(names.kinds[name], kind)
		}
		for _, number := range kind.Numbers {
			names.numbers[numberKey(number)] = append(names.numbers[numberKey(number)], number)
		}
	}
	// A translation takes no name from another kind.
	translated := map[string][]*hotel.Kind{}
	for i, kind := range h.Kinds {
		for _, name := range mapped(h.Names(hotel.KindName, kind.ID, kind.Name), key) {
			if names.kinds[name] == nil && !slices.Contains(translated[name], &h.Kinds[i]) {
				translated[name] = append(translated[name], &h.Kinds[i])
			}
		}
	}
	maps.Copy(names.kinds, translated)
	return names
}

var roomWords = listOf("cells", "room")

// numberKey is the same for "Room 007" and the 7 that a spreadsheet makes of it.
func numberKey(text string) string {
	words := wordsOf(text)
	for len(words) > 1 && roomWords()[words[0]] {
		words = words[1:]
	}
	return strings.TrimLeft(strings.Join(words, " "), "0")
}

// find gives a room's number and its kind, or no number and each kind of that name.
// With preferKind, a kind's id outranks a room of that number.
func (n roomNames) find(text string, preferKind bool) (number string, kinds []*hotel.Kind) {
	if len(n.aliases) > 0 {
		text = cmp.Or(n.aliases[key(text)], text)
	}
	kind, home := n.hotel.Kind(text), n.hotel.KindOfRoom(text)
	if kind != nil && (preferKind || home == nil) {
		return "", []*hotel.Kind{kind}
	}
	if home != nil {
		return text, []*hotel.Kind{home}
	}
	if key(text) == "" {
		return "", nil
	}
	if kinds := n.kinds[key(text)]; kinds != nil {
		return "", kinds
	}
	if numbers := n.numbers[numberKey(text)]; len(numbers) == 1 {
		return numbers[0], []*hotel.Kind{n.hotel.KindOfRoom(numbers[0])}
	}
	return "", nil
}

func (n roomNames) known(text string) bool {
	_, kinds := n.find(text, false)
	return kinds != nil
}

func (n roomNames) unknown(text string) error {
	const shown = 12
	var names []string
	for _, kind := range n.hotel.Kinds {
		if !slices.Contains(names, kind.Name) && len(names) < shown {
			names = append(names, kind.Name)
		}
	}
	return locale.NewPhrase("table.unknownRoom", "cell", quote(text), "kinds", names)
}

// unknownRoom reports a cell, whose text the user may not be free to change.
func (r record) unknownRoom(c *column, text string) {
	r.fail(c, r.names.unknown(text))
	r.offer(Remedy{Option: "rooms", Name: text, flags: `; to say which it is, add --room "NAME=ROOM"`})
}

// place is one room that a cell names, as find gives it.
type place struct {
	text, number string
	kinds        []*hotel.Kind
}

var (
	timesKind = regexp.MustCompile(`^(\d\d?) ?[x×] ?(.+)$`)
	kindTimes = regexp.MustCompile(`^(.+?) ?\(?[x×] ?(\d\d?)\)?$`)
)

// places reads "3, 4", "3+4" and "2 x Double". A cell of which no part is known stays whole.
func (n roomNames) places(cell string, preferKind bool) (all []place) {
	if len(cell) > maxListCell {
		return []place{{text: cell}}
	}
	for _, item := range splitList(cell, n.known) {
		for _, text := range n.expand(item) {
			number, kinds := n.find(text, preferKind)
			all = append(all, place{text, number, kinds})
		}
	}
	if len(all) > 1 && !slices.ContainsFunc(all, func(p place) bool { return p.kinds != nil }) {
		return []place{{text: cell}}
	}
	return all
}

func (n roomNames) expand(item string) []string {
	if n.known(item) {
		return []string{item}
	}
	var times, name string
	if parts := timesKind.FindStringSubmatch(item); parts != nil {
		times, name = parts[1], parts[2]
	} else if parts := kindTimes.FindStringSubmatch(item); parts != nil {
		times, name = parts[2], parts[1]
	}
	if number, kinds := n.find(name, true); kinds != nil && number == "" {
		copies, _ := strconv.Atoi(times)
		return slices.Repeat([]string{name}, copies)
	}
	pieces := andWords.without(strings.FieldsFunc(item, func(r rune) bool { return strings.ContainsRune("+/& ", r) }))
	if len(pieces) > 1 && !slices.ContainsFunc(pieces, func(piece string) bool { return n.hotel.KindOfRoom(piece) == nil }) {
		return pieces
	}
	return []string{item}
}

func (t *table) namesRooms(cell string) bool {
	return slices.ContainsFunc(t.names.places(trailingZeros.ReplaceAllString(cell, "$1"), false), func(p place) bool { return p.kinds != nil })
}
