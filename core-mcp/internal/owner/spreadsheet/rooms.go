package spreadsheet

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	roomNumber   = &column{name: "number", required: true, fillers: numberFillers}
	roomCapacity = &column{name: "capacity", required: true, fillers: listOf("fillers", "number", "most", "room")}
	roomName     = &column{name: "name"}
	roomFloor    = &column{name: "floor", fillers: numberFillers}
	roomRate     = &column{name: "rate", holds: amountColumn, fillers: priceFillers, units: unit{room: true, night: true},
		advice: locale.NewPhrase("table.roomRateUnit")}
	roomFeatures    = &column{name: "features", fillers: listOf("fillers", "room", "sort")}
	roomFeature     = &column{name: "feature", fillers: listOf("fillers", "room", "sort"), fits: (*table).isFeatureValue, many: true}
	roomDescription = &column{name: "description", fillers: listOf("fillers", "room")}
	roomKindID      = &column{name: "kind id"}

	roomsLayout = &layout{
		section:    "rooms",
		columns:    []*column{roomNumber, roomCapacity, roomName, roomFloor, roomRate, roomFeatures, roomFeature, roomDescription, roomKindID, currencyColumn},
		needs:      []need{{locale.NewPhrase("table.needNumber"), []*column{roomNumber}}, {locale.NewPhrase("table.needCapacity"), []*column{roomCapacity}}},
		suspicions: []suspicion{(*table).suspectRate},
	}

	floorNames = numbered(-1, func(g glossary) []string { return g.Floors })
)

func (t *table) suspectRate(u unread) (fields []string, why error) {
	switch {
	case dateFillers.occursIn(u.words) && t.holdsSums(u):
		return nil, locale.NewPhrase("table.unreadSeason")
	case !t.holdsAmounts(u):
		return nil, nil
	case !unitIn(u.Heading).within(roomRate.units):
		return nil, roomRate.advice
	}
	return []string{roomRate.name}, locale.NewPhrase("table.unreadPrice")
}

// Revision is a hotel as a table changes it. One that comes with Faults has only its Decisions.
type Revision struct {
	Hotel     *hotel.Hotel
	Decisions []Decision
	// Notes say what was left out or decided on the way.
	Notes []locale.Phrase
}

// listedRoom is one row of a rooms table, as a kind with one room.
type listedRoom struct {
	hotel.Kind
	row record
}

// likeness is the same for rooms that a guest cannot tell apart. The floor is not part of it.
func (r listedRoom) likeness() string {
	return fmt.Sprintf("%q %q %d %v %q", hotel.Fold(plain(r.Name)), r.Description, r.Capacity, r.Rate, slices.Sorted(slices.Values(r.Features)))
}

// ReadRooms gives the hotel with the table's rooms in place of its own.
func ReadRooms(from io.Reader, h *hotel.Hotel, options Options) (Revision, error) {
	t, err := open(from, roomsLayout, h, options)
	if err != nil {
		return Revision{}, err
	}
	if len(t.rows) > hotel.MaxRooms {
		return Revision{}, locale.NewPhrase("table.tooManyRooms", "max", hotel.MaxRooms)
	}
	features := t.newFeatureReader()
	t.finishHeader()
	rooms := make([]listedRoom, len(t.rows))
	seen := map[string]int{}
	for i, row := range t.rows {
		rooms[i] = row.room(features)
		number := rooms[i].Numbers[0]
		if first, twice := seen[strings.ToLower(number)]; twice && number != "" {
			row.fail(roomNumber, locale.NewPhrase("table.roomTwice", "room", number, "row", first))
		}
		seen[strings.ToLower(number)] = row.Number
	}
	revised := *h
	revised.Kinds = t.kinds(rooms)
	revised.Features = features.all
	if err := t.faults.err(); err != nil {
		return Revision{Decisions: t.decisions}, err
	}
	if len(rooms) == 0 {
		return Revision{}, locale.NewPhrase("table.noRooms")
	}
	if err := revised.Prepare(); err != nil {
		return Revision{}, err
	}
	features.noteNew()
	return Revision{Hotel: &revised, Decisions: t.decisions, Notes: t.notes}, checkNothingDangles(&revised)
}

