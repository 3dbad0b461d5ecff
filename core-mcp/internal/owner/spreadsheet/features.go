package spreadsheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// featureReader finds a room's features in a list and in columns of ticks or of values, and adds those that the hotel lacks.
type featureReader struct {
	*table
	all []hotel.Feature
	// codes finds a feature by the key of its code, its name or a keyword for it alone.
	codes map[string]string
	// ticked holds the columns that say yes or no.
	ticked map[*column]bool
}

func (t *table) newFeatureReader() *featureReader {
	r := &featureReader{table: t, all: slices.Clone(t.hotel.Features), codes: map[string]string{}, ticked: map[*column]bool{}}
	for _, feature := range r.all {
		for _, name := range t.hotel.Names(hotel.FeatureName, feature.Code, feature.Name) {
			r.codes[key(name)] = feature.Code
		}
	}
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
	for _, d := range t.unreadColumns() {
		if d.Heading != "" && (r.holdsTicks(d.Column) || r.holdsFeatures(d.Column)) {
			t.read(claim{at: d.Column, weak: true}, t.copyOf(roomFeature))
		}
	}
	for _, c := range t.copies[roomFeature] {
		r.ticked[c] = r.holdsTicks(t.at[c])
	}
	return r
}

func (r *featureReader) known(name string) bool { return r.codes[key(name)] != "" }

func (t *table) isFeatureValue(cell string) bool {
	return !isMark(cell) && strings.ContainsFunc(cell, unicode.IsLetter)
}

// holdsFeatures is true of a column whose values are all features that the hotel has.
func (r *featureReader) holdsFeatures(at int) bool {
	known := func(cell string) bool { return r.known(r.valueName(r.header.Cells[at], cell)) }
	return r.someCell(at, known) && r.everyCell(at, func(cell string) bool { return isNone(cell) || known(cell) })
}

// valueName makes "Sea view" of "sea" under "view", unless the hotel has a feature for it.
func (r *featureReader) valueName(heading, value string) string {
	words := strings.Fields(strings.ReplaceAll(spaced(unbracketed(heading)), "_", " "))
	if bare := slices.DeleteFunc(slices.Clone(words), roomFeature.fillers.has); len(bare) > 0 {
		words = bare
	}
	topic := strings.Join(words, " ")
	name := topic + ": " + value
	switch {
	case key(topic) == roomFeature.name, strings.Contains(key(value), key(topic)):
		name = value
	case topicsAfterValue.has(topic):
		name = value + " " + strings.ToLower(topic)
	}
	for _, other := range []string{name, value + " " + topic, topic + " " + value} {
		if r.known(other) {
			return other
		}
	}
	if r.known(value) {
		return value
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

var topicsAfterValue = listOf("cells", "after its value")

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
		if r.known(name) || key(name) == "" || !noneWords.has(name) {
			add(name, r.at[roomFeatures])
		}
	}
	listed := len(codes)
	for _, c := range r.copies[roomFeature] {
		heading, cell := r.header.cell(c), row.cell(c)
		switch yes, ok := mark(cell); {
		case yes:
			add(heading, r.at[c])
		case ok, noneWords.has(cell):
		case r.decisions[r.at[c]].Basis != ByOption && r.ticked[c]:
			row.fail(c, locale.NewPhrase("table.noTick", "cell", quote(cell)))
		default:
			for _, value := range row.list(c, nil) {
				add(r.valueName(heading, value), r.at[c])
			}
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
		row.failAt(at, locale.NewPhrase("table.noFeature", "cell", quote(name)))
		return ""
	case len(r.all) >= hotel.MaxFeatures:
		row.failAt(at, locale.NewPhrase("table.tooManyFeatures", "max", hotel.MaxFeatures))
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
		r.note(locale.NewPhrase("table.newFeatures", "features", commaList(added, func(f hotel.Feature) string { return f.Name })))
	}
}
