package hotelfile

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type Fault struct {
	// Line is 0 for what is not in the file: a stored section, or something missing.
	Line int
	// Path leads to the value: "rooms > double > rate".
	Path string
	// Field leads there by keys and places: "rooms.2.rate".
	Field string
	// Cause is a locale.Phrase, unless only a command can meet it.
	Cause error
}

func (f Fault) String() string { return f.In(locale.English) }

// In words it after its place in the file.
func (f Fault) In(l *locale.Language) string {
	text := l.Word(f.Cause)
	if f.Path != "" {
		text = f.Path + ": " + text
	}
	if f.Line > 0 {
		text = fmt.Sprintf("line %d: %s", f.Line, text)
	}
	return text
}

// Faults is everything wrong with a hotel file, in the order of its lines.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.String()
	}
	return strings.Join(lines, "\n")
}

func (faults Faults) inOrder() Faults {
	slices.SortStableFunc(faults, func(a, b Fault) int { return a.Line - b.Line })
	return faults
}

func faultAt(line int, format string, args ...any) Faults {
	return Faults{{Line: line, Cause: fmt.Errorf(format, args...)}}
}

// names is a set of declared ids, which remembers where each was declared.
type names struct {
	all   []string
	byKey map[string]value
	exact map[string]bool
}

func noun(key string) locale.Phrase { return locale.NewPhrase("file.noun." + key) }

// declare adds a name. Two names with one key cannot be told apart later.
func (n *names) declare(at value, what, name, key string) {
	if name == "" {
		return
	}
	if n.byKey == nil {
		n.byKey, n.exact = map[string]value{}, map[string]bool{}
	}
	first, taken := n.byKey[key]
	switch {
	case !taken:
		n.byKey[key] = at
	case n.exact[name]:
		at.fault("alreadyUsed", "what", noun(what), "name", name, "line", first.line)
	default:
		at.fault("collides", "what", noun(what), "name", name, "other", first.node.Value, "line", first.line)
	}
	n.all, n.exact[name] = append(n.all, name), true
}

// refer reads a name that must have been declared under section.
func (n *names) refer(at value, what, section string) string {
	name := at.text(hotel.MaxName)
	if name != "" && !n.exact[name] {
		at.fault("unknownName",
			"what", noun(what), "name", name, "advice", advice(at.r.meant(name, n.all), locale.NewPhrase("file.listedUnder", "section", section)))
	}
	return name
}

// referAll reads a list of declared names, each once.
func (n *names) referAll(list value, most int, what, section string) []string {
	seen := map[string]bool{}
	return each(list, most, func(item value) string {
		name := n.refer(item, what, section)
		if seen[name] && name != "" {
			item.fault("listedTwice", "name", name)
		}
		seen[name] = true
		return name
	})
}

// meant is the choice that typed is probably a typo for, or returns "".
func (r *reader) meant(typed string, choices []string) string {
	// Comparing is slow, and a file with this many faults is not a matter of typos.
	if len(r.faults) > 200 || len(typed) > hotel.MaxName {
		return ""
	}
	squeeze := func(text string) []rune { return []rune(strings.ReplaceAll(hotel.Fold(text), " ", "")) }
	squeezed := squeeze(typed)
	best, nearest := "", min(len(squeezed)/3, 3)+1
	for _, choice := range choices {
		if distance := editDistance(squeezed, squeeze(choice)); distance < nearest {
			best, nearest = choice, distance
		}
	}
	return best
}

func advice(meant string, otherwise locale.Phrase) locale.Phrase {
	if meant == "" {
		return otherwise
	}
	return locale.NewPhrase("file.didYouMean", "meant", meant)
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b []rune) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			replace := previous[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
