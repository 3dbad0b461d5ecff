package concierge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// wording puts one hotel's facts in one language.
type wording struct {
	h    *hotel.Hotel
	now  hotel.Moment
	lang *locale.Language
}

// message puts the paragraphs into words, each once.
func (w wording) message(said []saying) string {
	var paragraphs []string
	for _, paragraph := range w.each(said) {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" && !slices.Contains(paragraphs, paragraph) {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

func (w wording) each(sayings []saying) (texts []string) {
	for _, s := range sayings {
		if s != nil {
			texts = append(texts, s.in(w))
		}
	}
	return texts
}

// text fills in an entry of the language file's chat section. It words the values that are facts, and adds how to contact the hotel.
func (w wording) text(key string, pairs ...any) string {
	return w.lang.Say("chat."+key, append(mapped(pairs, w.value), "contact", w.contact())...)
}

func (w wording) value(value any) any {
	switch fact := value.(type) {
	case hotel.Money:
		return w.money(fact)
	case hotel.Factor:
		return locale.Percent(fact).In(w.lang)
	case hotel.Day:
		return w.lang.Date("full", fact)
	case time.Time:
		return w.writer().Instant(fact)
	case hotel.Stay:
		return w.lang.Stay(fact)
	case hotel.Party:
		return w.lang.Party(fact)
	case []string:
		return w.lang.ShortList(fact)
	case []saying:
		return w.lang.ShortList(w.each(fact))
	case saying:
		return fact.in(w)
	}
	return value
}

// fact is a value that is said alone.
type fact struct{ value any }

func (f fact) in(w wording) string { return fmt.Sprint(w.value(f.value)) }

func nights(n int) saying { return worded(func(w wording) string { return w.lang.Count(n, "night") }) }

func date(form string, day hotel.Day) saying {
	return worded(func(w wording) string { return w.lang.Date(form, day) })
}

func numbered(entries []saying) saying {
	return worded(func(w wording) (text string) {
		for i, entry := range w.each(entries) {
			text = lines(text, fmt.Sprint(i+1, ". ", entry))
		}
		return text
	})
}

func (w wording) contact() string {
	return w.lang.Say("chat.contact", "phone", w.h.Phone, "email", w.h.Email)
}

func (w wording) writer() locale.Writer { return w.lang.ForChat(w.h, w.now) }

func (w wording) prices() *locale.PriceList { return &locale.PriceList{Writer: w.writer(), Hotel: w.h} }

func (w wording) money(amount hotel.Money) string { return w.lang.Price(w.h, amount) }

// room names a kind, and its package where the hotel has any.
func (w wording) room(kind, pkg string) string {
	if len(w.h.Packages) == 0 {
		return kind
	}
	return kind + " (" + pkg + ")"
}

func lines(texts ...string) string { return strings.Join(nonEmpty(texts...), "\n") }

func sentences(texts ...string) string { return strings.Join(nonEmpty(texts...), " ") }

// clip shortens text to about so many characters, at a word's end.
func clip(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	text = string(runes[:most])
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		text = text[:space]
	}
	return text + "…"
}
