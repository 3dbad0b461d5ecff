package present

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// HotelInfo is what guests may know of the hotel. Its feeds and its own system are no part of that.
func HotelInfo(h *hotel.Hotel, today hotel.Day, reach Reach, publicURL string) wire.HotelInfo {
	prices := priceList(h)
	info := wire.HotelInfo{
		Name: h.Name, Description: h.Description, Address: h.FullAddress(), Phone: h.Phone, Email: h.Email,
		Timezone: h.Timezone, Currency: h.Currency.Code, CurrencyDigits: h.Currency.Digits, Language: h.Language,
		Today: today.String(), LastArrival: (today + hotel.Day(h.BookingHorizonDays)).String(),
		CheckIn: h.CheckIn.String(), CheckOut: h.CheckOut.String(),
		FreeCancellationHours: h.FreeCancellationHours, CancellationPolicy: cancellationPolicy(prices), Guarantee: string(h.Guarantee),
		PaymentPolicy: prices.Payment(), MaxStayNights: h.LongestStay(), Offers: prices.OpenOffers(today), CompulsoryExtras: prices.CompulsoryExtras(),
		HasPromoCodes: hasPromoCodes(h), HotelAnswers: wholeFAQ(h, reach),
		HotelSite: hotelSite(h), LegalLinks: legalLinks(h, hotel.AcceptedTerms{}, publicURL), PhoneOptional: h.PhoneOptional,
		ChildPolicy: prices.Children(), GuestPrices: Each(h.Guests, prices.GuestPrice), PartyRules: prices.PartyRules(),
		Amenities: append([]string{}, h.Amenities...), ChildAgesMatter: h.ChildAgesMatter(),
		ChildBands: Each(h.Children, func(b hotel.ChildBand) wire.ChildBand {
			return wire.ChildBand{MaxAge: b.MaxAge, Price: h.Currency.Major(b.Price), Bed: b.Bed}
		}),
		Taxes:    Each(h.Taxes, prices.Tax),
		Features: Each(h.Features, featureOf),
		Rooms: Each(h.Kinds, func(k hotel.Kind) wire.RoomInfo {
			return wire.RoomInfo{
				ID: k.ID, Name: k.Name, Description: k.Description, Capacity: k.Capacity, Floor: k.Floor, Size: k.Size,
				Limits: prices.Limits(&k.PartyLimits), Features: append([]string{}, k.Features...),
			}
		}),
		Packages: Each(h.Offered(), func(p hotel.Package) wire.PackageInfo {
			return wire.PackageInfo{
				ID: p.ID, Name: p.Name, Description: p.Description, Includes: append([]string{}, p.Includes...), Refundable: prices.Refundable(p),
			}
		}),
		Extras: Each(h.Optional(), func(e hotel.Extra) wire.ExtraInfo { return extraInfo(prices, e) }),
	}
	info.Seasons = prices.Seasons()
	return info
}

func hasPromoCodes(h *hotel.Hotel) bool {
	return slices.ContainsFunc(h.Offers, func(offer hotel.Discount) bool { return offer.Code != "" })
}

// A hotel of hundreds of kinds would fill a model's context; a search finds the rest.
const maxInfoEntries = 100

// HotelInfoText says in words all that info holds.
func HotelInfoText(h *hotel.Hotel, today hotel.Day, info wire.HotelInfo) string {
	prices := priceList(h)
	var lines []string
	fact := func(label, value string) {
		if value != "" {
			lines = append(lines, label+value)
		}
	}
	list := func(title string, entries []string) {
		fact("\n"+title+":\n- ", strings.Join(cutShort(entries), "\n- "))
	}
	fact("", info.Name)
	fact("", info.Description)
	fact("Address: ", info.Address)
	fact("Phone: ", info.Phone)
	fact("Email: ", info.Email)
	fact("Website: ", info.Website)
	fact("", legalLinksText(info.LegalLinks))
	fact("", onSale(h, today)+" Prices are in "+info.Currency+".")
	fact("", checkTimes(h))
	fact("", longestStay(h))
	fact("Cancellation: ", info.CancellationPolicy)
	fact("Guarantee: ", guarantee(prices))
	fact("Payment: ", info.PaymentPolicy)
	fact("Children: ", info.ChildPolicy)
	fact("Every stay has: ", strings.Join(info.Amenities, ", "))
	list("Prices for children and further guests (before any added tax; a search works out which apply)", info.GuestPrices)
	list("Limits", info.PartyRules)
	list(offersTitle, info.Offers)
	list(compulsoryTitle, info.CompulsoryExtras)
	list("Taxes (a search's totals have them all)", info.Taxes)
	list("Rooms", Each(h.Kinds, func(k hotel.Kind) string { return roomEntry(prices, k) }))
	list("Features", Each(info.Features, func(f wire.Feature) string { return infoEntry(f.Name, f.Code, f.Description) }))
	list("Packages", Each(h.Packages, func(p hotel.Package) string { return packageEntry(prices, p) }))
	list(extrasTitle, Each(h.Optional(), func(e hotel.Extra) string { return extraEntry(prices, e) }))
	list(seasonsTitle, info.Seasons)
	fact(Either(len(h.FAQ) > 0, "\nQuestions and answers:\n", "\n"), answersText(info.HotelAnswers))
	return strings.Join(lines, "\n")
}

