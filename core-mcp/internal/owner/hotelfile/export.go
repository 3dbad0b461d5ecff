package hotelfile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Export writes a hotel file that imports as h, but for the lines set by staff.
// Empty sections are written too, so that importing it restores them as empty.
func Export(h *hotel.Hotel) ([]byte, error) {
	var file bytes.Buffer
	sections := document(h).Content
	for i := 0; i < len(sections); i += 2 {
		if i > 0 {
			file.WriteByte('\n')
		}
		encoder := yaml.NewEncoder(&file)
		encoder.SetIndent(2)
		err := encoder.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: sections[i : i+2]})
		if err = cmp.Or(err, encoder.Close()); err != nil {
			return nil, fmt.Errorf("write %s: %w", sections[i].Value, err)
		}
	}
	return file.Bytes(), nil
}

type writer struct{ *hotel.Hotel }

func document(h *hotel.Hotel) *yaml.Node {
	w := writer{h}
	pms := &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag, Value: "null"}
	if h.PMS != nil {
		pms = block(pair{"url", text(h.PMS.URL)})
	}
	rates := slices.DeleteFunc(slices.Clone(h.Rates), func(line hotel.Rate) bool { return line.StaffID != 0 })
	restrictions := slices.DeleteFunc(slices.Clone(h.Restrictions), func(line hotel.Restriction) bool { return line.StaffID != 0 })
	return block(
		pair{"hotel", w.profile()},
		pair{"taxes", blockList(h.Taxes, w.tax)},
		pair{"features", blockList(h.Features, w.feature)},
		pair{"keywords", blockList(h.Keywords, w.keyword)},
		pair{"rooms", blockList(h.Kinds, w.kind)},
		pair{"packages", blockList(h.Packages, w.pkg)},
		pair{"extras", blockList(h.Extras, w.extra)},
		pair{"rates", blockList(rates, w.rate)},
		pair{"restrictions", blockList(restrictions, w.restriction)},
		pair{"feeds", blockList(h.Feeds, w.feed)},
		pair{"pms", pms},
		pair{"guide", blockList(h.Guide, w.place)},
	)
}

func (w writer) profile() *yaml.Node {
	var latitude, longitude *yaml.Node
	if w.Position != nil {
		latitude, longitude = float(w.Position.Latitude), float(w.Position.Longitude)
	}
	fee := pair{"nights", integer(w.CancellationFee.Nights)}
	if w.CancellationFee.Nights == 0 {
		fee = pair{"percent", bare(w.CancellationFee.Share.Percent())}
	}
	return block(
		pair{"name", text(w.Name)}, pair{"description", text(w.Description)},
		pair{"timezone", text(w.Timezone)}, pair{"currency", text(w.Currency.Code)}, pair{"language", text(w.Language)},
		pair{"address", text(w.Address)}, pair{"city", text(w.City)}, pair{"country", text(w.Country)},
		pair{"latitude", latitude}, pair{"longitude", longitude},
		pair{"phone", text(w.Phone)}, pair{"email", text(w.Email)},
		pair{"checkIn", text(w.CheckIn.String())}, pair{"checkOut", text(w.CheckOut.String())},
		pair{"amenities", texts(w.Amenities)},
		pair{"children", when(len(w.Children) > 0, blockList(w.Children, w.childBand))},
		pair{"baseRate", w.price(w.BaseRate)},
		pair{"bookingHorizonDays", integer(w.BookingHorizonDays)},
		pair{"freeCancellationHours", integer(w.FreeCancellationHours)}, pair{"cancellationFee", inline(fee)},
		pair{"guarantee", text(string(w.Guarantee))}, pair{"deposit", inline(pair{"percent", bare(w.Deposit.Percent())})},
		pair{"holdMinutes", integer(w.HoldMinutes)},
		pair{"maxHoldsPerEmail", integer(w.MaxHoldsPerEmail)}, pair{"maxHeldRooms", integer(w.MaxHeldRooms)},
		pair{"confirmation", when(w.ConfirmInWidget, text(confirmInWidget))},
		pair{"requireDocument", yes(w.RequireDocument)}, pair{"requireGender", yes(w.RequireGender)},
	)
}

func (w writer) childBand(band hotel.ChildBand) *yaml.Node {
	return inline(pair{"maxAge", integer(band.MaxAge)}, pair{"price", w.money(band.Price)}, pair{"bed", no(band.Bed)})
}

func (w writer) tax(tax hotel.Tax) *yaml.Node {
	size := pair{"percent", bare(tax.Share.Percent())}
	for key, per := range taxUnits {
		if per == tax.Per {
			size = pair{key, w.money(tax.Amount)}
		}
	}
	return inline(pair{"name", text(tax.Name)}, size, pair{"included", yes(tax.Included)},
		pair{"exemptUnderAge", count(tax.ExemptUnderAge)}, pair{"maxNights", count(tax.MaxNights)})
}

