package concierge

import (
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// wording puts one hotel's facts in one language.
type wording struct {
	h    *hotel.Hotel
	now  hotel.Moment
	lang *locale.Language
}

// text fills in an entry of the language file's chat section. It words the values that are facts, and adds how to contact the hotel.
func (w wording) text(key string, pairs ...any) string {
	for i, value := range pairs {
		switch fact := value.(type) {
		case hotel.Money:
			pairs[i] = w.money(fact)
		case hotel.Day:
			pairs[i] = w.lang.Date("full", fact)
		case hotel.Stay:
			pairs[i] = w.lang.Stay(fact)
		case hotel.Party:
			pairs[i] = w.lang.Party(fact)
		case []string:
			pairs[i] = w.lang.ShortList(fact)
		}
	}
	return w.lang.Say("chat."+key, append(pairs, "contact", w.contact())...)
}

func (w wording) contact() string {
	return w.lang.Say("chat.contact", "phone", w.h.Phone, "email", w.h.Email)
}

func (w wording) writer() locale.Writer { return w.lang.ForChat(w.h, w.now) }

func (w wording) prices() *locale.PriceList { return &locale.PriceList{Writer: w.writer(), Hotel: w.h} }

func (w wording) money(amount hotel.Money) string { return w.lang.Price(w.h, amount) }

func (w wording) nights(n int) string { return w.lang.Count(n, "night") }

// room names a kind, and its package where the hotel has any.
func (w wording) room(kind, pkg string) string {
	if len(w.h.Packages) == 0 {
		return kind
	}
	return kind + " (" + pkg + ")"
}

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

func atMost[Items ~[]E, E any](n int, items Items) Items { return items[:min(len(items), n)] }

func mapped[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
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
