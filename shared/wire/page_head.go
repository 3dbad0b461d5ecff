package wire

// PageHead is what the booking page says of the hotel before any script runs. All of it is plain text.
type PageHead struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Language    string `json:"language"`
	// URL and Image, the picture of a link's preview, are absolute. Icon may be a path under /media/.
	URL      string `json:"url,omitempty"`
	Image    string `json:"image,omitempty"`
	ImageAlt string `json:"imageAlt,omitempty"`
	Icon     string `json:"icon,omitempty"`
	Colour   string `json:"colour,omitempty"`
	// StructuredData is a schema.org Hotel.
	StructuredData map[string]any `json:"structuredData"`
}
