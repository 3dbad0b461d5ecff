package present

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/meta"
)

// Site is where a search's links lead.
type Site struct {
	PublicURL string
	// Via is the assistant that a booking made through such a link counts for, if any.
	Via string
	// Locale is the tag that the guest has asked for, or empty.
	Locale string
}

// SiteFor is the site as a guest's call leads to it.
func SiteFor(call tools.Call, publicURL string) Site {
	return Site{PublicURL: publicURL, Locale: call.Locale, Via: When(meta.IsAssistant(call.Channel), "%s", call.Channel)}
}

// linkedRoom is what a link says of one room.
type linkedRoom struct {
	kindID, packageID string
	party             hotel.Party
	quote             *hotel.Quote
}

func (r Search) bookingURL(rooms ...search.Room) string {
	linked := make([]linkedRoom, len(rooms))
	for i := range rooms {
		linked[i] = linkedRoom{rooms[i].Kind.ID, rooms[i].Package.ID, rooms[i].Party, &rooms[i].Quote}
	}
	if len(rooms) == 1 {
		linked[0].party = r.Party
	}
	return r.site.offerURL(r.Hotel, rooms[0].Stay, r.Extras, linked)
}

// rehearsedURL opens the offer that a rehearsal would book.
func (s Site) rehearsedURL(o booking.Outcome) string {
	rooms := o.Booking.Rooms
	// The first room has every extra that was asked for.
	return s.offerURL(o.Hotel, rooms[0].Stay, rooms[0].Sold.Extras, Each(rooms, func(room *booking.Room) linkedRoom {
		return linkedRoom{room.KindID, room.PackageID, room.Party, &room.Sold.Quote}
	}))
}

// offerURL opens the booking page at the offer of these rooms. It is empty without a public URL.
func (s Site) offerURL(h *hotel.Hotel, stay hotel.Stay, extras []hotel.Extra, rooms []linkedRoom) string {
	if s.PublicURL == "" {
		return ""
	}
	link := append(make([]byte, 0, 256), s.PublicURL+"/?arrival="+stay.Arrival.String()...)
	add := func(name string, values ...string) {
		separator := "&" + name + "="
		for _, value := range values {
			link, separator = append(append(link, separator...), url.QueryEscape(value)...), ","
		}
	}
	add("departure", stay.Departure.String())
	if party := rooms[0].party; len(rooms) == 1 {
		add("adults", strconv.Itoa(party.Adults))
		if party.LacksAges() {
			add("children", strconv.Itoa(party.Children))
		}
		add("childAges", Each(party.ChildAges, strconv.Itoa)...)
	}
	for i := range rooms {
		if party := rooms[i].party; len(rooms) > 1 {
			ageless := slices.Repeat([]string{"x"}, party.Children-len(party.ChildAges))
			add("party", slices.Concat([]string{strconv.Itoa(party.Adults)}, Each(party.ChildAges, strconv.Itoa), ageless)...)
		}
		add("room", rooms[i].kindID)
		if len(h.Packages) > 1 {
			add("package", rooms[i].packageID)
		}
	}
	for _, extra := range extras {
		add("extra", slices.DeleteFunc([]string{extra.Code, When(extra.Count > 1, "%d", extra.Count)}, func(part string) bool { return part == "" })...)
	}
	// A code that does nothing for this offer would only be refused.
	if at := slices.IndexFunc(rooms, func(room linkedRoom) bool { return room.quote.UsedCode() != "" }); at >= 0 {
		add("code", rooms[at].quote.UsedCode())
	}
	if s.Via != "" {
		add("via", s.Via)
	}
	return locale.For(s.Locale).Page(string(link), s.PublicURL)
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
