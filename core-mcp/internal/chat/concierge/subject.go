package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/nearby"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/topics"
)

// subject is what a question is about.
type subject struct {
	// things are known in every language, and others are the telling words that are not.
	things []phrases.Cue
	others []string
	// qualifying are those of others that make another thing of one: a pool table is no pool, and nor is a "gorro de piscina".
	qualifying []string
}

// generalCues name what any hotel file speaks of, or only frame a question.
var generalCues = []phrases.Cue{"chatter", "paying", "cancelling", "checking", "near", "where", "clock", "leadIn"}

func subjectOf(words phrases.Words) (s subject) {
	language, _ := phrases.Detect(strings.Join(words, " "))
	words = words.Without("courtesy")
	for i := 0; i < len(words); i++ {
		end, longest := i, phrases.Cue("")
		for _, thing := range phrases.Things() {
			if reach := words.Reach(thing, i); reach > end {
				end, longest = reach, thing
			}
		}
		if longest == "" {
			continue
		}
		if !slices.Contains(s.things, longest) {
			s.things = append(s.things, longest)
		}
		hit{from: i, to: end}.blank(words)
	}
	s.others = words.Without(generalCues...).BesidesStay()
	for i, word := range words {
		thing := func(at int) bool { return 0 <= at && at < len(words) && words[at] == "_" }
		if slices.Contains(s.others, word) && (thing(i-1) && language != phrases.Spanish ||
			words.ShowsAt("of", i+1) && thing(i+2) || words.ShowsAt("of", i-1) && thing(i-2)) {
			s.qualifying = append(s.qualifying, word)
		}
	}
	return s
}

// isAllOf reports whether the subject is the one thing that a name stands for, in whichever language.
func (s subject) isAllOf(name string) bool {
	return len(s.things) == 1 && len(s.others) == 0 && phrases.WordsOf(name).Shows(s.things[0])
}

// standsAlone is false for what is only ever a property of something else. That an entry speaks of a size does not make it the size asked for.
func standsAlone(thing phrases.Cue) bool {
	return !phrases.WordsOf(strings.TrimPrefix(string(thing), "thing:")).Shows("property")
}

// finding is the entries of the hotel's faq that speak of a subject.
type finding struct {
	entries []hotel.Answer
	// titled is true if they are about it, and do not only mention it. whole is true if no word of the question is left over.
	titled, whole bool
}

// lookUp finds no entry that lacks one of the subject's things, however much else it shares.
func (n names) lookUp(s subject) (best finding) {
	// No phrase reaches across apart.
	const maxEntries, maxOthers, apart = 2, 8, " 0 0 0 0 0 "
	topic, bestScore := clip(strings.Join(atMost(maxOthers, s.others), " "), topics.MaxTopic-1), 0
	for _, entry := range n.h.FAQ {
		entry.Words = slices.Concat(entry.Words, n.spoken(hotel.QuestionText, "", entry.Question)[1:])
		title, body := phrases.WordsOf(entry.Question+apart+strings.Join(entry.Words, apart)), phrases.WordsOf(entry.Answer)
		titled, lacking := 0, false
		for _, thing := range s.things {
			if title.Shows(thing) {
				titled++
			} else if !body.Shows(thing) {
				lacking = true
			}
		}
		if lacking {
			continue
		}
		// The topic is within its limit, so there is no error.
		found, _ := topics.Find(&hotel.Hotel{FAQ: []hotel.Answer{entry}}, topic)
		left := found.Unmentioned
		if len(found.Answers) == 0 {
			left = slices.DeleteFunc(left, func(word string) bool { return body.Find(phrases.Words{word}) >= 0 })
		}
		switch {
		case len(s.things) == 0 && (len(found.Answers) == 0 || len(left) > 0), titled == 0 && len(left) > 0 && len(s.things) < 2,
			titled == 0 && len(s.things) > 0 && !slices.ContainsFunc(s.things, standsAlone),
			slices.ContainsFunc(left, func(word string) bool { return slices.Contains(s.qualifying, word) }):
			continue
		case len(s.things) == 0 && slices.ContainsFunc(s.others, func(word string) bool { return title.Find(phrases.Words{word}) >= 0 }):
			titled = 1
		case len(s.things) == 0 && len(s.others) == 1 && phrases.Words(s.others).Shows("property"):
			continue
		}
		if score := 1 + titled + 2*(maxOthers-len(left)); score > bestScore {
			best, bestScore = finding{titled: titled > 0, whole: len(left) == 0}, score
		} else if score < bestScore || len(best.entries) == maxEntries {
			continue
		}
		best.entries = append(best.entries, entry)
	}
	return best
}

// askGuide goes by the text's own words, or else by the errand that it speaks of. earlier is the topic of the answer before.
func (n names) askGuide(now hotel.Moment, text string, earlier []string) nearby.Answer {
	words := phrases.WordsOf(text)
	if at, _ := words.Span("supposing"); at > 2 {
		text = strings.Join(words[:at], " ")
	} else if typed := strings.Fields(hotel.Fold(text)); len(typed) == len(words) && !slices.Equal(typed, words) {
		// The guide knows no shorthand.
		text = strings.Join(words, " ")
	}
	// The guide trusts a mere hint only in a question, and here only in one that looks outside the hotel.
	if text = strings.ReplaceAll(text, "?", ""); words.Shows("near", "where") || n.placeNamed(words) != "" {
		text += "?"
	}
	answer := nearby.Ask(n.h, now, text, earlier)
	if from, to := words.Span("nearUs"); from >= 0 && len(answer.Places) == 0 {
		// The guide would take "you" for the name of a town.
		answer = nearby.Ask(n.h, now, strings.Join(slices.Concat(words[:from], words[to:]), " ")+" nearby?", earlier)
	}
	if errand := words.Errand(); len(answer.Places) == 0 && errand != "" {
		return nearby.Ask(n.h, now, errand+"?", nil)
	}
	return answer
}

// placeNamed is the name of a place in the guide that the words have in full.
func (n names) placeNamed(words phrases.Words) string {
	words = words.Without("article")
	for _, place := range n.h.Guide {
		if name := phrases.WordsOf(place.Name).Without("article"); len(name) > 1 && words.Find(name) >= 0 {
			return place.Name
		}
	}
	return ""
}
