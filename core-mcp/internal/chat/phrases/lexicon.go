package phrases

import (
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed lexicon/*.yaml
var lexiconFiles embed.FS

// Cue names a list of phrases that each language's file in lexicon has. en.yaml explains their notation.
type Cue string

// pattern has the alternatives for each word of a phrase.
type pattern [][]string

type lexiconFile struct{ Cues, Things, Errands, Spellings map[string]string }

type lexicon struct {
	cues            map[Cue][]pattern
	things, errands []Cue
	// byStart has the phrases by their first word. Those that start with anything but a plain word are under "".
	byStart   map[start][]pattern
	spellings map[string]string
}

type start struct {
	cue  Cue
	word string
}

func (l *lexicon) index(cue Cue, p pattern) {
	l.cues[cue] = append(l.cues[cue], p)
	words := p[0]
	if strings.ContainsAny(strings.Join(words, ""), "*@^$N.") {
		words = []string{""}
	}
	for _, word := range words {
		l.byStart[start{cue, word}] = append(l.byStart[start{cue, word}], p)
	}
}

func lexiconsByFile() map[string]lexiconFile {
	files := map[string]lexiconFile{}
	entries, _ := lexiconFiles.ReadDir("lexicon")
	for _, entry := range entries {
		var file lexiconFile
		text, _ := lexiconFiles.ReadFile("lexicon/" + entry.Name())
		if err := yaml.Unmarshal(text, &file); err != nil {
			panic(entry.Name() + ": " + err.Error())
		}
		files[entry.Name()] = file
	}
	return files
}

// lists joins the languages, since guests mix them and a hotel's file may be in yet another.
var lists = sync.OnceValue(func() *lexicon {
	l, files := &lexicon{cues: map[Cue][]pattern{}, byStart: map[start][]pattern{}, spellings: map[string]string{}}, lexiconsByFile()
	add := func(prefix string, section map[string]string, known []Cue) []Cue {
		for _, name := range slices.Sorted(maps.Keys(section)) {
			cue := Cue(prefix + name)
			if l.cues[cue] == nil {
				known = append(known, cue)
			}
			for phrase := range strings.SplitSeq(section[name], ",") {
				var p pattern
				for slot := range strings.FieldsSeq(phrase) {
					p = append(p, strings.Split(slot, "/"))
				}
				l.index(cue, p)
			}
		}
		return known
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		add("", files[name].Cues, nil)
		maps.Copy(l.spellings, files[name].Spellings)
		l.things, l.errands = add("thing:", files[name].Things, l.things), add("errand:", files[name].Errands, l.errands)
	}
	return l
})

// Things are what guests ask a hotel about, each with its names in every language.
func Things() []Cue { return lists().things }

// Errand is the type of place that a text needs without naming it, as changing money needs a bank.
func (w Words) Errand() string {
	for _, errand := range lists().errands {
		if w.Shows(errand) {
			return strings.TrimPrefix(string(errand), "errand:")
		}
	}
	return ""
}

// maxGap is how many words ".." passes over.
const maxGap = 4

// end is where the pattern ends if it starts at i, or else -1.
func (w Words) end(p pattern, i int) int {
	switch {
	case len(p) == 0:
		return i
	case p[0][0] == "$" && i == len(w), p[0][0] == "^" && i == 0:
		return w.end(p[1:], i)
	case i >= len(w):
		return -1
	case p[0][0] == "..":
		for at := i; at <= i+maxGap; at++ {
			if end := w.end(p[1:], at); end >= 0 {
				return end
			}
		}
		return -1
	}
	for _, option := range p[0] {
		next := -1
		switch last := len(option) - 1; {
		case option[0] == '@':
			next = w.Reach(Cue(option[1:]), i)
		case option == w[i], option[last] == '*' && strings.HasPrefix(w[i], option[:last]),
			option[0] == '*' && len(w[i]) > len(option) && strings.HasSuffix(w[i], option[1:]), option == "N" && isNumber(w[i]):
			next = i + 1
		}
		if next >= 0 {
			if end := w.end(p[1:], next); end >= 0 {
				return end
			}
		}
	}
	return -1
}

func isNumber(word string) bool {
	return word != "" && '0' <= word[0] && word[0] <= '9' || cardinals()[word] > 0
}

// Reach is the end of the cue's longest phrase that starts at i, or -1.
func (w Words) Reach(cue Cue, i int) int {
	end := -1
	if i >= len(w) {
		return end
	}
	for _, word := range [...]string{w[i], ""} {
		for _, p := range lists().byStart[start{cue, word}] {
			end = max(end, w.end(p, i))
		}
	}
	return end
}

// Span is where the text first has one of the cue's phrases; from is -1 if it has none.
func (w Words) Span(cue Cue) (from, to int) {
	for i := range w {
		if end := w.Reach(cue, i); end > i {
			return i, end
		}
	}
	return -1, -1
}

// Shows reports whether the text has a phrase of any of the cues.
func (w Words) Shows(cues ...Cue) bool {
	return slices.ContainsFunc(cues, func(cue Cue) bool {
		from, _ := w.Span(cue)
		return from >= 0
	})
}

// ShowsAt reports whether one of the cue's phrases starts at i.
func (w Words) ShowsAt(cue Cue, i int) bool { return i >= 0 && w.Reach(cue, i) > i }

// Without is the text less the cues' phrases.
func (w Words) Without(cues ...Cue) (rest Words) {
	covered := 0
	for i, word := range w {
		for _, cue := range cues {
			covered = max(covered, w.Reach(cue, i))
		}
		if i >= covered {
			rest = append(rest, word)
		}
	}
	return rest
}

// BesidesStay is the words that are no number, date, length of time or person.
func (w Words) BesidesStay() Words {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool {
		_, weekday := weekdays()[word]
		_, short := shortWeekdays()[word]
		isTypo := func(name string) bool { return len(word) > 4 && oneEditApart(word, name) }
		return word == "_" || isNumber(word) || isNumber(strings.TrimPrefix(word, "x")) ||
			ordinals()[word] > 0 || weekday || short || months()[word] > 0 || nightsIn[word] > 0 || isPerson(word) ||
			shorthand[word] != "" || slices.ContainsFunc(correctAnywhere, isTypo) || slices.Contains(correctByNumber, word)
	})
}

// Numbers are the text's cardinal numbers.
func (w Words) Numbers() (numbers []int) {
	for _, word := range w {
		if n := Count(word); n > 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
