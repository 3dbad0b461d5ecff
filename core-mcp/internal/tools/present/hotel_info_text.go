package present

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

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
		details := []string{p.Description}
		if len(p.Includes) > 0 {
			details = append(details, "Includes "+strings.Join(p.Includes, ", "))
		}
		if !p.Refundable {
			details = append(details, "Non-refundable")
		}
		return infoEntry(p.Name, p.ID, details...)
	}))
	list("Extras (before any added tax)", Each(h.Extras, func(e hotel.Extra) string {
		return infoEntry(e.Name, e.Code, h.Currency.Text(e.Price)+" "+chargedPer[e.Per])
	}))
	return strings.Join(lines, "\n")
}

func infoEntry(name, id string, details ...string) string {
	details = Each(details, func(detail string) string { return strings.TrimSuffix(strings.Join(strings.Fields(detail), " "), ".") })
	details = slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
	return strings.TrimSuffix(fmt.Sprintf("%s (%s): %s", name, id, strings.Join(details, ". ")), ": ")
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
		rule := fmt.Sprintf("up to age %d, %s a night before any added tax", band.MaxAge, h.Currency.Text(band.Price))
		if band.Price == 0 {
			rule = fmt.Sprintf("up to age %d, free", band.MaxAge)
		}
		if !band.Bed {
			rule += " (needs no bed)"
		}
		return rule
	})
	return strings.Join(bands, "; ") + "; older children count as adults."
}
