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
	deadline := fmt.Sprintf("check-in (%s hotel time on the day of arrival)", h.CheckIn)
	if h.FreeCancellationHours > 0 {
		deadline = fmt.Sprintf("%d hours before %s", h.FreeCancellationHours, deadline)
	}
	policy := "Free cancellation until " + deadline + "; after that it costs "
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
	rule := fmt.Sprintf("%s: %s %s", tax.Name, currency.Text(tax.Amount), chargedPer[tax.Per])
	if tax.ExemptUnderAge > 0 {
		rule += fmt.Sprintf(", from age %d", tax.ExemptUnderAge)
	}
	if tax.MaxNights > 0 {
		rule += fmt.Sprintf(", for at most %d nights", tax.MaxNights)
	}
	return rule
}
