package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

type exportCommand struct {
	What     string `arg:"" enum:"hotel,rooms,rates,bookings" help:"hotel (as YAML), or rooms, rates or bookings (as CSV)."`
	Pictures string `placeholder:"DIR" help:"With hotel: also copy the stored pictures to DIR/media, where an import of a file in DIR finds them."`
}

func (c *exportCommand) Run(ctx context.Context, t *terminal) error {
	if c.What != "hotel" && c.Pictures != "" {
		return errors.New("--pictures goes only with export hotel")
	}
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	switch c.What {
	case "rooms":
		return spreadsheet.WriteRooms(t.stdout, h)
	case "rates":
		return spreadsheet.WriteRates(t.stdout, h)
	case "bookings":
		return a.Store.Read(ctx, func(tx *sqlstore.Tx) error {
			return spreadsheet.WriteBookings(t.stdout, tx.AllBookings(), a.Clock.At(h.Zone()))
		})
	}
	if c.Pictures != "" {
		if err := exportPictures(ctx, a.Store, h, filepath.Join(c.Pictures, media.Folder)); err != nil {
			return err
		}
	}
	file, err := hotelfile.Export(h)
	if err != nil {
		return err
	}
	_, err = t.verbatim.Write(file)
	return err
}

func exportPictures(ctx context.Context, store *sqlstore.Store, h *hotel.Hotel, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, name := range hotelimport.StoredPictures(h) {
		picture, ok, err := store.Picture(ctx, name)
		if err != nil {
			return err
		} else if !ok {
			return fmt.Errorf("the database lacks the picture %s", name)
		}
		if err := os.WriteFile(filepath.Join(folder, name), picture.Data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
