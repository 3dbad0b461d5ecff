package concierge

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/shared/wire"
)

// saying is something that the answer is to say: a key of the language file with its facts, or facts that wording knows how to put.
type saying interface{ in(wording) string }

// worded is a saying that takes several lines of the language file, or the price list's.
type worded func(wording) string

func (say worded) in(w wording) string { return say(w) }

// verbatim is the hotel's, a model's or the web's own text.
type verbatim string

func (text verbatim) in(wording) string { return string(text) }

// text is an entry of the language file's chat section.
func text(key string, pairs ...any) saying {
	return worded(func(w wording) string { return w.text(key, pairs...) })
}

func paragraph(sayings ...saying) saying {
	return worded(func(w wording) string { return lines(slices.Compact(w.each(sayings))...) })
}

func prose(sayings ...saying) saying {
	return worded(func(w wording) string { return sentences(w.each(sayings)...) })
}

// answer is what has been decided to say and do, before it is put into words.
type answer struct {
	// said has the paragraphs, of which the first courtesies are a greeting.
	said       []saying
	courtesies int
	buttons    []saying
	response   wire.ChatResponse
	follow     []jobs.Job
}

func (a *answer) say(key string, pairs ...any) { a.add(text(key, pairs...)) }

// add makes a paragraph of the sayings.
func (a *answer) add(sayings ...saying) {
	if slices.ContainsFunc(sayings, func(s saying) bool { return s != nil }) {
		a.said = append(a.said, paragraph(sayings...))
	}
}

// lead puts a paragraph before all but the greeting.
func (a *answer) lead(first saying) { a.said = slices.Insert(a.said, a.courtesies, first) }

// suggest offers replies by their keys among the language file's buttons.
func (a *answer) suggest(keys ...string) { a.buttons = mapped(keys, button) }

func button(key string) saying { return text("button." + key) }

func (a *answer) drewOn(source string) {
	if sources := &a.response.Metadata.Sources; !slices.Contains(*sources, source) {
		*sources = append(*sources, source)
	}
}

func (s *scene) ask(q question, key string, pairs ...any) {
	s.state.Asked = q
	s.say(key, pairs...)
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
