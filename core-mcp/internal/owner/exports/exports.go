// Package exports writes the files that an owner takes away, for the export command and the desk's downloads alike.
package exports

import (
	"context"
	"io"
	"iter"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Names are the files that Write knows. The first is YAML, and the others are CSV.
var Names = []string{"hotel", "rooms", "rates", "bookings", "channels"}

type Store interface {
	// Hotel is nil on an empty database.
	Hotel(ctx context.Context) (*hotel.Hotel, error)
	// ReadAllBookings yields every booking as it stood at one moment.
	ReadAllBookings(ctx context.Context, do func(iter.Seq2[*booking.Booking, error]) error) error
	CanBackUp() bool
	Backup(ctx context.Context, path string, replace bool) error
}

type Service struct {
	Store Store
	Desk  *staff.Desk
	Clock hotel.Clock
}

// Write writes the file of one of the Names.
func (s *Service) Write(ctx context.Context, to io.Writer, h *hotel.Hotel, what string) error {
	switch what {
	case "hotel":
		file, err := hotelfile.Export(h)
		if err == nil {
			_, err = to.Write(file)
		}
		return err
	case "rooms":
		return spreadsheet.WriteRooms(to, h)
	case "rates":
		return spreadsheet.WriteRates(to, h)
	case "bookings":
		return s.Store.ReadAllBookings(ctx, func(all iter.Seq2[*booking.Booking, error]) error {
			return spreadsheet.WriteBookings(to, all, s.Clock.At(h.Zone()))
		})
	case "channels":
		days, err := s.Desk.DailySales(ctx)
		if err != nil {
			return err
		}
		return spreadsheet.WriteSales(to, days, h.Currency)
	}
	return refusal.NotFound.New("noSuchDownload", "choices", Names)
}
