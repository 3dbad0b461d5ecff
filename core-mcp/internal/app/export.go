package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type exportCommand struct {
	What     string `arg:"" enum:"hotel,rooms,rates,bookings" help:"hotel (as YAML), or rooms, rates or bookings (as CSV)."`
	Pictures string `placeholder:"DIR" help:"With hotel: also copy the stored pictures to DIR/media, where an import of a file in DIR finds them."`
}

func (c *exportCommand) Run(ctx context.Context, a *App) error {
	if c.What != "hotel" {
		if c.Pictures != "" {
			return errors.New("--pictures goes only with export hotel")
		}
		return a.exportTable(ctx, c.What)
	}
	h, err := a.openHotel(ctx)
	if err != nil {
		return err
	}
	if c.Pictures != "" {
		if err := a.exportPictures(ctx, h, filepath.Join(c.Pictures, media.Folder)); err != nil {
			return err
		}
	}
	file, err := hotelfile.Export(h)
	if err != nil {
		return err
	}
	_, err = a.Stdout.Write(file)
	return err
}

func (a *App) exportPictures(ctx context.Context, h *hotel.Hotel, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, name := range hotelimport.StoredPictures(h) {
		picture, ok, err := a.Store.Picture(ctx, name)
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