// checkNothingDangles refuses to drop a room that another part of the hotel file still names.
func checkNothingDangles(h *hotel.Hotel) error {
	lost := func(kind bool, name, section string) error {
		return locale.NewPhrase("table.stillNamed", "kind", kind, "name", strconv.Quote(name), "section", strconv.Quote(section))
	}
	gone := func(id string) bool { return h.Kind(id) == nil }
	for _, section := range []struct {
		name  string
		lines hotel.Hotel
	}{
		{"rates", hotel.Hotel{Rates: slices.DeleteFunc(slices.Clone(h.Rates), func(r hotel.Rate) bool { return r.StaffID != 0 })}},
		{"restrictions", hotel.Hotel{Restrictions: slices.DeleteFunc(slices.Clone(h.Restrictions), func(r hotel.Restriction) bool { return r.StaffID != 0 })}},
		{"guests", hotel.Hotel{Guests: h.Guests}}, {"offers", hotel.Hotel{Offers: h.Offers}}, {"terms", hotel.Hotel{Terms: h.Terms}},
		{"extras", hotel.Hotel{Extras: h.Extras}}, {"taxes", hotel.Hotel{Taxes: h.Taxes}},
	} {
		for _, scope := range section.lines.Scopes() {
			if at := slices.IndexFunc(scope.Rooms, gone); at >= 0 {
				return lost(true, scope.Rooms[at], section.name)
			}
		}
	}
	for _, feed := range h.Feeds {
		if feed.Kind != "" && h.Kind(feed.Kind) == nil {
			return lost(true, feed.Kind, "feeds")
		}
		if feed.Kind == "" && h.KindOfRoom(feed.Room) == nil {
			return lost(false, feed.Room, "feeds")
		}
	}
	return nil
}

func (r record) room(features *featureReader) listedRoom {
	r.checkCurrency()
	room := listedRoom{row: r, Kind: hotel.Kind{
		ID:       r.text(roomKindID, hotel.MaxName),
		Name:     r.text(roomName, hotel.MaxName),
		Numbers:  []string{""},
		Capacity: r.within(roomCapacity, hotel.Capacities),
		Floor:    r.floor(),
		Rate:     r.price(roomRate),
		Features: features.of(r),

		Description: r.paragraph(roomDescription, hotel.MaxDescription),
	}}
	if r.filled(roomNumber) != "" {
		room.Numbers[0] = r.label(roomNumber, hotel.MaxRoomNumber)
	}
	if isFree(room.Rate) && !slices.ContainsFunc(r.hotel.Kinds, func(k hotel.Kind) bool { return isFree(k.Rate) }) {
		r.fail(roomRate, locale.NewPhrase("table.zeroRate"))
	}
	return room
}

// floor reads "2", "2nd floor" and "Planta baja".
func (r record) floor() *int {
	text := r.filled(roomFloor)
	if words := strings.Fields(text); len(words) > 1 {
		text = strings.Join(slices.DeleteFunc(words, floorWords.has), " ")
	}
	if floor, named := floorNames()[key(text)]; named {
		return &floor
	}
	return r.integerIn(roomFloor, text, hotel.Floors.Least, hotel.Floors.Most)
}

// kinds makes one kind of like rows, and gives each an id.
func (t *table) kinds(rooms []listedRoom) []hotel.Kind {
	var groups []listedRoom
	index, unread, differing := map[string]int{}, t.unreadColumns(), map[int]bool{}
	for _, room := range rooms {
		group := cmp.Or(room.ID, room.likeness())
		at, known := index[group]
		if !known {
			index[group] = len(groups)
			groups = append(groups, room)
			continue
		}
		kind := &groups[at]
		if kind.likeness() != room.likeness() {
			room.row.fail(roomKindID, locale.NewPhrase("table.kindDiffers", "row", kind.row.Number))
		}
		kind.Numbers = append(kind.Numbers, room.Numbers[0])
		for _, d := range unread {
			if own, first := room.row.Cell(d.Column), kind.row.Cell(d.Column); t.isFeatureValue(own) && t.isFeatureValue(first) && key(own) != key(first) {
				differing[d.Column] = true
			}
		}
		if kind.Floor != nil && (room.Floor == nil || *room.Floor != *kind.Floor) {
			kind.Floor = nil
		}
	}
	if unread = slices.DeleteFunc(unread, func(d Decision) bool { return !differing[d.Column] || d.Heading == "" }); len(unread) > 0 {
		t.note(locale.NewPhrase("table.oneKind", "columns", headingList(unread)))
	}
	kinds := mapped(groups, func(group listedRoom) hotel.Kind { return group.Kind })
	t.identify(kinds)
	for i := range kinds {
		t.inherit(&kinds[i])
	}
	return kinds
}

