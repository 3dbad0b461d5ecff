package hotelfile

import (
	"errors"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// MaxBytes is the size of the largest hotel file.
const MaxBytes = 8 << 20

// maxSeparators bounds the memory for parsing, which takes some 200 bytes a value however short that is.
const maxSeparators = 1_000_000

// The limits of what only the hotel file can say.
const (
	maxURL      = 2000
	maxKeywords = 2000
	maxPackages = 100
	maxExtras   = 100
	maxTaxes    = 20
	maxFeeds    = 2000
	maxPlaces   = 2000
	maxWords    = 100
	maxImages   = 20
	// maxCharge bounds every amount but a night's price, in minor units.
	maxCharge hotel.Money = 1e10
)

// CheckCeiling refuses a prepared hotel whose prices, each within bounds, could combine
// into a booking of more than hotel.MaxAmount.
func CheckCeiling(h *hotel.Hotel) error {
	if pricing.WithinCeiling(h) {
		return nil
	}
	return errors.New(locale.English.Say("refusal.priceCeiling",
		"rooms", hotel.MaxRoomsPerStay, "nights", hotel.MaxNights, "max", h.Currency.Amount(hotel.MaxAmount)))
}
