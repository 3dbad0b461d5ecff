package hotelimport

import (
	"bytes"
	"context"
	"errors"
	"io"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type TableOptions struct {
	spreadsheet.Options
	DryRun bool
	// Version is that of the hotel which a table of rooms or rates was rehearsed on, or empty for any.
	Version  string
	Progress spreadsheet.Progress
}

// TableReport has its Decisions and Notes also beside an error.
type TableReport struct {
	Decisions []spreadsheet.Decision
	Notes     []locale.Phrase
	// Hotel is the outcome for rooms and rates, and Bookings that for bookings.
	Hotel    Report
	Bookings spreadsheet.Report
}

// Unreadable is what is wrong with a table or with the options for it, in words for the owner.
type Unreadable struct{ error }

func (u Unreadable) Unwrap() error { return u.error }

// ImportTable stores a table of rooms, rates or bookings.
func (s *Service) ImportTable(ctx context.Context, as string, file []byte, options TableOptions) (TableReport, error) {
	switch as {
	case "rooms":
		return s.revise(ctx, file, options, spreadsheet.ReadRooms)
	case "rates":
		return s.revise(ctx, file, options, spreadsheet.ReadRates)
	}
	return s.importBookings(ctx, file, options)
}

type tableReader func(io.Reader, *hotel.Hotel, spreadsheet.Options) (spreadsheet.Revision, error)

func (s *Service) revise(ctx context.Context, file []byte, options TableOptions, read tableReader) (report TableReport, err error) {
	report.Hotel, err = s.Edit(ctx, options.DryRun, func(current *hotel.Hotel) (*hotel.Hotel, error) {
		if err := checkVersion(current, options.Version); err != nil {
			return nil, err
		}
		revision, err := read(bytes.NewReader(file), current, options.Options)
		if report.Decisions, report.Notes = revision.Decisions, revision.Notes; err != nil {
			return nil, Unreadable{err}
		}
		return revision.Hotel, nil
	})
	return report, err
}

func (s *Service) importBookings(ctx context.Context, file []byte, options TableOptions) (report TableReport, err error) {
	h, err := s.Store.Hotel(ctx)
	if err != nil {
		return report, err
	} else if h == nil {
		return report, ErrNoHotel
	}
	list, err := spreadsheet.ReadBookings(bytes.NewReader(file), h, options.Options)
	if err != nil {
		return report, Unreadable{err}
	}
	report.Decisions, report.Hotel = list.Decisions(), Report{Before: h, Hotel: h, DryRun: options.DryRun}
	if options.Progress == nil {
		options.Progress = func(string, int, int) {}
	}
	err = s.Store.WriteImport(ctx, func(tx Tx) error {
		return s.Bookings.Within(tx, importer, func(l *booking.Ledger) (err error) {
			report.Bookings, err = list.Import(l, tx, options.Progress)
			if err == nil && (options.DryRun || len(report.Bookings.Added)+len(report.Bookings.Changed) == 0) {
				return errWriteNothing
			}
			return err
		})
	})
	if errors.Is(err, errWriteNothing) {
		err = nil
	}
	return report, err
}

// CurrentHotel is nil while the database is empty.
func (s *Service) CurrentHotel(ctx context.Context) *hotel.Hotel { return s.Store.CurrentHotel(ctx) }
