package locale

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// IsTag reports whether a text has the form of a language tag.
var IsTag = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}$`).MatchString

// Of is the language of a reader who has asked for this tag or, with none, the hotel's. h may be nil.
func Of(h *hotel.Hotel, tag string) *Language {
	if tag == "" && h != nil {
		tag = h.Language
	}
	return For(tag)
}

// For finds the language of a tag such as "es-MX", or else English.
func For(tag string) *Language {
	if l := Find(tag); l != nil {
		return l
	}
	return English
}

// Find is nil if we lack the language.
func Find(tag string) *Language {
	code, rest, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	at := slices.IndexFunc(Languages, func(l *Language) bool { return strings.EqualFold(l.Code, code) })
	if at < 0 {
		return nil
	}
	// A script may come before the region.
	const scriptLength = 4
	name, rest, _ := strings.Cut(rest, "-")
	if len(name) == scriptLength {
		name, _, _ = strings.Cut(rest, "-")
	}
	if name != "" {
		if region, err := language.ParseRegion(name); err == nil {
			return Languages[at].in(region)
		}
	}
	return Languages[at]
}

// regional has each Language by its Tag. There are only some hundred regions.
var regional sync.Map

// in takes the region's own file, or else that of the wider region which it follows: en-GB and en-AU follow en-001.
func (l *Language) in(region language.Region) *Language {
	tag := l.Code + "-" + region.String()
	if known, found := regional.Load(tag); found {
		return known.(*Language)
	}
	made := &Language{Code: l.Code, Tag: tag, texts: l.texts}
	if _, err := fs.Stat(files, "texts/"+l.Code+"/regions/"+region.String()+".yaml"); err == nil {
		made.texts = &texts{region: region.String()}
	} else if wider, sure := language.Make(tag).Parent().Region(); sure == language.Exact && wider != region {
		made.texts = l.in(wider).texts
	}
	known, _ := regional.LoadOrStore(tag, made)
	return known.(*Language)
}

// inRegion adds the region's entries, which replace the language's. Those under respell name a letter, and what is written for it.
func (l *Language) inRegion(entries []*i18n.Message) ([]*i18n.Message, error) {
	own, err := l.entries("regions/" + l.region)
	for _, entry := range own {
		if letter, respells := strings.CutPrefix(entry.ID, "respell."); respells {
			for _, m := range entries {
				for _, form := range []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other} {
					*form = strings.ReplaceAll(*form, letter, entry.Other)
				}
			}
		}
	}
	return append(entries, own...), err
}
