package notify

import (
	"embed"
	htmltemplate "html/template"
	"strings"
	texttemplate "text/template"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	//go:embed templates
	templates embed.FS

	textLayout = texttemplate.Must(texttemplate.ParseFS(templates, "*/*.txt"))
	htmlLayout = htmltemplate.Must(htmltemplate.ParseFS(templates, "*/*.html"))
)

// letter is what a mail says, before it is laid out as text and as HTML.
type letter struct {
	Language   string
	Hotel      string
	Heading    string
	Paragraphs []string
	// Links has what the reader should do next first; it becomes a button.
	Links    []row
	Changes  list
	Sections []section
	Footer   []string
	// FooterLinks lead to the hotel's website and legal pages.
	FooterLinks []row
	Brand       brand
}

func (l letter) Colon() string { return locale.For(l.Language).Colon() }

// LastColon ends a line.
func (l letter) LastColon() string { return strings.TrimRight(l.Colon(), " ") }

type list struct {
	Title string
	Items []string
}

type section struct {
	Title string
	Rows  []row
}

type row struct{ Label, Value string }

func (l *letter) add(paragraphs ...string) {
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			l.Paragraphs = append(l.Paragraphs, paragraph)
		}
	}
}

// add leaves out the rows with nothing in them.
func (s *section) add(rows ...row) {
	for _, r := range rows {
		if r.Value = oneLine(r.Value); r.Value != "" {
			s.Rows = append(s.Rows, r)
		}
	}
}

func (l letter) render() (text, html string, err error) {
	var plain, rich strings.Builder
	if err = textLayout.Execute(&plain, l); err == nil {
		err = htmlLayout.Execute(&rich, l)
	}
	return hotel.Legible(plain.String()), hotel.Legible(rich.String()), err
}

// oneLine keeps typed text from starting a header, a calendar property, or a line that looks like ours.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(hotel.Legible(text), func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) }), " ")
}
