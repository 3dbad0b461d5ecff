package hotelfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// translated is a text of the file that is not only in the hotel's language.
type translated struct {
	at      value
	wording hotel.Wording
}

// worded reads a text that may be a map by language, and returns it in the hotel's. read reads it in one language.
func (v value) worded(read func(value, int) string, longest int, required bool) string {
	if !v.is(yaml.MappingNode) {
		return read(v, longest)
	}
	before, wording := len(v.r.faults), hotel.Wording{}
	v.byLanguage(func(tag string, in value) {
		if blank := !in.present() || in.is(yaml.ScalarNode) && strings.TrimSpace(in.node.Value) == ""; !blank {
			wording[tag] = read(in, longest)
		}
	})
	if len(wording) == 0 {
		if required && len(v.r.faults) == before {
			v.fault("empty")
		}
		return ""
	}
	own := v.r.hotel.Language
	if len(wording) > 1 || wording.TagFor(own) == "" {
		if v.r.translated == nil {
			v.r.translated = map[string]translated{}
		}
		v.r.translated[v.field] = translated{v, wording}
	}
	return wording[wording.Tags(own)[0]]
}

// byLanguage visits each sound entry of a map by language.
func (v value) byLanguage(visit func(tag string, in value)) {
	switch count := len(v.node.Content) / 2; {
	case count == 0:
		v.fault("noLanguage")
	case count > hotel.MaxLanguages:
		v.fault("tooManyLanguages", "count", count, "most", hotel.MaxLanguages)
		return
	}
	seen := map[string]value{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key := v.child(pair[0], "")
		name := key.node.Value
		in := v.child(pair[1], name)
		key.field = in.field
		tag, known := LanguageTag(name)
		switch first, repeated := seen[tag]; {
		case isNull(in.node) && in.node.Value == "" && v.node.Style == yaml.FlowStyle && !known:
			key.miswritten("%.50q stands alone: %s", name, commaAdvice)
		case strings.EqualFold(name, "false"):
			key.fault("falseForNorwegian")
		case !known:
			key.fault("notALanguage", "given", name)
		case repeated:
			key.fault("keyTwice", "name", name, "line", first.line)
		default:
			seen[tag] = in
			visit(tag, in)
		}
	}
}

// LanguageTag reads a language's code, with its script or region if it has them.
func LanguageTag(code string) (tag string, known bool) {
	if len(code) > hotel.MaxID {
		return "", false
	}
	parsed, err := language.Parse(code)
	base, script, region := parsed.Raw()
	plain, _ := language.Compose(base, script, region)
	// Thousands of three letters are some language's code, "sea" and "bed" among them. Those that are written have locale data.
	_, written := language.CompactIndex(language.Make(base.String()))
	return parsed.String(), err == nil && plain.String() == parsed.String() && base.String() != "und" && (len(base.String()) == 2 || written)
}

// name reads a line for guests, which if given may not be empty.
func (v value) name() string { return v.worded(value.text, hotel.MaxName, true) }

// caption reads a line for guests.
func (o object) caption(key string) string {
	return o.get(key).worded(value.optionalText, hotel.MaxName, false)
}

// captions reads a list for guests: of texts, or of one list for each language.
func (v value) captions() []string {
	if v.is(yaml.MappingNode) {
		v.node = v.zipped()
	}
	return each(v, maxWords, value.name)
}

// zipped makes a list of maps by language out of a map of lists.
func (v value) zipped() *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	v.byLanguage(func(tag string, in value) {
		items := each(in, maxWords, func(item value) *yaml.Node { return item.node })
		if len(list.Content) == 0 {
			list.Content = blockList(items, func(item *yaml.Node) *yaml.Node { return &yaml.Node{Kind: yaml.MappingNode, Line: item.Line} }).Content
		}
		if len(items) > 0 && len(items) != len(list.Content) {
			in.fault("listsDiffer", "count", len(items), "first", len(list.Content))
			return
		}
		for i, item := range items {
			list.Content[i].Content = append(list.Content[i].Content, text(tag), item)
		}
	})
	return list
}

