package hotelimport

import (
	"context"
	"encoding/json"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

type UpdateOptions struct {
	DryRun bool
	// Version is the one that the sections were made from, or empty for any.
	Version string
	// ReplaceDemo is nil to replace the demo by a hotel of another name, provided that no booking goes with it. A demo that is not replaced is edited.
	ReplaceDemo *bool
}

// Update is Import for sections in JSON. Their pictures must be stored or on the web: whoever sends them may not read the server's files.
func (s *Service) Update(ctx context.Context, sections json.RawMessage, options UpdateOptions) (Report, error) {
	stored, err := s.Store.PictureNames(ctx)
	if err != nil {
		return Report{}, err
	}
	return s.write(ctx, options.DryRun, func(tx Tx, report *Report) (*hotel.Hotel, error) {
		current := tx.Hotel()
		if err := checkVersion(current, options.Version); err != nil {
			return nil, err
		}
		file, err := hotelfile.OpenSections(sections, current)
		if err != nil {
			return nil, err
		}
		asked := options.ReplaceDemo
		if current != nil && current.Demo && (asked != nil && *asked || asked == nil && file.NamesAnother(current.Name)) {
			current, report.ReplacedDemo = nil, true
		}
		next, err := file.Hotel(current, &media.Album{Stored: stored})
		if err != nil {
			return nil, err
		}
		if report.Doubts = file.Warnings; current != nil {
			next.Demo, next.FileLines = current.Demo, hotelfile.LinesKept(current, next)
		}
		if report.ReplacedDemo {
			if report.TrialBookings, err = tx.ClearTrial(); err == nil && report.TrialBookings > 0 && asked == nil {
				err = refusal.Invalid("replaceDemo", "demoHasBookings", "bookings", report.TrialBookings)
			}
		}
		return next, err
	})
}

// Translate sets translations, by language and then by field, and leaves all else as it is.
func (s *Service) Translate(ctx context.Context, translations map[string]map[string]string, options UpdateOptions) (Report, error) {
	var doubts hotelfile.Faults
	report, err := s.Edit(ctx, options.DryRun, func(current *hotel.Hotel) (*hotel.Hotel, error) {
		if err := checkVersion(current, options.Version); err != nil {
			return nil, err
		}
		file, err := hotelfile.Translate(current, translations)
		if err != nil {
			return nil, err
		}
		next, err := file.Hotel(nil, nil)
		doubts = file.Warnings
		return next, err
	})
	report.Doubts = append(report.Doubts, doubts...)
	return report, err
}

func checkVersion(current *hotel.Hotel, expected string) error {
	if expected == "" {
		return nil
	}
	if version := hotelfile.Version(current); version != expected {
		return refusal.InvalidState.New("hotelChanged", "version", version).In("expectedVersion")
	}
	return nil
}

// AddPicture stores a picture, which no guest sees until the hotel names the URL.
func (s *Service) AddPicture(ctx context.Context, file []byte, isLogo bool) (url string, err error) {
	picture, err := media.FromFile(file, isLogo)
	if err != nil {
		return "", refusal.Invalid("data", "badPicture", "cause", err)
	}
	return picture.URL(), s.Store.WriteImport(ctx, func(tx Tx) error { return tx.SavePictures([]media.Picture{picture}) })
}
