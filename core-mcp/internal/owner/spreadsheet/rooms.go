package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	roomNumber = &column{required: true, fillers: numberFillers, names: `number, room number, room no, room nr, room num, número habitación,
		no habitación, núm habitación, no hab, número, unit number, room, habitación, hab, unit, cuarto, no, nr, nro, num, n, room id, room code`}
	roomCapacity = &column{required: true, fillers: capacityFillers, names: `capacity, max guests, maximum guests, max occupancy,
		maximum occupancy, max persons, max people, max pax, sleeps, occupancy, guests, persons, people, pax, capacidad, capacidad máxima,
		ocupación máxima, ocupación, plazas, personas, huéspedes, máx personas, max adults, máx adultos, cap`}
	roomName = &column{names: `name, room name, room type, type, category, room category, kind, nombre, nombre habitación, tipo habitación,
		tipo, categoría, room, habitación`}
	roomFloor = &column{fillers: numberFillers, names: "floor, level, storey, story, planta, piso, nivel"}
	roomRate  = &column{holds: amountColumn, fillers: priceFillers, names: `rate, price, nightly rate, rate night, price night, room rate,
		base rate, base price, rack rate, precio, tarifa, precio noche, tarifa noche, precio base, tarifa base, pvp`}
	roomFeatures = &column{fillers: "room, habitación, list", names: `features, amenities, facilities, equipment, características, servicios,
		equipamiento, comodidades, extras`}
	roomDescription = &column{fillers: "room, habitación", names: "description, descripción"}
	roomKindID      = &column{names: "kind id"}

	roomsLayout = &layout{
		titles:  "rooms, room list, habitaciones",
		columns: []*column{roomNumber, roomCapacity, roomName, roomFloor, roomRate, roomFeatures, roomDescription, roomKindID, currencyColumn},
	}

	capacityFillers = numberFillers + ", max, maximum, máxima, máximo, room, habitación, guest"

	floorWord  = regexp.MustCompile(`(?i)^(?:floor|level|planta|piso)\s+|\s+(?:floor|planta|piso)$`)
	floorNames = numbered(-1, "basement, sótano", "ground, g, gf, baja, bajo, pb, b", "first, primera, primero, primer", "second, segunda, segundo",
		"third, tercera, tercero, tercer", "fourth, cuarta, cuarto", "fifth, quinta, quinto")
)

// Revision is a hotel as a table changes it.
type Revision struct {
	Hotel *hotel.Hotel
	// Notes say what was left out or decided on the way.
	Notes []string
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
		return Revision{}, fmt.Errorf("the table has more than %d rooms", hotel.MaxRooms)
	}
	features := t.newFeatureReader()
	rooms := make([]listedRoom, len(t.rows))
	seen := map[string]int{}
	for i, row := range t.rows {
		rooms[i] = row.room(features)
		number := rooms[i].Numbers[0]
		if first, twice := seen[strings.ToLower(number)]; twice && number != "" {
			row.fail(roomNumber, "room %s is in row %d too", number, first)
		}
		seen[strings.ToLower(number)] = row.Number
	}
	revised := *h
	revised.Kinds = t.kinds(rooms)
	revised.Features = features.all
	if err := t.faults.err(); err != nil {
		return Revision{}, err
	}
	if len(rooms) == 0 {
		return Revision{}, errors.New("the table has a header but no rooms, and a hotel needs at least one")
	}
	if err := revised.Prepare(); err != nil {
		return Revision{}, err
	}
	features.noteNew()
	return Revision{Hotel: &revised, Notes: t.notes}, checkNothingDangles(&revised)
}

// checkNothingDangles refuses to drop a room that another part of the hotel file still names.
func checkNothingDangles(h *hotel.Hotel) error {
	const lost = "the table has no %s %q, which the hotel file names under %q. Keep it in the table, or first take it out of the hotel file"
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
				return fmt.Errorf(lost, "rooms of the kind", scope.Rooms[at], section.name)
			}
		}
	}
	for _, feed := range h.Feeds {
		if h.KindOfRoom(feed.Room) == nil {
			return fmt.Errorf(lost, "room", feed.Room, "feeds")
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
		r.fail(roomRate, "a rate of 0 would give the room away; leave the cell empty if its price comes from the rates")
	}
	return room
}

// floor reads "2", "2nd floor" and "Planta baja".
func (r record) floor() *int {
	text := floorWord.ReplaceAllString(r.filled(roomFloor), "")
	if floor, named := floorNames[key(text)]; named {
		return &floor
	}
	return r.integerIn(roomFloor, text, hotel.Floors.Least, hotel.Floors.Most)
}

