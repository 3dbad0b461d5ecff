package hotelimport

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// ImportOptions are the flags of an import.
type ImportOptions struct {
	DryRun      bool
	ReplaceDemo bool
}

var errOverDemo = errors.New("this database holds the demo hotel. Add --replace-demo to replace it, and delete its trial bookings")

// Import stores a hotel file. folder is where the paths of its pictures start.
// What is wrong with the file itself comes back as hotelfile.Faults.
func (s *Service) Import(ctx context.Context, from io.Reader, folder string, options ImportOptions) (Report, error) {
	data, err := io.ReadAll(io.LimitReader(from, hotelfile.MaxBytes+1))
	if err != nil {
		return Report{}, err
	}
	file, err := hotelfile.Open(data)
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
	if err != nil {
		return nil, err
	}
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
	return &media.Album{Open: open, Stored: stored, BuiltIn: demoPictures}, nil
}

// StoredPictures names the stored pictures that the hotel shows. One may be named more than once.
func StoredPictures(h *hotel.Hotel) (names []string) {
	add := func(images []hotel.Image) {
		for _, image := range images {
			if name, ok := media.NameOf(image.URL); ok {
				names = append(names, name)
			}
		}
	}
	for _, kind := range h.Kinds {
		add(kind.Images)
	}
	for _, feature := range h.Features {
		add(feature.Images)
	}
	return names
}
