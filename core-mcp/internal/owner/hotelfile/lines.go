package hotelfile

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// findEntries notes where each entry that bears on a price stands.
func (r *reader) findEntries(sections object) {
	r.entries = map[string][]value{}
	list := func(path string, at value) []value {
		if at.is(yaml.SequenceNode) {
			for i, node := range at.node.Content {
				r.entries[path] = append(r.entries[path], at.entry(node, i))
			}
		}
		return r.entries[path]
	}
	within := func(at value, key string) value { return at.child(field(at.node, key), key) }
	for _, name := range []string{"features", "rooms", "packages", "rates", "guests", "offers", "restrictions", "terms"} {
		list(name, sections.get(name))
	}
	for name, charges := range map[string][]*hotel.Charge{"extras": hotel.ChargesOf(r.hotel.Extras), "taxes": hotel.ChargesOf(r.hotel.Taxes)} {
		for i, entry := range list(name, sections.get(name)) {
			path := fmt.Sprintf("%s.%d.prices", name, i)
			// The charge's own price of nothing was read as a line, and lines that came by a merge have no place of their own.
			for list(path, within(entry, "prices")); i < len(charges) && len(r.entries[path]) < len(charges[i].Prices); {
				r.entries[path] = append([]value{entry}, r.entries[path]...)
			}
		}
	}
	if profile := sections.get("hotel"); profile.is(yaml.MappingNode) {
		list("hotel.children", within(profile, "children"))
		for _, key := range []string{"baseRate", "cancellationFee", "freeCancellationHours", "deposit"} {
			r.entries["hotel."+key] = []value{within(profile, key)}
		}
	}
}

// fileLines keeps the lines of the stored sections, which are those of the file that last had them.
func (r *reader) fileLines(sections object, stored *hotel.Hotel) map[string][]int {
	lines := map[string][]int{}
	for path, entries := range r.entries {
		section, _, _ := strings.Cut(path, ".")
		if sections.get(section).line == 0 && stored != nil && stored.FileLines[path] != nil {
			lines[path] = stored.FileLines[path]
			continue
		}
		for _, entry := range entries {
			if entries[0].line > 0 {
				lines[path] = append(lines[path], entry.line)
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return lines
}

// Entries finds the entries of a hotel's file that pricing names.
type Entries struct {
	hotel    *hotel.Hotel
	document *yaml.Node
}

func EntriesOf(h *hotel.Hotel) Entries { return Entries{h, untranslated(h)} }

// Entry is one of the hotel file, or a line that staff set.
type Entry struct {
	// Line is where it stood in the file that was imported, or 0 if that is not known.
	Line    int
	StaffID int64
	// Default is true of a key of the hotel that the file left out.
	Default bool
	// Text is the entry as an export would write it, on one line.
	Text string
}

// At gives no Text for a default, which an export leaves out.
func (e Entries) At(source pricing.Source) (entry Entry) {
	if source.List == "rates" && e.hotel.Rates[source.Index].StaffID != 0 {
		rate := e.hotel.Rates[source.Index]
		return Entry{StaffID: rate.StaffID, Text: oneLine(writer{e.hotel}.rate(rate))}
	}
	if source.List == "restrictions" && e.hotel.Restrictions[source.Index].StaffID != 0 {
		rule := e.hotel.Restrictions[source.Index]
		return Entry{StaffID: rule.StaffID, Text: oneLine(writer{e.hotel}.restriction(rule))}
	}
	node := e.document
	for step := range strings.SplitSeq(source.List, ".") {
		if at, err := strconv.Atoi(step); err == nil {
			node = node.Content[at]
		} else if node = field(node, step); node == nil {
			return entry
		}
	}
	if node.Kind == yaml.SequenceNode {
		if source.Index < 0 || source.Index >= len(node.Content) {
			return entry
		}
		node = node.Content[source.Index]
	}
	if lines := e.hotel.FileLines[source.List]; source.Index < len(lines) {
		entry.Line = lines[source.Index]
	}
	entry.Text = oneLine(priceKeysOf(source.List, node))
	if key, ok := strings.CutPrefix(source.List, "hotel."); ok && key != "children" {
		// 1.0.0 stored no lines at all.
		entry.Text, entry.Default = key+": "+entry.Text, entry.Line == 0 && e.hotel.FileLines["rooms"] != nil
	}
	return entry
}

// priceKeysOf leaves out of a long entry what has no bearing on a price, and the prices that are entries of their own.
func priceKeysOf(list string, node *yaml.Node) *yaml.Node {
	wanted := map[string]string{"rooms": " id rate ", "features": " code surcharge ", "packages": " id modifier perAdultNight perChildNight refundable "}[list]
	if node.Kind != yaml.MappingNode {
		return node
	}
	kept := &yaml.Node{Kind: yaml.MappingNode}
	for i := 0; i < len(node.Content); i += 2 {
		if key := node.Content[i].Value; key != "prices" && (wanted == "" || strings.Contains(wanted, " "+key+" ")) {
			kept.Content = append(kept.Content, node.Content[i:i+2]...)
		}
	}
	return kept
}

// LinesKept is the FileLines of the sections that an edit has left as they were.
func LinesKept(before, after *hotel.Hotel) map[string][]int {
	lines := maps.Clone(before.FileLines)
	for _, change := range Changes(before, after) {
		maps.DeleteFunc(lines, func(path string, _ []int) bool { return strings.HasPrefix(path+".", change.Section+".") })
	}
	return lines
}
