package hotelfile

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Translate is the file of a hotel with some translations set, or removed if they are empty. They go by language, and then by Field.
func Translate(h *hotel.Hotel, given map[string]map[string]string) (*File, error) {
	texts := h.Texts()
	keys := make(map[string]hotel.TextKey, len(texts))
	for _, text := range texts {
		keys[text.Field] = text.Key
	}
	var faults Faults
	changed := hotel.Translations{}
	for _, code := range slices.Sorted(maps.Keys(given)) {
		tag, known := LanguageTag(code)
		if !known {
			faults = append(faults, Fault{Cause: locale.NewPhrase("file.unknownLanguage", "given", code)})
			continue
		}
		for _, path := range slices.Sorted(maps.Keys(given[code])) {
			key, exists := keys[path]
			if !exists {
				faults = append(faults, Fault{Path: path, Field: path, Cause: locale.NewPhrase("file.noTextHere")})
				continue
			}
			if changed[key] == nil {
				changed[key] = maps.Clone(h.Wording(key))
			}
			if changed[key][tag] = given[code][path]; strings.TrimSpace(given[code][path]) == "" {
				delete(changed[key], tag)
			}
		}
	}
	if faults != nil {
		return nil, faults
	}
	root := document(h)
	for _, text := range texts {
		if wording := changed[text.Key]; wording != nil {
			writeWording(nodeAt(root, text.Field), wording, h.Language)
		}
	}
	return &File{root: root}, nil
}

// LeftBehind warns of the translations that a change drops while their text stays, and of those that it leaves as they were while their text changes.
func LeftBehind(before, after *hotel.Hotel) (warnings Faults) {
	if before == nil || len(before.Translations) == 0 {
		return nil
	}
	// A text that has changed is known by its entry's id or, if that has none, by its place.
	placeOf := func(text hotel.Text) [2]string {
		steps := strings.Split(text.Field, ".")
		if text.Key.Of != "" {
			steps[1] = ""
		}
		return [2]string{text.Key.Of, strings.Join(steps, ".")}
	}
	texts, stays, was := after.Texts(), map[hotel.TextKey]bool{}, map[[2]string]hotel.TextKey{}
	for _, text := range texts {
		stays[text.Key] = true
	}
	for _, text := range before.Texts() {
		if !stays[text.Key] {
			was[placeOf(text)] = text.Key
		}
	}
	for _, text := range texts {
		key := text.Key
		if before.Translations[key] == nil {
			key = was[placeOf(text)]
		}
		old, now := before.Translations[key], after.Translations[text.Key]
		others := slices.DeleteFunc(old.Tags(before.Language), func(tag string) bool { return old[tag] == text.Key.Text || tag == old.TagFor(after.Language) })
		warn := func(key string) {
			warnings = append(warnings, Fault{Path: PathOf(text), Field: text.Field, Cause: locale.NewPhrase(key, "languages", others)})
		}
		if len(others) > 0 && now == nil {
			warn("file.translationsRemoved")
		} else if own := now.TagFor(after.Language); old[own] != now[own] && old[own] != "" {
			if others = slices.DeleteFunc(others, func(tag string) bool { return old[tag] != now[tag] }); len(others) > 0 {
				warn("file.translationsStale")
			}
		}
	}
	return warnings
}

// textKeys are those whose value, if it is a map, is one by language.
var textKeys = strings.Fields("name description address city size bankDetails question answer termsText privacyText legalText termsUrl privacyUrl legalUrl")

// wordingChanges tells a text's changes language by language. It is empty for any other value.
func (c comparer) wordingChanges(key string, old, fresh *yaml.Node) (lines []string) {
	if !slices.Contains(textKeys, key) || old.Kind != yaml.MappingNode && fresh.Kind != yaml.MappingNode {
		return nil
	}
	spelledOut := func(node, other *yaml.Node) *yaml.Node {
		pairs := node.Content
		if node.Kind == yaml.ScalarNode {
			pairs = []*yaml.Node{other.Content[0], node}
		}
		spelled := &yaml.Node{Kind: yaml.MappingNode}
		for pair := range slices.Chunk(pairs, 2) {
			spelled.Content = append(spelled.Content, bare(key+"."+pair[0].Value), pair[1])
		}
		return spelled
	}
	return c.fieldChanges(spelledOut(old, fresh), spelledOut(fresh, old))
}
