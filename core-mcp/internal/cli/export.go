package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/legal"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

type exportCommand struct {
	What     string `arg:"" enum:"hotel,rooms,rates,bookings,channels,privacy" help:"hotel (YAML); rooms, rates, bookings or channels (CSV); privacy (a draft)."`
	Pictures string `placeholder:"DIR" help:"With hotel: also copy the stored pictures to DIR/media, where an import of a file in DIR finds them."`
}

const aboutTheDraft = `This draft says what a server with this hotel file and these settings stores, sends and keeps. It is no legal advice.
Correct it, and add what you do with guests' data elsewhere. To approve it, paste it into the hotel section of your file, and import that.`

func (c *exportCommand) Run(ctx context.Context, t *terminal) error {
	if c.What != "hotel" && c.Pictures != "" {
		return errors.New("--pictures goes only with export hotel")
	}
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	if missing := leftOut(c.What, h); missing != "" {
		fmt.Fprintln(t.stderr, "Note:", missing)
	}
	if c.What == "privacy" {
		fmt.Fprintf(t.stderr, "%s\n\n", aboutTheDraft)
		draft := strings.ReplaceAll(legal.Draft(h, t.config.Uses()), "\n", "\n    ")
		_, err := fmt.Fprintf(t.stdout, "  privacyText: |\n    %s\n", strings.ReplaceAll(draft, "\n    \n", "\n\n"))
		return err
	}
	if c.What != "hotel" {
		return a.Exports.Write(ctx, t.stdout, h, c.What)
	}
	if c.Pictures != "" {
		if err := exportPictures(ctx, a.Store, h, filepath.Join(c.Pictures, media.Folder)); err != nil {
			return err
		}
	}
	return a.Exports.Write(ctx, t.verbatim, h, c.What)
}

// leftOut says what an export does not hold of this hotel's prices and rules, or is "".
func leftOut(what string, h *hotel.Hotel) string {
	const whole = " An import of the table keeps them, and `gauvendi-core export hotel` has them."
	lines := staff.LinesOf(h)
	switch byStaff := len(lines.Rates) + len(lines.Restrictions); {
	case what == "hotel" && byStaff > 0:
		return "the rates and restrictions that staff have set are not in this file. An import keeps them, and a backup has them."
	case what == "rooms" && slices.ContainsFunc(h.Kinds, func(k hotel.Kind) bool { return k.PartyLimits != hotel.PartyLimits{} }):
		return "a table has no column for a room's limits, such as minGuests or maxAdults." + whole
	case what == "rates" && len(h.Guests)+len(h.Offers)+len(h.Restrictions) > len(lines.Restrictions):
		return "a table of rates has none of the hotel file's guests, offers and restrictions." + whole
	}
	return ""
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
