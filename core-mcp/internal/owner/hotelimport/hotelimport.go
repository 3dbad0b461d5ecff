// Package hotelimport changes the stored hotel: all or nothing, and never at the
// cost of a guest who has booked.
package hotelimport

import (
	"context"
	"errors"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Imported is the action on the receipt of a change to the hotel.
const Imported booking.Action = "import_hotel"

// Store runs transactions.
type Store interface {
	// Hotel is nil while the database is empty.
	Hotel(ctx context.Context) (*hotel.Hotel, error)
	PictureNames(ctx context.Context) (map[string]bool, error)
	// WriteImport commits if do returns nil. Writes of all processes run one at a time.
	WriteImport(ctx context.Context, do func(Tx) error) error
}

// Tx is a transaction that may change the hotel.
type Tx interface {
	booking.Tx
	SaveHotel(h *hotel.Hotel) error
	SavePictures(pictures []media.Picture) error
	// ComingStays lists the rooms of live bookings that depart after today, by arrival.
	ComingStays(today hotel.Day) ([]ComingStay, error)
	CountBookings() (int, error)
	// ClearTrial deletes what trying out the demo left behind, and counts the bookings among it.
	// Bookings imported from a table are no trial, and stay.
	ClearTrial() (int, error)
}

// Service changes the hotel.
type Service struct {
	Store    Store
	Bookings *booking.Service
}

// ErrNoHotel is the answer to anything that needs a hotel before there is one.
var ErrNoHotel = errors.New(`this database has no hotel yet. Run "gauvendi-core init", fill in hotel.yaml, then run "gauvendi-core import hotel.yaml"`)

// Edit stores the hotel that revise makes of the current one, if it passes the
// rules of the hotel file. revise must leave its argument as it is.
func (s *Service) Edit(ctx context.Context, dryRun bool, revise func(current *hotel.Hotel) (*hotel.Hotel, error)) (Report, error) {
	return s.write(ctx, dryRun, func(tx Tx, _ *Report) (*hotel.Hotel, error) {
		if tx.Hotel() == nil {
			return nil, ErrNoHotel
		}
		revised, err := revise(tx.Hotel())
		if err != nil {
			return nil, err
		}
		if revised, err = hotelfile.Check(revised); err != nil {
			return nil, err
		}
		revised.Demo = tx.Hotel().Demo
		return revised, nil
	})
}

// LoadDemo gives an empty database the demo, and reports whether it did. Of
// several processes that start together, one does.
func (s *Service) LoadDemo(ctx context.Context) (bool, error) {
	if stored, err := s.Store.Hotel(ctx); err != nil || stored != nil {
		return false, err
	}
	demo, pictures, err := hotelfile.DemoWithPictures()
	if err != nil {
		return false, err
	}
	err = s.Store.WriteImport(ctx, func(tx Tx) error {
		if tx.Hotel() != nil {
			return errWriteNothing
		}
		if err := tx.SavePictures(pictures); err != nil {
			return err
		}
		return tx.SaveHotel(demo)
	})
	if errors.Is(err, errWriteNothing) {
		return false, nil
	}
	return err == nil, err
}

var (
	errWriteNothing = errors.New("the transaction is to be rolled back")
	importer        = booking.Actor{Role: booking.AsSystem}
)

// write stores the hotel that build returns. A dry run does the very same, and rolls it back.
func (s *Service) write(ctx context.Context, dryRun bool, build func(Tx, *Report) (*hotel.Hotel, error)) (Report, error) {
	report := Report{DryRun: dryRun}
	err := s.Store.WriteImport(ctx, func(tx Tx) error {
		next, err := build(tx, &report)
		if err != nil {
			return err
		}
		before := tx.Hotel()
		report.Hotel, report.Now = before, s.Bookings.Clock.At(next.Zone())
		if report.ReplacedDemo {
			report.Changes = hotelfile.Changes(nil, next)
		} else if report.Changes = hotelfile.Changes(before, next); len(report.Changes) == 0 {
			return errWriteNothing
		}
		if err := s.save(tx, next, &report); err != nil || !dryRun {
			return err
		}
		return errWriteNothing
	})
	if errors.Is(err, errWriteNothing) {
		report.Receipt, err = booking.Receipt{}, nil
	}
	return report, err
}

func (s *Service) save(tx Tx, next *hotel.Hotel, report *Report) error {
	if tx.Hotel() != nil {
		// Opening a ledger ends the holds that have run out, so they stand in nobody's way.
		err := s.Bookings.Within(tx, importer, func(l *booking.Ledger) error { return protectBookings(tx, l.Hotel, next, l.Now.Today) })
		if err != nil {
			return err
		}
	}
	if err := tx.SaveHotel(next); err != nil {
		return err
	}
	report.Hotel = tx.Hotel()
	// Only now do the lines set by staff stand beside the file's.
	if err := hotelfile.CheckCeiling(report.Hotel); err != nil {
		return err
	}
	return s.Bookings.Within(tx, importer, func(l *booking.Ledger) (err error) {
		report.Receipt, err = l.Record(Imported, "%s", report.summary())
		return err
	})
}
