package hotel

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
)

// MaxLanguages bounds the languages of a hotel's texts, each of which has a view of the hotel in memory.
const MaxLanguages = 20

// Translations has the texts that are not only in the hotel's language.
type Translations map[TextKey]Wording

// TextKey finds a text wherever its entry moves in a list. It has the text itself, so no translation outlives what it translates.
type TextKey struct {
	Sort Sort
	// Of is the id of the entry. Taxes and offers have none, so those of one name share their translations.
	Of   string
	Text string
}

func (k TextKey) MarshalText() ([]byte, error) {
	return []byte(string(k.Sort) + "\n" + k.Of + "\n" + k.Text), nil
}

func (k *TextKey) UnmarshalText(stored []byte) error {
	sort, rest, _ := strings.Cut(string(stored), "\n")
	k.Sort = Sort(sort)
	k.Of, k.Text, _ = strings.Cut(rest, "\n")
	return nil
}

// Wording is a text by language tag. It may lack the hotel's language.
type Wording map[string]string

// BaseLanguage is "de" for "de-CH".
func BaseLanguage(tag string) string {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	return strings.ToLower(tag)
}

// nearest is the key that is the tag, or else its language without a region, or else that of another region. It is empty if there is none.
func nearest[T any](byTag map[string]T, tag string) (found string) {
	base := BaseLanguage(tag)
	for key := range byTag {
		if BaseLanguage(key) != base {
			continue
		}
		if strings.EqualFold(key, strings.ReplaceAll(tag, "_", "-")) {
			return key
		}
		if found == "" || key < found {
			found = key
		}
	}
	return found
}

// TagFor is the tag of the text that a reader of this language can read, or empty.
func (w Wording) TagFor(tag string) string { return nearest(w, tag) }

// Tags begins with that of the text which stands for the hotel's language: its own, or else the English, or else any.
func (w Wording) Tags(hotelLanguage string) []string {
	tags := slices.Sorted(maps.Keys(w))
	if at := slices.Index(tags, cmp.Or(w.TagFor(hotelLanguage), w.TagFor("en"))); at > 0 {
		return slices.Concat(tags[at:at+1], tags[:at], tags[at+1:])
	}
	return tags
}

// Wording is a text in every language that it has.
func (h *Hotel) Wording(key TextKey) Wording {
	if wording := h.Translations[key]; wording != nil {
		return wording
	}
	return Wording{BaseLanguage(h.Language): key.Text}
}

// Names is a text, and then what else it is in other languages. Whatever matches what people type goes by all of them.
func (h *Hotel) Names(sort Sort, of, text string) []string {
	names, wording := []string{text}, h.Translations[TextKey{sort, of, text}]
	for _, tag := range wording.Tags(h.Language) {
		if !slices.Contains(names, wording[tag]) {
			names = append(names, wording[tag])
		}
	}
	return names
}

// IsNamed reports whether typed is one of Names, but for capitals, accents and punctuation.
func (h *Hotel) IsNamed(sort Sort, of, text, typed string) bool {
	typed = Fold(typed)
	return slices.ContainsFunc(h.Names(sort, of, text), func(name string) bool { return Fold(name) == typed })
}

// Languages has the tags that its translations use, in order.
func (t Translations) Languages() []string {
	used := Wording{}
	for _, wording := range t {
		maps.Copy(used, wording)
	}
	return slices.Sorted(maps.Keys(used))
}

// Languages has a tag for each view that In can give.
func (h *Hotel) Languages() []string {
	return append([]string{h.Language}, slices.Sorted(maps.Keys(h.views))...)
}

// view is the hotel in one language, made when the first guest asks for it.
type view struct {
	once  sync.Once
	hotel *Hotel
}

func (h *Hotel) prepareViews() {
	if h.own, h.views = nil, nil; len(h.Translations) == 0 {
		return
	}
	h.own, h.views = h, map[string]*view{}
	for _, tag := range h.Translations.Languages() {
		h.views[tag] = &view{}
	}
}

// Own is the hotel in its own language.
func (h *Hotel) Own() *Hotel { return cmp.Or(h.own, h) }

// In is the hotel for a reader of a language: each text that has a translation is replaced by it, and all else is the same.
// The same pointer comes back each time. h may be nil.
func (h *Hotel) In(tag string) *Hotel {
	if h == nil || h.views == nil {
		return h
	}
	if tag = nearest(h.views, tag); tag == "" || tag == nearest(h.views, h.Language) && BaseLanguage(tag) == BaseLanguage(h.Language) {
		return h.own
	}
	v := h.views[tag]
	v.once.Do(func() { v.hotel = h.own.translated(tag) })
	return v.hotel
}

func (h *Hotel) translated(tag string) *Hotel {
	c := h.withOwnTexts()
	texts := c.Texts()
	for _, text := range texts {
		wording := h.Translations[text.Key]
		*text.value = cmp.Or(wording[wording.TagFor(tag)], text.Key.Text)
	}
	// The keys follow the texts, so that the view knows every language too.
	c.Translations = make(Translations, len(h.Translations))
	for i, text := range c.Texts() {
		if wording := h.Translations[texts[i].Key]; wording != nil {
			c.Translations[text.Key] = wording
		}
	}
	c.index()
	return c
}