// kinds makes one kind of like rows, and gives each an id.
func (t *table) kinds(rooms []listedRoom) []hotel.Kind {
	var groups []listedRoom
	index := map[string]int{}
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
			room.row.fail(roomKindID, "row %d has this kind id too, but another name, capacity, rate, description or features; "+
				"make them alike, or empty this cell", kind.row.Number)
		}
		kind.Numbers = append(kind.Numbers, room.Numbers[0])
		if kind.Floor != nil && (room.Floor == nil || *room.Floor != *kind.Floor) {
			kind.Floor = nil
		}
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
		return key(kind.Name) == key(old.Name) || key(kind.Name) == key(old.ID)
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
		kind.Serial, kind.Images, kind.PartyLimits = old.Serial, old.Images, old.PartyLimits
		if !t.has(roomDescription) {
			kind.Description = old.Description
		}
		if !t.has(roomName) {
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
	out := newWriter(to, roomNumber, roomCapacity, roomName, roomFloor, roomRate, roomFeatures, roomDescription, roomKindID)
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

func newWriter(to io.Writer, columns ...*column) *tabular.Writer {
	return tabular.NewWriter(to, mapped(columns, (*column).name)...)
}

// featureReader finds a room's features in a list and in columns of ticks, and adds those that the hotel lacks.
type featureReader struct {
	*table
	all []hotel.Feature
	// codes finds a feature by the key of its code, its name or a keyword for it alone.
	codes   map[string]string
	columns []int
}

func (t *table) newFeatureReader() *featureReader {
	r := &featureReader{table: t, all: slices.Clone(t.hotel.Features), codes: map[string]string{}}
	for _, keyword := range t.hotel.Keywords {
		for _, word := range keyword.Words {
			if len(keyword.Features) == 1 {
				r.codes[key(word)] = keyword.Features[0]
			}
		}
	}
	for _, feature := range r.all {
		r.codes[key(feature.Name)] = feature.Code
	}
	for _, feature := range r.all {
		r.codes[key(feature.Code)] = feature.Code
	}
	var ignored []int
	for _, at := range t.spareColumns() {
		if r.holdsTicks(at) {
			r.columns = append(r.columns, at)
		} else {
			ignored = append(ignored, at)
		}
	}
	t.noteIgnored(ignored)
	return r
}

func (r *featureReader) known(name string) bool { return r.codes[key(name)] != "" }

// holdsTicks tells a column of yes and no from one of remarks, or of counts that happen to be 1.
func (r *featureReader) holdsTicks(at int) bool {
	if r.known(r.header.Cells[at]) {
		return true
	}
	var words, ones, noes, others int
	for _, row := range r.rows {
		switch yes, ok := mark(row.Cell(at)); {
		case !ok:
			others++
		case !yes:
			noes++
		case hasDigit(row.Cell(at)):
			ones++
		default:
			words++
		}
	}
	return words > others || (others == 0 && ones > 0 && noes > 0)
}

func (r *featureReader) of(row record) (codes []string) {
	add := func(name string, at int) {
		if code := r.code(name, row, at); code != "" && !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	for _, name := range row.list(roomFeatures, r.known) {
		if r.known(name) || key(name) == "" || !noneWords[key(name)] {
			add(name, r.at[roomFeatures])
		}
	}
	listed := len(codes)
	for _, at := range r.columns {
		if yes, ok := mark(row.Cell(at)); yes {
			add(r.header.Cells[at], at)
		} else if !ok {
			row.failAt(at, "%s is neither yes nor no; write x or yes, or leave it empty", quote(row.Cell(at)))
		}
	}
	// The order of the columns must not matter.
	slices.Sort(codes[listed:])
	return codes
}

func (r *featureReader) code(name string, row record, at int) string {
	switch {
	case r.hotel.Feature(name) != nil:
		return name
	case r.known(name):
		return r.codes[key(name)]
	case key(name) == "" || utf8.RuneCountInString(name) > hotel.MaxName:
		row.failAt(at, "%s is not the name of a feature; part features with commas", quote(name))
		return ""
	case len(r.all) >= hotel.MaxFeatures:
		row.failAt(at, "a hotel can have at most %d features", hotel.MaxFeatures)
		return ""
	}
	stem := strings.ToUpper(cmp.Or(slug(name), "feature"))
	code := stem
	for n := 2; r.known(code); n++ {
		code = stem + "_" + strconv.Itoa(n)
	}
	r.all = append(r.all, hotel.Feature{ID: "feat_" + strings.ToLower(code), Code: code, Name: strings.Join(strings.Fields(name), " "), Type: "amenity"})
	r.codes[key(name)], r.codes[key(code)] = code, code
	return code
}

func (r *featureReader) noteNew() {
	added := r.all[len(r.hotel.Features):]
	slices.SortFunc(added, func(a, b hotel.Feature) int { return cmp.Compare(a.Code, b.Code) })
	if len(added) > 0 {
		r.note("New features: %s. Mark in the hotel file any that a guest cannot do without, such as wheelchair access, as essential.",
			commaList(added, func(f hotel.Feature) string { return f.Name }))
	}
}
