// Package hotelimport changes the stored hotel: all or nothing, and never at the
// cost of a guest who has booked.
package hotelimport

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const Imported booking.Action = "import_hotel"

type Store interface {
	CurrentHotel(context.Context) *hotel.Hotel
	// Hotel is nil while the database is empty.
	Hotel(ctx context.Context) (*hotel.Hotel, error)
	PictureNames(ctx context.Context) (map[string]bool, error)
	// WriteImport commits if do returns nil. Writes of all processes run one at a time.
	WriteImport(ctx context.Context, do func(Tx) error) error
}

type Tx interface {
	channels.Tx
	manager.PriceTx
	inbound.Tx
	spreadsheet.Archive
	SaveFileLines(lines map[string][]int) error
	SavePictures(pictures []media.Picture) error
	// ComingStays lists the rooms of live bookings that depart after today, by arrival.
	ComingStays(today hotel.Day) ([]ComingStay, error)
	CountBookings() (int, error)
	CountPastGuests(leftBy hotel.Day) (int, error)
	// ClearTrial deletes what trying out the demo left behind, and counts the bookings among it.
	// Bookings imported from a table are no trial, and stay.
	ClearTrial() (int, error)
}

type Service struct {
	Store    Store
	Bookings *booking.Service
}

// Objection is why a change that is sound in itself cannot be made. Field is as in hotelfile.Fault.
type Objection struct {
	Field string
	Cause error
}

