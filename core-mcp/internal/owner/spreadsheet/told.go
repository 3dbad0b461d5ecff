package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/owner/tabular"
)

const maxTold = tabular.MaxColumns

// ignored is the field of a column that the user has asked to leave out.
var ignored = &column{name: "ignore", many: true}

// told is one of Options.Columns.
type told struct {
	heading, field string
	column         *column
}

// cutPair parts "Heading=field" at its last equals sign, since only the left side is the file's own text.
func cutPair(flag, pair, example string) (left, right string, err error) {
	at := strings.LastIndex(pair, "=")
	if left, right = tabular.Tidy(pair[:max(at, 0)]), tabular.Tidy(pair[at+1:]); left == "" || right == "" {
		return "", "", fmt.Errorf("%s %s is not of the form %q", flag, quote(pair), example)
	}
	return left, right, nil
}

func (t *table) readOptions() error {
	if max(len(t.options.Columns), len(t.options.Rooms), len(t.options.Statuses)) > maxTold {
		return fmt.Errorf("--column, --room and --status can each be given %d times at most", maxTold)
	}
	for _, pair := range t.options.Statuses {
		word, meaning, err := cutPair("--status", pair, "Word in the table=confirmed")
		if err != nil {
			return err
		}
		if !t.isStatus(meaning) {
			return fmt.Errorf("--status %s: write confirmed or cancelled after the =", quote(pair))
		}
		t.statuses[key(word)] = meaning
	}
	for _, pair := range t.options.Rooms {
		name, room, err := cutPair("--room", pair, "Name in the table=room")
		if err != nil {
			return err
		}
		if !t.names.known(room) {
			return fmt.Errorf("--room %s: %w", quote(pair), t.names.unknown(room))
		}
		t.names.aliases[key(name)] = room
	}
	for _, pair := range t.options.Columns {
		heading, field, err := cutPair("--column", pair, "Heading=field")
		if err != nil {
			return err
		}
		c := t.field(field)
		if c == nil {
			return fmt.Errorf("--column %s: a table of %s has no field %s; it has %s", quote(pair), t.layout.section, quote(field),
				strings.Join(slices.Compact(namesOf(t.layout.fields()...)), ", "))
		}
		t.told = append(t.told, told{heading, field, c})
	}
	return nil
}

// Fields are what Options.Columns can call a column in a table of rooms, rates or bookings.
func Fields(section string) []string {
	for _, l := range []*layout{roomsLayout, ratesLayout, bookingsLayout} {
		if l.section == section {
			return slices.Compact(namesOf(l.fields()...))
		}
	}
	return nil
}

func (l *layout) fields() []*column { return append(slices.Clone(l.columns), ignored) }

// field is the column of this name, or the one that such a heading means beyond doubt.
func (t *table) field(name string) *column {
	for _, c := range t.layout.fields() {
		if key(c.name) == key(name) {
			return c
		}
	}
	claims := t.claimsOf(name)
	if len(claims) > 0 && !slices.ContainsFunc(t.layout.doubts, func(d doubt) bool { return claimed(claims, d.either) && claimed(claims, d.or) }) {
		sure := slices.IndexFunc(claims, func(c claim) bool { return !c.weak })
		return claims[max(0, sure)].column
	}
	return nil
}

// place finds the column by its heading, or else by its letter. It is -1 if the row has neither.
func (o told) place(cells []string) int {
	for _, same := range []func(at int) bool{
		func(at int) bool { return cells[at] == o.heading },
		func(at int) bool { return key(o.heading) != "" && key(cells[at]) == key(o.heading) },
		func(at int) bool { return tabular.ColumnName(at) == o.heading },
	} {
		for at := range cells {
			if same(at) {
				return at
			}
		}
	}
	return -1
}

func (t *table) toldIn(cells []string) map[int]told {
	found := map[int]told{}
	for _, o := range t.told {
		if at := o.place(cells); at >= 0 {
			found[at] = o
		}
	}
	return found
}

// hasLetters reports whether some column may be named by its letter, which fits every row as well as the header.
func (t *table) hasLetters() bool {
	return slices.ContainsFunc(t.told, func(o told) bool { return len(o.heading) <= 2 })
}

// flag is the option that reads a column as a field. A heading that would not find the column gives way to its letter.
func (t *table) flag(at int, field string) string {
	heading := t.header.Cell(at)
	if heading == "" || len(heading) > 60 || strings.ContainsAny(heading, "\"$`\\!\n\r\t") || slices.Index(t.header.Cells, heading) != at {
		heading = tabular.ColumnName(at)
	}
	return `--column "` + heading + "=" + field + `"`
}
