package hotelfile

import (
	"net/mail"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// The values of the key confirmation.
const (
	confirmAnywhere = "any"
	confirmInWidget = "widget"
)

func (r *reader) profile(section value) {
	if !section.present() {
		section.fault("this section is missing. It gives the hotel's name, timezone and currency")
	}
	o := r.object(section, "name", "timezone", "currency", "description", "language", "address", "city", "country",
		"latitude", "longitude", "phone", "email", "checkIn", "checkOut", "amenities", "children", "baseRate",
		"bookingHorizonDays", "freeCancellationHours", "cancellationFee", "guarantee", "deposit", "holdMinutes",
		"maxHoldsPerEmail", "maxHeldRooms", "confirmation", "requireDocument", "requireGender")
	r.hotel.Profile = hotel.DefaultProfile()
	p := &r.hotel.Profile

	p.Name = o.need("name").text(hotel.MaxName)
	p.Timezone = o.need("timezone").timezone()
	p.Currency = o.need("currency").currency()
	p.Description = o.description()
	p.Language = o.get("language").language(p.Language)
	p.Address = o.phrase("address")
	p.City = o.phrase("city")
	p.Country = o.get("country").country()
	if o.get("latitude").present() || o.get("longitude").present() {
		p.Position = new(position(o))
	}
	p.Phone = o.get("phone").optionalText(hotel.MaxID)
	p.Email = o.get("email").email()
	p.CheckIn = o.get("checkIn").timeOfDay(p.CheckIn)
	p.CheckOut = o.get("checkOut").timeOfDay(p.CheckOut)
	p.Amenities = o.get("amenities").words()
	p.Children = r.childBands(o.get("children"))

	p.BaseRate = o.get("baseRate").price()
	p.BookingHorizonDays = o.get("bookingHorizonDays").integer(p.BookingHorizonDays, 1, 3660)
	p.FreeCancellationHours = o.get("freeCancellationHours").integer(p.FreeCancellationHours, 0, 366*24)
	if fee := o.get("cancellationFee"); fee.present() {
		p.CancellationFee = r.cancellationFee(fee)
	}

	p.Guarantee = hotel.Guarantee(o.get("guarantee").choice(string(p.Guarantee),
		string(hotel.GuaranteeNone), string(hotel.GuaranteeEmail), string(hotel.GuaranteePayment)))
	if deposit := o.get("deposit"); deposit.present() {
		p.Deposit = r.deposit(deposit)
	}
	p.HoldMinutes = o.get("holdMinutes").integer(p.HoldMinutes, 1, 24*60)
	p.MaxHoldsPerEmail = o.get("maxHoldsPerEmail").integer(p.MaxHoldsPerEmail, 1, 1000)
	p.MaxHeldRooms = o.get("maxHeldRooms").integer(p.MaxHeldRooms, 1, hotel.MaxRooms)
	p.ConfirmInWidget = o.get("confirmation").choice(confirmAnywhere, confirmAnywhere, confirmInWidget) == confirmInWidget
	p.RequireDocument = o.get("requireDocument").flag(false)
	p.RequireGender = o.get("requireGender").flag(false)
}

func (r *reader) childBands(list value) []hotel.ChildBand {
	covered := -1
	return each(list, hotel.AssumedChildAge+1, func(item value) hotel.ChildBand {
		o := r.object(item, "maxAge", "price", "bed")
		band := hotel.ChildBand{
			MaxAge: o.need("maxAge").integer(-1, 0, hotel.AssumedChildAge), Price: o.get("price").money(), Bed: o.get("bed").flag(true),
		}
		if 0 <= band.MaxAge && band.MaxAge <= covered {
			item.fault("no child would get this price, since an earlier band covers ages up to %d. List the youngest first", covered)
		}
		covered = max(covered, band.MaxAge)
		return band
	})
}

// A bare number could be an amount, so a share is written as 30% or { percent: 30 }.
func (v value) isPercentage() bool {
	return v.node.Kind == yaml.ScalarNode && strings.HasSuffix(v.node.Value, "%")
}

func (r *reader) cancellationFee(v value) hotel.CancellationFee {
	switch {
	case v.isPercentage():
		return hotel.CancellationFee{Share: v.percent(0, 100)}
	case v.node.Kind != yaml.MappingNode:
		v.fault("write the fee as { nights: 1 } or { percent: 50 }")
		return hotel.CancellationFee{}
	}
	key, fee := r.object(v, "nights", "percent").oneOf("nights", "percent")
	if key == "nights" {
		return hotel.CancellationFee{Nights: fee.integer(0, 0, hotel.MaxNights)}
	}
	return hotel.CancellationFee{Share: fee.percent(0, 100)}
}

func (r *reader) deposit(v value) hotel.Factor {
	switch {
	case v.isPercentage():
		return v.percent(1, 100)
	case v.node.Kind != yaml.MappingNode:
		v.fault("write the deposit as a share of the total: { percent: 30 }")
		return hotel.One
	}
	return r.object(v, "percent").need("percent").percent(1, 100)
}

func position(o object) hotel.Position {
	return hotel.Position{Latitude: o.need("latitude").float(-90, 90), Longitude: o.need("longitude").float(-180, 180)}
}

func (v value) timezone() string {
	name := v.text(hotel.MaxName)
	// "Local" would move the hotel with the server.
	if _, err := time.LoadLocation(name); err != nil || name == "Local" {
		v.fault("unknown time zone %q. Name it by region and city, like Europe/Madrid or America/New_York", name)
	}
	return name
}

func (v value) currency() hotel.Currency {
	code := v.text(hotel.MaxID)
	currency, err := locale.ParseCurrency(strings.ToUpper(code))
	if err != nil && code != "" {
		v.fault("unknown currency %q. Use its three-letter code, like EUR or USD", code)
	}
	return currency
}

func (v value) language(fallback string) string {
	code := v.optionalText(hotel.MaxID)
	if code == "" {
		return fallback
	}
	tag, err := language.Parse(code)
	if err != nil {
		v.fault("unknown language %q. Use its code, like en or es", code)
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
		v.fault("unknown country %q. Use its two-letter code, like ES or US", code)
	}
	return region.Canonicalize().String()
}

func (v value) email() string {
	text := v.optionalText(hotel.MaxName)
	if address, err := mail.ParseAddress(text); text != "" && (err != nil || address.Address != text) {
		v.fault("%q is not an email address like stay@hotel.example", text)
	}
	return text
}
