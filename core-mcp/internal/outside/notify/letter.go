package notify

import (
	_ "embed"
	htmltemplate "html/template"
	"strings"
	texttemplate "text/template"
	"unicode"
)

var (
	//go:embed templates/letter.txt
	textSource string
	//go:embed templates/letter.html
	htmlSource string

	textLayout = texttemplate.Must(texttemplate.New("").Parse(textSource))
	htmlLayout = htmltemplate.Must(htmltemplate.New("").Parse(htmlSource))
)

// letter is what a mail says, before it is laid out as text and as HTML.
type letter struct {
	Language   string
	Hotel      string
	Heading    string
	Paragraphs []string
	// Links has what the reader should do next first; it becomes a button.
	Links    []row
	Sections []section
	Footer   []string
}

type section struct {
	Title string
	Rows  []row
}

type row struct{ Label, Value string }

// add leaves out a row with nothing in it.
func (s *section) add(label, value string) {
	if value = oneLine(value); value != "" {
		s.Rows = append(s.Rows, row{label, value})
	}
}

func (l letter) render() (text, html string, err error) {
	var plain, rich strings.Builder
	if err = textLayout.Execute(&plain, l); err == nil {
		err = htmlLayout.Execute(&rich, l)
	}
	return plain.String(), rich.String(), err
}

// oneLine keeps typed text from starting a header, a calendar property, or a line that looks like ours.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp)
	}), " ")
}
