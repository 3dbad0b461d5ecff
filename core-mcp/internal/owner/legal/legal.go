// Package legal writes the terms, the privacy notice and the legal notice: from the hotel's own texts, or else from the plain facts.
package legal

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

type Store interface {
	CurrentHotel(ctx context.Context) *hotel.Hotel
	// TermsText is the hotel's own terms as they once were, or empty for an unknown version.
	TermsText(ctx context.Context, version string) (string, error)
}

type Service struct {
	Store     Store
	Uses      Services
	PublicURL string
}

// Page is a legal page to show or, if Elsewhere is set, the hotel's own address for it.
type Page struct {
	Elsewhere string
	Hotel     *hotel.Hotel
	// Language is the reader's, and TextLanguage the code of the one that the Blocks are in.
	Language     *locale.Language
	TextLanguage string
	// Superseded is true of terms that the hotel has replaced since.
	Superseded bool
	Blocks     []Block
}

// Page finds a page for a reader of these languages, written as in Accept-Language. Only the terms have versions.
func (s *Service) Page(ctx context.Context, name hotel.LegalPage, version, languages string) (page Page, err error) {
	h := s.Store.CurrentHotel(ctx)
	page = Page{Language: readersLanguage(languages, h), TextLanguage: h.Language}
	h = h.In(hotelsTagFor(languages, h, page.Language))
	if name != hotel.TermsPage {
		version = ""
	}
	page.Hotel, page.Superseded = h, version != ""
	// A version is the terms in one language, and is shown to any reader as it was accepted.
	document, inEach := h.Legal.Document(name), h.Documents(name)
	for _, tag := range slices.Sorted(maps.Keys(inEach)) {
		if version == inEach[tag].Version() || version == "" && inEach[tag] == document {
			document, page.TextLanguage, page.Superseded = inEach[tag], tag, false
		}
	}
	if page.Superseded {
		if document, err = s.earlierTerms(ctx, version); err != nil {
			return page, err
		}
	}
	if document.URL != "" && !s.isOwnAddress(document.URL, name) {
		page.Elsewhere = document.URL
		return page, nil
	}
	if document.Text == "" {
		document.Text, page.TextLanguage = s.facts(name, h, page.Language), page.Language.Code
	}
	page.Blocks = blocksOf(document.Text)
	return page, nil
}

// versionShape keeps from PostgreSQL the bytes that it would fail on.
var versionShape = regexp.MustCompile(`^\w+$`)

func (s *Service) earlierTerms(ctx context.Context, version string) (terms hotel.Document, err error) {
	if versionShape.MatchString(version) {
		terms.Text, err = s.Store.TermsText(ctx, version)
	}
	if err == nil && terms.Text == "" {
		err = refusal.NotFound.New("unknownTerms").In("version")
	}
	return terms, err
}

// isOwnAddress is true if the hotel has given the very page that we serve as its URL, which would lead round in a circle.
func (s *Service) isOwnAddress(address string, name hotel.LegalPage) bool {
	path, _, _ := strings.Cut(strings.ReplaceAll(address, "#", "?"), "?")
	return strings.EqualFold(strings.TrimRight(path, "/"), s.PublicURL+"/"+string(name))
}

func (s *Service) facts(name hotel.LegalPage, h *hotel.Hotel, l *locale.Language) string {
	switch name {
	case hotel.TermsPage:
		return conditions(h, l)
	case hotel.PrivacyPage:
		return privacy(h, l, s.Uses, false)
	}
	return locale.Joined("\n\n", l.Say("legal.operator"), contact(h))
}

func readersLanguage(accepted string, h *hotel.Hotel) *locale.Language {
	tags, _, _ := language.ParseAcceptLanguage(accepted) // nonsense asks for no language
	for _, tag := range tags {
		if l := locale.Find(tag.String()); l != nil {
			return l
		}
	}
	if len(tags) > 0 {
		return locale.English
	}
	return locale.For(h.Language)
}

// hotelsTagFor also serves a reader of a language that the hotel writes in and we do not.
func hotelsTagFor(accepted string, h *hotel.Hotel, ours *locale.Language) string {
	tags, _, _ := language.ParseAcceptLanguage(accepted)
	for _, tag := range tags {
		if hotel.BaseLanguage(tag.String()) == ours.Code || h.In(tag.String()) != h || hotel.BaseLanguage(tag.String()) == hotel.BaseLanguage(h.Language) {
			return tag.String()
		}
	}
	return h.Language
}

func contact(h *hotel.Hotel) string {
	// A name that starts as a heading or a list does is still a name.
	return " " + locale.Joined("\n ", h.Name, h.FullAddress(), h.Phone, h.Email, h.Website)
}

// conditions are those of the hotel file, as a search applies them.
func conditions(h *hotel.Hotel, l *locale.Language) string {
	prices := &locale.PriceList{Writer: l.ForChat(h, hotel.Moment{}), Hotel: h}
	charges := prices.CompulsoryExtras()
	for _, tax := range h.Taxes {
		charges = append(charges, prices.Tax(tax))
	}
	due := cmp.Or(prices.Payment(), l.Say("legal.conditions.due", "ahead", h.Guarantee.TakesMoney(), "percent", locale.Percent(h.Deposit).In(l)))
	payment := locale.Joined("\n\n", locale.Joined(" ", l.Say("pay.guarantee."+string(h.Guarantee)), prices.Guarantees()), due)
	return locale.Joined("\n\n",
		l.Say("legal.conditions.intro", "hotel", h.Name),
		section(l.Say("legal.conditions.prices"), l.Say("legal.conditions.total", "currency", h.Currency.Code), list(charges...)),
		section(l.Say("legal.conditions.payment"), payment),
		section(l.Say("legal.conditions.cancelling"), prices.Cancellation()),
		section(l.Say("legal.conditions.stay"), l.Say("legal.conditions.times", "checkIn", h.CheckIn, "checkOut", h.CheckOut), list(prices.PartyRules()...)),
		// Only now does prices know which seasons it has named.
		section(l.Say("legal.conditions.seasons"), list(prices.Seasons()...)),
		section(l.Say("legal.conditions.contact"), contact(h)))
}
