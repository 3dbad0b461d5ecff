// Package locale has every sentence that a guest reads, and writes dates, money and counts in their language.
//
// A language is a folder of YAML files in texts, named by its code. An entry is a text/template between single braces,
// over the values that its caller names; it may use the functions listed in load.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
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
	all := []*Language{{Code: "en"}}
	folders, _ := files.ReadDir("texts")
	for _, folder := range folders {
		if folder.Name() != all[0].Code {
			all = append(all, &Language{Code: folder.Name()})
		}
	}
	return all
}

// entries reads all of a language's files.
func (l *Language) entries() (all []*i18n.Message, err error) {
	names, _ := fs.Glob(files, "texts/"+l.Code+"/*.yaml")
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

// Language words facts in one language.
type Language struct {
	Code string

	once      sync.Once
	localizer *i18n.Localizer
	parser    parser

	// formats has, by their keys, the entries that fill has turned into formats, and what Count has worded.
	formats sync.Map
}

// parser lets the library keep a parsed entry, which is safe because each language has its own entries and functions.
type parser struct{ template.TextParser }

func (*parser) Cacheable() bool { return true }

// For finds the language of a tag such as "es-MX", or else English.
func For(tag string) *Language {
	code, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	for _, l := range Languages {
		if strings.EqualFold(l.Code, code) {
			return l
		}
	}
	return English
}

func (l *Language) load() {
	entries, err := l.entries()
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
	if text == "" && err != nil {
		panic(err)
	}
	return text
}

// Say fills in the entry with this key, from pairs of a name and its value. The tests see to it that no entry or value is missing.
func (l *Language) Say(key string, pairs ...any) string { return l.say(key, refusal.Named(pairs...)) }

// fill is Say for an entry with no logic, whose values are texts and always come in the same order. It runs the template only once:
// a search words lists and terms for each card, and running it each time would be most of its work.
func (l *Language) fill(key string, pairs ...string) string {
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

// Refusal words a refusal, in English if this language has no section for refusals.
func (l *Language) Refusal(refused *refusal.Error) string {
	values := refusal.Values{"field": refused.Field}
	maps.Copy(values, refused.Values)
	if text, _ := l.word("refusal."+refused.Kind, values); text != "" {
		return text
	}
	return English.say("refusal."+refused.Kind, values)
}

// Explain is an error's text, with words in place of the refusal that it may hold.
func (l *Language) Explain(err error) string {
	if refused, ok := refusal.As(err); ok {
		return strings.Replace(err.Error(), refused.Error(), l.Refusal(refused), 1)
	}
	return err.Error()
}