// identify keeps the ids that rates and bookings refer to wherever a kind is still recognisable.
func (t *table) identify(kinds []hotel.Kind) {
	taken := map[string]bool{}
	claim := func(kind *hotel.Kind, id string) {
		// Cards are named by the id without its underscores.
		if bare := strings.ReplaceAll(id, "_", ""); kind.ID == "" && !taken[bare] {
			kind.ID, taken[bare] = id, true
		}
	}
	for _, kind := range kinds {
		taken[strings.ReplaceAll(kind.ID, "_", "")] = true
	}
	sameName := func(kind, old *hotel.Kind) bool {
		return slices.Contains(mapped(t.hotel.Names(hotel.KindName, old.ID, old.Name), key), key(kind.Name)) || key(kind.Name) == key(old.ID)
	}
	sharesRoom := func(kind, old *hotel.Kind) bool {
		return slices.ContainsFunc(kind.Numbers, func(number string) bool { return t.hotel.KindOfRoom(number) == old })
	}
	sameRooms := func(kind, old *hotel.Kind) bool { return slices.Equal(kind.Numbers, old.Numbers) }
	for _, recognised := range []func(kind, old *hotel.Kind) bool{
		func(kind, old *hotel.Kind) bool { return sameRooms(kind, old) && sameName(kind, old) },
		func(kind, old *hotel.Kind) bool { return sharesRoom(kind, old) && sameName(kind, old) },
		sameName, sameRooms,
		func(kind, old *hotel.Kind) bool { return kind.Capacity == old.Capacity && sharesRoom(kind, old) },
	} {
		for i := range kinds {
			for j := 0; kinds[i].ID == "" && j < len(t.hotel.Kinds); j++ {
				if old := &t.hotel.Kinds[j]; recognised(&kinds[i], old) {
					claim(&kinds[i], old.ID)
				}
			}
		}
	}
	for i := range kinds {
		kind := &kinds[i]
		stem := cmp.Or(slug(kind.Name), slug("room "+kind.Numbers[0]))
		claim(kind, stem)
		for n := 2; kind.ID == ""; n++ {
			claim(kind, stem+"_"+strconv.Itoa(n))
		}
	}
}

// inherit keeps what a table cannot say about a kind that the hotel has already.
func (t *table) inherit(kind *hotel.Kind) {
	if old := t.hotel.Kind(kind.ID); old != nil {
		kind.Serial, kind.Images, kind.PartyLimits, kind.Size = old.Serial, old.Images, old.PartyLimits, old.Size
		if !t.has(roomDescription) {
			kind.Description = old.Description
		}
		// A table in another of the hotel's languages renames nothing.
		if !t.has(roomName) || slices.Contains(t.hotel.Names(hotel.KindName, old.ID, old.Name), kind.Name) {
			kind.Name = old.Name
		}
	}
	kind.Name = cmp.Or(kind.Name, kind.ID)
}

// slug is the Latin letters and digits of a name, with underscores between its words.
func slug(name string) string {
	const longest = 40
	words := strings.FieldsFunc(hotel.Fold(plain(name)), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	joined := strings.Join(words, "_")
	return strings.TrimSuffix(joined[:min(len(joined), longest)], "_")
}

// WriteRooms writes a row for each room, as ReadRooms reads it.
func WriteRooms(to io.Writer, h *hotel.Hotel) error {
	out := tabular.NewWriter(to, namesOf(roomNumber, roomCapacity, roomName, roomFloor, roomRate, roomFeatures, roomDescription, roomKindID)...)
	for _, kind := range h.Kinds {
		floor := ""
		if kind.Floor != nil {
			floor = strconv.Itoa(*kind.Floor)
		}
		for _, number := range kind.Numbers {
			out.Row(number, strconv.Itoa(kind.Capacity), kind.Name, floor, priceText(h.Currency, kind.Rate),
				strings.Join(kind.Features, ", "), kind.Description, kind.ID)
		}
	}
	return out.Close()
}
