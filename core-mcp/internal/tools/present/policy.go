package present

import (
	"fmt"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// priceList needs no moment, since it is about no stay.
func priceList(h *hotel.Hotel) *locale.PriceList {
	return &locale.PriceList{Writer: locale.ForModels(h.Currency, hotel.Moment{}), Hotel: h, ByID: true}
}

func cancellationPolicy(prices *locale.PriceList) string {
	return prices.Cancellation() + When(len(prices.Hotel.Terms) > 0, " A search gives a stay's exact dates and amounts.")
}

func guarantee(prices *locale.PriceList) string {
	return locale.Joined(" ", ownGuarantee(prices), prices.Guarantees())
}

func ownGuarantee(prices *locale.PriceList) string {
	h, scheduled := prices.Hotel, prices.Payment() != ""
	held, due := fmt.Sprintf("the room is held for %d minutes, until the guest ", h.HoldMinutes), h.Deposit.Percent()+"% of the total"
	if scheduled {
		due = "what is due on booking"
	}
	switch h.Guarantee {
	case hotel.GuaranteeEmail:
		return held + "confirms on a page that an email links to."
	case hotel.GuaranteeCard:
		return held + "saves a card online. Nothing is charged then; a fee for cancelling or not coming may be."
	case hotel.GuaranteeTransfer:
		return held + fmt.Sprintf("presses a link in an email; then for %d days, until the hotel has %s by bank transfer.", h.DaysForTransfer(), due)
	case hotel.GuaranteePayment:
		return held + "pays " + due + " online."
	default:
		return Either(scheduled, "none; a booking is final at once. "+prices.WaysToPay(h), "none; nothing is paid when booking.")
	}
}

func extraInfo(prices *locale.PriceList, e hotel.Extra) wire.ExtraInfo {
	info := wire.ExtraInfo{
		Code: e.Code, Name: e.Name, Price: prices.Hotel.Currency.Major(e.Price), Per: string(e.Per), PriceVaries: e.IsShare() || len(e.Prices) > 0,
		MaxCount: e.MaxCount, Rooms: e.Rooms, Packages: e.Packages, Requires: e.Requires,
	}
	if rule := prices.Extra(&e, prices.Unit); rule != prices.Money(e.Price)+" "+prices.Unit(e.Per) {
		info.Rule = rule
	}
	return info
}