// synonyms reads what guests say for something, which is one list whatever the language.
func (v value) synonyms() (words []string) {
	if !v.is(yaml.MappingNode) {
		return v.words()
	}
	v.byLanguage(func(_ string, in value) { words = append(words, in.words()...) })
	if len(words) > maxWords {
		v.fault("tooManyEntries", "count", len(words), "most", maxWords)
	}
	return words
}

// keepTranslations gives the hotel the maps that were read.
func (r *reader) keepTranslations() {
	if len(r.translated) == 0 {
		return
	}
	all, first, used := hotel.Translations{}, map[hotel.TextKey]value{}, hotel.Wording{}
	for _, text := range r.hotel.Texts() {
		read, ok := r.translated[text.Field]
		if !ok {
			continue
		}
		if all[text.Key] == nil {
			all[text.Key], first[text.Key] = hotel.Wording{}, read.at
		}
		for _, tag := range read.wording.Tags(r.hotel.Language) {
			if earlier := all[text.Key][tag]; earlier != "" && earlier != read.wording[tag] {
				read.at.fault("translatedOtherwise", "text", text.Key.Text, "earlier", earlier, "language", tag, "line", first[text.Key].line)
			}
			all[text.Key][tag] = read.wording[tag]
			if text.Key.Sort == hotel.BankDetailsText && accountIn(read.wording[tag]) != accountIn(text.Key.Text) {
				read.at.warn("otherAccount", "language", tag)
			}
		}
		before := len(used)
		if maps.Copy(used, read.wording); before <= hotel.MaxLanguages && len(used) > hotel.MaxLanguages {
			read.at.fault("tooManyLanguages", "count", len(used), "most", hotel.MaxLanguages)
		}
	}
	r.hotel.Translations = all
}

// accountIn has the digits of bank details, which no translation should alter.
func accountIn(details string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, details)
}

// document is the hotel's file.
func document(h *hotel.Hotel) *yaml.Node {
	root := untranslated(h)
	if len(h.Translations) == 0 {
		return root
	}
	for _, text := range h.Texts() {
		if wording := h.Translations[text.Key]; wording != nil {
			writeWording(nodeAt(root, text.Field), wording, h.Language)
		}
	}
	return root
}

// writeWording puts a map by language in the place of a text.
func writeWording(node *yaml.Node, wording hotel.Wording, hotelLanguage string) {
	write := text
	if node.Style == yaml.LiteralStyle {
		write = prose
	}
	*node = yaml.Node{Kind: yaml.MappingNode}
	for _, tag := range wording.Tags(hotelLanguage) {
		node.Content = append(node.Content, text(tag), write(wording[tag]))
	}
}

// nodeAt follows the Field of one of the hotel's own texts.
func nodeAt(node *yaml.Node, path string) *yaml.Node {
	for step := range strings.SplitSeq(path, ".") {
		if at, err := strconv.Atoi(step); err == nil {
			node = node.Content[at]
		} else {
			node = field(node, step)
		}
	}
	return node
}

// firstText is a text, or the first of a map by language, which in an export is the hotel's own.
func firstText(node *yaml.Node) string {
	if node.Kind == yaml.MappingNode && len(node.Content) > 1 {
		return node.Content[1].Value
	}
	return node.Value
}

// PathOf is a text's Field for a reader: "rooms > double > name".
func PathOf(text hotel.Text) string {
	steps := strings.Split(text.Field, ".")
	for i, step := range steps {
		if at, err := strconv.Atoi(step); err == nil && i == 1 && text.Key.Of != "" && text.Key.Sort != hotel.AnswerText {
			steps[i] = text.Key.Of
		} else if err == nil {
			steps[i] = "entry " + strconv.Itoa(at+1)
		}
	}
	return strings.Join(steps, " > ")
}
