package spreadsheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
)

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

func (r *featureReader) of(row record) []string {
	var codes []string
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
	if r.hotel.Feature(name) != nil {
		return name
	}
	switch {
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
	names := make([]string, len(added))
	for i, feature := range added {
		names[i] = feature.Name
	}
	if len(names) > 0 {
		r.note("New features: %s. Mark in the hotel file any that a guest cannot do without, such as wheelchair access, as essential.", strings.Join(names, ", "))
	}
}
