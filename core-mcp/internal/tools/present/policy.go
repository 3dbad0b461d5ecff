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
	h, scheduled := prices.Hotel, prices.Payment() != ""
	switch h.Guarantee {
	case hotel.GuaranteeEmail:
		return fmt.Sprintf("the room is held for %d minutes, until the guest confirms on a page that an email links to.", h.HoldMinutes)
	case hotel.GuaranteePayment:
		return fmt.Sprintf("the room is held for %d minutes, until the guest pays %s online.", h.HoldMinutes,
			Either(scheduled, "what is due on booking", h.Deposit.Percent()+"% of the total"))
	default:
		return Either(scheduled, "none; a booking is final at once. "+english.Say("terms.direct"), "none; nothing is paid when booking.")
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
