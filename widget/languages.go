package widget

import (
	"bytes"
	"html"
	"regexp"
	"slices"
)

// Texts is what a page has in one language.
type Texts struct {
	Language, Title string
	// Script gives a running page these texts.
	Script []byte
	markup []byte
}

// Translated is a page taken apart by language.
type Translated struct {
	Texts         []Texts
	before, after []byte
}

var textsStart = regexp.MustCompile(`<noscript lang="([a-z]+)">[^<]*</noscript>\n<script lang="[a-z]+" data-title="([^"]*)">`)

// Split takes apart a page as build.mjs writes it.
func Split(page []byte) Translated {
	const end = "</script>\n"
	split := Translated{after: page}
	for {
		at := textsStart.FindSubmatchIndex(split.after)
		if at == nil {
			return split
		}
		rest := split.after
		script, after, _ := bytes.Cut(rest[at[1]:], []byte(end))
		split.before, split.after = append(split.before, rest[:at[0]]...), after
		split.Texts = append(split.Texts, Texts{
			Language: string(rest[at[2]:at[3]]),
			Title:    html.UnescapeString(string(rest[at[4]:at[5]])),
			Script:   script,
			markup:   rest[at[0] : len(rest)-len(after)],
		})
	}
}

// In finds the texts of a language. For one that the page lacks, it gives the English and false.
func (t Translated) In(language string) (Texts, bool) {
	for _, wanted := range []string{language, "en"} {
		if at := slices.IndexFunc(t.Texts, func(texts Texts) bool { return texts.Language == wanted }); at >= 0 {
			return t.Texts[at], wanted == language
		}
	}
	return Texts{}, false
}

// With returns the page with these texts and no others.
func (t Translated) With(texts Texts) []byte {
	before := bytes.Replace(t.before, []byte(`<html lang="en">`), []byte(`<html lang="`+texts.Language+`">`), 1)
	return slices.Concat(before, texts.markup, t.after)
}
