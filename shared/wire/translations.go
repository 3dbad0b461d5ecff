package wire

type GetTranslationsInput struct {
	// Languages are by default those that we write in, and any that the hotel uses.
	Languages []string `json:"languages,omitempty"`
	// All also lists the texts that lack nothing.
	All bool `json:"all,omitempty"`
}

// Translations says which of the hotel's texts are not yet in which language.
type Translations struct {
	Version string `json:"version"`
	// Language is the hotel's.
	Language string `json:"language"`
	// Total counts the texts that need translating.
	Total     int                  `json:"total"`
	Languages []TranslatedLanguage `json:"languages"`
	Texts     []HotelText          `json:"texts"`
}

type TranslatedLanguage struct {
	Code    string `json:"code"`
	Missing int    `json:"missing"`
}

// HotelText is a text that guests read. Field and Path are as in a HotelFault.
type HotelText struct {
	Field string `json:"field"`
	Path  string `json:"path"`
	// Text is what a guest reads whose language it lacks. Translations are those in the other languages that were asked for.
	Text         string            `json:"text"`
	Translations map[string]string `json:"translations"`
	Missing      []string          `json:"missing"`
	MaxLength    int               `json:"maxLength"`
	// Lines is true if it may have several.
	Lines bool `json:"lines"`
}