func (o Objection) Error() string { return o.Cause.Error() }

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
		revised.Demo, revised.FileLines = tx.Hotel().Demo, hotelfile.LinesKept(tx.Hotel(), revised)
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
		report.Before, report.Hotel, report.Now = before, before, s.Bookings.Clock.At(next.Zone())
		if report.ReplacedDemo {
			report.Changes = hotelfile.Changes(nil, next)
		} else if report.Changes = hotelfile.Changes(before, next); len(report.Changes) == 0 {
			// A comment that was added to the file has moved the lines that a quote names.
			if !dryRun && !maps.EqualFunc(before.FileLines, next.FileLines, slices.Equal) {
				return tx.SaveFileLines(next.FileLines)
			}
			return errWriteNothing
		}
		if !report.ReplacedDemo {
			report.Doubts = append(report.Doubts, hotelfile.LeftBehind(before, next)...)
		}
		if err := report.warnOfErasure(tx, next); err != nil {
			return err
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

// warnOfErasure counts whom the retention period would erase at once, since a mistake in it cannot be taken back.
func (r *Report) warnOfErasure(tx Tx, next *hotel.Hotel) error {
	leftBy, erases := next.Legal.ErasesUpTo(r.Now.Today)
	if !erases {
		return nil
	}
	count, err := tx.CountPastGuests(leftBy)
	if count > 0 {
		r.Doubts = append(hotelfile.Faults{{Path: "hotel > eraseGuestsAfterMonths", Field: "hotel.eraseGuestsAfterMonths",
			Cause: locale.NewPhrase("file.import.erases", "bookings", count, "day", leftBy)}}, r.Doubts...)
	}
	return err
}

func (s *Service) save(tx Tx, next *hotel.Hotel, report *Report) error {
	before := tx.Hotel()
	store := func() error {
		if err := tx.SaveHotel(next); err != nil {
			return err
		}
		report.Hotel = tx.Hotel()
		// Only now do the lines set by staff stand beside the file's.
		if err := hotelfile.CheckCeiling(report.Hotel); err != nil {
			return Objection{"rates", err}
		}
		return nil
	}
	var err error
	if before == nil {
		err = store()
	} else {
		// Opening a ledger ends the holds that have run out, so they stand in nobody's way.
		// A second one would give a renumbered room to a guest who waits, before its blocks had followed it.
		err = s.Bookings.Within(tx, importer, func(l *booking.Ledger) error {
			if err := protectBookings(tx, before, next, l.Now.Today); err != nil {
				return err
			}
			if err := store(); err != nil {
				return err
			}
			l.Hotel = report.Hotel
			return carryBlocks(l, tx, before, report)
		})
	}
	if err != nil {
		return err
	}
	if err := manager.ReadMissingPrices(tx); err != nil {
		return err
	}
	if err := channels.SyncChanged(tx, before); err != nil {
		return err
	}
	return s.Bookings.Within(tx, importer, func(l *booking.Ledger) (err error) {
		if report.Notes, err = inbound.Follow(l, tx, before); err != nil {
			return err
		}
		report.Receipt, err = l.Record(Imported, "%s", report.summary())
		return err
	})
}

type ImportOptions struct {
	DryRun, ReplaceDemo bool
}

var errOverDemo = errors.New("this database holds the demo hotel. Add --replace-demo to replace it, and delete its trial bookings")

// Import stores a hotel file. folder is where the paths of its pictures start.
// What is wrong with the file itself comes back as hotelfile.Faults.
func (s *Service) Import(ctx context.Context, from io.Reader, folder string, options ImportOptions) (Report, error) {
	file, err := openFile(from)
	if err != nil {
		return Report{}, err
	}
	album, err := s.album(ctx, folder)
	if err != nil {
		return Report{}, err
	}
	stored, err := s.Store.Hotel(ctx)
	if err != nil {
		return Report{}, err
	}
	// A first reading scales the pictures, so that no guest waits for that behind the write lock.
	if _, err := file.Hotel(withoutDemo(stored), album); err != nil {
		return Report{}, err
	}
	return s.write(ctx, options.DryRun, func(tx Tx, report *Report) (next *hotel.Hotel, err error) {
		if next, err = file.Hotel(withoutDemo(tx.Hotel()), album); err != nil {
			return nil, err
		}
		report.Doubts = file.Warnings
		if report.ReplacedDemo = tx.Hotel() != nil && tx.Hotel().Demo; report.ReplacedDemo {
			if !options.ReplaceDemo {
				return nil, errOverDemo
			}
			if report.TrialBookings, err = tx.ClearTrial(); err != nil {
				return nil, err
			}
		}
		return next, tx.SavePictures(album.Pictures())
	})
}

// withoutDemo keeps the demo's packages, taxes and guide from living on in a real hotel.
func withoutDemo(stored *hotel.Hotel) *hotel.Hotel {
	if stored == nil || stored.Demo {
		return nil
	}
	return stored
}

func (s *Service) album(ctx context.Context, folder string) (*media.Album, error) {
	stored, err := s.Store.PictureNames(ctx)
	album := albumIn(folder)
	album.Stored = stored
	return album, err
}

// Read gives the hotel of a whole file, without a database.
func Read(from io.Reader, folder string) (*hotel.Hotel, error) {
	file, err := openFile(from)
	if err != nil {
		return nil, err
	}
	return file.Hotel(nil, albumIn(folder))
}

func openFile(from io.Reader) (*hotelfile.File, error) {
	data, err := io.ReadAll(io.LimitReader(from, hotelfile.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return hotelfile.Open(data)
}

func albumIn(folder string) *media.Album {
	// With these, a hotel file that began as an export of the demo imports anywhere.
	demoPictures := sync.OnceValues(func() ([]media.Picture, error) {
		_, pictures, err := hotelfile.DemoWithPictures()
		return pictures, err
	})
	open := func(name string) (fs.File, error) {
		if name = filepath.FromSlash(name); !filepath.IsAbs(name) {
			name = filepath.Join(folder, name)
		}
		return os.Open(name)
	}
	return &media.Album{Open: open, BuiltIn: demoPictures}
}

// StoredPictures names the stored pictures that the hotel shows. One may be named more than once.
func StoredPictures(h *hotel.Hotel) (names []string) {
	for _, image := range h.AllImages() {
		if name, ok := media.NameOf(image.URL); ok {
			names = append(names, name)
		}
	}
	return names
}

// ComingStay is a booked room whose guests have not yet left.
type ComingStay struct {
	// Booking is the confirmation number.
	Booking string
	KindID  string
	// Room is empty for a scheduled booking, which holds none yet.
	Room  string
	Stay  hotel.Stay
	Party hotel.Party
}

const maxNamedBookings = 20

// fewest is shortened for the bookings and stays that an objection names.
func fewest(named []locale.Phrase) []locale.Phrase {
	if len(named) <= maxNamedBookings+1 {
		return named
	}
	return append(named[:maxNamedBookings:maxNamedBookings], locale.NewPhrase("file.andMore", "count", len(named)-maxNamedBookings))
}

// protectBookings refuses a hotel that could not honour what the current one has sold.
func protectBookings(tx Tx, current, next *hotel.Hotel, today hotel.Day) error {
	if current.Currency != next.Currency {
		bookings, err := tx.CountBookings()
		if err != nil {
			return err
		}
		if bookings > 0 {
			return Objection{"hotel.currency", locale.NewPhrase("file.import.currencyInUse",
				"from", current.Currency.Code, "to", next.Currency.Code, "bookings", bookings)}
		}
	}
	coming, err := tx.ComingStays(today)
	if err != nil {
		return err
	}
	var harms []locale.Phrase
	harmed := map[string][]locale.Phrase{}
	for _, stay := range coming {
		if harm := harmTo(stay, current, next); harm.Key != "" {
			if harmed[harm.Error()] == nil {
				harms = append(harms, harm)
			}
			harmed[harm.Error()] = append(harmed[harm.Error()], locale.NewPhrase("file.import.harmed", "number", stay.Booking, "stay", stay.Stay))
		}
	}
	if len(harms) == 0 {
		return nil
	}
	for i, harm := range harms {
		harms[i] = locale.NewPhrase("file.import.harm", "harm", harm, "bookings", fewest(harmed[harm.Error()]))
	}
	return Objection{"rooms", locale.NewPhrase("file.import.bookingsHarmed", "harms", harms)}
}

func harmTo(stay ComingStay, current, next *hotel.Hotel) locale.Phrase {
	was, kind, home := current.Kind(stay.KindID), next.Kind(stay.KindID), next.KindOfRoom(stay.Room)
	switch {
	case was == nil:
		return locale.Phrase{}
	case stay.Room != "" && home != nil && home != kind:
		return locale.NewPhrase("file.import.roomMoves", "room", stay.Room, "from", was.ID, "to", home.ID)
	case kind == nil:
		return locale.NewPhrase("file.import.kindRemoved", "kind", was.ID)
	case stay.Room != "" && home == nil:
		return locale.NewPhrase("file.import.roomRemoved", "room", stay.Room, "kind", was.ID)
	case kind.Capacity < was.Capacity && kind.Capacity < current.Occupancy(stay.Party).Beds():
		return locale.NewPhrase("file.import.shrinks", "kind", was.ID, "from", was.Capacity, "to", kind.Capacity)
	}
	return locale.Phrase{}
}
