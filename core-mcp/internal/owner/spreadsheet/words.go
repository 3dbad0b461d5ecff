package spreadsheet

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/rules/hotel"
)

//go:embed words/*.yaml
var wordFiles embed.FS

// glossary is how the tables of one language name things. words/en.yaml explains it.
type glossary struct {
	Months, Weekdays, Floors []string
	// Sections hold named lists, whose entries are parted by commas.
	Sections map[string]map[string]string `yaml:",inline"`
}

var glossaries = sync.OnceValue(func() (all []glossary) {
	files, _ := wordFiles.ReadDir("words")
	for _, file := range files {
		data, _ := wordFiles.ReadFile("words/" + file.Name())
		var g glossary
		if err := yaml.Unmarshal(data, &g); err != nil {
			panic(fmt.Sprintf("words/%s: %v", file.Name(), err))
		}
		all = append(all, g)
	}
	return all
})

func (g glossary) entries(section, name string) []string {
	return strings.FieldsFunc(g.Sections[section][name], func(r rune) bool { return r == ',' })
}

// wordList is one list of the glossaries, in all languages together.
type wordList func() map[string]bool

func listOf(section string, names ...string) wordList {
	return sync.OnceValue(func() map[string]bool {
		keys := map[string]bool{}
		for _, g := range glossaries() {
			for _, name := range names {
				for _, entry := range g.entries(section, name) {
					keys[key(entry)] = true
				}
			}
		}
		return keys
	})
}

func (l wordList) has(text string) bool { return l()[key(text)] }

// longestPhrase is the most words that an entry has which is looked for inside a text.
const longestPhrase = 4

// starts reports whether the words begin with an entry.
func (l wordList) starts(words []string) bool {
	for n := range min(len(words), longestPhrase) {
		if l()[strings.Join(words[:n+1], "")] {
			return true
		}
	}
	return false
}

// occursIn reports whether an entry is among the words, or ends one, as Preis does Zimmerpreis.
func (l wordList) occursIn(words []string) bool {
	const shortestEnding = 5
	for i, word := range words {
		if l.starts(words[i:]) {
			return true
		}
		for cut := 1; cut <= len(word)-shortestEnding; cut++ {
			if l()[word[cut:]] {
				return true
			}
		}
	}
	return false
}

func (l wordList) without(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return l()[word] })
}

// numbering gives each of the names in a list, which are parted by spaces, the number of its place.
func numbering(first int, lists ...[]string) map[string]int {
	numbers := map[string]int{}
	for _, list := range lists {
		for i, names := range list {
			for _, name := range strings.Fields(names) {
				numbers[key(name)] = first + i
			}
		}
	}
	return numbers
}

// numbered is the numbering of one list in all languages.
func numbered(first int, list func(glossary) []string) func() map[string]int {
	return sync.OnceValue(func() map[string]int { return numbering(first, mapped(glossaries(), list)...) })
}

// key makes "Check-in", "CHECK IN" and "checkIn" the same.
func key(text string) string { return strings.ReplaceAll(hotel.Fold(plain(text)), " ", "") }

func wordsOf(text string) []string { return strings.Fields(hotel.Fold(plain(text))) }

// plain turns full-width digits and no-break spaces into ordinary ones.
func plain(text string) string { return norm.NFKC.String(text) }

var noneWords = listOf("cells", "none")

// isNone is true of a cell that says nothing, or says that there is nothing.
func isNone(cell string) bool { return key(cell) == "" || noneWords.has(cell) }
