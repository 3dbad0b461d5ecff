// Package backups copies a SQLite database every night, and keeps the latest copies.
package backups

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// Kept is how many nights' copies stay.
	Kept = 14
	// Off, in place of a folder, makes none.
	Off = "off"
	// dueAt is the time of night, at the hotel, from which a new copy is due.
	dueAt = 3 * time.Hour
)

// Record is what all processes know of the backups, beside the files.
type Record struct {
	// Since is when a worker first looked. The first copy is made in the night after.
	Since    time.Time   `json:"since,omitzero"`
	Failure  locale.Kept `json:"failure,omitempty"`
	FailedAt time.Time   `json:"failedAt,omitzero"`
}

type Store interface {
	CurrentHotel(context.Context) *hotel.Hotel
	// Backup verifies the copy, and only then gives it its name.
	Backup(ctx context.Context, path string, replace bool) error
	BackupRecord(context.Context) (Record, error)
	SaveBackupRecord(context.Context, Record) error
}

type Service struct {
	Store Store
	Now   func() time.Time
	// Database is the SQLite file, and empty on PostgreSQL.
	Database string
	// Folder is where the copies go: Off, or empty for one beside the database.
	Folder string
}

type State string

const (
	On          State = "on"
	SwitchedOff State = "off"
	OfDemo      State = "demo"
	OfPostgres  State = "postgres"
)

type Status struct {
	State  State
	Folder string
	// Dates are those of the copies, oldest first.
	Dates []string
	Record
}

func (s *Service) Status(ctx context.Context) (status Status, err error) {
	switch h := s.Store.CurrentHotel(ctx); {
	case s.Database == "":
		return Status{State: OfPostgres}, nil
	case s.Folder == Off:
		return Status{State: SwitchedOff}, nil
	case h == nil || h.Demo:
		return Status{State: OfDemo}, nil
	}
	status = Status{State: On, Folder: s.folder(), Dates: s.dates()}
	status.Record, err = s.Store.BackupRecord(ctx)
	return status, err
}

// MakeIfDue is for a job on a timer. A machine that was off in the night catches up, and a failure is tried again at each turn.
func (s *Service) MakeIfDue(ctx context.Context) error {
	status, err := s.Status(ctx)
	if err != nil || status.State != On {
		return err
	}
	tonight := s.nightOf(ctx, s.Now())
	switch {
	case status.Failure != "":
	case len(status.Dates) == 0 && status.Since.IsZero():
		return s.Store.SaveBackupRecord(ctx, Record{Since: s.Now()})
	case len(status.Dates) == 0 && s.nightOf(ctx, status.Since) == tonight, slices.Contains(status.Dates, tonight):
		return nil
	}
	return s.make(ctx, tonight, status.Record)
}

// MakeNow makes a copy whether or not one is due. Whether that failed is in the next Status.
func (s *Service) MakeNow(ctx context.Context) error {
	status, err := s.Status(ctx)
	if err != nil || status.State != On {
		return err
	}
	return s.make(ctx, s.nightOf(ctx, s.Now()), status.Record)
}

// nightOf is the date of the latest copy that is due by then.
func (s *Service) nightOf(ctx context.Context, t time.Time) string {
	return t.In(s.Store.CurrentHotel(ctx).Zone()).Add(-dueAt).Format(time.DateOnly)
}

func (s *Service) make(ctx context.Context, date string, before Record) error {
	record := Record{Since: before.Since}
	if err := s.copyAndRotate(ctx, date); errors.Is(ctx.Err(), context.Canceled) {
		// The server is stopping, which says nothing of the backups.
		return ctx.Err()
	} else if err != nil {
		record.Failure, record.FailedAt = locale.Keep(err), before.FailedAt
		if record.FailedAt.IsZero() {
			record.FailedAt = s.Now()
		}
	}
	return s.Store.SaveBackupRecord(context.WithoutCancel(ctx), record)
}

// copyAndRotate removes old copies only once the new one is whole.
func (s *Service) copyAndRotate(ctx context.Context, date string) error {
	if err := os.MkdirAll(s.folder(), 0o700); err != nil {
		return locale.NewPhrase("cause.noFolder", "folder", s.folder(), "cause", errors.Unwrap(err))
	}
	s.removeLeftovers()
	path := s.path(date)
	if slices.Contains(s.dates(), date) {
		// The night's own copy may be the last from before a mistake.
		path = s.path("extra")
	}
	if err := s.Store.Backup(ctx, path, true); err != nil {
		return err
	}
	// A clock that was wrong may have left copies with later dates, and those must push out none of the nights since.
	earlier := slices.DeleteFunc(s.dates(), func(other string) bool { return other >= date })
	outdated := earlier[:max(0, len(earlier)-(Kept-1))]
	// The extra copy goes with its night's, or it would keep erased guests for ever.
	if extra, err := os.Stat(s.path("extra")); err == nil && len(outdated) > 0 && path != s.path("extra") &&
		s.nightOf(ctx, extra.ModTime()) <= outdated[len(outdated)-1] {
		outdated = append(outdated, "extra")
	}
	for _, old := range outdated {
		if err := os.Remove(s.path(old)); err != nil {
			return locale.NewPhrase("cause.oldCopyStays", "cause", err)
		}
	}
	return nil
}

// removeLeftovers clears away what a process that was killed while copying has left.
func (s *Service) removeLeftovers() {
	entries, _ := os.ReadDir(s.folder())
	for _, entry := range entries {
		info, err := entry.Info()
		if name := entry.Name(); err == nil && strings.HasPrefix(name, s.prefix()) && strings.HasSuffix(name, ".partial") && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(s.folder(), name)) // the next night tries again
		}
	}
}

// dates passes over every file that is not named as ours are. A folder that cannot be read shows when a copy fails.
func (s *Service) dates() (dates []string) {
	entries, _ := os.ReadDir(s.folder())
	for _, entry := range entries {
		if day, err := time.Parse(time.DateOnly, strings.TrimSuffix(strings.TrimPrefix(entry.Name(), s.prefix()), ".db")); err == nil && entry.Type().IsRegular() {
			if date := day.Format(time.DateOnly); entry.Name() == filepath.Base(s.path(date)) {
				dates = append(dates, date)
			}
		}
	}
	return dates
}

func (s *Service) folder() string {
	if s.Folder != "" {
		return s.Folder
	}
	return filepath.Join(filepath.Dir(s.Database), "backups")
}

func (s *Service) prefix() string {
	return strings.TrimSuffix(filepath.Base(s.Database), ".db") + "-nightly-"
}

func (s *Service) path(date string) string { return filepath.Join(s.folder(), s.prefix()+date+".db") }
