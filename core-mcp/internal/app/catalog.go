package app

import (
	"context"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
)

func (a *App) catalogPart() (part, error) {
	return part{Guest: []tools.Tool{guest.GetHotelInfo(a.currentHotel, a.Clock), guest.GetPicture(a.Store)}}, nil
}

func (a *App) catalog() *hotelimport.Service {
	return &hotelimport.Service{Store: a.Store, Bookings: a.Bookings}
}

func (a *App) loadDemoIfEmpty(ctx context.Context) error {
	loaded, err := a.catalog().LoadDemo(ctx)
	if loaded {
		a.Log.Info("the database is empty, so the demo hotel is loaded; replace it with: gauvendi-core import --replace-demo FILE")
	}
	return err
}
