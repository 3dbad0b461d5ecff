package locale

import (
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func (l *Language) LegalTitle(page hotel.LegalPage) string {
	return l.Say("legal.title." + string(page))
}

// Page makes the address of one of our pages open in this language. English, and an address elsewhere, stay as they are.
func (l *Language) Page(address, publicURL string) string {
	if l.Code == English.Code || !strings.HasPrefix(address, publicURL+"/") {
		return address
	}
	if strings.Contains(address, "?") {
		return address + "&lang=" + l.Code
	}
	return address + "?lang=" + l.Code
}

// Acceptance says what booking agrees to, and where to read it. It is empty with nothing to link.
func (l *Language) Acceptance(legal *hotel.Legal, publicURL string) string {
	lines := ""
	for _, page := range hotel.LegalPages {
		if link := legal.Link(page, publicURL); link != "" {
			lines += "\n" + l.LegalTitle(page) + l.Colon() + l.Page(link, publicURL)
		}
	}
	if lines == "" || legal.Link(hotel.TermsPage, publicURL) == "" {
		return strings.TrimSpace(lines)
	}
	return l.Say("legal.byBooking") + lines
}
