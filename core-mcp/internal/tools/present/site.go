package present

import (
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

func hotelSite(h *hotel.Hotel) wire.HotelSite {
	site := wire.HotelSite{
		Website: h.Website, Logo: h.Logo, Colour: h.Colour, City: h.City, Country: h.Country,
		Images: Each(h.HouseImages, func(image hotel.Image) wire.Image { return wire.Image(image) }),
	}
	if h.Position != nil {
		site.Latitude, site.Longitude = &h.Position.Latitude, &h.Position.Longitude
	}
	return site
}

func legalLinks(h *hotel.Hotel, accepted hotel.AcceptedTerms, publicURL string) wire.LegalLinks {
	link := func(page hotel.LegalPage) string { return h.Legal.LinkFor(accepted, page, publicURL) }
	return wire.LegalLinks{TermsURL: link(hotel.TermsPage), PrivacyURL: link(hotel.PrivacyPage), LegalURL: link(hotel.NoticePage)}
}

// legalLinksText has a line for each, so that no full stop is taken for part of a link.
func legalLinksText(links wire.LegalLinks) string {
	return locale.Joined("\n", When(links.TermsURL != "", "Terms: %s", links.TermsURL),
		When(links.PrivacyURL != "", "Privacy notice: %s", links.PrivacyURL), When(links.LegalURL != "", "Legal notice: %s", links.LegalURL))
}
