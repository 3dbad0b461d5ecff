package present

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// Site is where a search's links lead.
type Site struct {
	PublicURL string
	// Via is the assistant that a booking made through such a link counts for, if any.
	Via string
}

// bookingURL opens the booking page at the offer of these rooms. It is empty without a public URL.
func (r Search) bookingURL(rooms ...search.Room) string {
	if r.site.PublicURL == "" {
		return ""
	}
	link := append(make([]byte, 0, 256), r.site.PublicURL+"/?arrival="+rooms[0].Stay.Arrival.String()...)
	add := func(name string, values ...string) {
		separator := "&" + name + "="
		for _, value := range values {
			link, separator = append(append(link, separator...), url.QueryEscape(value)...), ","
		}
	}
	add("departure", rooms[0].Stay.Departure.String())
	if len(rooms) == 1 {
		add("adults", strconv.Itoa(r.Party.Adults))
		if r.Party.LacksAges() {
			add("children", strconv.Itoa(r.Party.Children))
		}
		add("childAges", Each(r.Party.ChildAges, strconv.Itoa)...)
	}
	for i := range rooms {
		if party := rooms[i].Party; len(rooms) > 1 {
			ageless := slices.Repeat([]string{"x"}, party.Children-len(party.ChildAges))
			add("party", slices.Concat([]string{strconv.Itoa(party.Adults)}, Each(party.ChildAges, strconv.Itoa), ageless)...)
		}
		add("room", rooms[i].Kind.ID)
		if len(r.Hotel.Packages) > 1 {
			add("package", rooms[i].Package.ID)
		}
	}
	for _, extra := range r.Extras {
		add("extra", slices.DeleteFunc([]string{extra.Code, When(extra.Count > 1, "%d", extra.Count)}, func(part string) bool { return part == "" })...)
	}
	// A code that does nothing for this offer would only be refused.
	if at := slices.IndexFunc(rooms, func(room search.Room) bool { return room.Quote.UsedCode() != "" }); at >= 0 {
		add("code", rooms[at].Quote.UsedCode())
	}
	if r.site.Via != "" {
		add("via", r.site.Via)
	}
	return string(link)
}

// imageURL is absolute, so a stored picture has none without a public URL.
func (r Search) imageURL(kind *hotel.Kind) string {
	switch images := imagesOf(r.Hotel, kind); {
	case len(images) == 0:
	case !strings.HasPrefix(images[0], "/"):
		return images[0]
	case r.site.PublicURL != "":
		return r.site.PublicURL + images[0]
	}
	return ""
}

// maxFeatureImages is how many pictures of its features stand in for a room that has none.
const maxFeatureImages = 3

func imagesOf(h *hotel.Hotel, kind *hotel.Kind) []string {
	images := Each(kind.Images, func(image hotel.Image) string { return image.URL })
	for _, code := range kind.Features {
		if len(kind.Images) > 0 || len(images) == maxFeatureImages {
			break
		}
		if own := h.Feature(code).Images; len(own) > 0 {
			images = append(images, own[0].URL)
		}
	}
	return images
}
