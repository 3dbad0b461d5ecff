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
	// qualifying are those of others that stand right beside a thing, and so may make another of it: a pool table is no pool.
	qualifying []string
}

// generalCues name what any hotel file speaks of, or only frame a question.
var generalCues = []phrases.Cue{"chatter", "paying", "cancelling", "checking", "near", "where", "clock", "leadIn"}

func subjectOf(words phrases.Words) (s subject) {
	words = slices.Clone(words)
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
		beside := func(at int) bool { return 0 <= at && at < len(words) && words[at] == "_" }
		if slices.Contains(s.others, word) && (beside(i-1) || beside(i+1) || words.ShowsAt("of", i+1) && beside(i+2)) {
			s.qualifying = append(s.qualifying, word)
		}
	}
	return s
}

// finding is the entries of the hotel's faq that speak of a subject.
type finding struct {
	entries []hotel.Answer
	// titled is true if they are about it, and do not only mention it. whole is true if no word of the question is left over.
	titled, whole bool
}

// lookUp finds no entry that lacks one of the subject's things, however much else it shares.
func (n names) lookUp(s subject) (best finding) {
	const maxEntries, maxOthers = 2, 8
	topic, bestScore := clip(strings.Join(atMost(maxOthers, s.others), " "), topics.MaxTopic-1), 0
	for _, entry := range n.h.FAQ {
		title, body := phrases.WordsOf(entry.Question+" x x x x x "+strings.Join(entry.Words, " x x x x x ")), phrases.WordsOf(entry.Answer)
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
		case len(s.things) == 0 && (len(found.Answers) == 0 || len(left) > 0), titled == 0 && len(left) > 0,
			slices.ContainsFunc(left, func(word string) bool { return slices.Contains(s.qualifying, word) }):
			continue
		case len(s.things) == 0 && slices.ContainsFunc(s.others, func(word string) bool { return title.Find(phrases.Words{word}) >= 0 }):
			titled = 1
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
	}
	// The guide trusts a mere hint only in a question, and here only in one that looks outside the hotel.
	if text = strings.ReplaceAll(text, "?", ""); words.Shows("near", "where") || n.namesPlace(words) {
		text += "?"
	}
	answer := nearby.Ask(n.h, now, text, earlier)
	if errand := words.Errand(); len(answer.Places) == 0 && errand != "" {
		return nearby.Ask(n.h, now, errand+"?", nil)
	}
	return answer
}

func (n names) namesPlace(words phrases.Words) bool {
	words = words.Without("article")
	return slices.ContainsFunc(n.h.Guide, func(place hotel.Place) bool {
		name := phrases.WordsOf(place.Name).Without("article")
		return len(name) > 1 && words.Find(name) >= 0
	})
}
