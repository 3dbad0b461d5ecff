package spreadsheet

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// roomNames finds what a cell means by a room: a number, or a kind's id or name.
type roomNames struct {
	hotel   *hotel.Hotel
	numbers map[string][]string
	kinds   map[string][]*hotel.Kind
}

func newRoomNames(h *hotel.Hotel) roomNames {
	names := roomNames{hotel: h, numbers: map[string][]string{}, kinds: map[string][]*hotel.Kind{}}
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		for _, name := range slices.Compact([]string{key(kind.Name), key(kind.ID)}) {
			names.kinds[name] = append(names.kinds[name], kind)
		}
		for _, number := range kind.Numbers {
			names.numbers[numberKey(number)] = append(names.numbers[numberKey(number)], number)
		}
	}
	return names
}

var roomWords = wordSet("room, habitación, hab, no, nr")

// numberKey is the same for "Room 007" and the 7 that a spreadsheet makes of it.
func numberKey(text string) string {
	words := strings.Fields(hotel.Fold(plain(text)))
	for len(words) > 1 && roomWords[words[0]] {
		words = words[1:]
	}
	return strings.TrimLeft(strings.Join(words, " "), "0")
}

// find gives a room's number and its kind, or no number and each kind of that name.
func (n roomNames) find(text string) (number string, kinds []*hotel.Kind) {
	if kind := n.hotel.KindOfRoom(text); kind != nil {
		return text, []*hotel.Kind{kind}
	}
	if kind := n.hotel.Kind(text); kind != nil {
		return "", []*hotel.Kind{kind}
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
	_, kinds := n.find(text)
	return kinds != nil
}

func (n roomNames) unknown(text string) string {
	const shown = 12
	var names []string
	for _, kind := range n.hotel.Kinds {
		if !slices.Contains(names, kind.Name) && len(names) < shown {
			names = append(names, kind.Name)
		}
	}
	return quote(text) + " is neither a room's number nor a kind of room, such as " + strings.Join(names, ", ")
}

// namedPackage finds a package by its id, code or name. It is nil for a cell that is empty, faulty or one of noPackage.
func (r record) namedPackage(c *column, noPackage map[string]bool) *hotel.Package {
	text, offered := r.filled(c), r.hotel.Offered()
	if exact := r.hotel.Package(text); exact != nil || text == "" {
		return exact
	}
	names := make([]string, len(offered))
	for i, p := range offered {
		if names[i] = p.Name; key(text) != "" && slices.Contains([]string{key(p.ID), key(p.Code), key(p.Name)}, key(text)) {
			return &offered[i]
		}
	}
	if !noPackage[key(text)] {
		r.fail(c, "%s is not one of the packages in the hotel file: %s", quote(text), strings.Join(names, ", "))
	}
	return nil
}
