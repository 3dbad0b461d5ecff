package present

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// HotelInfo is what guests may know of the hotel. Its feeds and its own system are no part of that.
func HotelInfo(h *hotel.Hotel, today hotel.Day) wire.HotelInfo {
	return wire.HotelInfo{
		Name: h.Name, Description: h.Description, Address: fullAddress(h), Phone: h.Phone, Email: h.Email,
		Timezone: h.Timezone, Currency: h.Currency.Code, CurrencyDigits: h.Currency.Digits, Language: h.Language,
		Today: today.String(), LastArrival: (today + hotel.Day(h.BookingHorizonDays)).String(),
		CheckIn: h.CheckIn.String(), CheckOut: h.CheckOut.String(),
		FreeCancellationHours: h.FreeCancellationHours, CancellationPolicy: cancellationPolicy(h), Guarantee: string(h.Guarantee),
		Amenities: append([]string{}, h.Amenities...), ChildAgesMatter: h.ChildAgesMatter(),
		ChildBands: Each(h.Children, func(b hotel.ChildBand) wire.ChildBand {
			return wire.ChildBand{MaxAge: b.MaxAge, Price: h.Currency.Major(b.Price), Bed: b.Bed}
		}),
		Taxes:    Each(h.Taxes, func(tax hotel.Tax) string { return taxRule(tax, h.Currency) }),
		Features: Each(h.Features, featureOf),
		Rooms: Each(h.Kinds, func(k hotel.Kind) wire.RoomInfo {
			return wire.RoomInfo{ID: k.ID, Name: k.Name, Description: k.Description, Capacity: k.Capacity, Features: append([]string{}, k.Features...)}
		}),
		Packages: Each(h.Offered(), func(p hotel.Package) wire.PackageInfo {
			return wire.PackageInfo{ID: p.ID, Name: p.Name, Description: p.Description, Includes: append([]string{}, p.Includes...), Refundable: p.Refundable}
		}),
		Extras: Each(h.Extras, func(e hotel.Extra) wire.ExtraInfo {
			return wire.ExtraInfo{Code: e.Code, Name: e.Name, Price: h.Currency.Major(e.Price), Per: string(e.Per)}
		}),
	}
}

func fullAddress(h *hotel.Hotel) string {
	if strings.Contains(hotel.Fold(h.Address), hotel.Fold(h.City)) {
		return h.Address
	}
	return strings.TrimPrefix(h.Address+", "+h.City, ", ")
}

func cancellationPolicy(h *hotel.Hotel) string {
	refundable := func(p hotel.Package) bool { return p.Refundable }
	if !slices.ContainsFunc(h.Offered(), refundable) {
		return "Bookings are non-refundable: cancelling costs the full total."
	}
	policy := "Free cancellation until " + When(h.FreeCancellationHours > 0, "%d hours before ", h.FreeCancellationHours) +
		"check-in (" + h.CheckIn.String() + " hotel time on the day of arrival); after that it costs "
	switch fee := h.CancellationFee; {
	case fee.Nights == 1:
		policy += "the first night with its taxes."
	case fee.Nights > 1:
		policy += fmt.Sprintf("the first %d nights with their taxes.", fee.Nights)
	case fee.Share > 0:
		policy += fee.Share.Percent() + "% of the total."
	default:
		policy = "Cancelling is free."
	}
	if len(slices.DeleteFunc(slices.Clone(h.Packages), refundable)) > 0 {
		policy += " Cancelling a non-refundable package costs the full total."
	}
	return policy
}

var chargedPer = map[hotel.Per]string{
	hotel.PerStay: "per room and stay", hotel.PerNight: "per room and night", hotel.PerPersonNight: "per person and night",
}

func taxRule(tax hotel.Tax, currency hotel.Currency) string {
	switch {
	case tax.Included:
		return fmt.Sprintf("%s: %s%%, included in the prices", tax.Name, tax.Share.Percent())
	case tax.Per == "":
		return fmt.Sprintf("%s: %s%%, added to the prices", tax.Name, tax.Share.Percent())
	}
	text := fmt.Sprintf("%s: %s %s", tax.Name, currency.Text(tax.Price), chargedPer[tax.Per])
	if tax.Ages != nil {
		text += fmt.Sprintf(", from age %d", tax.Ages.Least)
	}
	if tax.NightOfStay != nil {
		text += fmt.Sprintf(", for at most %d nights", tax.NightOfStay.Most)
	}
	return text
}

// A hotel of hundreds of kinds would fill a model's context; a search finds the rest.
const maxInfoEntries = 100

