package hotelfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Change is what differs in one section, a line for each difference.
type Change struct {
	Section string
	Lines   []string
}

// Changes compares two hotels as their files would show them. before may be nil.
// No line has the URL of a feed or of the hotel's own system, which are secrets.
func Changes(before, after *hotel.Hotel) []Change { return ChangesIn(locale.English, before, after) }

// ChangesIn is Changes for a reader of any language.
func ChangesIn(l *locale.Language, before, after *hotel.Hotel) (changes []Change) {
	c := comparer{l}
	old, fresh := &yaml.Node{}, document(after)
	if before != nil {
		old = document(before)
	}
	for _, section := range sectionNames {
		if lines := c.sectionChanges(section, field(old, section), field(fresh, section)); len(lines) > 0 {
			changes = append(changes, Change{section, lines})
		}
	}
	return changes
}

// comparer tells differences in its language. Keys and values stay as the file has them.
type comparer struct{ *locale.Language }

// identifiedBy names the key that tells a section's entries apart. Other lists are compared line by line.
var identifiedBy = map[string]string{
	"features": "code", "rooms": "id", "packages": "id", "extras": "code", "seasons": "id", "guide": "name", "faq": "question",
}

func (c comparer) sectionChanges(section string, old, fresh *yaml.Node) []string {
	switch {
	case oneLine(old) == oneLine(fresh):
		return nil
	case section == "hotel" && len(old.Content) == 0:
		return []string{c.Say("file.change.added", "what", firstText(field(fresh, "name")))}
	case section == "hotel", section == "channelManager" && len(fresh.Content) > 0:
		return c.fieldChanges(old, fresh)
	case (section == "pms" || section == "channelManager") && len(fresh.Content) == 0:
		return []string{c.Say("file.change.sectionRemoved")}
	case section == "pms":
		return []string{c.Say("file.change.newURL")}
	}
	identity, label := oneLine, oneLine
	if key, ok := identifiedBy[section]; ok {
		identity = func(entry *yaml.Node) string { return firstText(field(entry, key)) }
		label = identity
	} else if section == "feeds" {
		label = func(entry *yaml.Node) string {
			return c.Say("file.change.feed", "subject", c.Word(subjectOf(hotel.Feed{Room: field(entry, "room").Value, Kind: field(entry, "kind").Value})))
		}
	}
	if lines := c.entryChanges(old.Content, fresh.Content, identity, label); len(lines) > 0 {
		return lines
	}
	return []string{c.Say("file.change.order")}
}

func (c comparer) entryChanges(old, fresh []*yaml.Node, identity, label func(*yaml.Node) string) (lines []string) {
	unmatched := map[string][]*yaml.Node{}
	for _, entry := range old {
		unmatched[identity(entry)] = append(unmatched[identity(entry)], entry)
	}
	for _, entry := range fresh {
		id := identity(entry)
		if len(unmatched[id]) == 0 {
			lines = append(lines, c.Say("file.change.added", "what", label(entry)))
			continue
		}
		if differences := c.fieldChanges(unmatched[id][0], entry); len(differences) > 0 {
			lines = append(lines, c.Say("file.change.changed", "what", label(entry), "how", strings.Join(differences, c.Semicolon())))
		}
		unmatched[id] = unmatched[id][1:]
	}
	var removed []string
	for _, entry := range old {
		if id := identity(entry); len(unmatched[id]) > 0 {
			removed, unmatched[id] = append(removed, c.Say("file.change.removed", "what", label(entry))), unmatched[id][1:]
		}
	}
	// Removals come first: they matter most, and a long list is cut short.
	return append(removed, lines...)
}

// listsOfPrices are the keys whose entries are told one by one, however long the list: a mistake in one is a wrong price.
var listsOfPrices = []string{"prices", "dates", "children"}

func (c comparer) fieldChanges(old, fresh *yaml.Node) (lines []string) {
	var keys []string
	for i, node := range slices.Concat(fresh.Content, old.Content) {
		if i%2 == 0 && !slices.Contains(keys, node.Value) {
			keys = append(keys, node.Value)
		}
	}
	const readable = 80
	for _, key := range keys {
		byLanguage := c.wordingChanges(key, field(old, key), field(fresh, key))
		switch was, is := oneLine(field(old, key)), oneLine(field(fresh, key)); {
		case was == is:
		case is == "":
			lines = append(lines, c.Say("file.change.keyRemoved", "key", key))
		case byLanguage != nil:
			lines = append(lines, byLanguage...)
		case (len(was) > readable || len(is) > readable) && slices.Contains(listsOfPrices, key):
			changed := c.entryChanges(field(old, key).Content, field(fresh, key).Content, oneLine, oneLine)
			lines = append(lines, key+c.Colon()+cmp.Or(strings.Join(changed, ", "), c.Say("file.change.order")))
		case len(was) > readable || len(is) > readable:
			lines = append(lines, c.Say("file.change.keyChanged", "key", key))
		case was == "":
			lines = append(lines, c.Say("file.change.keySet", "key", key, "to", is))
		default:
			lines = append(lines, c.Say("file.change.keyFromTo", "key", key, "from", was, "to", is))
		}
	}
	return lines
}

func field(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if mapping.Kind == yaml.MappingNode && pair[0].Value == key {
			return pair[1]
		}
	}
	return &yaml.Node{}
}

// oneLine is the same for two nodes only if they mean the same. It is empty for no value.
func oneLine(node *yaml.Node) string {
	var parts []string
	switch {
	case isNull(node):
		return ""
	case len(node.Content) == 0 && strings.ContainsAny(node.Value, ",\n\"[]{}"):
		return strconv.Quote(node.Value)
	case len(node.Content) == 0:
		return node.Value
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, oneLine(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for pair := range slices.Chunk(node.Content, 2) {
		parts = append(parts, pair[0].Value+": "+oneLine(pair[1]))
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
