package app

import (
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
)

func (a *App) localSearchPart() (part, error) {
	return part{Guest: []tools.Tool{guest.SearchBusinesses(a.currentHotel, a.Clock)}}, nil
}
