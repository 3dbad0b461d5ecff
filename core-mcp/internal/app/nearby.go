package app

import (
	"cmp"
	"errors"
	"os"
	"strconv"

	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
)

func (a *App) localSearchPart() (part, error) {
	// Outside this range a guess would pass unasked, or the guest's plain words be doubted.
	threshold, err := strconv.ParseFloat(cmp.Or(os.Getenv("GAUVENDI_PLACES_CONFIDENCE"), "0.6"), 64)
	if within := 0.5 <= threshold && threshold <= 0.95; err != nil || !within {
		return part{}, errors.New("GAUVENDI_PLACES_CONFIDENCE must be a number from 0.5 to 0.95")
	}
	return part{Guest: []tools.Tool{guest.SearchBusinesses(a.currentHotel, a.Clock, threshold)}}, nil
}
