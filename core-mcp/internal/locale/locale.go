// Package locale has every sentence that a guest reads, and writes dates, money and counts in their language.
//
// A language is a folder of YAML files in texts, named by its code. An entry is a text/template between single braces,
// over the values that its caller names; it may use the functions listed in load. Its folder regions has what a region writes otherwise.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// Languages are those that we write in.
var Languages = languagesInTexts()

// English is for models, for the owner, and for guests whose language we lack.
var English = Languages[0]

//go:embed texts
var files embed.FS

// languagesInTexts puts English first.
func languagesInTexts() []*Language {
	all := []*Language{newLanguage("en")}
	folders, _ := files.ReadDir("texts")
	for _, folder := range folders {
		if folder.Name() != all[0].Code {
			all = append(all, newLanguage(folder.Name()))
		}
	}
	return all
}

func newLanguage(code string) *Language { return &Language{Code: code, Tag: code, texts: &texts{}} }

// entries reads the files of a language that match.
func (l *Language) entries(pattern string) (all []*i18n.Message, err error) {
	names, _ := fs.Glob(files, "texts/"+l.Code+"/"+pattern+".yaml")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(data, l.Code+".yaml", map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, file.Messages...)
	}
	return all, nil
}

// Language words facts in one language, as one region writes it. Compare two by their Code.
type Language struct {
	// Code is "de", and Tag is that or "de-CH".
	Code, Tag string
	*texts
}

// texts are shared by the regions that have no file of their own.
type texts struct {
	// region names the file in regions whose entries replace the language's, or is empty.
	region string

	once      sync.Once
	localizer *i18n.Localizer
	parser    parser

	// formats has, by their keys, the entries that Plain has turned into formats, and what Count has worded.
	formats sync.Map
}

// parser lets the library keep a parsed entry, which is safe because each language has its own entries and functions.
type parser struct{ template.TextParser }

func (*parser) Cacheable() bool { return true }

func (l *Language) load() {
	entries, err := l.entries("*")
	if err == nil && l.region != "" {
		entries, err = l.inRegion(entries)
	}
	if err != nil {
		panic(err)
	}
	tag := language.Make(l.Code)
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, entries...)
	l.localizer = i18n.NewLocalizer(bundle)
	l.parser.TextParser = template.TextParser{LeftDelim: "{", RightDelim: "}", Option: "missingkey=error", Funcs: map[string]any{
		"say": l.say, "count": l.Count, "date": l.Date, "list": l.List,
		"quote": func(most int, text string) string { return fmt.Sprintf("%.*q", most, text) },
		"join":  func(items []string) string { return strings.Join(items, ", ") },
	}}
}

// word fills in an entry. One with plural forms goes by the value "count".
func (l *Language) word(key string, values refusal.Values) (string, error) {
	l.once.Do(l.load)
	return l.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: values, PluralCount: values["count"], TemplateParser: &l.parser})
}

func (l *Language) say(key string, values refusal.Values) string {
	text, err := l.word(key, values)
	// The library also reports a plural form that it replaced by "other".
	switch {
	case text != "" || err == nil:
		return text
	case l.Code != English.Code:
		return English.say(key, values)
	}
	panic(err)
}

// Say fills in the entry with this key, from pairs of a name and its value. One that this language lacks is said in English.
func (l *Language) Say(key string, pairs ...any) string { return l.say(key, refusal.Named(pairs...)) }

// Plain is Say for an entry with no logic, whose values are texts and always come in the same order. It runs the template only once:
// a search words lists and terms for each card, and running it each time would be most of its work.
func (l *Language) Plain(key string, pairs ...string) string {
	format, known := l.formats.Load(key)
	if !known {
		const mark = "\x00"
		verbs := refusal.Values{}
		for i := 0; i < len(pairs); i += 2 {
			verbs[pairs[i]] = fmt.Sprintf("%s[%d]s", mark, i/2+1)
		}
		format = strings.NewReplacer("%", "%%", mark, "%").Replace(l.say(key, verbs))
		l.formats.Store(key, format)
	}
	values := make([]any, len(pairs)/2)
	for i := range values {
		values[i] = pairs[2*i+1]
	}
	return fmt.Sprintf(format.(string), values...)
}
