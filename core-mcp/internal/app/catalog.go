package app

import (
	"context"

	"gauvendi/core-mcp/internal/hotelfile"
	"gauvendi/core-mcp/internal/sqlstore"
)

func (a *App) catalogPart() (part, error) { return part{}, nil }

// loadDemoIfEmpty looks again under the write lock, since several processes may start together.
func (a *App) loadDemoIfEmpty(ctx context.Context) error {
	if h, err := a.Store.Hotel(ctx); h != nil || err != nil {
		return err
	}
	return a.Store.Write(ctx, func(tx *sqlstore.Tx) error {
		if tx.Hotel() != nil {
			return nil
		}
		demo, err := hotelfile.Demo()
		if err != nil {
			return err
		}
		a.Log.Info("the database is empty, so the demo hotel is loaded")
		return tx.SaveHotel(demo)
	})
}
