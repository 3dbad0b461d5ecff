package hotelfile

import (
	"strings"

	"gauvendi/core-mcp/internal/chat/openinghours"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Whether plain HTTP is allowed is a setting of the process that fetches, so it passes here.
func (r *reader) feeds(section value) []hotel.Feed {
	seen := map[[2]string]value{}
	return each(section, maxFeeds, func(item value) hotel.Feed {
		o := r.object(item, "room", "url", "name", "ignoreUnavailable")
		feed := hotel.Feed{
			Room:              r.roomNumbers.refer(o.need("room"), "room number", "rooms"),
			URL:               o.need("url").webAddress("https", "http", "webcal"),
			Name:              o.phrase("name"),
			IgnoreUnavailable: o.get("ignoreUnavailable").flag(false),
		}
		if rest, ok := strings.CutPrefix(feed.URL, "webcal:"); ok {
			feed.URL = "https:" + rest
		}
		key := [2]string{feed.Room, feed.URL}
		if first, repeated := seen[key]; repeated && feed.URL != "" {
			item.fault("room %s already has this feed%s", feed.Room, first.onLine())
		}
		seen[key] = item
		return feed
	})
}

func (r *reader) pms(section value) *hotel.PMS {
	if !section.present() {
		return nil
	}
	return &hotel.PMS{URL: r.object(section, "url").need("url").webAddress("https", "http")}
}

func (r *reader) place(item value) hotel.Place {
	o := r.object(item, "name", "type", "latitude", "longitude", "cuisine", "description", "address", "area", "phone",
		"hours", "rating", "price", "attributes")
	place := hotel.Place{
		Name:        o.need("name").text(hotel.MaxName),
		Type:        o.need("type").text(hotel.MaxID),
		Cuisine:     o.get("cuisine").optionalText(hotel.MaxID),
		Description: o.description(),
		Address:     o.phrase("address"),
		Area:        o.phrase("area"),
		Phone:       o.get("phone").optionalText(hotel.MaxID),
		Position:    position(o),
		Hours:       o.phrase("hours"),
		Rating:      o.get("rating").float(1, 5),
		Price:       o.get("price").integer(0, 1, 4),
		Attributes:  o.get("attributes").words(),
	}
	if place.Hours != "" {
		if _, err := openinghours.Parse(place.Hours); err != nil {
			o.get("hours").fault("%v", err)
		}
	}
	return place
}