const (
	offersTitle     = "Offers (a search takes them off by itself, and names them; not all add up)"
	compulsoryTitle = "Compulsory charges (a search's totals have them all)"
	extrasTitle     = "Extras (before any added tax)"
	seasonsTitle    = "Seasons named above (by the date of the night)"
)

func cutShort(entries []string) []string {
	if more := len(entries) - maxInfoEntries; more > 0 {
		return append(entries[:maxInfoEntries:maxInfoEntries], fmt.Sprintf("and %d more, which find_stay_options searches too", more))
	}
	return entries
}

func onSale(h *hotel.Hotel, today hotel.Day) string {
	return fmt.Sprintf("Today at the hotel (%s) is %s. Arrivals are on sale up to %s.", h.Timezone, today, today+hotel.Day(h.BookingHorizonDays))
}

func checkTimes(h *hotel.Hotel) string {
	return fmt.Sprintf("Check-in is from %s, check-out by %s.", h.CheckIn, h.CheckOut)
}

func roomEntry(prices *locale.PriceList, k hotel.Kind) string {
	features := Each(k.Features, func(code string) string { return prices.Hotel.Feature(code).Name })
	sleeps := fmt.Sprintf("Sleeps %d", k.Capacity) + locale.Bracketed(prices.Limits(&k.PartyLimits)) + floorAndSize(&k)
	return infoEntry(k.Name, k.ID, sleeps, k.Description, strings.Join(features, ", "))
}

func packageEntry(prices *locale.PriceList, p hotel.Package) string {
	return infoEntry(p.Name, p.ID, p.Description,
		When(len(p.Includes) > 0, "Includes %s", strings.Join(p.Includes, ", ")), When(!prices.Refundable(p), "Non-refundable"))
}

func extraEntry(prices *locale.PriceList, e hotel.Extra) string {
	return infoEntry(e.Name, e.Code, prices.Extra(&e, prices.Unit))
}

// longestStay is empty for the limit that the tools' arguments state.
func longestStay(h *hotel.Hotel) string {
	return When(h.LongestStay() != new(hotel.Profile).LongestStay(), "A stay is at most %s.", english.Count(h.LongestStay(), "night"))
}

func infoEntry(name, id string, details ...string) string {
	details = Each(details, func(detail string) string { return strings.TrimSuffix(strings.Join(strings.Fields(detail), " "), ".") })
	return strings.TrimSuffix(fmt.Sprintf("%s (%s): %s", name, id, locale.Joined(". ", details...)), ": ")
}

// maxListed keeps one of a large hotel's lists from crowding out the rest of a description.
const maxListed = 150

// maxRuleLength, in bytes, does the same for one extra.
const maxRuleLength = 100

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
	for _, extra := range h.Optional() {
		prices := priceList(h)
		rule := prices.Extra(&extra, prices.BriefUnit)
		if len(rule) > maxRuleLength || len(prices.Seasons()) > 0 {
			rule = locale.Joined(", ", "price and conditions in get_hotel_info", prices.HowMany(&extra))
		}
		extras = append(extras, extra.Code+" ("+extra.Name+", "+rule+")")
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
	return locale.Joined("\n", append(lines, longestStay(h))...)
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