func (w writer) feature(f hotel.Feature) *yaml.Node {
	layout := inline
	if f.Description != "" || len(f.Images) > 0 {
		layout = block
	}
	return layout(
		pair{"id", when(f.ID != f.Code, text(f.ID))}, pair{"code", text(f.Code)}, pair{"name", text(f.Name)},
		pair{"description", text(f.Description)}, pair{"type", text(f.Type)}, pair{"surcharge", w.charge(f.Surcharge)},
		pair{"group", text(f.Group)}, pair{"base", yes(f.Base)}, pair{"essential", yes(f.Essential)},
		pair{"accessibility", yes(f.Accessibility)}, pair{"images", images(f.Images)},
	)
}

func images(all []hotel.Image) *yaml.Node {
	return when(len(all) > 0, blockList(all, func(image hotel.Image) *yaml.Node {
		return inline(pair{"url", text(image.URL)}, pair{"alt", text(image.Alt)})
	}))
}

func (writer) keyword(keyword hotel.Keyword) *yaml.Node {
	return inline(pair{"words", texts(keyword.Words)}, pair{"features", texts(keyword.Features)})
}

func (w writer) kind(kind hotel.Kind) *yaml.Node {
	numbers := pair{"numbers", texts(kind.Numbers)}
	if len(kind.Numbers) == 1 {
		numbers = pair{"number", text(kind.Numbers[0])}
	}
	var floor *yaml.Node
	if kind.Floor != nil {
		floor = integer(*kind.Floor)
	}
	return block(
		pair{"id", text(kind.ID)}, numbers, pair{"name", text(kind.Name)}, pair{"description", text(kind.Description)},
		pair{"floor", floor}, pair{"capacity", integer(kind.Capacity)}, pair{"rate", w.price(kind.Rate)},
		pair{"features", texts(kind.Features)}, pair{"images", images(kind.Images)},
	)
}

func (w writer) pkg(p hotel.Package) *yaml.Node {
	return block(
		pair{"id", text(p.ID)}, pair{"code", when(p.Code != strings.ToUpper(p.ID), text(p.Code))},
		pair{"name", text(p.Name)}, pair{"description", text(p.Description)},
		pair{"modifier", when(p.Modifier != hotel.One, bare(p.Modifier.String()))},
		pair{"requires", inlineList(p.Requires, texts)}, pair{"includes", texts(p.Includes)}, pair{"words", texts(p.Words)},
		pair{"perAdultNight", w.charge(p.PerAdultNight)}, pair{"perChildNight", w.charge(p.PerChildNight)},
		pair{"refundable", no(p.Refundable)}, pair{"luxury", yes(p.Luxury)},
	)
}

func (w writer) extra(extra hotel.Extra) *yaml.Node {
	return inline(pair{"code", text(extra.Code)}, pair{"name", text(extra.Name)},
		pair{"price", w.money(extra.Price)}, pair{"per", text(string(extra.Per))})
}

func scoped(scope hotel.Scope, rest ...pair) *yaml.Node {
	days := inlineList(scope.Days, func(day time.Weekday) *yaml.Node { return bare(strings.ToLower(day.String()[:3])) })
	return inline(append([]pair{
		{"from", date(scope.From)}, {"to", date(scope.To)}, {"days", days},
		{"rooms", texts(scope.Rooms)}, {"package", text(scope.Package)}, {"minNights", count(scope.MinNights)},
	}, rest...)...)
}

func (w writer) rate(rate hotel.Rate) *yaml.Node {
	return scoped(rate.Scope, pair{"price", w.price(rate.Price)}, pair{"percent", when(rate.Price == nil, bare(rate.Change.Percent()))})
}

func (w writer) restriction(rule hotel.Restriction) *yaml.Node {
	var opensAt *yaml.Node
	if !rule.OpensAt.IsZero() {
		opensAt = text(rule.OpensAt.In(cmp.Or(w.Zone(), time.UTC)).Format(time.RFC3339))
	}
	rules := []pair{
		{"minStay", count(rule.MinStay)}, {"maxStay", count(rule.MaxStay)},
		{"closedToArrival", yes(rule.ClosedToArrival)}, {"closedToDeparture", yes(rule.ClosedToDeparture)},
		{"stopSell", yes(rule.StopSell)}, {"opensAt", opensAt},
	}
	if len(block(rules...).Content) == 0 {
		// A line that is switched off still needs a rule to be read again.
		rules = []pair{{"stopSell", bare("false")}}
	}
	return scoped(rule.Scope, rules...)
}

func (writer) feed(feed hotel.Feed) *yaml.Node {
	return block(pair{"room", text(feed.Room)}, pair{"url", text(feed.URL)},
		pair{"name", text(feed.Name)}, pair{"ignoreUnavailable", yes(feed.IgnoreUnavailable)})
}

func (writer) place(p hotel.Place) *yaml.Node {
	return block(
		pair{"name", text(p.Name)}, pair{"type", text(p.Type)}, pair{"cuisine", text(p.Cuisine)},
		pair{"description", text(p.Description)}, pair{"address", text(p.Address)}, pair{"area", text(p.Area)},
		pair{"phone", text(p.Phone)}, pair{"latitude", float(p.Position.Latitude)}, pair{"longitude", float(p.Position.Longitude)},
		pair{"hours", text(p.Hours)}, pair{"rating", when(p.Rating != 0, float(p.Rating))}, pair{"price", count(p.Price)},
		pair{"attributes", texts(p.Attributes)},
	)
}
