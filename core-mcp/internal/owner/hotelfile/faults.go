package hotelfile

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

type Fault struct {
	// Line is 0 for what is not in the file: a stored section, or something missing.
	Line int
	// Path leads to the value: "rooms > double > rate".
	Path string
	// Field leads there by keys and places: "rooms.2.rate".
	Field   string
	Message string
}

func (f Fault) String() string {
	text := f.Message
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
	return Faults{{Line: line, Message: fmt.Sprintf(format, args...)}}
}

// names is a set of declared ids, which remembers where each was declared.
type names struct {
	all   []string
	byKey map[string]value
	exact map[string]bool
}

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
		at.fault("the %s %q is already used%s", what, name, first.onLine())
	default:
		at.fault("the %s %q collides with %q%s: they must differ by more than capitals or separators", what, name, first.node.Value, first.onLine())
	}
	n.all, n.exact[name] = append(n.all, name), true
}

// refer reads a name that must have been declared under section.
func (n *names) refer(at value, what, section string) string {
	name := at.text(hotel.MaxName)
	if name != "" && !n.exact[name] {
		at.fault("unknown %s %q. %s", what, name, advice(at.r.meant(name, n.all), fmt.Sprintf("It must be listed under %q", section)))
	}
	return name
}

// referAll reads a list of declared names, each once.
func (n *names) referAll(list value, most int, what, section string) []string {
	seen := map[string]bool{}
	return each(list, most, func(item value) string {
		name := n.refer(item, what, section)
		if seen[name] && name != "" {
			item.fault("%q is listed twice", name)
		}
		seen[name] = true
		return name
	})
}

// meant is the choice that typed is probably a slip for, or returns "".
func (r *reader) meant(typed string, choices []string) string {
	// Comparing is slow, and a file with this many faults is not a matter of slips.
	if len(r.faults) > 200 || len(typed) > hotel.MaxName {
		return ""
	}
	squeeze := func(text string) []rune { return []rune(strings.ReplaceAll(hotel.Fold(text), " ", "")) }
	slip := squeeze(typed)
	best, nearest := "", min(len(slip)/3, 3)+1
	for _, choice := range choices {
		if distance := editDistance(slip, squeeze(choice)); distance < nearest {
			best, nearest = choice, distance
		}
	}
	return best
}

func advice(meant, otherwise string) string {
	if meant == "" {
		return otherwise
	}
	return fmt.Sprintf("Did you mean %q?", meant)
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