// HotelInfoText says in words all that info holds.
func HotelInfoText(h *hotel.Hotel, info wire.HotelInfo) string {
	var lines []string
	fact := func(label, value string) {
		if value != "" {
			lines = append(lines, label+value)
		}
	}
	list := func(title string, entries []string) {
		if more := len(entries) - maxInfoEntries; more > 0 {
			entries = append(entries[:maxInfoEntries:maxInfoEntries], fmt.Sprintf("and %d more, which find_stay_options searches too", more))
		}
		fact("\n"+title+":\n- ", strings.Join(entries, "\n- "))
	}
	fact("", info.Name)
	fact("", info.Description)
	fact("Address: ", info.Address)
	fact("Phone: ", info.Phone)
	fact("Email: ", info.Email)
	fact("", fmt.Sprintf("Today at the hotel (%s) is %s. Arrivals are on sale up to %s. Prices are in %s.", info.Timezone, info.Today, info.LastArrival,
		info.Currency))
	fact("", fmt.Sprintf("Check-in is from %s, check-out by %s.", info.CheckIn, info.CheckOut))
	fact("Cancellation: ", info.CancellationPolicy)
	fact("Guarantee: ", guaranteeRule(h))
	fact("Children: ", childRules(h))
	fact("Every stay has: ", strings.Join(info.Amenities, ", "))
	list("Taxes (a search's totals have them all)", info.Taxes)
	list("Rooms", Each(info.Rooms, func(room wire.RoomInfo) string {
		features := Each(room.Features, func(code string) string { return h.Feature(code).Name })
		return infoEntry(room.Name, room.ID, fmt.Sprintf("Sleeps %d", room.Capacity), room.Description, strings.Join(features, ", "))
	}))
	list("Features", Each(info.Features, func(f wire.Feature) string { return infoEntry(f.Name, f.Code, f.Description) }))
	list("Packages", Each(h.Packages, func(p hotel.Package) string {
		return infoEntry(p.Name, p.ID, p.Description,
			When(len(p.Includes) > 0, "Includes %s", strings.Join(p.Includes, ", ")), When(!p.Refundable, "Non-refundable"))
	}))
	list("Extras (before any added tax)", Each(h.Extras, func(e hotel.Extra) string {
		return infoEntry(e.Name, e.Code, h.Currency.Text(e.Price)+" "+chargedPer[e.Per])
	}))
	return strings.Join(lines, "\n")
}

func infoEntry(name, id string, details ...string) string {
	details = Each(details, func(detail string) string { return strings.TrimSuffix(strings.Join(strings.Fields(detail), " "), ".") })
	return strings.TrimSuffix(fmt.Sprintf("%s (%s): %s", name, id, joinFilled(". ", details...)), ": ")
}

func guaranteeRule(h *hotel.Hotel) string {
	switch h.Guarantee {
	case hotel.GuaranteeEmail:
		return fmt.Sprintf("the room is held for %d minutes, until the guest confirms on a page that an email links to.", h.HoldMinutes)
	case hotel.GuaranteePayment:
		return fmt.Sprintf("the room is held for %d minutes, until the guest pays %s%% of the total online.", h.HoldMinutes, h.Deposit.Percent())
	default:
		return "none; nothing is paid when booking."
	}
}

func childRules(h *hotel.Hotel) string {
	if len(h.Children) == 0 {
		return "no charge for the room; each counts towards its capacity."
	}
	bands := Each(h.Children, func(band hotel.ChildBand) string {
		price := Either(band.Price == 0, "free", h.Currency.Text(band.Price)+" a night before any added tax")
		return fmt.Sprintf("up to age %d, %s", band.MaxAge, price) + When(!band.Bed, " (needs no bed)")
	})
	return strings.Join(bands, "; ") + "; older children count as adults."
}

// maxListed keeps one of a large hotel's lists from crowding out the rest of a description.
const maxListed = 150

var chargedBriefly = map[hotel.Per]string{hotel.PerStay: "per stay", hotel.PerNight: "per night", hotel.PerPersonNight: "per person and night"}

// DescribeWishes tells a model what the wish lists and extras can hold in this hotel, a line for each sort.
func DescribeWishes(h *hotel.Hotel) string {
	var features, themes, extras []string
	for _, feature := range h.Features {
		features = append(features, feature.Code+When(!sharesWord(feature.Code, feature.Name), " (%s)", feature.Name))
	}
	for _, keyword := range h.Keywords {
		if len(keyword.Features) > 1 && len(keyword.Words) > 0 {
			themes = append(themes, keyword.Words[0])
		}
	}
	for _, extra := range h.Extras {
		extras = append(extras, extra.Code+" ("+extra.Name+", "+h.Currency.Text(extra.Price)+" "+chargedBriefly[extra.Per]+")")
	}
	if len(extras) == 0 {
		extras = []string{"none"}
	}

	var lines []string
	list := func(title string, items []string) {
		if len(items) > maxListed {
			items = append(items[:maxListed:maxListed], "and more (see get_hotel_info)")
		}
		if len(items) > 0 {
			lines = append(lines, title+": "+strings.Join(items, ", ")+".")
		}
	}
	list("Feature codes", features)
	list("Themes (featurePriorities only)", themes)
	list("Package words", h.PackageWords())
	list("Every stay has", h.Amenities)
	list("Extras", extras)
	return strings.Join(lines, "\n")
}

// sharesWord is true when a code speaks for itself, so its name would only add length.
func sharesWord(code, name string) bool {
	name = hotel.Fold(name)
	for word := range strings.FieldsSeq(hotel.Fold(code)) {
		if len(word) > 2 && strings.Contains(name, word) {
			return true
		}
	}
	return false
}
