package pricing

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// UnknownCode does not repeat the code, which is a stranger's text.
func UnknownCode() *refusal.Error { return refusal.Invalid("promoCode", "unknownCode") }

// CheckCode refuses the code of some offers unless it is meant for one of them, even if another discount saves more.
func CheckCode(h *hotel.Hotel, offers ...Offer) *refusal.Error {
	first := offers[0]
	lines := slices.DeleteFunc(slices.Clone(h.Offers), func(d hotel.Discount) bool { return hotel.CodeKey(d.Code) != first.Code })
	if len(lines) == 0 {
		return UnknownCode()
	}
	for _, offer := range offers {
		a := newAsk(h, offer)
		if slices.ContainsFunc(lines, func(d hotel.Discount) bool {
			nights := a.nightsOf(&d.Scope)
			return d.CoversKind(offer.Kind.ID) && d.CoversPackage(offer.Package.ID) && nights.count() >= max(1, d.Stay, d.Per.Nights())
		}) {
			return nil
		}
	}
	switch {
	case !slices.ContainsFunc(lines, func(d hotel.Discount) bool { return d.BookedBy == 0 || first.BookedOn <= d.BookedBy }):
		return refusal.Invalid("promoCode", "codeExpired")
	case !slices.ContainsFunc(lines, func(d hotel.Discount) bool { return d.BookedFrom <= first.BookedOn }):
		return refusal.Invalid("promoCode", "codeNotYet")
	}
	return refusal.Invalid("promoCode", "codeNotForStay")
}
