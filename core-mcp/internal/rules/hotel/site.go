package hotel

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// MaxLegalText is the longest of the hotel's own legal texts, in characters.
const MaxLegalText = 60_000

// MaxURL is the longest web address.
const MaxURL = 2000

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

// Version stands for the address or the text. It is empty for a document that is not the hotel's own.
func (d Document) Version() string {
	if !d.Own() {
		return ""
	}
	hash := sha256.Sum256([]byte(d.URL + "\n" + d.Text))
	return fmt.Sprintf("v%x", hash[:6])
}

// AcceptedTerms says which of the hotel's own terms a guest booked under. It is zero if there were none.
type AcceptedTerms struct {
	Version string
	// URL is set if they were on the hotel's own site, where we cannot keep a copy.
	URL string
}

// Address is where they can be read: an absolute URL, or else a path after base.
func (a AcceptedTerms) Address(base string) string {
	if a.URL != "" {
		return a.URL
	}
	return base + "/" + string(TermsPage) + "?version=" + a.Version
}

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

// Documents is a page in each language that the hotel has it in, by tag.
func (h *Hotel) Documents(page LegalPage) map[string]Document {
	own, all := h.Legal.Document(page), map[string]Document{}
	if own.URL != "" {
		for tag, address := range h.Wording(TextKey{Sort: Sort("hotel." + page + "Url"), Text: own.URL}) {
			all[tag] = Document{URL: address}
		}
	} else if own.Text != "" {
		for tag, text := range h.Wording(TextKey{Sort: Sort("hotel." + page + "Text"), Text: own.Text}) {
			all[tag] = Document{Text: text}
		}
	}
	return all
}

// Link is where a guest reads a page. It is empty for one that we serve, if there is no public URL.
func (l *Legal) Link(page LegalPage, publicURL string) string {
	if own := l.Document(page).URL; own != "" || publicURL == "" {
		return own
	}
	return publicURL + "/" + string(page)
}

// LinkFor is Link for a guest who has booked, whose terms stay those that they accepted.
func (l *Legal) LinkFor(accepted AcceptedTerms, page LegalPage, publicURL string) string {
	switch {
	case page != TermsPage || accepted.Version == "":
		return l.Link(page, publicURL)
	case accepted.URL == "" && publicURL == "":
		return ""
	}
	return accepted.Address(publicURL)
}

// ErasesUpTo is the last day of departure whose guests are not kept any more. erases is false without a retention period.
func (l *Legal) ErasesUpTo(today Day) (leftBy Day, erases bool) {
	return Deadline{Count: l.EraseAfterMonths, Unit: Months}.Day(today, today), l.EraseAfterMonths > 0
}

// FullAddress has the city, once.
func (p *Profile) FullAddress() string {
	if strings.Contains(Fold(p.Address), Fold(p.City)) {
		return p.Address
	}
	return strings.TrimPrefix(p.Address+", "+p.City, ", ")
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
