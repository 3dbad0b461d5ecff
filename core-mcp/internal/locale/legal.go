package locale

import (
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func (l *Language) LegalTitle(page hotel.LegalPage) string {
	return l.Say("legal.title." + string(page))
}

// Acceptance says what booking agrees to, and where to read it. It is empty with nothing to link.
func (l *Language) Acceptance(legal *hotel.Legal, publicURL string) string {
	lines := ""
	for _, page := range hotel.LegalPages {
		if link := legal.Link(page, publicURL); link != "" {
			lines += "\n" + l.LegalTitle(page) + ": " + link
		}
	}
	if lines == "" || legal.Link(hotel.TermsPage, publicURL) == "" {
		return strings.TrimSpace(lines)
	}
	return l.Say("legal.byBooking") + lines
}
