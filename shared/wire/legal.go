package wire

type LegalPageInput struct {
	// Page is terms, privacy or legal.
	Page      string `json:"page"`
	Version   string `json:"version,omitempty"`
	Languages string `json:"languages,omitempty"`
}

// LegalPage is plain text throughout. If Elsewhere is set, the page is at that address of the hotel's own.
type LegalPage struct {
	Elsewhere string `json:"elsewhere,omitempty"`
	// TextLanguage is that of the Blocks, and Language that of the rest.
	Language     string      `json:"language"`
	TextLanguage string      `json:"textLanguage"`
	Title        string      `json:"title"`
	Note         string      `json:"note,omitempty"`
	Blocks       []TextBlock `json:"blocks"`
	Links        []Link      `json:"links"`
	// Languages has the name of each language that the page comes in, by its code.
	Languages      map[string]string `json:"languages"`
	LanguagesLabel string            `json:"languagesLabel"`
	Hotel          string            `json:"hotel"`
	Website        string            `json:"website,omitempty"`
	Logo           string            `json:"logo,omitempty"`
	Colour         string            `json:"colour,omitempty"`
}

// TextBlock is a heading, the lines of a paragraph, or a list.
type TextBlock struct {
	Heading string   `json:"heading,omitempty"`
	Lines   []string `json:"lines,omitempty"`
	Items   []string `json:"items,omitempty"`
}

type Link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// AcceptedTerms are the hotel's own terms as they were when the guest booked. URL is the hotel's, or a path on the public URL.
type AcceptedTerms struct {
	Version string `json:"version"`
	URL     string `json:"url"`
}
