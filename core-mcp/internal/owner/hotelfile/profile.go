package hotelfile

import (
	"cmp"
	"net/mail"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/chat/openinghours"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (r *reader) profile(section value) {
	if !section.present() {
		section.fault("noProfile")
	}
	o := section.object("name", "timezone", "currency", "description", "language", "address", "city", "country",
		"latitude", "longitude", "phone", "email", "checkIn", "checkOut", "amenities", "children", "baseRate",
		"bookingHorizonDays", "freeCancellationHours", "cancellationFee", "guarantee", "deposit", "holdMinutes",
		"maxHoldsPerEmail", "maxHeldRooms", "confirmation", "requireDocument", "requireGender", "adultAge", "maxStayNights", "bankDetails", "transferDays",
		"website", "logo", "colour", "images", "termsUrl", "termsText", "privacyUrl", "privacyText", "legalUrl", "legalText",
		"eraseGuestsAfterMonths", "requirePhone")
	r.hotel.Profile = hotel.DefaultProfile()
	p := &r.hotel.Profile

	p.Language = o.get("language").language(p.Language)
	p.Name = o.need("name").name()
	p.Timezone = o.need("timezone").timezone()
	p.Currency = o.need("currency").currency()
	p.Description = o.description()
	p.Address = o.caption("address")
	p.City = o.caption("city")
	p.Country = o.get("country").country()
	if o.get("latitude").present() || o.get("longitude").present() {
		p.Position = new(position(o))
	}
	p.Phone = o.get("phone").optionalText(hotel.MaxID)
	p.Email = o.get("email").email()
	p.CheckIn = o.get("checkIn").timeOfDay(p.CheckIn)
	p.CheckOut = o.get("checkOut").timeOfDay(p.CheckOut)
	p.Amenities = o.get("amenities").captions()
	p.Children = o.get("children").childBands()
	p.AdultAge = o.get("adultAge").integer(0, 1, hotel.GrownUp)
	if bands := len(p.Children); p.AdultAge > 0 && bands > 0 && p.Children[bands-1].MaxAge >= p.AdultAge {
		o.get("adultAge").fault("adultAmongChildren", "age", p.AdultAge, "oldest", p.Children[bands-1].MaxAge)
	}
	p.MaxStayNights = o.get("maxStayNights").integer(0, 1, hotel.MaxNights)

	p.BaseRate = o.get("baseRate").price()
	p.BookingHorizonDays = o.get("bookingHorizonDays").integer(p.BookingHorizonDays, 1, maxHorizon)
	p.FreeCancellationHours = o.get("freeCancellationHours").integer(p.FreeCancellationHours, 0, 366*24)
	if fee := o.get("cancellationFee"); fee.present() {
		p.CancellationFee = fee.cancellationFee()
	}

	p.BankDetails = o.get("bankDetails").worded(value.paragraphs, hotel.MaxBankDetails, false)
	p.TransferDays = o.get("transferDays").integer(0, 1, hotel.MaxTransferDays)
	p.Guarantee = o.get("guarantee").guarantee(p.Guarantee)
	if deposit := o.get("deposit"); deposit.present() {
		p.Deposit = deposit.deposit()
	}
	p.HoldMinutes = o.get("holdMinutes").integer(p.HoldMinutes, 1, 24*60)
	p.MaxHoldsPerEmail = o.get("maxHoldsPerEmail").integer(p.MaxHoldsPerEmail, 1, 1000)
	p.MaxHeldRooms = o.get("maxHeldRooms").integer(p.MaxHeldRooms, 1, hotel.MaxRooms)
	p.ConfirmInWidget = o.get("confirmation").choice("any", "any", "widget") == "widget"
	p.RequireDocument = o.get("requireDocument").flag(false)
	p.RequireGender = o.get("requireGender").flag(false)
	p.PhoneOptional = !o.get("requirePhone").flag(true)
	p.Site, p.Legal = r.site(o), o.legal()
}

func (v value) guarantee(fallback hotel.Guarantee) hotel.Guarantee {
	var choices []string
	for _, guarantee := range hotel.Guarantees {
		choices = append(choices, string(guarantee))
	}
	chosen := hotel.Guarantee(v.choice(string(fallback), choices...))
	if chosen == hotel.GuaranteeTransfer && v.r.hotel.BankDetails == "" {
		v.fault("noBankDetails")
	}
	return chosen
}

func (v value) childBands() []hotel.ChildBand {
	covered := -1
	return each(v, hotel.AssumedChildAge+1, func(item value) hotel.ChildBand {
		o := item.object("maxAge", "price", "bed")
		band := hotel.ChildBand{
			MaxAge: o.need("maxAge").integer(-1, 0, hotel.AssumedChildAge), Price: o.get("price").money(), Bed: o.get("bed").flag(true),
		}
		if 0 <= band.MaxAge && band.MaxAge <= covered {
			item.fault("bandCovered", "oldest", covered)
		}
		covered = max(covered, band.MaxAge)
		return band
	})
}

