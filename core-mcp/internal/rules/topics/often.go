package topics

import (
	"cmp"
	"slices"
)

// Frequent is some words that the same questions share.
type Frequent struct {
	Words string
	Count int
	// Example is the first of those questions.
	Example string
}

// Often lists what two or more of the questions are about, the most frequent first.
func Often(questions []string, most int) (often []Frequent) {
	type use struct {
		word string
		in   []int
	}
	var uses []*use
	byRoot := map[string]*use{}
	for at, question := range questions {
		for _, t := range termsOf(question) {
			if t.filler || !t.spelled() {
				continue
			}
			if byRoot[t.root] == nil {
				byRoot[t.root] = &use{word: t.word}
				uses = append(uses, byRoot[t.root])
			}
			if u := byRoot[t.root]; len(u.in) == 0 || u.in[len(u.in)-1] != at {
				u.in = append(u.in, at)
			}
		}
	}
	slices.SortStableFunc(uses, func(a, b *use) int { return cmp.Compare(len(b.in), len(a.in)) })

	const maxWords = 4
	var listed [][]int
	words := map[int]int{}
	for _, u := range uses {
		// A word that comes only with a listed one, as "court" does with "tennis", is no topic of its own.
		at := slices.IndexFunc(listed, func(in []int) bool {
			return !slices.ContainsFunc(u.in, func(question int) bool { _, has := slices.BinarySearch(in, question); return !has })
		})
		switch {
		case len(u.in) < 2:
			return often
		case at < 0 && len(often) < most:
			listed, often = append(listed, u.in), append(often, Frequent{u.word, len(u.in), questions[u.in[0]]})
		case at >= 0 && len(u.in) == len(listed[at]) && words[at] < maxWords-1:
			words[at]++
			often[at].Words += " " + u.word
		}
	}
	return often
}
