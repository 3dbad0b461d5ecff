package present

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// maxBlurb, in characters, is about what a search result or a link's preview shows.
const maxBlurb = 300

// NameAndTown tells this hotel from others, on one line.
func NameAndTown(h *hotel.Hotel) string {
	named := strings.Contains(" "+hotel.Fold(h.Name)+" ", " "+hotel.Fold(h.City)+" ")
	return oneLine(h.Name + When(h.City != "" && !named, ", %s", h.City))
}

// Blurb is the start of the hotel's description, or else its name and town.
func Blurb(h *hotel.Hotel) string {
	text := []rune(oneLine(cmp.Or(h.Description, NameAndTown(h))))
	if len(text) <= maxBlurb {
		return string(text)
	}
	start := string(text[:maxBlurb-1])
	// Some languages have no spaces to break at.
	if space := strings.LastIndexByte(start, ' '); space > len(start)/2 {
		start = start[:space]
	}
	return start + "…"
}

func oneLine(text string) string { return strings.Join(strings.Fields(hotel.Legible(text)), " ") }

// Absolute is the full address of a URL or of one of our paths. A path has none without a public URL.
func Absolute(address, publicURL string) string {
	if strings.HasPrefix(address, "/") {
		return When(publicURL != "", "%s", publicURL+address)
	}
	return address
}

// PageHead is what crawlers and link previews read of the booking page.
func PageHead(h *hotel.Hotel, publicURL string) wire.PageHead {
	head := wire.PageHead{
		Title: NameAndTown(h), Description: Blurb(h), Language: h.Language, Icon: h.Logo, Colour: h.Colour, URL: Absolute("/", publicURL),
	}
	images := slices.Clone(h.HouseImages)
	for i := range h.Kinds {
		images = append(images, h.Kinds[i].Images...)
	}
	images = slices.DeleteFunc(append(images, h.AllImages()...), func(image hotel.Image) bool { return Absolute(image.URL, publicURL) == "" })
	if len(images) > 0 {
		// Few of those who draw previews read SVG, so it is the last resort.
		first := images[max(0, slices.IndexFunc(images, func(image hotel.Image) bool { return !strings.HasSuffix(strings.ToLower(image.URL), ".svg") }))]
		head.Image, head.ImageAlt = Absolute(first.URL, publicURL), first.Alt
	}
	head.StructuredData = schemaOrg(h, head, publicURL)
	return head
}

// schemaOrg has no prices: they depend on dates and party.
func schemaOrg(h *hotel.Hotel, head wire.PageHead, publicURL string) map[string]any {
	thing := func(kind string, texts map[string]string) map[string]any {
		known := map[string]any{"@type": kind}
		for name, text := range texts {
			if text != "" {
				known[name] = text
			}
		}
		return known
	}
	data := thing("Hotel", map[string]string{
		"@context": "https://schema.org", "name": h.Name, "description": h.Description, "url": cmp.Or(h.Website, head.URL),
		"telephone": h.Phone, "email": h.Email, "logo": Absolute(h.Logo, publicURL), "image": head.Image,
		"checkinTime": h.CheckIn.String() + ":00", "checkoutTime": h.CheckOut.String() + ":00", "currenciesAccepted": h.Currency.Code,
	})
	if h.Address+h.City+h.Country != "" {
		data["address"] = thing("PostalAddress", map[string]string{"streetAddress": h.Address, "addressLocality": h.City, "addressCountry": h.Country})
	}
	if h.Position != nil {
		data["geo"] = map[string]any{"@type": "GeoCoordinates", "latitude": h.Position.Latitude, "longitude": h.Position.Longitude}
	}
	if len(h.Amenities) > 0 {
		data["amenityFeature"] = Each(h.Amenities, func(name string) map[string]any {
			return map[string]any{"@type": "LocationFeatureSpecification", "name": name, "value": true}
		})
	}
	if head.URL != "" {
		data["potentialAction"] = thing("ReserveAction", map[string]string{"target": head.URL})
	}
	return data
}
