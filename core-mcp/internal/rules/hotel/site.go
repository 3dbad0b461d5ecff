package hotel

import "slices"

// MaxLegalText is the longest of the hotel's own legal texts, in characters.
const MaxLegalText = 60_000

// Site is how the hotel looks on its pages and in its mail.
type Site struct {
	Website string `json:"website,omitempty"`
	// Logo is an https address or a stored picture's path, as an Image's URL is.
	Logo string `json:"logo,omitempty"`
	// Colour is #rrggbb, in lower case.
	Colour string `json:"colour,omitempty"`
	// HouseImages show the house rather than a room.
	HouseImages []Image `json:"images,omitempty"`
}

// Document is a legal page: at the hotel's own URL, or its own Text for us to serve. With neither, we serve the plain facts.
type Document struct {
	URL  string `json:"url,omitempty"`
	Text string `json:"text,omitempty"`
}

// Own reports whether the hotel has written or approved it.
func (d Document) Own() bool { return d != Document{} }

// Legal is what the hotel tells guests before they book, and how long it keeps them.
type Legal struct {
	Terms   Document `json:"terms,omitzero"`
	Privacy Document `json:"privacy,omitzero"`
	Notice  Document `json:"notice,omitzero"`
	// EraseAfterMonths is how long a guest's details outlast their stay. 0 keeps them.
	EraseAfterMonths int `json:"eraseAfterMonths,omitempty"`
}

// LegalPage names a Document, and is its path on the hotel's address.
type LegalPage string

const (
	TermsPage   LegalPage = "terms"
	PrivacyPage LegalPage = "privacy"
	NoticePage  LegalPage = "legal"
)

var LegalPages = []LegalPage{TermsPage, PrivacyPage, NoticePage}

func (l *Legal) Document(page LegalPage) Document {
	return map[LegalPage]Document{TermsPage: l.Terms, PrivacyPage: l.Privacy, NoticePage: l.Notice}[page]
}

// Link is where a guest reads a page. It is empty for one that we serve, if there is no public URL.
func (l *Legal) Link(page LegalPage, publicURL string) string {
	if own := l.Document(page).URL; own != "" || publicURL == "" {
		return own
	}
	return publicURL + "/" + string(page)
}

// AllImages is every picture that the hotel shows. One may be there more than once.
func (h *Hotel) AllImages() []Image {
	images := slices.Clone(h.HouseImages)
	if h.Logo != "" {
		images = append(images, Image{URL: h.Logo})
	}
	for _, kind := range h.Kinds {
		images = append(images, kind.Images...)
	}
	for _, feature := range h.Features {
		images = append(images, feature.Images...)
	}
	return images
}