// A bare number could be an amount, so a share is written as 30% or { percent: 30 }.
func (v value) isPercentage() bool {
	return v.is(yaml.ScalarNode) && strings.HasSuffix(v.node.Value, "%")
}

func (v value) cancellationFee() hotel.Sum {
	switch {
	case v.isPercentage():
		return hotel.Sum{Share: v.percent(0, 100)}
	case !v.is(yaml.MappingNode):
		v.fault("notAFee")
		return hotel.Sum{}
	}
	key, fee := v.object("nights", "percent").oneOf("nights", "percent")
	if key == "nights" {
		return hotel.Sum{Nights: fee.integer(0, 0, hotel.MaxNights)}
	}
	return hotel.Sum{Share: fee.percent(0, 100)}
}

func (v value) deposit() hotel.Factor {
	switch {
	case v.isPercentage():
		return v.percent(1, 100)
	case !v.is(yaml.MappingNode):
		v.fault("notADeposit")
		return hotel.One
	}
	return v.object("percent").need("percent").percent(1, 100)
}

func position(o object) hotel.Position {
	return hotel.Position{Latitude: o.need("latitude").float(-90, 90), Longitude: o.need("longitude").float(-180, 180)}
}

func (v value) timezone() string {
	name := v.text(hotel.MaxName)
	// "Local" would move the hotel with the server.
	if _, err := time.LoadLocation(name); err != nil || name == "Local" {
		v.fault("unknownZone", "given", name)
	}
	return name
}

func (v value) currency() hotel.Currency {
	code := v.text(hotel.MaxID)
	currency, err := locale.ParseCurrency(strings.ToUpper(code))
	if err != nil && code != "" {
		v.fault("unknownCurrency", "given", code)
	}
	return currency
}

func (v value) language(fallback string) string {
	code := cmp.Or(v.optionalText(hotel.MaxID), fallback)
	tag, err := language.Parse(code)
	if err != nil {
		v.fault("unknownLanguage", "given", code)
	}
	return tag.String()
}

func (v value) country() string {
	code := v.optionalText(hotel.MaxID)
	if code == "" {
		return ""
	}
	region, err := language.ParseRegion(code)
	if err != nil || !region.IsCountry() {
		v.fault("unknownCountry", "given", code)
	}
	return region.Canonicalize().String()
}

func (v value) email() string {
	text := v.optionalText(hotel.MaxName)
	if address, err := mail.ParseAddress(text); text != "" && (err != nil || address.Address != text) {
		v.fault("notAnEmail", "given", text)
	}
	return text
}

// Whether plain HTTP is allowed is a setting of the process that fetches, so it passes here.
func (r *reader) feeds(section value) []hotel.Feed {
	seen := map[[2]string]value{}
	return each(section, maxFeeds, func(item value) hotel.Feed {
		o := item.object("room", "kind", "url", "name", "ignoreUnavailable")
		var feed hotel.Feed
		switch key, named := o.oneOf("room", "kind"); key {
		case "room":
			feed.Room = r.roomNumbers.refer(named, "roomNumber", "rooms")
		case "kind":
			feed.Kind = r.kindIDs.refer(named, "roomId", "rooms")
		}
		feed.URL, feed.Name = o.need("url").webAddress("https", "http", "webcal"), o.phrase("name")
		feed.IgnoreUnavailable = o.get("ignoreUnavailable").flag(false)
		if rest, ok := strings.CutPrefix(feed.URL, "webcal:"); ok {
			feed.URL = "https:" + rest
		}
		key := [2]string{feed.Subject(), feed.URL}
		if first, repeated := seen[key]; repeated && feed.URL != "" {
			item.fault("feedTwice", "subject", subjectOf(feed), "line", first.line)
		}
		seen[key] = item
		return feed
	})
}

func subjectOf(feed hotel.Feed) locale.Phrase {
	return locale.NewPhrase("file.subject", "room", feed.Room, "kind", feed.Kind)
}

func (v value) pms() *hotel.PMS {
	if !v.present() {
		return nil
	}
	return &hotel.PMS{URL: v.object("url").need("url").webAddress("https", "http")}
}

func (v value) place() hotel.Place {
	o := v.object("name", "type", "latitude", "longitude", "cuisine", "description", "address", "area", "phone",
		"hours", "rating", "price", "attributes")
	place := hotel.Place{
		Name:        o.need("name").name(),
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
	if _, err := openinghours.Parse(place.Hours); place.Hours != "" && err != nil {
		o.get("hours").refuse(err)
	}
	return place
}
